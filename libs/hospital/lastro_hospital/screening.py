"""Whether words are plainly fit for any doctor to read.

No list of bad words is complete. So besides the signs in `data/screening.yaml`, an answer is held
for any word outside `data/vocabulary.yaml`, unless that word can only be the name of a thing.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from lastro_contracts.answers import AnswerKind
from lastro_contracts.knowledge import Concern
from lastro_hospital.allow_list import (
    codes_in,
    is_a_term,
    is_mere_talk,
    is_untied,
    names_a_thing,
    proper_words,
)
from lastro_hospital.cues import blanked, cue
from lastro_hospital.figures import figures
from lastro_hospital.glossary import SCOPES, terms_of
from lastro_hospital.matters import matter_of
from lastro_hospital.people import has_a_name, has_a_role, is_about_a_person, tells_of_someone
from lastro_hospital.public_questions import made_public
from lastro_hospital.signs import HEALTH, LOADED, mentions_someone, sign_of, signs_in
from lastro_hospital.stances import stances_in
from lastro_hospital.vocabulary import (
    CARE,
    CONVERSATION,
    ROLES,
    Sort,
    is_an_order,
    is_medical,
    sort_of,
)
from lastro_portuguese.clauses import Clause, clauses, plain
from lastro_portuguese.stems import stem
from lastro_portuguese.text import compose

_OF_SORT = {
    Sort.PAST: Concern.PERSON,
    Sort.FIRST_PERSON: Concern.ADDRESSED,
    Sort.TEAM: Concern.TEAM,
}
_SIGNED = (Concern.ADDRESSED, Concern.PERSON, Concern.PRIVATE, Concern.TEAM)
_HEDGES = (AnswerKind.DEFERRAL, AnswerKind.GUESS, AnswerKind.OPINION, AnswerKind.ONE_OFF)
_MOST_UNKNOWN = 4
_SHORT_CLAUSE = 4
_LEAST_PAY = 300


@dataclass(frozen=True)
class _Context:
    """What the question makes ordinary in its answer."""

    asked: str
    stems: frozenset[str]
    terms: frozenset[str]
    """Its own, and those that go with its topic."""
    withheld: frozenset[str]
    is_about_care: bool
    is_conversation: bool


def concerns_in(text: str, question: str = "") -> list[Concern]:
    """Why an answer to `question` has to wait for a gestor. Empty if it is plainly safe.

    >>> concerns_in("R$ 20. Seu pagamento cai sexta", "quanto custa a garagem?")
    [<Concern.ADDRESSED: 'addressed'>]
    """
    context = _context(question, is_conversation=False)
    found = set(_concerns(text, context))
    if any(it is not AnswerKind.FACTUAL for it in stances_in(clauses(text), context.asked)):
        found.add(Concern.UNSURE)
    return _in_order(found)


def concerns_in_conversation(text: str, question: str = "") -> list[Concern]:
    """For a guess, an opinion or a promise to find out, where gestores speak of themselves."""
    context = _context(question, is_conversation=True)
    found = set(_concerns(text, context))
    both = plain(f"{question} {text}")
    if cue("judges").search(plain(text)) and (has_a_role(both) or cue("doctors").search(both)):
        found.add(Concern.PERSON)
    return _in_order(found)


def concerns_for_the_asker(text: str, question: str = "") -> list[Concern]:
    """For words that only the asker will read: the team's talk, and tales of other people."""
    found = {Concern.TEAM} if mentions_someone(text) else set()
    said = clauses(text)
    # After "só pra ele", "ele" is the asker.
    marker = cue("stances", AnswerKind.PERSONAL).search(plain(text))
    if asker := {"ele", "ela"}.intersection(marker[0].split() if marker else ()):
        said = clauses(re.sub(rf"(?i)\b{min(asker)}\b", "você", text))
    for clause in said:
        words = blanked(cue("stances", AnswerKind.PERSONAL), clause.plain)
        words = blanked(cue("to_the_asker"), blanked(cue("impersonal"), words))
        found.update(signs_in(words, Concern.TEAM))
        if any(sign_of(word) is Concern.TEAM or is_an_order(word) for word in words.split()):
            found.add(Concern.TEAM)
        if cue("third_party").search(words):
            found.add(Concern.PERSON)
    if tells_of_someone(said, plain(question)):
        found.add(Concern.PERSON)
    return _in_order(found)


def indiscretions_in(text: str) -> list[Concern]:
    """For a text on any subject, such as a definition: only what is private or the team's.

    >>> indiscretions_in("Margem é o que sobra. Nossa margem nesse contrato é 30%")
    [<Concern.TEAM: 'team'>]
    """
    found = {Concern.TEAM} if mentions_someone(text) else set()
    for clause in clauses(text):
        found |= {
            it for it in (Concern.PRIVATE, Concern.TEAM) if cue("anywhere", it).search(clause.plain)
        }
        is_particular = cue("anywhere", "particular").search(clause.plain) or has_a_name(clause)
        for word in clause.plain.split() if is_particular else ():
            if sign := Concern.PRIVATE if word in HEALTH else sign_of(word):
                found.add(Concern.TEAM if sign is Concern.TEAM else Concern.PRIVATE)
    return _in_order(found)


