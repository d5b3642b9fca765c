"""Bridges that start late, stop, crash, and run side by side."""

import logging
import math
import subprocess
import sys
import threading
from itertools import pairwise

import pytest

from lastro_slack_bridge import chores
from tests.support.fake_slack import shown
from tests.support.fake_slack_api import CHANNEL
from tests.support.people import invented_word
from tests.support.waiting import eventually

POST = "chat.postMessage"


def complaints(caplog):
    errors = [record for record in caplog.records if record.levelno >= logging.ERROR]
    return [getattr(record, "fault", record.getMessage()) for record in errors]


@pytest.mark.slow  # it starts another Python
def test_without_slack_its_sdk_is_not_loaded():
    program = """
import sys
from lastro_deploy import serving
serving.uvloop.run = lambda serve: serve.close()
serving.run_service("slack-bridge")
from lastro_slack_bridge.wiring import SlackSettings, build
build(SlackSettings(nats_url="unused", database_url="unused"))
assert "slack_sdk" not in sys.modules
"""
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0


def test_what_is_still_open_is_posted_once_slack_is_set_up_right(unlinked, caplog):
    still_open, answered = unlinked.asks(), unlinked.asks()
    unlinked.gestor.answers(answered.request_id, "Não tem")
    unheard_of = unlinked.asks()  # as if its event had expired
    forget = f"DELETE FROM slack.posts WHERE subject = '{unheard_of.request_id}' RETURNING 1"
    eventually(lambda: unlinked.sql(forget))
    assert unlinked.warnings() == []
    assert unlinked.stack.http.post("/slack/events", json={}).status_code == 404

    with unlinked.bridge(slack_bot_token="xoxb-errado", slack_app_token="xapp-errado"):
        eventually(lambda: len(unlinked.slack.api.calls_to(POST)) > 2)
        eventually(lambda: len(unlinked.slack.api.calls_to("apps.connections.open")) > 2)
    with unlinked.bridge():
        assert still_open.post and unheard_of.post
        unlinked.waits_until_idle()

    assert answered.posts() == []
    app, bot = sorted(complaints(caplog))
    assert "LASTRO_SLACK_APP_TOKEN" in app and "LASTRO_SLACK_BOT_TOKEN" in bot
    assert "errado" not in app + bot


def test_what_was_said_edited_and_deleted_during_downtime_is_caught_up(unlinked):
    slack = unlinked.slack
    missed, edited, deleted = (unlinked.asks() for _ in range(3))
    with unlinked.bridge():
        replies = [case.replies("Tem sim, custa R$ 20") for case in (edited, deleted)]
        assert edited.sees("Aprendi") and deleted.sees("Aprendi") and missed.post
        unlinked.waits_until_idle()

    for _ in range(20):  # more than one page
        slack.writes("<@U0OUTRA> viu isso?", missed.post)
    slack.writes("Tem sim, é gratuito", missed.post)
    slack.edits(replies[0], "Tem sim, custa R$ 35")
    slack.deletes(replies[1])

    with unlinked.bridge(slack_catch_up_seconds=1):
        missed.doctor.hears("gratuito")
        edited.doctor.hears("35")
        deleted.doctor.hears("desconsidere")
    assert missed.answers() == [("Tem sim, é gratuito", 1)]


def test_two_replicas_share_the_events_the_pace_and_retry_after(unlinked):
    slack, pace = unlinked.slack, 0.15
    with (
        unlinked.bridge(slack_pace_seconds=pace),
        unlinked.bridge(slack_pace_seconds=pace),
    ):
        eventually(lambda: len(slack.sockets) == 2)
        unlinked.waits_until_idle()
        slack.api.calls.clear()
        slack.api.fail(POST, retry_after=1)
        cases = [unlinked.asks() for _ in range(4)]
        for case in cases:
            case.replies("Tem sim, é gratuito")
        assert all(case.sees("Aprendi") for case in cases)
        unlinked.waits_until_idle()

    assert [(len(case.posts()), len(case.thread())) for case in cases] == [(1, 1)] * 4
    moments = [call.at for call in slack.api.calls if call.method.startswith("chat.")]
    gaps = [later - earlier for earlier, later in pairwise(moments)]
    assert gaps[0] >= 1
    assert min(gaps) >= pace


