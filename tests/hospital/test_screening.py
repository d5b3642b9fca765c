import json
import runpy
from pathlib import Path

import pytest

import lastro_hospital
from lastro_hospital.answer_classifier import DELICATE_WEIGHTS, NON_ANSWER_WEIGHTS
from lastro_hospital.matters import OMITTED, matter_of
from lastro_hospital.screening import concerns_in, concerns_in_any_text, public_question
from tests.support.tables import table


@pytest.mark.parametrize(("question", "text"), table(__file__, "held_answers.txt"))
def test_what_is_more_than_an_answer_is_held(question, text):
    assert concerns_in(text, question)


@pytest.mark.parametrize(("question", "text"), table(__file__, "plain_answers.txt"))
def test_a_plain_answer_passes(question, text):
    assert concerns_in(text, question) == []


@pytest.mark.parametrize(
    ("text", "concern"),
    [
        ("tem, o seu já está pronto", "addressed"),
        ("tem, a Marta levou o roteador", "person"),
        ("tem, dá pra fazer a terapia", "private"),
        ("tem, atualizem a planilha", "team"),
        ("tem sim japa", "strays"),
        ("tem, talvez no térreo", "unsure"),
    ],
)
def test_the_gestor_is_told_why(text, concern):
    assert concern in concerns_in(text, "tem wifi?")


@pytest.mark.parametrize(("question", "public", "safety"), table(__file__, "questions.txt"))
def test_others_read_the_question_without_its_story(question, public, safety):
    text, is_safe = public_question(question)
    assert text.removeprefix(f"{OMITTED} ") == (question if public == "=" else public)
    assert is_safe == (safety == "safe")
    assert text.startswith(OMITTED) or matter_of(text).broad_key == matter_of(question).broad_key


def test_a_question_that_lost_part_of_its_matter_is_marked_once():
    public, _ = public_question("vou com meu filho de moto, tem estacionamento?")
    assert public == public_question(public)[0] == f"{OMITTED} tem estacionamento?"


@pytest.mark.parametrize(
    ("text", "concerns"),
    [
        ("Margem é a diferença entre a receita e o custo", []),
        ("Divórcio é o fim legal do casamento", []),
        ("Entropia mede a desordem. Ela foi definida por Clausius", []),
        ("É o lucro sobre a venda. Nossa margem nesse contrato é 30%", ["team"]),
        ("É um hormônio. A Marta usa insulina", ["private"]),
        ("É o código de bloqueio, mas não comenta com ninguém", ["team"]),
    ],
)
def test_a_definition_is_held_only_for_what_is_private_or_the_teams(text, concerns):
    assert concerns_in_any_text(text) == concerns


@pytest.mark.parametrize("weights_file", [DELICATE_WEIGHTS, NON_ANSWER_WEIGHTS])
def test_the_classifiers_were_trained_on_the_present_examples(weights_file):
    training = runpy.run_path(Path(lastro_hospital.__file__).parents[1] / "training/screening.py")
    saved = json.loads((training["PACKAGE"] / weights_file).read_bytes())
    assert saved["digest"] == training["digest"](), "run `make screening`"