def public_question(question: str) -> tuple[str, bool]:
    """A question as others may read it, and whether that is plainly safe.

    >>> public_question("Oi! tô grávida, tem elevador?")
    ('tem elevador?', True)
    """
    public = made_public(question)
    return public.text, public.is_safe


def _in_order(found: Iterable[Concern]) -> list[Concern]:
    present = set(found)
    return [concern for concern in Concern if concern in present]


def _context(question: str, is_conversation: bool) -> _Context:
    public = made_public(question)
    asked = plain(public.text)
    # After "tem anestesista?", an illness is more likely the anaesthetist's than a patient's.
    is_about_care = any(it in CARE or it in HEALTH for it in asked.split() if it not in ROLES)
    stems = frozenset(map(stem, asked.split()))
    matter = matter_of(public.text)
    terms = matter.terms | (matter.topic.words if matter.topic else frozenset())
    return _Context(asked, stems, terms, public.withheld, is_about_care, is_conversation)


def _concerns(text: str, context: _Context) -> Iterator[Concern]:
    said = clauses(text)
    whole = plain(text)
    if mentions_someone(text) or _bargains(text, whole):
        yield Concern.TEAM
    if context.withheld.intersection(whole.split()) or _gives_a_login(whole, context.asked):
        yield Concern.PRIVATE
    if tells_of_someone(said, context.asked):
        yield Concern.PERSON
    if (
        context.asked
        and cue("business").search(whole)
        and not cue("business_matters").search(context.asked)
    ):
        yield Concern.STRAYS
    codes, unknown = codes_in(compose(text)), 0
    for clause in said:
        words = _screened_words(clause, codes, context)
        yield from signs_in(" ".join(words), *_SIGNED)
        yield from _word_concerns(words, context, _is_clinical(clause, whole, context))
        unknown += sum(_is_unknown(word, context) for word in words)
        # A lone word is a password or a system's name.
        if len(whole.split()) > 1 and _strays(clause, words, context, opens=clause is said[0]):
            yield Concern.STRAYS
    if unknown > (0 if any(map(has_a_name, said)) else _MOST_UNKNOWN):
        yield Concern.STRAYS


def _strays(clause: Clause, words: Sequence[str], context: _Context, opens: bool) -> bool:
    unknown = [at for at, word in enumerate(words) if _is_unknown(word, context)]
    if unknown and (
        is_about_a_person(clause) or not all(names_a_thing(clause, at) for at in unknown)
    ):
        return True
    if context.is_conversation:
        return False
    if "?" in clause.stop:
        # "Wifi? Tem sim" only echoes the doctor.
        return any(stem(word.text) not in context.stems for word in clause.words)
    is_odd = any(not is_a_term(words[at]) for at in unknown)
    is_suspect = is_mere_talk(words) or (not opens and is_odd and len(words) > _SHORT_CLAUSE)
    return is_suspect and is_untied(clause, context.terms, context.is_about_care)


def _screened_words(clause: Clause, codes: Sequence[range], context: _Context) -> list[str]:
    """A clause's words, with "_" for names and for those that are in order where they stand."""
    line = blanked(cue("impersonal"), clause.plain)
    for kind in _HEDGES if context.is_conversation else ():
        line = blanked(cue("stances", kind), line)
    proper = proper_words(clause, codes)
    return [
        "_"
        if (at in proper and not sign_of(word))
        or (context.is_conversation and word in CONVERSATION)
        else word
        for at, word in enumerate(line.split())
    ]


def _word_concerns(words: Sequence[str], context: _Context, is_clinical: bool) -> Iterator[Concern]:
    for word in words:
        concern, is_asked = _OF_SORT.get(sort_of(word)), stem(word) in context.stems
        if concern and not (is_asked and concern is Concern.ADDRESSED):
            yield concern
        elif is_asked:
            continue
        elif sign := sign_of(word):
            yield sign
        elif (word in HEALTH or is_medical(word)) and not is_clinical:
            yield Concern.PRIVATE
        elif word in LOADED:
            yield Concern.STRAYS


def _is_clinical(clause: Clause, whole: str, context: _Context) -> bool:
    """Whether an illness or a drug in it would be a patient's, and nobody's in particular."""
    if is_about_a_person(clause):
        return False
    # "Gestante sobe pra maternidade" says so itself.
    of_the_trade = (
        it in CARE and it not in HEALTH and not is_medical(it) for it in clause.plain.split()
    )
    return context.is_about_care or "paciente" in whole or any(of_the_trade)


def _is_unknown(word: str, context: _Context) -> bool:
    return sort_of(word) is Sort.UNKNOWN and word not in HEALTH and stem(word) not in context.stems


def _gives_a_login(whole: str, asked: str) -> bool:
    is_shared = cue("shared_login").search(f"{asked} {whole}") and not cue("own_system").search(
        whole
    )
    return bool(cue("own_login").search(whole)) and not (
        is_shared or cue("everyones").search(whole)
    )


def _bargains(text: str, whole: str) -> bool:
    amounts = {it.value for it in figures(text) if it.kind == "price" and it.value.isdigit()}
    if sum(int(amount) >= _LEAST_PAY for amount in amounts) < 2:
        return False
    return not (terms_of(text) & SCOPES.keys() or cue("rates").search(whole))
