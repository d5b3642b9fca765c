"""How sure the reader is of a statement. Below 0.7 it waits for review."""

import re
from collections.abc import Sequence

from lastro_extractor.local.clauses import Clause
from lastro_extractor.local.cues import cue, has, is_all, leftover, starts
from lastro_extractor.local.doubts import is_in_doubt
from lastro_extractor.local.impression import everyday_words
from lastro_extractor.local.polarity import Polarity, answers_question, availability, polarity
from lastro_extractor.local.question import Question, Sense
from lastro_extractor.local.replies import reply_in
from lastro_extractor.local.second_opinion import is_vouched_for
from lastro_extractor.local.subjects import Subject
from lastro_extractor.local.topics import is_bare_name
from lastro_hospital.facets import Facet

STATED = 0.95
IMPLIED = 0.8
DOUBTFUL = 0.55


def confidence_in(
    group: Sequence[Clause], answer: Sequence[Clause], subject: Subject, question: Question
) -> float | None:
    """None when the group of clauses states nothing about the subject."""
    weigh = _of_yes_no_matter if subject.yes_no else _of_time_or_person
    confidence = weigh(group, subject, question)
    return DOUBTFUL if confidence and is_in_doubt(group, answer, subject, question) else confidence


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
    if first.to_colleague and not (reply or first.named):
        return None
    if kinds - {Polarity.SILENT, Polarity.PRESENT} or any(
        _is_explicit(each, subject, question) for each in group
    ):
        return STATED
    is_short = len(plain.split()) <= 4 or question.sense is Sense.OPEN
    if (subject.has("hints", plain) and is_short) or (first.named and is_bare_name(first)):
        return IMPLIED
    is_a_new_word = not everyday_words().issuperset(first.body.text.split())
    names_something = is_a_new_word and has("asks_credential", question.core.plain)
    names_something |= not subject.is_builtin
    if question.sense is Sense.OPEN and (names_something or has("adjunct", plain.split()[0])):
        return IMPLIED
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
    if reply_in(clause.body) or starts("opens_like_an_answer", plain) or is_all("it_began", plain):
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
    if availability(group, subject, question) is False:
        return IMPLIED
    said = [each for each in group if not ((reply := reply_in(each.body)) and not reply.rest)]
    if not said:
        reply = reply_in(group[0].body)
        core = question.core.plain
        confirms = reply and reply.yes and answers_question(reply, subject, question)
        complete = subject.has("needs", core) and question.restated(affirmed=True)
        return STATED if confirms and complete and not has("asks_leave", core) else None
    if not subject.is_builtin:
        return IMPLIED
    firm = [each for each in said if not has("not_the_value", each.plain)]
    if any(subject.has("needs", each.plain) for each in firm):
        return STATED
    wants_person = subject.is_a_person
    return IMPLIED if wants_person and any(map(_has_proper_name, firm)) else None


def _has_proper_name(clause: Clause) -> bool:
    text = clause.body.text
    capitalised = re.search(r" [A-ZÀ-Ú][a-zà-ú]{2}", text) or (text.istitle() and len(text) > 3)
    return bool(capitalised or is_all("name_by_article", clause.plain))