def test_a_crash_in_the_middle_of_a_post_does_not_repeat_it(unlinked):
    name, released = f"Hospital {invented_word()}", threading.Event()
    unlinked.slack.api.fail(POST, about=name, lands=True, until=released)
    with unlinked.doomed_bridge():
        case = unlinked.asks(name=name)
        assert case.post
    released.set()
    lease_left = "SELECT due_at - now() <= '5 s' FROM slack.chores WHERE name = 'posts'"
    assert unlinked.sql(lease_left) == "t"

    with unlinked.bridge():
        unlinked.waits_until_idle()

    assert len(case.posts()) == 1


def test_open_questions_follow_the_app_to_another_channel(unlinked, caplog):
    case = unlinked.asks()
    with unlinked.bridge():
        assert case.post
        unlinked.waits_until_idle()

    with unlinked.bridge(slack_channel="C0NOVO"):
        eventually(lambda: "check LASTRO_SLACK_CHANNEL" in str(complaints(caplog)))
        unlinked.slack.api.channel = "C0NOVO"
        try:
            eventually(lambda: len(case.posts()) == 2)
        finally:
            unlinked.slack.api.channel = CHANNEL
    assert unlinked.turns_held() == ""  # though it was stopped while at work


def test_closed_threads_and_stray_replies_are_forgotten_in_time(unlinked):
    slack, still_open, closed = unlinked.slack, unlinked.asks(), unlinked.asks()
    with unlinked.bridge():
        kept, old = still_open.replies("Vou verificar"), closed.replies("Não tem")
        stray = slack.replies(slack.writes("Almoço?"), "Meio-dia")
        eventually(lambda: "Respondido" in shown(closed.post))
        unlinked.waits_until_idle()
    unlinked.sql("UPDATE slack.posts SET sent_at = now() - interval '2 years'")
    unlinked.sql("UPDATE slack.replies SET heard_at = now() - interval '2 years'")
    these = ", ".join(f"'{reply['ts']}'" for reply in (kept, old, stray))

    with unlinked.bridge():
        stored = f"SELECT ts FROM slack.replies WHERE ts IN ({these})"
        eventually(lambda: unlinked.sql(stored) == kept["ts"])


def test_a_turn_longer_than_its_lease_is_not_taken_by_another_replica(unlinked, monkeypatch):
    monkeypatch.setattr(chores, "_LEASE_SECONDS", 3)
    name, released = f"Hospital {invented_word()}", threading.Event()
    unlinked.slack.api.fail(POST, about=name, lands=True, until=released)
    turn = "SELECT holder, due_at FROM slack.chores WHERE name = 'posts'"
    with unlinked.bridge(), unlinked.bridge():
        case, leases = unlinked.asks(name=name), set()
        assert case.post
        eventually(lambda: leases.add(unlinked.sql(turn)) or len(leases) > 7)
        released.set()
        unlinked.waits_until_idle()

    assert len({lease.split("|")[0] for lease in leases}) == 1
    assert len(case.posts()) == 1


def test_an_app_that_cannot_read_threads_is_reported_and_still_posts(unlinked, caplog):
    api, name = unlinked.slack.api, f"Hospital {invented_word()}"
    api.fail("conversations.replies", error="not_allowed_token_type", times=math.inf)
    cut = api.fail(POST, about="Aprendi", lands=True)
    try:
        with unlinked.bridge():
            eventually(lambda: "cannot read threads" in str(complaints(caplog)))
            unlinked.asks(name=name).replies("Tem sim, é gratuito")
            eventually(lambda: cut.hits)

            assert unlinked.asks().post
    finally:
        api.faults.clear()


def test_a_reply_lost_between_two_sockets_is_found(world):
    slack, case = world.slack, world.asks()
    slack.writes("Tem sim, é gratuito", case.post)
    world.waits_until_idle()

    slack.drops_sockets()

    case.doctor.hears("gratuito")
    assert len(slack.sockets) == 1


def test_a_click_during_a_refresh_is_not_lost(world):
    slack, case, released = world.slack, world.asks(), threading.Event()
    case.replies("Tem sim, é gratuito")
    learned = case.sees("Aprendi")
    opening = slack.api.fail("apps.connections.open", lands=True, until=released)
    warned = slack.asks_to_reconnect()
    eventually(lambda: opening.hits)

    assert slack.sockets == warned
    slack.clicks(learned, "Desfazer")

    released.set()
    case.doctor.hears("desconsidere")
    eventually(lambda: len(slack.sockets) == 2)
    slack.drops_sockets(warned)
    case.replies("Não tem")
    eventually(lambda: len(case.answers()) == 2)
