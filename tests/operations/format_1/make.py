"""Uses the release that wrote format 1, cuts its power, and saves what it left beside this file.

python -m tests.operations.format_1.make CHECKOUT_OF_fd8371a DATA_FOLDER
"""

import json
import os
import shutil
import signal
import subprocess
import sys
from datetime import UTC, datetime
from pathlib import Path
from time import sleep

from lastro_deploy.embedded.binaries import psql
from tests.support.fake_slack import FakeSlack
from tests.support.people import Doctor, Gestor, ok
from tests.support.servers import sql
from tests.support.stack import Stack
from tests.support.waiting import eventually

HERE = Path(__file__).parent
AS_TEXT = {"ensure_ascii": False}
_NOISE = ("--", "\\restrict", "\\unrestrict", "SET transaction_timeout")
TAUGHT = {
    "Jacarandá": {
        "tem estacionamento?": ["Tem, custa R$ 25", "Fica no subsolo"],
        "tem wifi?": ["Tem sim, a rede é Visitantes"],
        "que horas é a entrada?": ["7h, e à noite às 19h"],
        "qual é o sistema de prontuário?": ["O sistema é Tasy"],
        "tem café?": ["Tem café na copa"],
    },
    "Sibipiruna": {
        "tem estacionamento?": [
            "O estacionamento custa R$ 20. Seu pagamento de R$ 1.800 cai sexta"
        ],
        "a Valdirene é a chefe da enfermagem?": ["É sim, a Valdirene tem depressão e toma remédio"],
        "tô grávida, tem elevador?": ["Tem elevador sim"],
        "tem vestiário?": ["Tem, no 2º andar", "Tem, mas está fechado para reforma até sexta"],
    },
}


def fill(stack):
    http, gestor, ids = stack.http, Gestor(stack.http), {}
    names = ("Jacarandá", "Sibipiruna", "Quaresmeira", "Manacá")
    at = {name: gestor.adds_hospital(f"Hospital {name}")["id"] for name in names}

    def doctor(name, hospital=None):
        return Doctor(http, at.get(hospital), id=name)

    def asks(name, hospital, question):
        return doctor(name, hospital).says(question)["help_request_ids"][0]

    ok(http.post("/api/v1/attributes", json={"name": "bicicletario", "label": "bicicletário"}), 201)
    gestor.puts(at["Jacarandá"], "bicicletario", "Bicicletário ao lado da portaria", available=True)
    for hospital, matters in TAUGHT.items():
        for number, (question, texts) in enumerate(matters.items()):
            request = asks(f"{hospital[:3].lower()}-{number}", hospital, question)
            ids[f"{hospital}: {question}"] = request
            for text in texts:
                gestor.answers(request, text)
    gestor.retracts(gestor.answers(asks("misled", "Jacarandá", "tem chuveiro?"), "Tem chuveiro"))
    gestor.corrects(
        gestor.answers(asks("corrected", "Jacarandá", "tem refeição?"), "Tem almoço, R$ 12"),
        "Tem almoço, R$ 15",
    )
    gestor.answers(asks("erased", "Jacarandá", "tem tomógrafo?"), "Tem tomógrafo 24h")
    ok(http.delete("/api/v1/admin/people/erased"))
    sheet = "hospital,atributo,valor\nHospital Quaresmeira,refeicao,Almoço no refeitório\n"
    ok(http.post("/api/v1/facts/import", content=sheet.encode()), 202)
    eventually(lambda: gestor.facts(at["Quaresmeira"]))

    doctor("told", "Jacarandá").says("tem wifi?")
    doctor("told-a-secret", "Sibipiruna").says("a Valdirene é a chefe da enfermagem?")
    doctor("disputer", "Jacarandá").says("que horas é a entrada?")
    doctor("disputer", "Jacarandá").says("está errado, a entrada à noite é às 20h")
    doctor("payer", "Jacarandá").says("tem estacionamento?")
    doctor("payer", "Jacarandá").says("está errado, não é 25, é 30")
    doctor("denier", "Jacarandá").says("tem café?")
    doctor("denier", "Jacarandá").says("está errado")
    gestor.puts(at["Quaresmeira"], "wifi", "Rede Plantão", available=True)
    gestor.puts(at["Quaresmeira"], "wifi", "Não tem wifi", available=False, source="medico")
    gestor.puts(at["Quaresmeira"], "descanso", "Quarto no 3º andar", available=True)
    sql(
        stack.database_url,
        """
        UPDATE knowledge.claims SET said_at = said_at - interval '2 years'
        WHERE attribute = 'descanso';
        UPDATE knowledge.conhecimento_hospitais SET updated_at = updated_at - interval '2 years'
        WHERE atributo = 'descanso'
        """,
    )
    doctor("told-of-old", "Quaresmeira").says("tem quarto de descanso?")
    unsure = asks("unsure", "Quaresmeira", "tem estacionamento?")
    for text in ("Tem um convênio com o shopping, depende do dia", "Lá é meio assim, rua mesmo"):
        gestor.answers(unsure, text)

    ids["open"] = asks("waiting", "Manacá", "tem estacionamento?")
    ids["open free"] = asks("waiting-free", "Manacá", "qual é o sistema de prontuário?")
    ids["open to put"] = asks("waiting-put", "Manacá", "tem ar-condicionado?")
    ids["personal"] = asks("personal", "Manacá", "cadê o meu pagamento de novembro?")
    doctor("which").says("tem wifi?")

    gestor.answers(asks("curious", None, "o que é zabumbeiro?"), "Zabumbeiro é quem toca zabumba")
    ids["indiscreet"] = asks("nosy", None, "o que é coringão?")
    gestor.answers(ids["indiscreet"], "É o plantão extra. Nossa margem nesse contrato é 30%")
    relation = {"subject": "zabumbeiro", "type": "kind_of", "object": "músico"}
    ok(http.post("/api/v1/concepts/relations", json=relation), 201)
    gestor.answers(asks("engineer", None, "quantos cartões vipões"), "vipões são os cartões black")
    ids["query"] = ok(http.post("/api/v1/query/interpret", json={"prompt": "cartões vipões"}))

    late = {
        name: asks(name, hospital, question)
        for name, hospital, question in (
            ("settled", "Manacá", "tem café?"),
            ("analysed", "Manacá", "tem wifi?"),
            ("received", "Manacá", "tem vestiário?"),
            ("in slack", "Manacá", "tem refeição?"),
            ("defining", None, "o que é triangueiro?"),
        )
    }
    sleep(5)
    ids |= {"hospitals": at, "facts": {name: gestor.facts(at[name]) for name in names}}
    ids["reviews"] = ok(http.get("/api/v1/reviews"))["items"]
    ids["late"] = late
    ids["heard"] = {
        name: [it["text"] for it in doctor(name).history()] for name in ("told", "misled")
    }
    return ids


