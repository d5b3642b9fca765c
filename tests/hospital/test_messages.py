import runpy
from pathlib import Path

import numpy as np
import pytest

import lastro_hospital
from lastro_hospital.matters import matter_of
from lastro_hospital.messages import read_message
from lastro_hospital.topics import SHIPPED
from tests.support.tables import table


def summary(question):
    if question.personal:
        return "own" if question.asks else "told"
    details = ", ".join(sorted(matter_of(question.text).details))
    return f"{question.topic or '-'}: {details}".removesuffix(": ")


@pytest.mark.parametrize(("message", "expected"), table(__file__, "messages.txt"))
def test_a_message_is_read_as_its_questions(message, expected):
    assert "; ".join(map(summary, read_message(message).questions)) == expected


@pytest.mark.parametrize(
    ("previous", "message", "expected"),
    [
        ("tem garagem?", "é pago?", "estacionamento: pago"),
        ("que horas é o almoço?", "e o jantar?", "refeicao: horário, jantar"),
        ("quanto paga o diurno?", "e à noite?", "valor_plantao: noturno"),
        ("tem garagem?", "tem wifi?", "wifi"),
    ],
)
def test_a_follow_up_takes_its_subject_from_the_question_before(previous, message, expected):
    [question] = read_message(message, SHIPPED, previous).questions
    assert summary(question) == expected


def test_a_very_long_message_goes_whole_to_a_person():
    message = "tem wifi e café? " * 100
    [question] = read_message(message).questions
    assert (question.text, question.personal) == (message.strip(), True)


@pytest.mark.parametrize("name", SHIPPED.by_name)
def test_a_topics_label_reads_back_as_that_topic(name):
    assert matter_of(SHIPPED.by_name[name].label).topic.name == name


def test_the_classifier_was_trained_on_the_present_examples():
    training = runpy.run_path(Path(lastro_hospital.__file__).parents[1] / "training/train.py")
    with np.load(training["MODEL"]) as model:
        assert model["digest"] == training["digest"](), "run `make topics`"
        assert set(model["topics"]) == {*SHIPPED.by_name, "other"}
