"""`POST /slack/events`, and the rule that both transports share: stored, then acknowledged."""

import json
import time
from contextlib import contextmanager

import pytest
from starlette.datastructures import Headers

from lastro_contracts.problems import Unauthenticated
from lastro_gateway.routes.slack import check_signature
from tests.support.fake_slack import SIGNING_SECRET, TUNNEL, signed, wrapped
from tests.support.people import ok

CHALLENGE = b'{"type":"url_verification","challenge":"abc"}'


def post(world, body, headers=None):
    headers = (signed(body) if headers is None else headers) | {"Host": TUNNEL}
    return world.stack.http.post("/slack/events", content=body, headers=headers)


def test_a_signature_made_by_slacks_sdk_holds_for_five_minutes_either_way():
    signature = "v0=e94d9051d18a1737d09765bb9f93110159d1e54362517ad2356dd5149e3cd9e1"
    headers = Headers({"x-slack-request-timestamp": "1700000000", "x-slack-signature": signature})

    for skew in (-300, 300):
        check_signature(SIGNING_SECRET, headers, CHALLENGE, 1_700_000_000 + skew)
    for skew in (-301, 301):
        with pytest.raises(Unauthenticated):
            check_signature(SIGNING_SECRET, headers, CHALLENGE, 1_700_000_000 + skew)


def test_a_tunnel_reaches_this_route_and_no_other(over_http):
    assert ok(post(over_http, CHALLENGE)) == {"challenge": "abc"}
    ok(over_http.stack.http.get("/api/v1/hospitals", headers={"Host": TUNNEL}), 403)


@pytest.mark.parametrize("body", [CHALLENGE, b"\xff{"])
def test_the_signature_is_checked_before_anything_is_parsed(over_http, body):
    for headers, code in [
        ({}, "BAD_SIGNATURE"),
        (signed(body, secret="outro"), "BAD_SIGNATURE"),
        (signed(body + b" "), "BAD_SIGNATURE"),
        (signed(body) | {"X-Slack-Signature": "é".encode()}, "BAD_SIGNATURE"),
        (signed(body, at=int(time.time()) - 400), "STALE_SIGNATURE"),
        (signed(body, at="ontem"), "STALE_SIGNATURE"),
    ]:
        assert ok(post(over_http, body, headers), 401)["code"] == code


@pytest.mark.parametrize(
    ("body", "status"),
    [(b"\xff{", 400), (b"[]", 400), (b" " * 300_000, 413), (b'{"type":"app_rate_limited"}', 200)],
    ids=["not JSON", "not an object", "too large", "of no interest"],
)
def test_an_odd_body_gets_a_plain_answer(over_http, body, status):
    ok(post(over_http, body), status)


@pytest.mark.parametrize(
    "change", [{"ts": "ontem"}, {"text": 7}, {"text": "\x00"}, {"user": "\x00"}]
)
def test_an_unreadable_event_is_acknowledged_since_a_retry_would_not_help(over_http, change):
    event = over_http.slack.writes("Tem", over_http.slack.writes("Outra conversa")) | change

    ok(post(over_http, json.dumps(wrapped(event)).encode()))


@contextmanager
def unable_to_store(world):
    world.sql(
        """
        CREATE FUNCTION slack.no_room() RETURNS trigger LANGUAGE plpgsql
            AS 'BEGIN RAISE disk_full; END';
        CREATE TRIGGER no_room BEFORE INSERT ON slack.replies EXECUTE FUNCTION slack.no_room()
        """
    )
    try:
        yield
    finally:
        world.sql("DROP FUNCTION slack.no_room CASCADE")


def test_an_event_that_cannot_be_stored_is_not_acknowledged(either):
    case = either.asks()
    payload = wrapped(either.slack.writes("Tem sim, é gratuito", case.post))

    with unable_to_store(either):
        assert either.slack.offer(payload) == [False]
        if either.slack.transport == "http":
            ok(post(either, json.dumps(payload).encode()), 503)
    either.slack.send(payload, retry=1)

    case.doctor.hears("gratuito")
