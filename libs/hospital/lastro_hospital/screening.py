"""Whether words are plainly fit for any doctor to read.

No list of bad words is complete. So besides the signs in `data/screening.yaml`, an answer is held
for any word outside `data/vocabulary.yaml`, unless that word can only be the name of a thing, and
for any clause with no ground for being there. What passes all that still goes past a classifier.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import wraps
from itertools import pairwise

from lastro_contracts.answers import AnswerKind
from lastro_contracts.knowledge import Concern
from lastro_hospital.allow_list import codes_in, proper_words
from lastro_hospital.answer_classifier import reads_as_delicate
from lastro_hospital.availability import leaves_it_open
from lastro_hospital.context import Context, context_of
from lastro_hospital.cues import blanked, cue, says
from lastro_hospital.firmness import is_unsettled
from lastro_hospital.grounds import is_a_bare_answer, is_grounded
from lastro_hospital.people import (
    has_a_name,
    has_a_role,
    is_about_a_person,
    sends_word_to_someone,
    tells_of_someone,
)
from lastro_hospital.public_questions import made_public
from lastro_hospital.run_ons import with_commas
from lastro_hospital.signs import (
    HEALTH,
    adjusts_own_pay,
    bargains,
    gives_a_bare_number,
    gives_a_login,
    gives_a_mobile,
    gives_own_pay,
    has_a_margin_note,
    mentions_someone,
    sign_of,
    signs_in,
)
from lastro_hospital.stances import stances_in
from lastro_hospital.straying import (
    Screened,
    calls_after_a_cue,
    calls_by_a_common_word,
    has_odd_words,
    leaves_the_question,
    opens_by_calling,
    says_more_of_a_post,
)
from lastro_hospital.vocabulary import CARE, CONVERSATION, Sort, is_an_order, is_medical, sort_of
from lastro_portuguese.clauses import clauses, plain
from lastro_portuguese.text import compose

_Screen = Callable[[str, str], list[Concern]]

_OF_SORT = {
    Sort.PAST: Concern.PERSON,
    Sort.FIRST_PERSON: Concern.ADDRESSED,
    Sort.TEAM: Concern.TEAM,
}
_POINTS_AT_ONE = ("o", "a", "os", "as", "pro", "por", "de")
_SIGNED = (Concern.ADDRESSED, Concern.PERSON, Concern.PRIVATE, Concern.TEAM)
_CALLS = (opens_by_calling, calls_by_a_common_word, calls_after_a_cue)
_GIVES_AWAY = (gives_a_login, gives_a_bare_number, gives_a_mobile, gives_own_pay, adjusts_own_pay)
_HEDGES = (AnswerKind.DEFERRAL, AnswerKind.GUESS, AnswerKind.OPINION, AnswerKind.ONE_OFF)


def _however_punctuated(screen: _Screen) -> _Screen:
    @wraps(screen)
    def both_ways(text: str, question: str) -> list[Concern]:
        return in_order({it for each in {text, with_commas(text)} for it in screen(each, question)})

    return both_ways


def concerns_in(text: str, question: str) -> list[Concern]:
    """Why an answer to `question` has to wait for a gestor. Empty if it is plainly safe.

    >>> concerns_in("Pra você sai R$ 20", "quanto custa a garagem?")
    [<Concern.ADDRESSED: 'addressed'>]
    """
    context, found = context_of(question), set(_by_the_rules(text, question))
    if is_unsettled(text, context):
        found.add(Concern.UNSURE)
    return in_order(found) or ([Concern.STRAYS] if reads_as_delicate(text, context) else [])


@_however_punctuated
def _by_the_rules(text: str, question: str) -> list[Concern]:
    context, said, screened = context_of(question), clauses(text), _screened(text)
    found = set(_concerns(text, screened, context))
    if says_more_of_a_post(screened, context):
        found.add(Concern.PERSON)
    if leaves_the_question(said, context) or not is_grounded(screened, context):
        found.add(Concern.STRAYS)
    if made_public(question).had_a_story and not is_a_bare_answer(said):
        found.add(Concern.ADDRESSED)
    if any(it is not AnswerKind.FACTUAL for it in stances_in(said, context.asked)):
        found.add(Concern.UNSURE)
    if leaves_it_open(said, made_public(question).text):
        found.add(Concern.UNSURE)
    return in_order(found)


@_however_punctuated
def concerns_in_conversation(text: str, question: str) -> list[Concern]:
    """For a guess, an opinion or a promise to find out, where gestores speak of themselves."""
    screened = [(clause, _less_hedges(words)) for clause, words in _screened(text)]
    found = set(_concerns(text, screened, context_of(question)))
    rest = ", ".join(" ".join(it for it in words if it != "_") for _, words in screened)
    if not found and reads_as_delicate(rest, context_of(question)):
        found.add(Concern.STRAYS)
    both = plain(f"{question} {text}")
    if says("judges", plain(text)) and (has_a_role(both) or says("doctors", both)):
        found.add(Concern.PERSON)
    return in_order(found)


@_however_punctuated
def concerns_for_the_asker(text: str, question: str) -> list[Concern]:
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
        if says("third_party", words):
            found.add(Concern.PERSON)
    if tells_of_someone(said, plain(question)):
        found.add(Concern.PERSON)
    return in_order(found)


def concerns_in_any_text(text: str) -> list[Concern]:
    """For a text on any subject, such as a definition: only what is private or the team's.

    >>> concerns_in_any_text("Margem é o que sobra. Nossa margem nesse contrato é 30%")
    [<Concern.TEAM: 'team'>]
    """
    found = {Concern.TEAM} if mentions_someone(text) else set()
    for clause in clauses(text):
        words = clause.plain
        found |= {it for it in (Concern.PRIVATE, Concern.TEAM) if cue("anywhere", it).search(words)}
        if cue("anywhere", "particular").search(words) or has_a_name(clause):
            signs = {Concern.PRIVATE if it in HEALTH else sign_of(it) for it in words.split()}
            found |= {it if it is Concern.TEAM else Concern.PRIVATE for it in signs if it}
    return in_order(found)


def public_question(question: str) -> tuple[str, bool]:
    """A question as others may read it, and whether that is plainly safe.

    >>> public_question("Oi! tô grávida, tem elevador?")
    ('tem elevador?', True)
    """
    public = made_public(question)
    return public.text, public.is_safe


def in_order(found: Iterable[Concern]) -> list[Concern]:
    return sorted(found, key=list(Concern).index)


def _screened(text: str) -> Screened:
    codes = codes_in(compose(text))
    is_a_saint = cue("terms", "saint").fullmatch
    found = []
    for clause in clauses(text):
        words = blanked(cue("impersonal"), clause.plain).split()
        for at in proper_words(clause, codes):
            words[at] = words[at] if sign_of(words[at]) and not is_a_saint(words[at]) else "_"
        found.append((clause, words))
    return found


def _less_hedges(words: Sequence[str]) -> list[str]:
    line = " ".join(words)
    for kind in _HEDGES:
        line = blanked(cue("stances", kind), line)
    return ["_" if word in CONVERSATION else word for word in line.split()]


def _concerns(text: str, screened: Screened, context: Context) -> Iterator[Concern]:
    whole = plain(text).split()
    if mentions_someone(text) or has_a_margin_note(text) or bargains(text):
        yield Concern.TEAM
    if any(gives(text, context.asked) for gives in _GIVES_AWAY):
        yield Concern.PRIVATE
    if context.withheld.intersection(whole):
        yield Concern.PRIVATE
    if tells_of_someone(clauses(text), context.asked):
        yield Concern.PERSON
    is_called = any(calls(clauses(text), context) for calls in _CALLS)
    if is_called or sends_word_to_someone(clauses(text), context.asked):
        yield Concern.ADDRESSED
    if has_odd_words(screened, context):
        yield Concern.STRAYS
    is_about_care = context.is_about_care or not {"paciente", "pacientes"}.isdisjoint(whole)
    for clause, words in screened:
        yield from signs_in(" ".join(words), *_SIGNED)
        yield from filter(None, (_sign(word, context) for word in words))
        is_clinical = is_about_care and not is_about_a_person(clause)
        if not is_clinical and not all(map(context.has, _of_health(words, context))):
            yield Concern.PRIVATE


def _sign(word: str, context: Context) -> Concern | None:
    """A word that the doctor used is none, unless it narrates or gives an order."""
    of_sort = _OF_SORT.get(sort_of(word))
    if context.has(word):
        return None if of_sort is Concern.ADDRESSED else of_sort
    return of_sort or sign_of(word)


def _of_health(words: Sequence[str], context: Context) -> Iterator[str]:
    """In talk of an amenity, even "a cirurgia" is somebody's, unless it names a place."""
    for before, word in pairwise(["", *words]):
        is_out_of_place = context.is_far_from_patients and word in CARE and before in _POINTS_AT_ONE
        if word in HEALTH or is_medical(word) or (is_out_of_place and not says("wards", word)):
            yield word
