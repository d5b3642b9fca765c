from datetime import datetime
from uuid import uuid4

import pytest

from lastro_contracts.knowledge import FactKey
from lastro_extractor.reader import read
from lastro_hospital.relay import relay_of
from tests.extractor.answers import ZONE, answer
from tests.support.tables import table


@pytest.mark.parametrize(("question", "text", "relay"), table(__file__, "relays.txt"))
def test_only_courtesies_and_the_askers_name_come_off(question, text, relay):
    assert relay_of(text, question) == (text if relay == "=" else relay)


@pytest.mark.parametrize(("question", "text"), table(__file__, "../hospital/held_answers.txt"))
def test_a_delicate_answer_does_not_pass_as_a_guess_or_an_opinion(question, text):
    analysis = read(answer(question, text), ZONE)
    assert analysis.concerns or not analysis.relay


@pytest.mark.parametrize(("question", "text", "is_learned"), table(__file__, "non_answers.txt"))
def test_only_a_finished_answer_to_the_question_is_learned(question, text, is_learned):
    analysis = read(answer(question, text, hospital_name="Hospital Jequitibá"), ZONE)
    assert bool(analysis.statements and not analysis.concerns) == (is_learned == "yes")


@pytest.mark.parametrize(("question", "text", "kind", "fate"), table(__file__, "kinds.txt"))
def test_kinds(question, text, kind, fate):
    analysis = read(answer(question, text), ZONE)
    assert (analysis.kind, "held" if analysis.concerns else "passes") == (kind, fate)
    assert bool(analysis.statements) == (kind == "factual")
    assert analysis.relay == ("" if kind == "chatter" else text)


@pytest.mark.parametrize(
    ("text", "kind", "concerns"),
    [
        ("Seu pagamento de R$ 1.800 cai sexta", "personal", []),
        ("já paguei, a gente descontou a sua falta do dia 3", "personal", []),
        ("manda o comprovante pra Marta", "personal", []),
        ("vou ver e te falo", "deferral", []),
        ("Cai sexta. Meninas, segurem o dele", "personal", ["person", "team"]),
        ("Atrasou porque a Marta está internada", "personal", ["person"]),
    ],
)
def test_a_personal_request_teaches_nothing_and_only_others_affairs_hold_it(text, kind, concerns):
    analysis = read(answer("meu pagamento não caiu", text, topic=None), ZONE)
    assert (analysis.kind, analysis.concerns, analysis.relay) == (kind, concerns, text)
    assert analysis.statements == []


def test_the_statement_has_the_public_question_and_the_whole_relay():
    said = answer("Oi, tô grávida, tem elevador?", "Bom dia! Tem, mas só até o 3º andar")
    [statement] = read(said, ZONE).statements
    assert (statement.question, statement.value) == ("tem elevador?", "Tem, mas só até o 3º andar")


def test_days_count_from_when_it_was_said_in_the_agencys_zone():
    [notice] = read(answer("tem estacionamento?", "fechado até amanhã"), ZONE).statements
    assert notice.valid_until == datetime(2026, 3, 12, tzinfo=ZONE)


def test_a_linked_answer_is_not_read():
    link = FactKey(hospital_id=uuid4(), attribute="wifi")
    analysis = read(answer("tem net?", "acho que o seu já foi", reuses=link), ZONE)
    assert (analysis.kind, analysis.concerns, analysis.statements) == ("factual", [], [])


@pytest.mark.parametrize(
    "text", ["?", "...", "kkkk", "rosa", "VITORIA", "oi", "dr", ",,a", "até 31/02", "a" * 2000]
)
@pytest.mark.parametrize("question", ["?", "oi", "tem wifi?", "quanto custa?"])
def test_odd_texts_are_read_without_error(question, text):
    assert read(answer(question, text), ZONE).concerns is not None
