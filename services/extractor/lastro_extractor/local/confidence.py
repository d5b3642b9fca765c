"""How sure the reader is of a statement. Below 0.7 it waits for review."""

import re
from collections.abc import Sequence

from lastro_extractor.local.clauses import Clause
from lastro_extractor.local.cues import cue, ends, has, is_all, leftover, starts
from lastro_extractor.local.dates import closure_end
from lastro_extractor.local.polarity import (
    Polarity,
    answers_question,
    availability,
    odds_of_an_offer,
    polarity,
)
from lastro_extractor.local.question import Question, Sense
from lastro_extractor.local.replies import reply_in
from lastro_extractor.local.second_opinion import is_disputed, is_vouched_for
from lastro_extractor.local.subjects import Subject
from lastro_extractor.local.topics import is_bare_name
from lastro_hospital.facets import Facet

STATED = 0.95
IMPLIED = 0.8
DOUBTFUL = 0.55
_PERHAPS_AN_OFFER = 0.5


def confidence_in(group: Sequence[Clause], subject: Subject, question: Question) -> float | None:
    """None when the clauses state nothing about the subject."""
    plain = ", ".join(each.plain for each in group)
    weigh = _of_yes_no_matter if subject.yes_no else _of_time_or_person
    confidence = weigh(group, subject, question)
    doubtful = has("doubtful", plain) and not closure_end(plain) and not _is_explained(group)
    asked_of_one_day = question.about_one_day and subject == question.subject
    if asked_of_one_day and not has("standing", plain):
        doubtful |= not subject.yes_no or is_all("no", plain)
    doubtful |= is_disputed(group, subject, question) or _belies_itself(group, subject, question)
    doubtful |= subject.yes_no and _cuts_both_ways(group, subject, question)
    return DOUBTFUL if confidence and doubtful else confidence


def _cuts_both_ways(group: Sequence[Clause], subject: Subject, question: Question) -> bool:
    """A no with something on offer after it, or a yes that is not for the doctor."""
    available = availability(group, subject, question)
    if available is False:
        offers = (odds_of_an_offer(each, subject, question) for each in group[1:])
        return any(odds >= _PERHAPS_AN_OFFER for odds in offers)
    is_reserved = any(
        has("reserved", each.plain) and not has("qualifier", each.plain) for each in group
    )
    is_off_site = has("off_site", group[0].plain) and any(ends("no", each.plain) for each in group)
    return bool(available) and (is_reserved or is_off_site)


def _belies_itself(group: Sequence[Clause], subject: Subject, question: Question) -> bool:
    """A plain yes or no that the rest overturns, with no "mas" or "só" to show it."""
    reply = reply_in(group[0].body)
    if reply is None or question.sense is not Sense.EXISTS or question.narrow or question.negative:
        return False
    if not reply.yes and (question.names_a_form or has("asks_terms", question.core.plain)):
        return False
    turns = any(each.contrasts or starts("only", each.plain) for each in group[1:])
    overturned = availability(group, subject, question) is (not reply.yes)
    return overturned and not turns and not any(each.named for each in group[1:])


def _is_explained(group: Sequence[Clause]) -> bool:
    """A "depende" is no doubt when the cases follow, nor is a caveat after a plain "tem"."""
    reply = reply_in(group[0].body)
    certain = not has("doubtful", group[0].plain) and (reply or has("detail", group[0].plain))
    cases = any(has("detail", each.plain) or has("person", each.plain) for each in group[1:])
    return bool(certain or (cases and starts("depends", group[0].plain)))


def _of_yes_no_matter(
    group: Sequence[Clause], subject: Subject, question: Question
) -> float | None:
    kinds = {polarity(each, subject, question) for each in group}
    first = group[0]
    reply = reply_in(first.body)
    bare = reply is not None and all((r := reply_in(each.body)) and not r.rest for each in group)
    if subject not in question.subjects:
        return _of_unasked(group, kinds)
    if reply and bare:
        return _of_bare_reply(first, subject, question, kinds)
    plain = ", ".join(each.plain for each in group)
    if question.sense is Sense.EXISTS and _has_unplaced_no(group, kinds):
        return DOUBTFUL
    if kinds - {Polarity.SILENT, Polarity.PRESENT} or any(
        _is_explicit(each, subject, question) for each in group
    ):
        return STATED
    is_short = len(plain.split()) <= 4 or question.sense is Sense.OPEN
    if (subject.has("hints", plain) and is_short) or (first.named and is_bare_name(first)):
        return IMPLIED
    names_something = has("asks_credential", question.core.plain) or not subject.is_builtin
    if question.sense is Sense.OPEN and (names_something or has("adjunct", plain.split()[0])):
        return IMPLIED
    if first.to_colleague:
        return None
    if is_vouched_for(plain, alone=not (has("detail", plain) or subject.fits(plain))):
        return IMPLIED
    return None if len(leftover(plain, "function_word")) < 2 else DOUBTFUL


