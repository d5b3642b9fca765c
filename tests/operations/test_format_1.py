"""What the first release stored, as a power cut left it. `format_1/make.py` has the story."""

import asyncio
import json
import re
import shutil
import subprocess
from datetime import UTC, datetime
from pathlib import Path

import asyncpg
import nats
import pytest

from lastro_bus.stream import ALL_EVENTS, STREAM
from lastro_deploy.embedded.binaries import psql
from lastro_deploy.embedded.nats import Nats
from lastro_deploy.embedded.postgres import Postgres
from lastro_deploy.folders import DataFolder
from tests.operations.test_erasure import places_with
from tests.support.fake_slack import FakeSlack, shown
from tests.support.people import Doctor, ok
from tests.support.servers import running
from tests.support.stack import Stack
from tests.support.waiting import eventually

FIXTURE = Path(__file__).with_name("format_1")
SEEN = json.loads((FIXTURE / "seen.json").read_text())
AT = SEEN["hospitals"]
_MOMENT = re.compile(r"\d{4}-\d\d-\d\d([ T])\d\d:\d\d:\d\d")


def as_of_now(dump):
    """Or the fixture would age past every retention."""
    age = datetime.now(UTC) - datetime.fromisoformat(SEEN["at"])
    return _MOMENT.sub(
        lambda found: (datetime.fromisoformat(found[0]) + age).isoformat(found[1], "seconds"), dump
    )


async def restore_stream(database_url, nats_url):
    """It held what the outboxes say that they published."""
    db = await asyncpg.connect(database_url)
    schemas = ("dialogue", "extractor", "knowledge", "query", "slack")
    outboxes = " UNION ALL ".join(f"SELECT * FROM {schema}.outbox" for schema in schemas)
    events = await db.fetch(f"SELECT * FROM ({outboxes}) o WHERE published_to NOTNULL ORDER BY 5")
    await db.close()
    async with await nats.connect(nats_url) as client:
        stream, epoch = client.jetstream(), events[0]["published_to"]
        await stream.add_stream(name=STREAM, subjects=[ALL_EVENTS], description=epoch)
        for event in events:
            await stream.publish(event["subject"], event["payload"].encode())


@pytest.fixture(scope="module")
def slack():
    with FakeSlack() as slack:
        slack.api.messages |= json.loads((FIXTURE / "slack.json").read_text())
        yield slack


@pytest.fixture(scope="module")
def stack(tmp_path_factory, slack):
    folder = DataFolder.at(tmp_path_factory.mktemp("format_1"))
    shutil.copy(FIXTURE / "keys.json", folder.path)
    with running(Postgres(folder)) as postgres, running(Nats(folder)) as server:
        dump = as_of_now((FIXTURE / "database.sql").read_text())
        command = [psql(), "-Xq1f-", "-v", "ON_ERROR_STOP=1", postgres.url]
        subprocess.run(command, input=dump, text=True, check=True)
        asyncio.run(restore_stream(postgres.url, server.url))
    settings = slack.settings | {"slack_pace_seconds": "0.02"}
    env = {f"LASTRO_{name.upper()}": value for name, value in settings.items()}
    with Stack(folder.path, demo=True, env=env) as stack:
        assert stack.http.get("/api/v1/hospitals").status_code == 401
        stack.http.headers["Authorization"] = f"Bearer {SEEN['key']}"
        yield stack
        services = ok(stack.http.get("/api/v1/admin/status"))["services"]
        assert [problem for service in services for problem in service["problems"]] == []
        assert '"level": "error"' not in stack.logs()


def told(stack, hospital, question):
    reply = Doctor(stack.http, AT[hospital]).says(question)
    return [source["value"] for source in reply["sources"] if reply["outcome"] == "answered"]


def waiting(stack, **wanted):
    reviews = ok(stack.http.get("/api/v1/reviews"))["items"]
    return [it for it in reviews if wanted.items() <= it.items()]


def test_every_fact_stands_as_it_was_unless_it_is_private(stack, gestor):
    kept = ("value", "available", "source", "author", "version", "stale", "answer_ids")
    gone = set()
    for hospital, facts in SEEN["facts"].items():
        now = gestor.facts(AT[hospital])
        gone |= {facts[name]["value"] for name in facts.keys() - now.keys()}
        for name in facts.keys() & now.keys():
            assert [now[name][it] for it in kept] == [facts[name][it] for it in kept]
            assert now[name]["label"]
    assert gone == {it["value"] for it in waiting(stack, reason="screened", term=None)}
    assert gone == {
        "O estacionamento custa R$ 20. Seu pagamento de R$ 1.800 cai sexta",
        "A Valdirene é a chefe da enfermagem",
    }
    assert {it["id"] for it in SEEN["reviews"]} <= {it["id"] for it in waiting(stack)}
    for name, heard in SEEN["heard"].items():
        assert [it["text"] for it in Doctor(stack.http, id=name).history()] == heard


@pytest.mark.parametrize(
    ("hospital", "question", "words"),
    [
        ("Jacarandá", "tem onde estacionar?", "R$ 25, fica no subsolo"),
        ("Jacarandá", "tem bicicletário?", "ao lado da portaria"),
        ("Jacarandá", "qual é o sistema de prontuário?", "Tasy"),
        ("Jacarandá", "tem almoço?", "R$ 15"),
        ("Jacarandá", "tem tomógrafo?", "24h"),
        ("Sibipiruna", "tem elevador?", "tem elevador"),
        ("Sibipiruna", "tem vestiário?", "reforma"),
        ("Quaresmeira", "tem refeição?", "Almoço no refeitório"),
    ],
)
def test_its_facts_still_answer(stack, hospital, question, words):
    assert words in " ".join(told(stack, hospital, question))


