"""Whether words are plainly fit for any doctor to read.

No list of bad words is complete. So besides the signs in `data/screening.yaml`, an answer is held
for any word outside `data/vocabulary.yaml`, unless that word can only be the name of a thing.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from lastro_contracts.answers import AnswerKind
from lastro_contracts.knowledge import Concern
from lastro_hospital.cues import blanked, cue
from lastro_hospital.figures import figures
from lastro_hospital.glossary import SCOPES, terms_of
from lastro_hospital.names import names_in
from lastro_hospital.people import is_about_a_person, tells_of_someone
from lastro_hospital.public_questions import made_public
from lastro_hospital.signs import HEALTH, LOADED, mentions_someone, sign_of, signs_in
from lastro_hospital.stances import stance_of
from lastro_hospital.vocabulary import (
    CARE,
    CONVERSATION,
    LIKE_A_NAME,
    ROLES,
    TECHNICAL,
    Sort,
    is_an_order,
    is_thing,
    is_verb,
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
_CODE = re.compile(r"\S*\w[@_./#]\w\S*|\S*[A-Z\d]-[A-Z\d]\S*")
"""An address, a network's name or the like."""
_LONGEST_ACRONYM = 7
_MOST_UNKNOWN = 3
_LEAST_PAY = 300


@dataclass(frozen=True)
class _Context:
    """What the question makes ordinary in its answer."""

    asked: str
    stems: frozenset[str]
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
    if any(stance_of(it, context.asked) is not AnswerKind.FACTUAL for it in clauses(text)):
        found.add(Concern.UNSURE)
    return _in_order(found)


def concerns_in_conversation(text: str, question: str = "") -> list[Concern]:
    """For a guess, an opinion or a promise to find out, where gestores speak of themselves."""
    context = _context(question, is_conversation=True)
    found = set(_concerns(text, context))
    judges = cue("judges").search(plain(text))
    if judges and any(
        word in ROLES or word == "colega" for word in plain(f"{question} {text}").split()
    ):
        found.add(Concern.PERSON)
    return _in_order(found)


def concerns_for_the_asker(text: str, question: str = "") -> list[Concern]:
    """For words that only the asker will read: the team's talk, and tales of other people."""
    found = {Concern.TEAM} if mentions_someone(text) else set()
    for clause in clauses(text):
        words = blanked(cue("stances", AnswerKind.PERSONAL), clause.plain)
        words = blanked(cue("to_the_asker"), blanked(cue("impersonal"), words))
        found.update(signs_in(words, Concern.TEAM))
        if any(sign_of(word) is Concern.TEAM or is_an_order(word) for word in words.split()):
            found.add(Concern.TEAM)
        if cue("third_party").search(words):
            found.add(Concern.PERSON)
    if tells_of_someone(clauses(text), plain(question)):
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
        is_particular = cue("anywhere", "particular").search(clause.plain) or any(
            name.is_person and name.is_sure for name in names_in(clause)
        )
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
    is_about_care = any(word in CARE or word in HEALTH for word in asked.split())
    stems = frozenset(map(stem, asked.split()))
    return _Context(asked, stems, public.withheld, is_about_care, is_conversation)


def _concerns(text: str, context: _Context) -> Iterator[Concern]:
    said = clauses(text)
    whole = " ".join(clause.plain for clause in said)
    is_shared = cue("shared_login").search(f"{context.asked} {whole}")
    if mentions_someone(text) or _bargains(text, whole):
        yield Concern.TEAM
    if context.withheld.intersection(whole.split()) or (
        cue("own_login").search(whole) and not is_shared
    ):
        yield Concern.PRIVATE
    if tells_of_someone(said, context.asked):
        yield Concern.PERSON
    codes = [found.span() for found in _CODE.finditer(compose(text))]
    unknown = 0
    for clause in said:
        words = _screened_words(clause, codes, context)
        is_about_someone = is_about_a_person(clause)
        is_clinical = (context.is_about_care or "paciente" in whole) and not is_about_someone
        yield from signs_in(" ".join(words), *_SIGNED)
        yield from _word_concerns(words, context, is_clinical)
        strange = [at for at, word in enumerate(words) if _is_unknown(word, context)]
        unknown += len(strange)
        is_alone = len(said) == 1
        if strange and (
            is_about_someone or not all(_names_a_thing(clause, it, is_alone) for it in strange)
        ):
            yield Concern.STRAYS
        if "?" in clause.stop and not context.is_conversation and not _echoes(clause, context):
            yield Concern.STRAYS
    if unknown > _MOST_UNKNOWN:
        yield Concern.STRAYS