def _has_unplaced_no(group: Sequence[Clause], kinds: set[Polarity]) -> bool:
    """A negation that no rule accounts for may well deny the whole thing."""
    if kinds - {Polarity.PRESENT, Polarity.SILENT}:
        return False
    first, *others = (cue("harmless_negation").sub(" ", each.plain) for each in group)
    affirmed = any(has("yes", each) or starts("exists", each) for each in others)
    affirmed |= starts("no_longer_so", first) and any(starts("copula", each) for each in others)
    return has("negation", first) and not affirmed and not reply_in(group[0].body)


def _is_explicit(clause: Clause, subject: Subject, question: Question) -> bool:
    """Naming the subject is not enough: "café é vida" says nothing about this hospital."""
    plain = clause.plain
    if reply_in(clause.body) or starts("opens_like_an_answer", plain):
        return True
    if subject.fits(plain):
        return has("asserts", plain)
    wants_one = question.sense is Sense.OPEN or Facet.CHARGE in question.facets
    enough = 1 if wants_one and (has("concrete", plain) or has("number", plain)) else 2
    return len(cue("detail").findall(plain)) >= enough


def _of_bare_reply(
    clause: Clause, subject: Subject, question: Question, kinds: set[Polarity]
) -> float | None:
    reply = reply_in(clause.body)
    assert reply
    if kinds == {Polarity.SILENT}:
        costs_nothing = Facet.PRICE in question.facets and not reply.yes
        return IMPLIED if costs_nothing else None
    if not answers_question(reply, subject, question):
        # To "qual a senha?", "não tem" may deny the password or the network.
        return DOUBTFUL if Polarity.PARTLY_ABSENT in kinds else STATED
    is_choice = has("or", question.core.plain) and not has("both", clause.plain) and reply.yes
    ambiguous = question.negative and reply.yes and not (reply.verb or reply.agrees)
    contradictory = {Polarity.PRESENT, Polarity.ABSENT} <= kinds
    unworded = Polarity.PARTLY_ABSENT in kinds and not question.quotable
    return DOUBTFUL if is_choice or ambiguous or contradictory or unworded else STATED


def _of_unasked(group: Sequence[Clause], kinds: set[Polarity]) -> float | None:
    """What nobody asked about has to be said outright."""
    plain = ", ".join(each.plain for each in group)
    outright = has("asserts", plain) or is_bare_name(group[0]) or is_vouched_for(plain, alone=True)
    if has("off_site", group[0].plain) and not kinds & {Polarity.ABSENT, Polarity.IMPLIED_ABSENT}:
        return None
    if outright and _has_unplaced_no(group, kinds):
        return DOUBTFUL
    return STATED if outright or kinds - {Polarity.PRESENT, Polarity.SILENT} else None


def _of_time_or_person(
    group: Sequence[Clause], subject: Subject, question: Question
) -> float | None:
    said = [each for each in group if not ((reply := reply_in(each.body)) and not reply.rest)]
    if not said:
        reply = reply_in(group[0].body)
        core = question.core.plain
        confirms = reply and reply.yes and answers_question(reply, subject, question)
        complete = subject.has("needs", core) and question.restated(affirmed=True)
        return STATED if confirms and complete and not has("asks_leave", core) else None
    if not subject.is_builtin or availability(group, subject, question) is False:
        return IMPLIED
    firm = [
        each
        for each in said
        if not (has("no_longer_so", each.plain) or has("another_timetable", each.plain))
    ]
    if any(subject.has("needs", each.plain) for each in firm):
        return STATED
    wants_person = subject.is_a_person
    return IMPLIED if wants_person and any(map(_has_proper_name, firm)) else None


def _has_proper_name(clause: Clause) -> bool:
    text = clause.body.text
    capitalised = re.search(r" [A-ZÀ-Ú][a-zà-ú]{2}", text) or (text.istitle() and len(text) > 3)
    return bool(capitalised or is_all("name_by_article", clause.plain))
