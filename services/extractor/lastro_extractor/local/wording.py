"""Stage 7: a value that stands alone, in the question's and the gestor's words."""

import re
from collections.abc import Sequence

from lastro_extractor.local.clauses import Clause
from lastro_extractor.local.cues import has, is_all, starts
from lastro_extractor.local.phrase import Phrase
from lastro_extractor.local.polarity import (
    Polarity,
    affirms,
    answers_question,
    availability,
    polarity,
)
from lastro_extractor.local.question import Question, Sense
from lastro_extractor.local.replies import Reply, reply_in, without_emphasis
from lastro_extractor.local.subjects import Subject
from lastro_extractor.local.templates import JOINTS, lower_first, say, standing_alone
from lastro_hospital.facets import Facet
from lastro_portuguese.text import fold, upper_first, words


def joint(clause: Clause) -> str:
    """What joins a clause to the one before it."""
    if clause.contrasts:
        return JOINTS["but"]
    if clause.follows_and:
        return JOINTS["and"]
    return ". " if re.search(r"[.!?\n]", clause.before) else ", "


def joined(first: str, rest: Sequence[tuple[Clause, str]]) -> str:
    for clause, text in rest:
        first += joint(clause) + (upper_first(text) if joint(clause) == ". " else text)
    return first


def word_value(clauses: Sequence[Clause], subject: Subject, question: Question) -> str:
    first, *others = clauses
    reply = reply_in(first.body)
    rest = [(each, text) for each in others if (text := _continuation(each))]
    absent = availability(clauses, subject, question) is False
    is_makeshift = polarity(first, subject, question) is Polarity.IMPLIED_ABSENT
    if (
        reply is None
        or (is_makeshift and reply.rest)
        or (first.named and reply.rest and reply.verb)
    ):
        value = joined(_statement(first, subject, question, absent=absent), rest)
    else:
        head = _meaning(reply, subject, question)
        said = reply.rest.text or (rest[0][1] if rest else "")
        if head is None or _says_it_again(head, said, subject, question):
            body = reply.rest or (rest.pop(0)[0].body if rest else reply.rest)
            value = joined(standing_alone(without_emphasis(body), subject, question), rest)
        else:
            gap = " " if starts("adjunct", reply.rest.plain) else ", "
            value = joined(head + (gap + reply.rest.text if reply.rest else ""), rest)
    if absent and not has("says_no", fold(value)):
        value = f"{say('lacks', subject.label)}: {_without_label(value)}"
    elif subject.keywords and not _speaks_of(subject, fold(value)):
        value = f"{subject.label}: {lower_first(Phrase(value, fold(value)))}"
    return upper_first(value)


def _without_label(value: str) -> str:
    said = re.sub(r"^[^:\d]{1,25}: ", "", value)
    return lower_first(Phrase(said, fold(said)))


def _speaks_of(subject: Subject, plain: str) -> bool:
    if subject.yes_no:
        return subject.fits(plain)
    return has("tells_the_matter", plain) if subject.is_builtin else subject.has("names", plain)


def _continuation(clause: Clause) -> str:
    reply = reply_in(clause.body)
    if reply and not reply.rest and not clause.contrasts and not clause.listed:
        return ""  # The second half of "não, não tem".
    return without_emphasis(clause.body).text if not reply else clause.body.text


def _meaning(reply: Reply, subject: Subject, question: Question) -> str | None:
    """What a yes or a no says, spelled out. None if it says nothing by itself."""
    if not answers_question(reply, subject, question):
        return _meaning_by_itself(reply, subject, question)
    yes, thing = affirms(reply, question), question.thing(subject)
    if subject.is_a_person and not yes and has("asks_anyone", question.core.plain):
        return say("lacks", subject.label)
    if not subject.yes_no:
        return question.restated(affirmed=True) if yes and not reply.rest else None
    match question.sense:
        case Sense.LACKS:
            return say("lacks" if yes else "has", subject.label)
        case Sense.PAID | Sense.FREE:
            return say("paid" if yes == (question.sense is Sense.PAID) else "free", thing)
    if restated := question.restated(affirmed=yes):
        return restated
    is_specific = question.sense is Sense.NEEDS or question.narrow or not subject.keywords
    if is_specific and question.quotable and not (subject.keywords and reply.states_existence):
        return say("affirmed" if yes else "denied", question.core.text)
    return say("has" if yes else "lacks", thing)


def _meaning_by_itself(reply: Reply, subject: Subject, question: Question) -> str | None:
    thing = question.thing(subject)
    denied = question.facets if subject == question.subject and not reply.yes else frozenset()
    if Facet.PASSWORD in denied:
        return say("no_password", thing)
    if Facet.PRICE in denied and not reply.states_existence:
        return say("free", thing)
    is_clear = subject.yes_no and (reply.states_existence or subject not in question.subjects)
    return say("has" if reply.yes else "lacks", thing) if is_clear else None


def _says_it_again(head: str, said: str, subject: Subject, question: Question) -> bool:
    """In "sim, tem estacionamento gratuito", the gestor's own words need no introduction."""
    plain, head = fold(said), fold(head)
    if question.sense in (Sense.PAID, Sense.FREE):
        return has("free", plain) if has("free", head) else has("paid", plain)
    if not subject.yes_no and subject.has("needs", plain):
        return not has("leaving", plain)
    names = [each[0] for each in subject.cue("names").finditer(plain)]
    if (
        not names
        or has("landmark", plain[: plain.index(names[0])])
        or question.sense is Sense.NEEDS
    ):
        return False
    if has("negation", head) != has("negation", plain):
        return False
    if question.narrow:
        asked = set(re.findall(r"\w{4,}", question.core.plain))
        return all(word[:-1] in plain or is_all("neutral", word) for word in asked)
    return True


def _statement(clause: Clause, subject: Subject, question: Question, *, absent: bool) -> str:
    """A first clause that is more than a yes or a no."""
    body, named = without_emphasis(clause.body), clause.named
    kind = polarity(clause, subject, question)
    if named and subject.yes_no:
        name = clause.body[named.start : named.end]
        around = f"{clause.plain[: named.start]} {clause.plain[named.end :]}"
        if is_all("only_a_verdict", around):
            return say("has" if kind is Polarity.PRESENT else "lacks", _noun(name, subject))
    denies = kind in (Polarity.ABSENT, Polarity.IMPLIED_ABSENT) and not has("closed", body.plain)
    if absent and denies and not named:
        return f"{say('lacks', subject.label)}: {lower_first(body)}"
    return standing_alone(body, subject, question)


def _noun(name: Phrase, subject: Subject) -> str:
    is_noun = subject.has("names", name.plain) or has("furniture", name.plain)
    is_noun &= not has("no_name_for_it", name.plain)
    is_label = set(words(name.plain)) <= set(words(subject.label))
    return name.text.lower() if is_noun and not is_label else subject.label
