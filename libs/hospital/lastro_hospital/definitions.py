"""Whether a text has the form of a definition and nothing else: it describes, and tells no news."""

import re

from lastro_contracts.knowledge import Concern
from lastro_hospital.screening import concerns_in, concerns_in_any_text, in_order
from lastro_portuguese.data import load_data
from lastro_portuguese.text import compose

_DATA = load_data(__package__, "data/definitions.yaml")


def _any_of(key: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w)(?:{'|'.join(_DATA[key])})(?!\w)")


_PARTICULAR = _any_of("particular")
_FINITE_VERB = _any_of("finite_verb")
_SUBORDINATOR = _any_of("subordinator")
_OWN_SUBJECT = _any_of("own_subject")
_ELABORATION = _any_of("elaboration")
_MODIFIER = _any_of("modifier")
_WHEREABOUTS = _any_of("whereabouts")
_LONGEST_LIST_ITEM = 2
SENTENCE_END = re.compile(r"(?<=[.!?…])(?<!\b[Dd]r\.)(?<!\b[Ee]x\.)\s+|\n+")
_CLAUSE_END = re.compile(r"[;:()]|,(?!\d)|\s[-–—]\s|\b(?:mas|só que|inclusive|aliás)\b")
_SOMEONE = re.compile(r"(?:\b(?:[oa]|com|pr[oa]|que) |[,;] |\()[A-ZÁÉÍÓÚ][a-zà-ú]+")
_SECOND_SUBJECT = re.compile(r" e (?=(?:[oa]s?|el[ea]s?) )")


def concerns_in_definition(term: str, text: str, *, is_announced: bool) -> list[Concern]:
    """Any subject is in order in a definition, so unfamiliar words alone do not count."""
    found = set(concerns_in(text, f"o que é {term}?")) - {Concern.STRAYS, Concern.UNSURE}
    found.update(concerns_in_any_text(text))
    if not is_plain_definition(text, is_announced=is_announced):
        found.add(Concern.STRAYS)
    return in_order(found)


def concerns_in_condition(text: str) -> list[Concern]:
    """A catalog term stands for one phrase. A second statement is about something else.

    >>> concerns_in_condition("cartões black, a reunião ficou pra sexta")
    [<Concern.STRAYS: 'strays'>]
    """
    first, *sentences = SENTENCE_END.split(compose(text).lower().strip())
    further = (_SUBORDINATOR.split(clause)[0] for clause in _CLAUSE_END.split(first)[1:])
    says_more = sentences or any(map(_FINITE_VERB.search, further))
    return concerns_in_any_text(text) or ([Concern.STRAYS] if says_more else [])


def is_plain_definition(text: str, *, is_announced: bool) -> bool:
    """`is_announced` if it followed "X é" or the like.

    >>> is_plain_definition("médico que cobre faltas", is_announced=False)
    True
    >>> is_plain_definition("a reunião ficou pra sexta", is_announced=False)
    False
    """
    names_someone, text = _SOMEONE.search(compose(text)), compose(text).lower()
    if names_someone or _PARTICULAR.search(text):
        return False
    first, *more = filter(None, map(str.strip, SENTENCE_END.split(text)))
    if not (is_announced or _SUBORDINATOR.search(first)) and (
        _OWN_SUBJECT.match(first) or _WHEREABOUTS.search(first)
    ):
        return False
    return _describes(first) and all(_ELABORATION.match(each) and _describes(each) for each in more)


def _describes(sentence: str) -> bool:
    """A description has no main verb: each hangs on a "que" or a "quando", or elaborates."""
    for at, clause in enumerate(map(str.strip, _CLAUSE_END.split(sentence))):
        if opening := _ELABORATION.match(clause):
            clause = clause[opening.end() :]
        elif at and len(clause.split()) > _LONGEST_LIST_ITEM and not _goes_on(clause):
            return False
        main_parts = (_SUBORDINATOR.split(part)[0] for part in _SECOND_SUBJECT.split(clause))
        if any(map(_FINITE_VERB.search, main_parts)):
            return False
    return True


def _goes_on(clause: str) -> bool:
    """No list has every verb, so a further clause must open as only a modifier can."""
    return bool(_MODIFIER.match(clause) or _SUBORDINATOR.match(clause))
