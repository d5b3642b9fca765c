import os
import shutil
import signal

import asyncpg
import nats
import pytest

from lastro_deploy.embedded import nats as embedded_nats
from lastro_deploy.embedded.postgres import Postgres
from lastro_deploy.folders import DataFolder
from tests.support.servers import running, sql


async def test_nats_has_jetstream(bus):
    assert (await bus.nats.jetstream().account_info()).streams == 0


async def test_nats_refuses_a_client_without_the_password(backend):
    errors = []

    async def note(error):
        errors.append(str(error))

    address = backend.nats_url.split("@")[1]
    with pytest.raises(nats.errors.Error, match="Authorization"):
        await nats.connect(f"nats://{address}", allow_reconnect=False, error_cb=note)


async def test_postgres_refuses_a_wrong_password(backend):
    with pytest.raises(asyncpg.InvalidPasswordError):
        await asyncpg.connect(backend.database_url, password="guess")


def test_postgres_listens_on_loopback_and_knows_portuguese_letters(backend):
    assert sql(backend.database_url, "SHOW listen_addresses") == "127.0.0.1"
    assert sql(backend.database_url, "SELECT lower('INÊS')") == "inês"
    sql(backend.database_url, "CREATE EXTENSION pg_trgm; CREATE EXTENSION unaccent")


def test_data_under_a_closed_parent_survives_a_killed_server(tmp_path):
    tmp_path.chmod(0o700)
    with running(Postgres(DataFolder(tmp_path / "meus dados"), durable=False)) as server:
        sql(server.url, "CREATE TABLE kept AS SELECT 7")
        os.kill(server.pid, signal.SIGKILL)
        server.wait_stopped()
        server.start()
        server.wait_ready()
        assert sql(server.url, "TABLE kept") == "7"
    assert tmp_path.stat().st_mode & 0o777 == 0o700


@pytest.mark.parametrize("was_cut", [True, False])
def test_a_store_that_a_power_cut_may_have_left_short_is_dropped(tmp_path, monkeypatch, was_cut):
    monkeypatch.setattr(embedded_nats, "version_of", lambda _program: (2, 9))
    monkeypatch.setattr(embedded_nats, "_BOOT_ID", boot := tmp_path / "boot_id")
    folder, stored = DataFolder(tmp_path), tmp_path / "nats" / "jetstream" / "stored"
    boot.write_text("monday")
    with running(embedded_nats.Nats(folder)):
        stored.touch()
        shutil.copytree(tmp_path / "nats", tmp_path / "cut" / "nats")
    boot.write_text("tuesday")
    folder = DataFolder(tmp_path / "cut") if was_cut else folder

    with running(embedded_nats.Nats(folder)):
        assert (folder.path / "nats" / "jetstream" / "stored").exists() != was_cut
