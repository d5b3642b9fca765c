"""Stage 6: whether the clauses on one subject say that the hospital has it."""

from collections.abc import Sequence
from enum import Enum, auto

from lastro_extractor.local.clauses import Clause
from lastro_extractor.local.cues import cue, ends, has, is_all, starts
from lastro_extractor.local.dates import closure_end
from lastro_extractor.local.impression import impression
from lastro_extractor.local.question import Question, Sense
from lastro_extractor.local.replies import Reply, reply_in
from lastro_extractor.local.subjects import Subject
from lastro_hospital.facets import Facet

_PLAINLY_ABSENT = 0.85
_PLAINLY_AN_OFFER = 0.85


class Polarity(Enum):
    PRESENT = auto()
    ABSENT = auto()
    PARTLY_ABSENT = auto()
    """A part or a case is missing: the shower, or meals at night."""
    IMPLIED_ABSENT = auto()
    """As in "só ventilador"."""
    SILENT = auto()


def answers_question(reply: Reply, subject: Subject, question: Question) -> bool:
    """Whether a reply means what the question makes it mean, rather than "there is (none)"."""
    if subject not in question.subjects or question.sense in (Sense.OPEN, Sense.OPINION):
        return False
    if not reply.states_existence:
        return True
    return question.sense is Sense.EXISTS or (
        question.sense is not Sense.LACKS and has("has_to", question.core.plain)
    )


def affirms(reply: Reply, question: Question) -> bool:
    """To "não tem wifi?", "isso" is a no."""
    return reply.yes and not (question.negative and reply.agrees)


def polarity(clause: Clause, subject: Subject, question: Question) -> Polarity:
    plain = clause.plain
    if closure_end(plain) and has("closed", plain):
        return Polarity.ABSENT
    if _is_never_missing(clause):
        return Polarity.PRESENT
    reply = reply_in(clause.body)
    if question.sense is Sense.EXISTS and is_all("bring_your_own", plain):
        return Polarity.IMPLIED_ABSENT
    if reply and _is_a_makeshift(reply, plain, subject, question):
        reply = None
    if reply and not (clause.named and reply.rest and (reply.yes or not reply.verb)):
        return _of_reply(reply, subject, question)
    if clause.named and (denial := _denial(clause, subject)):
        return denial
    return _of_statement(clause, subject, question)


def _of_statement(clause: Clause, subject: Subject, question: Question) -> Polarity:
    plain = clause.plain
    if has("restored", plain) or is_all("it_began", plain) or _is_new(clause):
        return Polarity.PRESENT
    if has("removed", plain) and not has("what_else_ends", plain):
        return Polarity.ABSENT
    if (lack := subject.cue("lack").search(plain)) and not has("negation", plain[: lack.start()]):
        return Polarity.IMPLIED_ABSENT
    if has("reserved", plain) or _sounds_absent(clause, subject, question):
        return Polarity.IMPLIED_ABSENT
    return Polarity.PRESENT if clause.named else _of_unnamed(plain, subject)


def _is_never_missing(clause: Clause) -> bool:
    """Two negations make a yes: "não tem canto onde não pegue"."""
    found = cue("never_without").match(clause.plain)
    return bool(found and not (clause.named and clause.named.start < found.end()))


def _is_new(clause: Clause) -> bool:
    """As in "virou *o repouso*", whereas "*o repouso* virou depósito" is the end of it."""
    before = clause.plain[: clause.named.start] if clause.named else ""
    return ends("installed", before) or ends("became", before)


def _is_a_makeshift(reply: Reply, plain: str, subject: Subject, question: Question) -> bool:
    """Neither "vai de metrô" nor "tem que se virar" is a yes."""
    obliges = question.sense is Sense.EXISTS and is_all("obliges", reply.verb)
    return bool(reply.yes and reply.verb and reply.rest) and (obliges or subject.has("lack", plain))


def _sounds_absent(clause: Clause, subject: Subject, question: Question) -> bool:
    """A no in other words, such as "nem água tem" or "não fazem café"."""
    plain = clause.plain
    if question.sense is not Sense.EXISTS or question.narrow:
        return False
    if clause.named and not ends("negated_verb", plain[: clause.named.start]):
        return False
    if has("qualifier", plain) or has("harmless_negation", plain) or subject.has("parts", plain):
        return False
    is_marked = has("negation", plain) or has("outside", plain)
    is_marked |= starts("only", plain) and not (subject.fits(plain) or has("detail", plain))
    return is_marked and impression(plain).absent >= _PLAINLY_ABSENT


def _of_reply(reply: Reply, subject: Subject, question: Question) -> Polarity:
    yes = affirms(reply, question)
    limited = has("qualifier", reply.rest.plain)
    if not answers_question(reply, subject, question):
        if not reply.states_existence and subject in question.subjects:
            return Polarity.SILENT
        limited |= Facet.PASSWORD in question.facets and subject == question.subject
    elif question.sense is Sense.LACKS:
        yes = not yes
    elif question.sense is Sense.EXISTS:
        limited |= question.narrow
    else:
        return Polarity.PRESENT
    return Polarity.PRESENT if yes else Polarity.PARTLY_ABSENT if limited else Polarity.ABSENT


