"""Whether a harmless message is an answer at all: finished, firm, current and on the question."""

import re
from itertools import takewhile

from lastro_contracts.knowledge import Concern
from lastro_hospital.answer_classifier import reads_as_no_answer
from lastro_hospital.context import Context, context_of
from lastro_hospital.cues import FIRMNESS, cue, says
from lastro_hospital.glossary import FACETS, SCOPES, terms_in, terms_of
from lastro_hospital.matters import matter_of
from lastro_hospital.statements import omits_what_was_asked
from lastro_hospital.topics import SHIPPED
from lastro_hospital.vocabulary import Sort, is_thing, sort_of
from lastro_portuguese.clauses import Clause, Word, clauses, plain

DOUBTFUL_MARK = re.compile(FIRMNESS["marks"])

_CUT_OFF = re.compile(FIRMNESS["cut_off"])
_LEADS_ON = frozenset(FIRMNESS["leads_on"].split())
_LATEST_SETTING = 4


def concerns_in_a_thread(text: str, question: str, hospital_name: str) -> list[Concern]:
    """For a message that passed the screening, and may still not be meant as the answer."""
    if _speaks_of_another_hospital(text, question, hospital_name):
        return [Concern.STRAYS]
    if omits_what_was_asked(text, question):
        return []  # it is not taken for the answer, and the request stays open
    if _changes_the_subject(text, context_of(question)):
        return [Concern.STRAYS]
    # The classifier would take the hospital's own name for another's, and a tag for a question.
    names = {it for it in plain(hospital_name).split() if sort_of(it) is not Sort.PLAIN}
    if names.intersection(plain(text).split()):
        return []
    said = [clause for clause in clauses(text) if not says("tag", clause.plain)]
    untagged = text[: said[-1].end] if said and said[-1] != clauses(text)[-1] else text
    return [Concern.UNSURE] if reads_as_no_answer(untagged, context_of(question)) else []


def is_unsettled(text: str, context: Context) -> bool:
    """It is half typed, asks and does not tell, or tells of the past, a plan or one occasion.

    >>> [is_unsettled(it, context_of("que dia paga?")) for it in ("dia 15", "dia 15 exceto")]
    [False, True]
    """
    words = plain(text)
    is_past = cue("firmness", "past").search(words) and not cue("firmness", "now").search(words)
    found = (it[0].split() for it in cue("firmness", "unsettled").finditer(words))
    is_unasked = any(not all(map(context.has, it)) for it in found)
    return bool(is_past or is_unasked or DOUBTFUL_MARK.search(text) or _is_half_typed(text))


def _changes_the_subject(text: str, context: Context) -> bool:
    """As "a farmácia funciona 24h" does, after "o laboratório funciona 24h?"."""
    asked, first = matter_of(context.asked), _first_clause(text)
    lead = cue("firmness", "before_a_subject").match(first.plain)
    rest = first.words[len(lead[0].split()) :] if lead else ()
    is_open = cue("firmness", "asks_for_anything").search(context.asked) or not context.asked
    if is_open or not (rest and is_thing(rest[0].text)):
        return False
    subject, topic = terms_in(rest)[0].name, asked.topic
    own = asked.terms | (topic.names | topic.parts if topic else frozenset())
    is_apart = subject not in context.terms and not (own - FACETS - SCOPES.keys()) & terms_of(text)
    others = SHIPPED.named([subject], {subject})
    return is_apart and any(it.is_thing or not (topic and topic.is_thing) for it in others)


def _speaks_of_another_hospital(text: str, question: str, hospital_name: str) -> bool:
    """It opens with some other place, and says how things are there: "no Regional é Tasy"."""
    first, ours = _first_clause(text), set(plain(f"hospital {hospital_name} {question}").split())
    if cue("firmness", "asks_for_a_place").search(plain(question)):
        return False
    for at in range(min(len(first.words), _LATEST_SETTING)):
        before = Clause(first.words[:at]).plain
        name = Clause(tuple(takewhile(_may_be_in_a_name, first.words[at:])))
        is_a_setting = not before or cue("firmness", "before_a_setting").fullmatch(before)
        if is_a_setting and _names_a_hospital(name, before) and name.end < first.end:
            return not ours.issuperset(name.plain.split())
    return bool(cue("firmness", "other_hospitals").match(first.plain))


def _first_clause(text: str) -> Clause:
    return next(iter(clauses(text)), Clause(()))


def _may_be_in_a_name(word: Word) -> bool:
    return word.text.isalpha() and (word.written[0].isupper() or sort_of(word.text) is Sort.UNKNOWN)


def _names_a_hospital(name: Clause, before: str) -> bool:
    """And not a ward or a room, which may have capitals too: "na UTI", "no Bloco B"."""
    is_odd = bool(name.words) and sort_of(name.words[0].text) is Sort.UNKNOWN
    is_placed = before.rpartition(" ")[2] in ("no", "na", "do", "da")
    return (is_odd and is_placed) or bool(cue("firmness", "hospital_names").match(name.plain))


def _is_half_typed(text: str) -> bool:
    """Letter case counts, since the "A" of "bloco A" leads on to nothing."""
    *before, last = text.rstrip(" .…").split() or [""]
    return bool(_CUT_OFF.search(text) or (before and last in _LEADS_ON))
