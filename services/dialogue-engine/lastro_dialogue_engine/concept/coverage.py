"""Whether an answer speaks to all of a message, or only to a word that occurs in it."""

from lastro_contracts.concepts import Relation, Sense, Tier
from lastro_contracts.conversations import Outcome
from lastro_dialogue_engine.concept import grammar
from lastro_dialogue_engine.concept.grammar import FORMS
from lastro_dialogue_engine.concept.mentions import term_key
from lastro_dialogue_engine.concept.passages import joined
from lastro_dialogue_engine.concept.phrases import clauses_of
from lastro_dialogue_engine.concept.replies import Step
from lastro_dialogue_engine.concept.speech_acts import Intent, SpeechAct

_HOW_IT_WORKS = (Intent.HOW, Intent.TELL)
_ASKING = (*_HOW_IT_WORKS, Intent.DEFINE, Intent.WHY, Intent.RELATE, Intent.LINKS, Intent.EXAMPLES)
_MOST_WORDS = 12


def may_be_covered(text: str, act: SpeechAct) -> bool:
    """By its form alone, which spares most messages a look-up."""
    is_one_question = act.intent in _ASKING and not act.left_out
    return is_one_question and len(_content_words(text)) <= _MOST_WORDS


def is_covered(text: str, act: SpeechAct, step: Step) -> bool:
    backing = joined(step.answer.parts).backing
    if step.answer.outcome is not Outcome.ANSWERED or not backing:
        return False
    if act.intent in _HOW_IT_WORKS and not _is_general(backing[0]):
        return False
    spoken_of = list(step.understood)
    if act.intent is Intent.WHY:  # "por que a manga causa alergia?" names the other end too
        spoken_of += (f"{r.subject} {r.object}" for r in backing if isinstance(r, Relation))
    known = set(term_key(" ".join(spoken_of)).split())
    return all(term_key(word) in known for word in _content_words(text))


def _is_general(backing: Sense | Relation) -> bool:
    """What a roster is says nothing of how a hospital's works."""
    is_work = isinstance(backing, Sense) and backing.area == FORMS["workplace_area"]
    return backing.origin.tier is Tier.STARTER and not is_work


def _content_words(text: str) -> list[str]:
    clauses = (clause for clause in clauses_of(text) if not grammar.is_filler(clause))
    cores = (grammar.without_closings(grammar.without_openings(clause)) for clause in clauses)
    form_word = grammar.pattern(FORMS["form_words"])
    return [
        word.plain for core in cores for word in core.words if not form_word.fullmatch(word.plain)
    ]
