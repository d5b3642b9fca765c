import socket
from urllib.parse import urlsplit

import pytest

from lastro_database.connections import connect, create_pool
from lastro_database.urls import ConnectionSettingsError, parse_url
from tests.support.middlemen import wire_to
from tests.support.servers import sql


@pytest.mark.parametrize(
    ("url", "servers", "options"),
    [
        ("postgres://", [(None, None)], {}),
        ("postgresql://a/x?port=5433&dbname=y", [("a", 5433)], {"dbname": "y"}),
        ("postgresql://:5433?host=%2Frun%2Fpg", [("/run/pg", 5433)], {}),
        ("postgresql://a:1,[::1],b:3/", [("a", 1), ("::1", None), ("b", 3)], {}),
        ("postgresql://?host=a,b&port=7", [("a", 7), ("b", 7)], {}),
        ("postgresql://a?hostaddr=127.0.0.1", [("127.0.0.1", None)], {}),
        ("postgresql://u:p%40+:s@a", [("a", None)], {"user": "u", "password": "p@+:s"}),
        ("postgres://a/?password=1+1&user=u@x", [("a", None)], {"password": "1+1", "user": "u@x"}),
        ("postgresql://a?ssl=true", [("a", None)], {"sslmode": "require"}),
    ],
)
def test_a_url_is_read_as_libpq_reads_it(url, servers, options):
    target = parse_url(url)

    assert (target.servers, target.options) == (servers, options)


def test_required_channel_binding_becomes_a_verified_certificate():
    target = parse_url("postgresql://a/x?sslmode=require&channel_binding=require")

    assert target.trusts_system_roots
    assert target.options["sslmode"] == "verify-full"


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("postgresql://u:hunter2/@a/x", "percent-encoded"),
        ("postgresql://u:hunter2@a/x?connect_timeout=soon", "connect_timeout"),
        ("postgresql://u:hunter2@a/x?gssencmode=require", "gssencmode"),
        ("postgresql://u:hunter2@a/x?hunter2", "name=value"),
    ],
)
def test_a_url_that_cannot_be_followed_is_refused_without_quoting_it(url, cause):
    with pytest.raises(ConnectionSettingsError, match=cause) as refusal:
        parse_url(url)

    assert "hunter2" not in str(refusal.value)


async def test_the_options_that_psql_takes_are_taken(url):
    url += (
        "?connect_timeout=10&keepalives=1&keepalives_idle=42&channel_binding=prefer"
        "&gssencmode=disable&sslsni=1&client_encoding=LATIN1&fallback_application_name=x"
        "&options=-c%20work_mem%3D5MB"
    )
    pool = await create_pool(url, application_name="test", max_size=1)

    async with pool.acquire() as db:
        assert await db.fetchval("SHOW work_mem") == sql(url, "SHOW work_mem") == "5MB"
        assert await db.fetchval("SELECT 'ação 🙂'") == "ação 🙂"
        link = db._transport.get_extra_info("socket")
        assert link.getsockopt(socket.IPPROTO_TCP, socket.TCP_KEEPIDLE) == 42
    await pool.close()


@pytest.mark.parametrize("option", ["conect_timeout=3", "sslmode=yes"])
async def test_an_option_that_psql_refuses_is_blamed_on_the_url(url, option):
    with pytest.raises(ConnectionSettingsError, match=option.split("=")[0]):
        await connect(f"{url}?{option}", application_name="test")


async def test_required_channel_binding_never_goes_in_the_clear(url):
    with pytest.raises(ConnectionError, match="SSL"):
        await connect(f"{url}?channel_binding=require", application_name="test")


async def test_a_silent_host_does_not_use_up_the_next_ones_time(url):
    async with wire_to(url) as wire:
        wire.cut()
        both = url.replace("@", f"@127.0.0.1:{urlsplit(wire.url).port},")
        db = await connect(both, application_name="test", timeout=1)

    assert await db.fetchval("SELECT inet_server_port()") == urlsplit(url).port
    await db.close()
