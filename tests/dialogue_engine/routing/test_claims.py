from datetime import UTC, datetime

import pytest

from lastro_dialogue_engine.concept.state import Memory, Topic
from lastro_dialogue_engine.routing.claims import Claim, Situation, concept_claim

TOPIC = Memory(at=datetime.now(UTC), topic=Topic(term="energia"), depth=1)
FRESH = Situation(Memory())
AT_HOSPITAL = Situation(TOPIC, at_hospital=True)
IN_DIALOGUE = Situation(TOPIC, in_dialogue=True)
BOTH = Situation(TOPIC, in_dialogue=True, at_hospital=True)
everywhere = pytest.mark.parametrize("situation", [FRESH, AT_HOSPITAL, IN_DIALOGUE, BOTH])


@everywhere
@pytest.mark.parametrize(
    "text",
    [
        "O que é preciso levar?",
        "o que é servido no almoço?",
        "como funciona o estacionamento?",
        "como é o hospital?",
        "estacionamento como funciona?",
        "o que tem pra comer?",
        "por que meu pagamento atrasou?",
        "como faço pra chegar?",
        "será que é pago?",
        "onde que é o refeitório?",
        "tem café?",
        "e ar, tem?",
        "e aí, consegue uns cartões do tipo virtual?",
        "quero saber sobre o estacionamento",
        "conta do PicPay",
        "o hospital é uma maternidade?",
        "quais os tipos de refeição?",
        "faturas acima de R$ 19,90",
    ],
)
def test_these_are_never_dictionary_questions(text, situation):
    assert concept_claim(text, situation) is Claim.NONE


@everywhere
@pytest.mark.parametrize(
    "text",
    ["o que é café?", "o que é um hospital?", "defina estacionamento", "o que é corpo clínico?"],
)
def test_these_always_are(text, situation):
    assert concept_claim(text, situation) is Claim.SURE


def test_a_lone_word_may_open_a_dialogue_unless_a_doctor_could_have_sent_it():
    assert concept_claim("gravidade?", FRESH) is Claim.IF_GENERAL
    assert concept_claim("gravidade?", AT_HOSPITAL) is Claim.NONE
    assert concept_claim("wifi?", FRESH) is Claim.NONE


def test_how_do_i_is_a_doctors_question_with_no_hospital_in_context_too():
    assert concept_claim("como assino as evoluções, aceita vidaas?", FRESH) is Claim.NONE
    assert concept_claim("como são os átomos?", FRESH) is Claim.LIKELY


def test_wool_is_no_place():
    assert concept_claim("como a lã é feita?", IN_DIALOGUE) is Claim.LIKELY
    assert concept_claim("como é a comida lá?", IN_DIALOGUE) is Claim.NONE


@pytest.mark.parametrize("text", ["me fala do café", "como funciona a internet?", "e o café?"])
def test_an_amenity_is_the_hospitals_when_there_is_one(text):
    assert concept_claim(text, BOTH) is Claim.NONE
    assert concept_claim(text, IN_DIALOGUE) is Claim.LIKELY


@pytest.mark.parametrize("text", ["e como funciona?", "por quê?", "me conte mais", "e depois?"])
def test_a_follow_up_belongs_to_the_skill_that_spoke_last(text):
    assert concept_claim(text, BOTH) is Claim.SURE
    assert concept_claim(text, AT_HOSPITAL) is Claim.NONE
