import pytest

from lastro_dialogue_engine.hospital import intents, remarks
from lastro_dialogue_engine.hospital.urgency import is_urgent
from lastro_hospital.courtesies import courtesy_in
from tests.support.tables import table


def intent_of(text):
    if remarks.is_nudge(text):
        return "small_talk"
    if is_urgent(text):
        return "urgent"
    if intents.wants_a_person(text):
        return "person"
    if intents.wants_a_briefing(text):
        return "briefing"
    return "small_talk" if courtesy_in(text) or intents.small_talk_in(text) else "other"


@pytest.mark.parametrize(("expected", "text"), table(__file__, "intents.txt"))
def test_what_a_message_is(expected, text):
    assert intent_of(text) == expected


def test_wordings_that_nothing_was_tuned_on():
    cases = table(__file__, "intents_held_out.txt")
    missed = [(expected, text) for expected, text in cases if intent_of(text) != expected]
    assert len(missed) <= 0.08 * len(cases), missed
    assert [text for expected, text in missed if expected == "other"] == []


@pytest.mark.parametrize("greeting", ["oi\n", "Boa noite, aqui é a Dra. Ana Lima. "])
def test_a_greeting_hides_no_urgency(greeting):
    urgent = [text for kind, text in table(__file__, "intents.txt") if kind == "urgent"]
    assert [text for text in urgent if not is_urgent(greeting + text)] == []
