"""`POST /slack/events`, and the rule that both transports share: stored, then acknowledged."""

import json
import time
from contextlib import contextmanager

import pytest

from tests.support.fake_slack import TUNNEL, signed, wrapped
from tests.support.people import ok

CHALLENGE = b'{"type":"url_verification","challenge":"abc"}'


def post(world, body, headers=None):
    headers = (signed(body) if headers is None else headers) | {"Host": TUNNEL}
    return world.stack.http.post("/slack/events", content=body, headers=headers)


def test_a_tunnel_reaches_this_route_and_no_other(over_http):
    assert ok(post(over_http, CHALLENGE)) == {"challenge": "abc"}
    ok(over_http.stack.http.get("/api/v1/hospitals", headers={"Host": TUNNEL}), 403)


@pytest.mark.parametrize("body", [CHALLENGE, b"\xff{"])
def test_the_signature_is_checked_before_anything_is_parsed(over_http, body):
    for headers in [
        {},
        signed(body, secret="outro"),
        signed(body + b" "),
        signed(body) | {"X-Slack-Signature": "é".encode()},
        signed(body, at=int(time.time()) - 400),
        signed(body, at="ontem"),
    ]:
        assert ok(post(over_http, body, headers), 401)["code"] == "BAD_SIGNATURE"


@pytest.mark.parametrize(
    ("body", "status"),
    [(b"{", 400), (b"[]", 400), (b" " * 300_000, 413), (b'{"type":"app_rate_limited"}', 200)],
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
