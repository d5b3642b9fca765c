"""The posting queue, against a Slack that misbehaves."""

import math
import threading

import pytest

from tests.support.fake_slack import shown, texts_in
from tests.support.people import Doctor, invented_word
from tests.support.waiting import eventually

POST = "chat.postMessage"


def new_name():
    return f"Hospital {invented_word()}"


def test_a_doctors_words_stay_text(world):
    words = "<!channel> @here <@U0CHEFE> <http://x.example|clique> *já* &amp; tem estacionamento?"
    hospital = world.gestor.adds_hospital()

    Doctor(world.stack.http, hospital["id"]).says(words)

    post = world.slack.sees("<!channel>")
    assert "<!channel> @here <@U0CHEFE>" in shown(post)
    assert {text["type"] for text in texts_in(post["blocks"])} == {"plain_text"}
    assert "<" not in post["text"]
    assert "&lt;!channel&gt;" in post["text"]
    sent = world.slack.api.calls_to(POST)[-1].arguments
    assert (sent["mrkdwn"], sent["unfurl_links"], sent["unfurl_media"]) == (False, False, False)


def test_the_longest_question_fits_a_post_and_its_update(world):
    case = world.asks("tem estacionamento? " + "&" * 1_970, name=f"{new_name()} {'a' * 120}")
    assert case.post

    world.gestor.answers(case.request_id, "Tem sim, é gratuito")

    eventually(lambda: "Respondido" in shown(case.post))


@pytest.mark.parametrize("lands", [True, False])
@pytest.mark.parametrize("error", [None, "fatal_error"], ids=["cut", "fatal_error"])
def test_a_post_of_unknown_fate_ends_up_in_slack_once(world, error, lands):
    name = new_name()
    faults = [
        world.slack.api.fail(POST, about=about, error=error, lands=lands)
        for about in (name, "Aprendi")
    ]
    case = world.asks(name=name)

    case.replies("Tem sim, é gratuito")

    case.sees("Aprendi: ")
    world.waits_until_idle()
    assert all(fault.hits for fault in faults)
    assert (len(case.posts()), len(case.thread())) == (1, 1)


def test_a_reply_counts_even_before_its_thread_is_on_record(either):
    name, released = new_name(), threading.Event()
    either.slack.api.fail(POST, about=name, lands=True, until=released)
    case = either.asks(name=name)

    case.replies("Tem sim, é gratuito")
    waiting_on_slack = either.sql(
        "SELECT count(*) FROM pg_stat_activity WHERE application_name = 'lastro-slack' "
        f"AND xact_start < to_timestamp({case.post['ts']})"
    )
    released.set()

    case.doctor.hears("gratuito")
    assert waiting_on_slack == "0"


def test_a_channel_that_refuses_is_reported_and_nothing_is_lost_or_reordered(world):
    fault = world.slack.api.fail(POST, error="not_in_channel", times=math.inf)
    cases = [world.asks()]
    eventually(lambda: len(fault.hits) > 2)
    cases.append(world.asks())
    (warning,) = eventually(world.warnings)
    assert "/invite" in warning

    fault.times = 0

    assert cases[0].post["ts"] < cases[1].post["ts"]
    eventually(lambda: not world.warnings())
    assert world.stack.logs().count("not_in_channel") == 1


def test_a_message_that_slack_refuses_holds_up_no_other(world):
    name = new_name()
    fault = world.slack.api.fail(POST, about=name, error="invalid_blocks", times=math.inf)
    refused = world.asks(name=name)
    eventually(lambda: "invalid_blocks" in str(world.warnings()))

    assert world.asks().post

    assert refused.posts() == []
    fault.times = 0
    assert refused.post


def test_a_deleted_post_comes_back_while_its_question_is_open(world):
    case = world.asks()
    deleted = case.post
    world.waits_until_idle()

    world.slack.deliver(world.slack.deletes(deleted))

    assert case.post["ts"] != deleted["ts"]


@pytest.mark.parametrize("is_heard", [True, False])
def test_a_deleted_post_that_has_replies_comes_back_and_its_thread_still_counts(world, is_heard):
    case = world.asks()
    deleted = case.post
    reply = case.replies("<@U0OUTRA> viu isso?")
    world.waits_until_idle()

    tombstone = world.slack.deletes(deleted)
    if is_heard:
        world.slack.deliver(tombstone)
    else:
        world.sql(f"UPDATE slack.posts SET check_at = now() WHERE ts = '{deleted['ts']}'")

    assert case.post["ts"] != deleted["ts"]
    world.slack.deliver(world.slack.edits(reply, "Tem sim, é gratuito"))
    case.doctor.hears("gratuito")
    assert world.slack.sees("Aprendi", deleted)


def test_a_post_deleted_once_answered_comes_back_only_if_its_question_reopens(world):
    case = world.asks()
    deleted = case.post
    reply = case.replies("Tem sim, é gratuito")
    eventually(lambda: "Respondido" in shown(case.post))
    world.slack.deliver(world.slack.deletes(deleted))
    world.waits_until_idle()
    assert case.posts() == []

    world.slack.deliver(world.slack.deletes(reply))

    assert case.post["ts"] != deleted["ts"]


@pytest.mark.parametrize("is_cut", [False, True])
def test_a_reply_to_a_post_that_has_vanished_does_not_stay_in_the_channel(world, is_cut):
    slack, case = world.slack, world.asks()
    vanished = case.post
    world.waits_until_idle()
    reply = slack.writes("Tem sim", vanished, user="U0INTRUSO")
    for message in (reply, vanished):
        slack.deletes(message)  # unheard
    before = {post["ts"] for post in slack.posts()}
    slack.api.fail(POST, about=vanished["ts"], lands=True, times=int(is_cut))

    slack.deliver(reply)  # which earns a notice

    reposted = case.post
    world.waits_until_idle()
    assert {post["ts"] for post in slack.posts()} - before == {reposted["ts"]}
    assert sum(vanished["ts"] in str(call.arguments) for call in slack.api.calls_to(POST)) == 1