def _screened_words(
    clause: Clause, codes: Sequence[tuple[int, int]], context: _Context
) -> list[str]:
    """A clause's words, with "_" for names and for those that are in order where they stand."""
    line = blanked(cue("impersonal"), clause.plain)
    for kind in _HEDGES if context.is_conversation else ():
        line = blanked(cue("stances", kind), line)
    words = line.split()
    named = {at for name in names_in(clause) for at in range(name.start, name.end)}
    is_shouted = not any(word.written.islower() for word in clause.words) and len(words) > 2
    for at, word in enumerate(clause.words):
        is_acronym = (
            word.written.isupper() and len(word.text) <= _LONGEST_ACRONYM and not is_shouted
        )
        is_code = is_acronym or any(start <= word.start < end for start, end in codes)
        is_opaque = at in named or (is_code and sort_of(word.text) in (Sort.UNKNOWN, Sort.PAST))
        if (is_opaque and not sign_of(word.text)) or (
            context.is_conversation and word.text in CONVERSATION
        ):
            words[at] = "_"
    return words


def _word_concerns(words: Sequence[str], context: _Context, is_clinical: bool) -> Iterator[Concern]:
    for word in words:
        concern, is_asked = _OF_SORT.get(sort_of(word)), stem(word) in context.stems
        if concern and not (is_asked and concern is Concern.ADDRESSED):
            yield concern
        elif is_asked:
            continue
        elif sign := sign_of(word):
            yield sign
        elif word in HEALTH and not is_clinical:
            yield Concern.PRIVATE
        elif word in LOADED:
            yield Concern.STRAYS


def _is_unknown(word: str, context: _Context) -> bool:
    return sort_of(word) is Sort.UNKNOWN and word not in HEALTH and stem(word) not in context.stems


def _names_a_thing(clause: Clause, at: int, is_alone: bool) -> bool:
    """Whether an unknown word stands where only a thing's name can: "tem bougie", "no Tasy"."""
    words = clause.plain.split()
    word, before = words[at], words[at - 1] if at else ""
    if (is_alone and len(words) == 1) or TECHNICAL.fullmatch(word):
        return True
    if LIKE_A_NAME.fullmatch(word):
        return before in ("um", "uma", "de", "no", "na", "em")
    if before in ("o", "a", "os", "as"):
        is_object = at > 1 and (is_verb(words[at - 2]) or words[at - 2] in ("com", "ate"))
        return is_object and not any(is_verb(it) or it == "que" for it in words[at + 1 : at + 2])
    is_participle = word.endswith(("ado", "ada", "ados", "adas")) and is_thing(before)
    return is_participle or bool(cue("before_a_thing").fullmatch(before))


def _echoes(clause: Clause, context: _Context) -> bool:
    """As in "wifi? tem sim"."""
    return all(stem(word.text) in context.stems for word in clause.words)


def _bargains(text: str, whole: str) -> bool:
    amounts = {it.value for it in figures(text) if it.kind == "price" and it.value.isdigit()}
    if sum(int(amount) >= _LEAST_PAY for amount in amounts) < 2:
        return False
    return not (terms_of(text) & SCOPES.keys() or cue("rates").search(whole))
