"""From a file to a doctor's answer, and back."""

import pytest

from benchmarks.pdfs import pdf_drawing
from tests.knowledge_store.documents.files import CHAT, MANUAL, PICTURE, SAMPLES, sent
from tests.knowledge_store.imports.spreadsheets import zipped
from tests.support.people import Doctor, Gestor, invented_word, ok


@pytest.fixture
def gestor(stack):
    return Gestor(stack.http)


@pytest.fixture
def hospital(gestor):
    return gestor.adds_hospital()["id"]


def add(stack, file, hospital, name="Manual"):
    job = sent(stack.http, file, name, **({"hospital_id": hospital} if hospital else {}))
    assert job["status"] == "done", job
    return job["report"]["document"]["id"]


def waiting(stack, document):
    items = ok(stack.http.get("/api/v1/reviews", params={"document_id": document}))["items"]
    return {review["label"]: review for review in items}


def decide(stack, document, verdict="approve", **body):
    done = ok(stack.http.post(f"/api/v1/documents/{document}/{verdict}", json=body))
    return done["decided"], done["passed_over"]


def remove(stack, document):
    assert stack.http.delete(f"/api/v1/documents/{document}").status_code == 204


def test_a_manual_is_told_with_its_page_from_its_approval_to_its_removal(stack, gestor, hospital):
    document = add(stack, (SAMPLES / "manual.pdf").read_bytes(), hospital)
    assert gestor.facts(hospital) == {}
    early = Doctor(stack.http, hospital)
    early.asks("tem vestiário?")

    assert decide(stack, document) == (13, 1)
    assert waiting(stack, document)["Acordo comercial"]["concerns"] == ["team"]
    early.hears("segundo andar")
    doctor = Doctor(stack.http, hospital)
    reply = doctor.says("quanto custa o estacionamento?")
    assert "Exceto aos domingos" in reply["text"]
    assert "Fonte: Manual, p. 2" in reply["text"]
    assert "6h30" in doctor.says("qual o horário de entrada na UTI?")["text"]

    remove(stack, document)
    assert (gestor.facts(hospital), waiting(stack, document)) == ({}, {})
    doctor.hears("deixou de valer")


def test_a_new_edition_shows_what_changed_and_changes_nothing_unapproved(stack, gestor, hospital):
    document = add(stack, MANUAL, hospital)
    decide(stack, document)
    decide(stack, document, "reject")
    edition = "Capa\f" + MANUAL.replace("R$ 18", "R$ 25").replace(
        "A capela fica no térreo e abre das 6h às 22h.", "O gerador cobre o prédio todo."
    )
    assert add(stack, edition, hospital) == document

    changes = waiting(stack, document)
    assert changes.keys() == {"Estacionamento", "Gerador", "Capela"}
    assert "R$ 18" in changes["Estacionamento"]["current_value"]
    assert (changes["Capela"]["value"], changes["Gerador"]["current_value"]) == ("", None)
    facts = gestor.facts(hospital)
    assert ("R$ 18" in facts["estacionamento"]["value"], facts["vestiario"]["page"]) == (True, 4)

    assert decide(stack, document) == (3, 0)
    facts = gestor.facts(hospital)
    assert ("R$ 25" in facts["estacionamento"]["value"], facts["estacionamento"]["version"]) == (
        True,
        2,
    )
    assert not any("capela" in fact["value"] for fact in facts.values())


def test_a_gestors_answer_is_replaced_only_by_choice_and_returns(stack, gestor, hospital):
    gestor.puts(hospital, "wifi", "Rede Visitantes")
    document = add(stack, "Wifi: rede Corpo Clínico.\n\nVestiário: no térreo.", hospital)
    gestor.puts(hospital, "vestiario", "No anexo")
    ids = [review["id"] for review in waiting(stack, document).values()]
    assert decide(stack, document, review_ids=ids[1:]) == (0, 1), "it was not shown"
    assert decide(stack, document) == (0, 2)
    assert waiting(stack, document)["Vestiário"]["current_value"] == "No anexo"

    assert decide(stack, document, review_ids=ids) == (2, 0)
    assert gestor.facts(hospital)["wifi"]["document"] == "Manual"
    remove(stack, document)
    wifi = gestor.facts(hospital)["wifi"]
    assert (wifi["value"], wifi["document"]) == ("Rede Visitantes", None)


def test_the_agencys_manual_answers_everywhere_but_for_a_hospitals_chapter(stack, gestor, hospital):
    thing, other, gone = invented_word(), gestor.adds_hospital(), gestor.adds_hospital()
    manual = (
        f"# Geral\n## {thing}\nÉ retirado na sede.\n"
        f"# {other['name']}\n## Estacionamento\nCusta R$ 9.\n"
        f"# {gone['name']}\n## Estacionamento\nCusta R$ 5."
    )
    document = add(stack, manual, None, name=thing)
    ok(stack.http.delete(f"/api/v1/hospitals/{gone['id']}"))
    gestor.decides(waiting(stack, document)[thing]["id"], value="É retirado na filial.")
    assert decide(stack, document) == (1, 0)

    assert "na filial" in Doctor(stack.http, hospital).says(f"tem {thing}?")["text"]
    assert gestor.facts(other["id"])["estacionamento"]["agency_wide"] is False
    remove(stack, document)


def test_a_chat_is_proposed_most_asked_first_and_is_not_kept(stack, gestor, hospital):
    export = zipped({"_chat.txt": CHAT, "foto.jpg": b"\xff\xd8\xff"})
    document = add(stack, export, hospital, name="Conversa com Médica A")
    first, *_ = waiting(stack, document).values()
    assert (first["question"], first["times_asked"]) == ("qual o dia do pagamento?", 3)
    assert gestor.facts(hospital) == {}
    kept = """
        SELECT 'kept: ' || (
            (SELECT count(*) FROM knowledge.reviews r WHERE r::text ~ '7\\.350|Médic. [A-C]')
            + (SELECT count(file) FROM knowledge.fact_imports WHERE status <> 'running')
            + (SELECT count(*) FROM knowledge.import_chunks WHERE content LIKE '%chat.txt%')
        );
    """
    assert "kept: 0" in stack.cli("db", "shell", stdin=kept).stdout

    decide(stack, document)
    text = Doctor(stack.http, hospital).says("que dia cai o pagamento?")["text"]
    assert ("Dia 15" in text, "Médica A" in text) == (True, False)
    assert waiting(stack, add(stack, export, hospital, name="Conversa com Médica A")) == {}


def test_a_scan_fails_with_its_cause(stack, hospital):
    job = sent(stack.http, pdf_drawing(PICTURE), "Digitalizado", hospital_id=hospital)
    assert (job["status"], job["problem"]["code"]) == ("failed", "NO_TEXT")


def test_the_terminal_adds_approves_and_removes(stack, gestor, hospital):
    shown = stack.cli("documents", "add", str(SAMPLES / "conversa.txt"), "--hospital", hospital)
    assert "cobre o prédio todo" in shown.stdout
    document = shown.stdout.split()[-1]
    assert "3 propostas aprovadas" in stack.cli("documents", "approve", document).stdout
    assert "3 respostas" in stack.cli("documents", "list").stdout
    stack.cli("documents", "remove", document)
    assert gestor.facts(hospital) == {}