def test_what_screening_would_have_held_is_told_only_once_a_gestor_has_edited_it(stack, gestor):
    for question in ("tem estacionamento?", "quem é a chefe da enfermagem?", "tem elevador?"):
        reply = json.dumps(Doctor(stack.http, AT["Sibipiruna"]).says(question), ensure_ascii=False)
        assert not re.search(r"(?i)\b1\.800|valdiren|grávida", reply)
    assert stack.http.get("/api/v1/concepts/terms/coringão").status_code == 404

    (parking,) = waiting(stack, reason="screened", attribute="estacionamento")
    gestor.decides(parking["id"], value="Custa R$ 20")
    gestor.decides(waiting(stack, term="coringão")[0]["id"], value="o plantão extra")

    assert told(stack, "Sibipiruna", "tem estacionamento?") == ["Custa R$ 20"]
    concept = ok(stack.http.get("/api/v1/concepts/terms/coringão"))
    assert concept["sense"]["definition"] == "o plantão extra"


def test_an_old_dispute_amends_the_fact(stack, gestor, slack):
    proposed = {it["attribute"]: it for it in waiting(stack, reason="disputed")}
    assert {name: review["value"] for name, review in proposed.items()} == {
        "horario_entrada": "Horário de entrada: 7h, à noite às 20h",
        "estacionamento": "Tem estacionamento, custa R$ 30, fica no subsolo",
        "cafe": "",
    }
    # Its button must not approve words other than those that it shows.
    post = slack.sees("7h, à noite às 20h")
    assert len(slack.posts("a entrada à noite é às 20h")) == 1

    gestor.decides(proposed["horario_entrada"]["id"])

    Doctor(stack.http, id="disputer").hears("7h, à noite às 20h")
    eventually(lambda: shown(slack.api.messages[post["ts"]]) != shown(post))


def test_other_old_reviews_can_be_decided(stack, gestor):
    at = AT["Quaresmeira"]
    for reason in ("stale", "conflict", "low_confidence"):
        gestor.decides(waiting(stack, reason=reason, hospital_id=at)[0]["id"])

    facts = gestor.facts(at)
    assert (facts["descanso"]["stale"], facts["wifi"]["value"]) == (False, "Não tem wifi")
    assert "convênio com o shopping" in facts["estacionamento"]["value"]


def test_answers_that_were_on_their_way_arrive(stack, gestor):
    for doctor, words in {
        "settled": "café na copa",
        "received": "no térreo",
        "in slack": "almoço no refeitório",
        "defining": "quem toca triângulo",
    }.items():
        Doctor(stack.http, id=doctor).hears(words)
        assert gestor.request(SEEN["late"][doctor])["status"] == "answered"
    assert eventually(lambda: waiting(stack, help_request_id=SEEN["late"]["analysed"]))
    assert "insulina" not in str(Doctor(stack.http, id="analysed").history())


def test_what_was_open_goes_on(stack, gestor, slack):
    assert "Visitantes" in Doctor(stack.http, id="which").says("no Jacarandá")["text"]

    (post,) = [it for it in slack.posts("Manacá") if "tem estacionamento?" in shown(it)]
    Doctor(stack.http, AT["Manacá"], id="newcomer").asks("tem estacionamento?")
    slack.replies(post, "Tem, é gratuito")
    gestor.answers(SEEN["open free"], "É o MV")
    gestor.puts(AT["Manacá"], "ar_condicionado", "Tem ar em todos os consultórios")
    gestor.answers(SEEN["personal"], "Seu pagamento cai amanhã")
    gestor.puts(AT["Jacarandá"], "wifi", "A rede agora é Corpo Clínico")

    for doctor, words in {
        "waiting": "gratuito",
        "newcomer": "gratuito",
        "waiting-free": "é o mv",
        "waiting-put": "consultórios",
        "personal": "cai amanhã",
        "told": "corpo clínico",
    }.items():
        Doctor(stack.http, id=doctor).hears(words)
    assert told(stack, "Manacá", "qual o sistema de prontuário?") == ["É o MV"]


def test_an_old_answer_can_be_retracted_and_an_old_asker_erased(stack, gestor):
    (answer,) = gestor.request(SEEN["Jacarandá: qual é o sistema de prontuário?"])["answers"]
    gestor.retracts(answer)
    assert told(stack, "Jacarandá", "qual é o sistema de prontuário?") == []

    assert places_with(stack, "grávida")
    ok(stack.http.delete("/api/v1/admin/people/sib-2", timeout=120))
    assert places_with(stack, "grávida", '"sib-2"') == set()
    assert told(stack, "Sibipiruna", "tem elevador?")


def test_concepts_terms_and_queries_are_kept(stack):
    concept = ok(stack.http.get("/api/v1/concepts/terms/zabumbeiro"))
    assert concept["sense"]["definition"] == "quem toca zabumba"
    assert [link["term"] for link in concept["links"]] == ["músico"]
    read = ok(stack.http.post("/api/v1/query/interpret", json={"prompt": "cartões vipões"}))
    assert read["filters"] == SEEN["query"]["filters"]
    assert ok(stack.http.post(f"/api/v1/query/{SEEN['query']['id']}/execute"))["row_count"]
