"""Reviews, reminders and unknown terms."""

import asyncio

from lastro_bus.client import Bus, encode
from lastro_bus.settings import BusSettings
from lastro_contracts.answers import AnswerSettled
from lastro_contracts.help import HelpReminded, HelpRequest, HelpRequested
from lastro_contracts.knowledge import Review
from lastro_contracts.upkeep import ReviewOpened
from tests.support.fake_slack import buttons, shown
from tests.support.people import Doctor, invented_word, ok
from tests.support.waiting import eventually


def publish(world, *events):
    """One by one, each only once the bridge has handled the one before."""

    async def send(event):
        bus = Bus("test", BusSettings(nats_url=world.stack.nats_url))
        await bus.connect()
        await bus.nats.jetstream().publish(event.subject(), encode(event))
        await bus.stop()

    for event in events:
        asyncio.run(send(event))
        handled = f"SELECT 1 FROM slack.inbox WHERE event_id = '{event.meta.id}'"
        eventually(lambda handled=handled: world.sql(handled))


def known_fact(world, value="Estacionamento por R$ 20"):
    hospital = world.gestor.adds_hospital()
    world.gestor.puts(hospital["id"], "estacionamento", value, available=True)
    return hospital, Doctor(world.stack.http, hospital["id"])


def test_a_dispute_gets_its_own_post_and_one_click_settles_it(either):
    hospital, doctor = known_fact(either)
    doctor.says("tem estacionamento?")
    doctor.says("cobraram 40")
    post = either.slack.sees(hospital["name"])
    assert "cobraram 40" in shown(post)
    assert "R$ 20" in shown(post)

    either.slack.clicks(post, "O médico tem razão")

    eventually(lambda: "tinha razão" in shown(either.slack.sees(hospital["name"])))
    assert "40" in either.gestor.facts(hospital["id"])["estacionamento"]["value"]


def test_a_stale_fact_is_confirmed_with_one_click(world):
    hospital, doctor = known_fact(world)
    aging = f"= now() - interval '10 years' WHERE hospital_id = '{hospital['id']}'"
    world.sql(f"UPDATE knowledge.claims SET said_at {aging}")
    world.sql(f"UPDATE knowledge.conhecimento_hospitais SET updated_at {aging}")
    doctor.says("tem estacionamento?")
    post = world.slack.sees(hospital["name"])

    world.slack.replies(post, "vale sim")
    world.slack.sees("Use os botões", post)
    world.slack.clicks(post, "Ainda vale")

    eventually(lambda: "Confirmado" in shown(world.slack.sees(hospital["name"])))
    assert not world.gestor.facts(hospital["id"])["estacionamento"]["stale"]


def test_a_reminder_is_posted_once_and_only_while_the_request_is_open(world):
    case = world.asks()
    while_open = HelpRequest.model_validate(case.request())
    assert case.post
    world.waits_until_idle()

    publish(world, *(HelpReminded(request=while_open, reminder=1) for _ in range(2)))
    assert case.sees("Lembrete")["subtype"] == "thread_broadcast"
    world.gestor.answers(case.request_id, "Não tem")
    publish(world, HelpReminded(request=while_open, reminder=2))

    world.waits_until_idle()
    assert len(case.thread()) == 1


def test_old_news_that_comes_late_changes_nothing(world):
    hospital, _ = known_fact(world)
    draft = {"value": "Não tem estacionamento", "available": False, "source": "medico"}
    world.gestor.puts(hospital["id"], "estacionamento", **draft)
    (review,) = ok(world.stack.http.get(f"/api/v1/reviews?hospital_id={hospital['id']}"))["items"]
    world.slack.clicks(world.slack.sees(hospital["name"]), "Recusar")
    case = world.asks()
    while_open = HelpRequest.model_validate(case.request())
    world.slack.deliver(world.slack.edits(case.replies("Não tem"), "Tem sim, custa R$ 35"))
    case.sees("35")
    world.gestor.settled(*case.request()["answers"])  # Slack may have heard of it first
    world.waits_until_idle()
    eventually(lambda: "Respondido nesta thread" in shown(case.post))
    before = dict(world.slack.api.messages)

    (answer,) = case.request()["answers"]
    settled = answer | {"answer_id": answer["id"]}
    publish(
        world,
        HelpRequested(request=while_open),
        ReviewOpened(review=Review.model_validate(review)),
        AnswerSettled.model_validate(settled),
        AnswerSettled.model_validate(settled | {"revision": 1, "learned": ["Não tem"]}),
    )

    world.waits_until_idle()
    assert world.slack.api.messages == before


def test_unknown_terms_come_in_one_digest_and_are_taught_or_dismissed_there(world):
    taught, dismissed = (invented_word().lower() for _ in range(2))
    world.sql("UPDATE slack.chores SET holder = NULL, due_at = 'infinity' WHERE name = 'digest'")
    doctor = Doctor(world.stack.http)
    requests = [doctor.asks(f"o que é {term}?") for term in (taught, dismissed)]
    world.sql("UPDATE slack.chores SET due_at = now() WHERE name = 'digest'")
    digest = world.slack.sees(f"1. {taught}")
    assert f"2. {dismissed}" in shown(digest)

    world.slack.replies(digest, "é um tipo de plantão")
    world.slack.sees("de qual termo", digest)
    world.slack.replies(digest, f"{taught}: um plantão de doze horas")
    world.slack.clicks(digest, "Descartar", nth=1)

    world.slack.sees("Aprendi: ", digest)
    doctor.hears("doze horas")
    eventually(lambda: not buttons(world.slack.sees(f"1. {taught}")))
    assert [world.gestor.request(each)["status"] for each in requests] == ["answered", "cancelled"]
    assert len(world.slack.posts(dismissed)) == 1
