import asyncio

import asyncpg
import nats

from lastro_bus.stream import ALL_EVENTS, read_after
from tests.support.people import Doctor, ok
from tests.support.waiting import eventually


async def everything_stored(stack):
    """Every row of every table, and every event in the stream, by where it is."""
    db, client = await asyncpg.connect(stack.database_url), await nats.connect(stack.nats_url)
    tables = await db.fetch(
        "SELECT schemaname || '.' || tablename FROM pg_tables "
        "WHERE schemaname !~ '^(pg_|information)'"
    )
    stored = {
        table: await db.fetchval(f"SELECT coalesce(string_agg(t::text, ' '), '') FROM {table} t")
        for (table,) in tables
    }
    stored["stream"], sequence = "", 0
    while event := await read_after(client, sequence, ALL_EVENTS):
        stored["stream"] += event.payload.decode(errors="replace")
        sequence = event.sequence
    await db.close()
    await client.close()
    return stored


def places_with(stack, *words):
    stored = asyncio.run(everything_stored(stack))
    return {(place, word) for place, text in stored.items() for word in words if word in text}


def test_an_erased_person_is_nowhere_and_others_lose_nothing(stack, gestor, hospital, colleague):
    person = Doctor(stack.http, hospital["id"], id="5511987650000")
    marks = [
        person.id,
        "Dra. Quitéria",
        "Xanxerê",
        "Piripiri",
        "boleto 7731",
        "cobraram 4093",
        "código 8642",
    ]
    body = {
        "text": "venho de Xanxerê, tem estacionamento?",
        "sender": marks[1],
        "hospital_id": hospital["id"],
    }
    first = ok(stack.http.post(person.path, json=body, headers={"Idempotency-Key": "k"}))
    gestor.answers(first["help_request_ids"][0], "tem, gratuito")
    person.says("tem estacionamento?")
    person.says("cobraram 4093")
    gestor.answers(person.asks("cadê o pagamento do boleto 7731?"), "o boleto 7731 sai amanhã")
    shared = person.asks("moro em Piripiri, tem wifi aí?")
    assert colleague.asks("tem wifi?") == shared
    gestor.answers(shared, "vou ver")
    gestor.answers(shared, "só pra ele, usa o código 8642")
    eventually(lambda: ok(stack.http.get(f"/api/v1/reviews?hospital_id={hospital['id']}"))["items"])
    assert {word for _, word in places_with(stack, *marks)} == set(marks)

    erasure = stack.cli("erase", person.id, "--yes")

    assert erasure.returncode == 0, erasure.stderr
    assert places_with(stack, *marks) == set()
    assert not any(mark in stack.logs() for mark in marks)
    assert stack.http.get(person.path).status_code == 404
    assert colleague.says("tem estacionamento?")["outcome"] == "answered"
    assert (gestor.request(shared)["question"], gestor.request(shared)["waiting"]) == (
        "tem wifi?",
        1,
    )
    gestor.answers(shared, "tem, rede aberta")
    colleague.hears("aberta")


def erases(stack, person):
    return stack.http.delete(f"/api/v1/admin/people/{person.id}", timeout=120)


def test_a_question_that_others_were_shown_goes_and_its_answer_stays(
    stack, gestor, doctor, colleague
):
    question = "será que o estacionamento tem vaga pra moto?"
    fact = gestor.teaches(doctor, question, "Tem vaga pra moto, R$ 10")
    assert question in colleague.says("tem vaga pra moto no estacionamento?")["text"]

    ok(erases(stack, doctor))

    assert places_with(stack, "que o estacionamento tem vaga pra moto") == set()
    reply = colleague.says("tem vaga pra moto no estacionamento?")
    assert (reply["outcome"], reply["sources"][0]["value"]) == ("answered", fact["value"])


def test_a_held_answer_loses_the_name_and_can_still_be_decided(
    stack, gestor, hospital, doctor, colleague
):
    asked = doctor.says("sou de Quixeramobim, tem wifi por aí?", sender="Dra. Zuleide Paraguaçu")
    (shared,) = asked["help_request_ids"]
    assert colleague.asks("tem wifi?") == shared
    held = gestor.answers(shared, "Tem wifi sim. A Zuleide usa a rede Corpo Clínico")
    assert held["result"] == "review"

    ok(erases(stack, doctor))

    assert places_with(stack, "Zuleide", "Paraguaçu", "Quixeramobim", "wifi por aí") == set()
    (review,) = gestor.reviews(hospital["id"])
    gestor.decides(review["id"], value="Tem wifi sim, rede Corpo Clínico")
    colleague.hears("corpo clínico")


def test_an_erasure_holds_against_answers_in_flight_and_finishes_by_itself(
    stack, gestor, hospital, doctor, colleague
):
    marks = ("Ermengarda", "Itacoatiara", "Pindamonhangaba", doctor.id)
    asked = doctor.says("venho de Itacoatiara, tem estacionamento?", sender="Ermengarda")
    (alone,) = asked["help_request_ids"]
    shared = doctor.asks("moro em Pindamonhangaba, tem vestiário?")
    assert colleague.asks("tem vestiário?") == shared

    with stack.frozen("extractor"):
        gestor.sends(alone, "Ermengarda, tem sim, é gratuito")
        answer = gestor.sends(shared, "Oi Ermengarda, tem sim, no 2º andar")
        eventually(lambda: ("stream", "no 2º andar") in places_with(stack, "no 2º andar"))
        assert erases(stack, doctor).status_code == 503
        assert stack.http.get(doctor.path).status_code == 404

    assert gestor.settled(answer)["result"] in ("learned", "review")
    eventually(lambda: places_with(stack, *marks) == set())
    assert ok(erases(stack, doctor))["messages"] == 0


def test_an_erased_conversations_id_can_be_used_again(stack, gestor, doctor):
    doctor.asks("tem café?")
    ok(erases(stack, doctor))

    gestor.answers(doctor.asks("tem café?"), "Tem, na copa")

    doctor.hears("na copa")
    assert ok(erases(stack, doctor))["messages"] == 3
    assert places_with(stack, doctor.id) == set()


def test_erasing_nobody_says_so(stack):
    erasure = stack.cli("erase", "nobody", "--yes")

    assert erasure.returncode == 1
    assert "não existe" in erasure.stderr