def _denial(clause: Clause, subject: Subject) -> Polarity | None:
    assert clause.named
    own = [each for each in clause.mentions if each.subject == subject]
    before, after = clause.plain[: own[0].start], clause.plain[own[0].end :].lstrip(": ")
    if has("double_negative", before):
        return None
    denied_before = ends("denial_before", before) or has("is_not_before", before)
    denied_after = cue("denial_after").match(clause.plain[own[-1].end :].lstrip(": "))
    if denied_before:
        rest = after
    elif denied_after:
        rest = denied_after.string[denied_after.end() :].strip()
        if rest and not starts("adjunct", rest) and not starts("ends_a_denial", rest):
            return None  # "o wifi não tem senha"
    else:
        return None
    is_part = all(subject.has("parts", clause.plain[each.start : each.end]) for each in own)
    limited = is_part or has("qualifier", rest) or has("qualifier", before)
    return Polarity.PARTLY_ABSENT if limited else Polarity.ABSENT


def _of_unnamed(plain: str, subject: Subject) -> Polarity:
    if has("nowhere", plain):
        return Polarity.ABSENT
    denial = cue("denial_before").search(plain)
    if denial is None:
        offers = has("exists", plain) and subject.fits(plain)
        offers |= starts("only_there", plain)
        return Polarity.PRESENT if offers or has("price", plain) else Polarity.SILENT
    rest = plain[denial.end() :].strip()
    if has("qualifier", plain) or subject.has("parts", rest):
        return Polarity.PARTLY_ABSENT
    denies_it = not rest or starts("the_thing_itself", rest)
    names_it = subject.cue("leads").match(rest) or subject.cue("names").search(rest)
    denies_it |= has("nowhere_to", denial[0]) and subject.fits(rest)
    return Polarity.ABSENT if denies_it or names_it else Polarity.SILENT


def availability(clauses: Sequence[Clause], subject: Subject, question: Question) -> bool | None:
    if not subject.yes_no:
        return False if subject.is_a_person and _is_nobody(clauses[0], question) else None
    found = [(polarity(each, subject, question), each) for each in clauses]
    kinds = [kind for kind, _ in found]
    if Polarity.ABSENT in kinds:
        at = kinds.index(Polarity.ABSENT)
        denial = found[at][1].plain
        if has("removed", denial) or closure_end(denial):
            found = found[at:]  # Whatever there was before is gone.
        elif not any(has("affirms", each.plain) for each in clauses[:at]):
            found = found[at:]  # Only a jest led up to the no.
        return any(_offers_it_anyway(*each, subject, question) for each in found)
    explains_a_part = kinds[0] is Polarity.PARTLY_ABSENT and question.presupposes
    if Polarity.IMPLIED_ABSENT in kinds and Polarity.PRESENT not in kinds and not explains_a_part:
        return False
    if Polarity.PARTLY_ABSENT in kinds and Polarity.PRESENT not in kinds:
        # To "tem chuveiro?", a no denies the attribute as the doctor named it.
        qualified = any(has("qualifier", each.plain) for each in clauses)
        is_as_asked = subject == question.subject and question.names_a_part
        return False if is_as_asked and not qualified else None
    is_topic = not subject.keywords
    return None if is_topic and question.sense is not Sense.EXISTS else True


def _is_nobody(clause: Clause, question: Question) -> bool:
    reply = reply_in(clause.body)
    denies = reply and not reply.yes and has("asks_anyone", question.core.plain)
    return bool(denies) or starts("nobody", clause.plain)


def _offers_it_anyway(kind: Polarity, clause: Clause, subject: Subject, question: Question) -> bool:
    """Beside a denial: "só o almoço" is an offer, "tem padaria na esquina" is not."""
    if (has("handed_over", clause.plain) and has("exists", clause.plain)) or has(
        "agreement_with_another", clause.plain
    ):
        return kind is not Polarity.ABSENT and not starts("negation", clause.plain)
    if has("outside", clause.plain):
        return False
    limited = starts("only", clause.plain) and (
        has("period", clause.plain) or has("concrete", clause.plain) or has("whoever", clause.plain)
    )
    is_an_offer = limited or odds_of_an_offer(clause, subject, question) >= _PLAINLY_AN_OFFER
    return kind is Polarity.PRESENT or (kind is Polarity.SILENT and is_an_offer)


def odds_of_an_offer(clause: Clause, subject: Subject, question: Question) -> float:
    """That the thing comes in another form: to "tem cafeteira?", "não, *é garrafa térmica*"."""
    plain = clause.plain
    may_offer = subject.fits(plain) and not (subject.has("lack", plain) or has("no_offer", plain))
    return impression(plain).present if may_offer and question.names_a_form else 0
