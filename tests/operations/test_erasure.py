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


def test_erasing_nobody_says_so(stack):
    erasure = stack.cli("erase", "nobody", "--yes")

    assert erasure.returncode == 1
    assert "não existe" in erasure.stderr