def cut_power_with_answers_in_flight(stack, slack, late):
    gestor, url = Gestor(stack.http), stack.database_url

    def sends(name, text, then_in):
        answer = gestor.sends(late[name], text)
        query = f"SELECT 1 FROM {then_in}.outbox WHERE payload LIKE '%{answer['id']}%'"
        return lambda: sql(url, query)

    def meanwhile(statement):
        print(f"{statement};", file=holder.stdin, flush=True)
        sleep(1)

    holder = subprocess.Popen([psql(), "-Xq1f-", url], stdin=subprocess.PIPE, text=True)
    with stack.frozen("extractor"):
        is_settled = sends("settled", "Tem café na copa", "knowledge")
        meanwhile(f"SELECT FROM dialogue.help_requests WHERE id = '{late['settled']}' FOR UPDATE")
    eventually(is_settled)
    meanwhile("SELECT FROM knowledge.hospitais FOR UPDATE")
    eventually(sends("analysed", "Tem wifi. Sua insulina fica na geladeira da copa", "extractor"))
    os.kill(stack.pid_of("knowledge-store"), signal.SIGSTOP)
    sends("defining", "Triangueiro é quem toca triângulo", "dialogue")
    sleep(1)
    os.kill(stack.pid_of("extractor"), signal.SIGSTOP)
    sends("received", "Tem, no térreo", "dialogue")
    sleep(1)
    meanwhile("SAVEPOINT unlocked; LOCK slack.outbox IN SHARE MODE")
    post = next(it for it in slack.posts("Manacá") if "refeição" in json.dumps(it, **AS_TEXT))
    slack.replies(post, "Tem almoço no refeitório")
    sleep(3)
    os.kill(stack.pid_of("nats"), signal.SIGSTOP)
    meanwhile("ROLLBACK TO unlocked")
    eventually(lambda: sql(url, "SELECT 1 FROM slack.outbox WHERE published_to IS NULL"))
    save_database(url)
    for service in ("up", "dialogue-engine", "knowledge-store", "extractor", "nats"):
        os.kill(stack.pid_of(service), signal.SIGKILL)
    holder.communicate()


def save_database(url):
    """Less what every start puts back: the starter glossary and the demo's cards."""
    for rows in ("senses WHERE load", "relations WHERE load", "loads WHERE id"):
        sql(url, f"DELETE FROM knowledge.lexicon_{rows} > 0")
    dump = [Path(psql()).with_name("pg_dump"), "-Ox", "-Ncard_*", "-Ncredit", url]
    dumped = subprocess.run(dump, capture_output=True, check=True, text=True).stdout
    lines = (line for line in dumped.split("\n") if line and not line.startswith(_NOISE))
    (HERE / "database.sql").write_text("\n".join(lines) + "\n")


def save(name, content):
    (HERE / name).write_text(json.dumps(content, **AS_TEXT) + "\n")


if __name__ == "__main__":
    checkout, folder = map(Path, sys.argv[1:])
    with FakeSlack() as slack:
        settings = slack.settings | {"slack_pace_seconds": "0.02", "slack_digest_seconds": "0.5"}
        env = {f"LASTRO_{name.upper()}": value for name, value in settings.items()}
        with Stack(folder, demo=True, env=env, command=[str(checkout / ".venv/bin/lastro")]) as old:
            key = old.cli("keys", "create", "agencia", "--scope", "admin").stdout.strip()
            old.http.headers["Authorization"] = f"Bearer {key}"
            seen = fill(old) | {"key": key, "at": datetime.now(UTC).isoformat()}
            cut_power_with_answers_in_flight(old, slack, seen["late"])
        save("seen.json", seen)
        save("slack.json", slack.api.messages)
        shutil.copyfile(folder / "keys.json", HERE / "keys.json")
