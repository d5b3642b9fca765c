"""From a doctor's question to a fact and back, over both transports."""

import pytest

from tests.support.fake_slack import GESTOR, buttons, shown, wrapped
from tests.support.fake_slack_api import BOT_USER
from tests.support.people import Doctor
from tests.support.waiting import eventually


def test_a_reply_teaches_an_edit_corrects_and_a_deletion_retracts(either):
    slack, case = either.slack, either.asks()
    assert "tem estacionamento?" in shown(case.post)
    assert "1 médico aguardando" in shown(case.post)
    Doctor(either.stack.http, case.hospital["id"]).asks("tem onde estacionar?")
    eventually(lambda: "2 médicos aguardando" in shown(case.post))

    reply = case.replies("Tem sim, custa *R$ 20*")

    assert "20" in shown(case.sees("Aprendi: "))
    assert "*" not in case.doctor.hears("20")["text"]
    assert case.facts()["estacionamento"]["author"] == f"slack:{GESTOR}"
    eventually(lambda: "Respondido nesta thread" in shown(case.post))

    slack.deliver(slack.edits(reply, "Tem sim, custa R$ 35"))

    assert "35" in case.doctor.hears("correção")["text"]
    assert buttons(case.sees("35"))
    assert not buttons(case.sees("20"))

    slack.deliver(slack.deletes(reply))

    case.doctor.hears("desconsidere")
    case.sees("retirada")
    assert case.facts() == {}
    eventually(lambda: "aguardando" in shown(case.post))
    assert (len(case.posts()), len(case.thread())) == (1, 3)


def test_undo_retracts_once_however_often_it_is_clicked(either):
    slack, case = either.slack, either.asks()
    case.replies("Tem sim, é gratuito")
    lesson = case.sees("Aprendi: ")

    slack.send(slack.clicks(lesson, "Desfazer"))
    slack.clicks(lesson, "Desfazer")

    case.doctor.hears("desconsidere")
    case.sees("retirada")
    either.waits_until_idle()
    assert case.facts() == {}
    assert case.answers() == [("Tem sim, é gratuito", 2)]
    assert not buttons(case.sees("Aprendi: "))


def test_repeats_of_one_reply_have_one_effect(either):
    slack, case = either.slack, either.asks()
    reply = slack.writes("Tem sim, custa R$ 20", case.post, subtype="thread_broadcast")
    payload = wrapped(reply)

    assert slack.offer(payload, copies=3) == [True] * 3  # while the first is in progress
    slack.send(payload, retry=1)
    slack.deliver(reply)  # with no retry marker, under another event id
    slack.deliver(slack.unfurls(reply))  # a change that leaves the text as it was

    case.sees("Aprendi: ")
    either.waits_until_idle()
    assert case.answers() == [("Tem sim, custa R$ 20", 1)]
    assert len(case.thread()) == 1


def test_a_retry_counts_when_the_first_attempt_was_lost(either):
    case = either.asks()

    either.slack.send(wrapped(either.slack.writes("Não tem", case.post)), retry=2)

    case.sees("Aprendi: ")


def test_only_a_persons_reply_to_us_in_our_channel_is_an_answer(either):
    slack, case = either.slack, either.asks()
    words = "Tem sim, custa R$ 99"

    case.replies(words, bot_id="B0OUTRO")
    case.replies(words, bot_id="B0ANTIGO", subtype="bot_message", user=None)
    case.replies(words, subtype="channel_topic")
    case.replies(f"<@U0OUTRA> {words}")
    slack.deliver(slack.writes(words), slack.writes(words, slack.writes("Outra conversa")))
    elsewhere = slack.writes(words, case.post)
    slack.deletes(elsewhere)
    slack.deliver(elsewhere | {"channel": "C0OUTRO"})
    case.replies(f"<@{BOT_USER}> tem sim, é gratuito", subtype="file_share", files=[{"id": "F0"}])

    case.sees("Aprendi: ")
    either.waits_until_idle()
    assert case.answers() == [("tem sim, é gratuito", 1)]
    assert len(case.thread()) == 1


def test_edits_and_the_deletion_are_ordered_however_they_arrive(world):
    slack, case = world.slack, world.asks()
    reply = slack.writes("Tem sim, custa R$ 10", case.post)
    first, second = (slack.edits(reply, f"Tem sim, custa R$ {price}") for price in (20, 30))
    regret = slack.writes("Não tem", case.post)

    slack.deliver(slack.deletes(regret), regret, second, reply, first)

    case.sees("30")
    world.waits_until_idle()
    assert case.answers() == [("Tem sim, custa R$ 30", 1)]


def test_an_old_undo_button_spares_the_corrected_answer(world):
    slack, case = world.slack, world.asks()
    reply = case.replies("Tem sim, custa R$ 20")
    outdated = case.sees("Aprendi: ")
    slack.deliver(slack.edits(reply, "Tem sim, custa R$ 35"))
    case.sees("35")

    slack.clicks(outdated, "Desfazer")

    case.sees("não desfiz nada")
    assert "35" in case.facts()["estacionamento"]["value"]


def test_someone_off_the_list_can_neither_teach_nor_undo(world):
    case = world.asks()

    case.replies("Não tem", user="U0VISITA")
    case.replies("Já disse que não tem", user="U0VISITA")
    case.replies("Tem sim, é gratuito")
    world.slack.clicks(case.sees("Aprendi: "), "Desfazer", user="U0VISITA")

    world.waits_until_idle()
    assert case.answers() == [("Tem sim, é gratuito", 1)]
    assert len(case.thread("lista de gestores")) == 2  # once for the replies, once for the click


@pytest.mark.parametrize(
    ("text", "explanation"),
    [("", "Não encontrei texto"), ("Tem sim. " * 300, "2.000"), ("Vou verificar", "para depois")],
    ids=["empty", "too long", "deferral"],
)
def test_a_reply_that_teaches_nothing_is_explained(world, text, explanation):
    case = world.asks()

    case.replies(text)

    case.sees(explanation)
    assert case.request()["status"] == "open"


def test_chatter_gets_no_comment(world):
    case = world.asks()

    case.replies("alguém sabe?")

    eventually(lambda: [answer["kind"] for answer in case.request()["answers"]] == ["chatter"])
    case.replies("Tem sim, é gratuito")
    case.sees("Aprendi: ")
    assert len(case.thread()) == 1


def test_what_happens_elsewhere_shows_on_the_post(world):
    answered, cancelled = world.asks(), world.asks()
    assert answered.post and cancelled.post

    world.gestor.answers(answered.request_id, "Tem sim, é gratuito")
    world.stack.http.post(f"/api/v1/help-requests/{cancelled.request_id}/cancel")

    eventually(lambda: "gestora, fora do Slack: “Tem sim, é gratuito”" in shown(answered.post))
    eventually(lambda: "cancelado" in shown(cancelled.post))
    assert answered.thread() == []
