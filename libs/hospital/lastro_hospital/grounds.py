"""Why each clause belongs in an answer. One with no such ground holds the answer for review.

Private talk can be made of any words, so no list of signs finds it all. What belongs in an answer
is far narrower, and that is what is listed here:

- A reply, which opens the answer, or is only a yes, a no or a figure.
- Talk of what was asked, or of what the answer has brought in.
- A detail, with no verb, of the sentence that it is in: a time, a place or an item.
- A condition, or what anyone does about the matter, or how it works, with no subject of its own.
"""

from collections.abc import Sequence
from itertools import dropwhile

from lastro_hospital.allow_list import is_a_term
from lastro_hospital.context import Context
from lastro_hospital.cues import GROUNDS, cue, says
from lastro_hospital.glossary import SCOPES, fields_of, terms_of
from lastro_hospital.lemmas import conjugated
from lastro_hospital.run_ons import is_a_verb_at
from lastro_hospital.signs import HEALTH
from lastro_hospital.straying import Screened
from lastro_hospital.topics import AMENITY_TERMS
from lastro_hospital.vocabulary import (
    CARE,
    GRAMMAR_WORDS,
    ROLES,
    Sort,
    WordList,
    is_verb,
    sort_of,
)
from lastro_portuguese.clauses import Clause
from lastro_portuguese.stems import stem

_LINKS = frozenset(GROUNDS["links"].split())
_WAYS = {
    stem(verb) for it in GROUNDS["ways"].split() for verb in (it, *conjugated(it), f"{it[:-2]}e")
}
_LOGISTICS, _VAGUE = WordList(GROUNDS["logistics"]), WordList(GROUNDS["vague"])
_SPHERES = [WordList(words) for words in GROUNDS["spheres"].values()]
_SHORT, _LONGEST_DETAIL = 3, 4


def is_grounded(screened: Screened, context: Context) -> bool:
    before, stop = "", ""
    for clause, words in screened:
        less_names = (
            word if sort_of(it.text) is not Sort.PLAIN else it.text
            for it, word in zip(clause.words, words, strict=True)
        )
        piece, is_apart = " ".join(less_names), any(mark in stop for mark in ".!([\n/|")
        if not _has_a_ground(piece, before, is_apart, context):
            return False
        before, stop = f"{before} {piece}", clause.stop
    return True


def is_a_bare_answer(said: Sequence[Clause]) -> bool:
    """A yes or a no, and one statement at most, which says nothing of what it is good for."""
    pieces = [clause.plain for clause in said if not says("bare_reply", clause.plain)]
    return len(pieces) < 2 and not any(cue("grounds", "purpose").search(it) for it in pieces)


def _has_a_ground(piece: str, said: str, is_apart: bool, context: Context) -> bool:
    """A sentence that stands `is_apart` needs more than the rest of one that has its ground."""
    is_particular = _is_of_one_case(piece, context) or _takes_a_thing_as_known(piece, said, context)
    if not said:
        return not (is_particular and " " in piece)
    words = list(dropwhile(_LINKS.__contains__, piece.split()))
    content = [it for it in words if it.isalpha() and it not in GRAMMAR_WORDS]
    if not content or cue("grounds", "replies").fullmatch(" ".join(words)):
        return True
    if is_apart and is_verb(words[0]) and cue("grounds", "errand").match(piece):
        return False
    if is_particular or _has_somebodys_illness(piece, context):
        return False
    if _is_on_the_matter(content, said, context):
        return True
    if len(words) > _SHORT and any(_needs_the_matter(word, is_apart) for word in words):
        return False
    is_framed = bool(cue("grounds", "frame").match(" ".join(words)))
    at = next((at for at in range(len(words)) if is_a_verb_at(words, at)), None)
    if at is None:
        is_timed = bool(cue("grounds", "hours").search(piece)) and content[0] in ROLES
        is_expected = is_framed or is_timed or not is_apart or content[0] in _LOGISTICS
        return is_expected and len(content) <= _LONGEST_DETAIL
    subject = next((it for it in words[:at] if it in content), None)
    if subject and not (is_framed or subject in _LOGISTICS or subject in ROLES):
        return _may_bring_in_a_thing(words, at, context)
    is_a_condition = is_framed and not context.is_far_from_patients
    goes_on = (is_a_condition or not is_apart) and _only_goes_on(words[at:], is_framed)
    return goes_on or _is_a_way(words[at:], context)


def _is_of_one_case(piece: str, context: Context) -> bool:
    """A rule holds for anyone on any day. These words tie a clause to one person or occasion."""
    marks = cue("grounds", "one_case").finditer(piece)
    return not all(context.has(word) for mark in marks for word in mark[0].split())


def _has_somebodys_illness(piece: str, context: Context) -> bool:
    """Even in talk of care, "a sessão" is one person's unless the clause is about patients."""
    words = piece.split()
    ills = [at for at, word in enumerate(words) if word in HEALTH and not context.has(word)]
    if not ills or cue("grounds", "patients").search(piece):
        return False
    is_definite = any(words[at - 1] in ("o", "a") for at in ills if at)
    follows_a_role = any(word in ROLES for word in words[: ills[-1]])
    return is_definite or follows_a_role or bool(cue("grounds", "a_use").search(piece))


def _takes_a_thing_as_known(piece: str, said: str, context: Context) -> bool:
    """Nobody spoke of a boot before "com a bota é melhor a rampa", so it is the asker's."""
    found = cue("grounds", "as_known").search(piece)
    if found is None or context.has(noun := found[0].split()[-1]) or noun in said.split():
        return False
    return not (noun in _LOGISTICS or noun in ROLES or cue("grounds", "everyones").fullmatch(noun))


def _needs_the_matter(word: str, is_apart: bool) -> bool:
    """Out of the blue, an illness or an unknown word may be somebody's."""
    is_unknown = sort_of(word) in (Sort.UNKNOWN, Sort.GLOSSARY) and not is_a_term(word)
    return is_unknown or word in ("ninguem", "alguem") or (is_apart and word in HEALTH)


def _may_bring_in_a_thing(words: Sequence[str], verb: int, context: Context) -> bool:
    """Only to say where it is or what rule it is under. An amenity leads on to nothing new."""
    is_placed = cue("grounds", "places_it").match(" ".join(words[verb:]))
    is_a_rule = cue("grounds", "rule").search(" ".join(words)) and _is_a_way(words[verb:], context)
    return bool(is_placed or is_a_rule) and not context.is_far_from_patients


def _is_a_way(predicate: Sequence[str], context: Context) -> bool:
    """What counts in "dá pra guardar" is the last verb."""
    helper = cue("grounds", "helper").match(" ".join(predicate))
    verb = predicate[len(helper[0].split()) if helper else 0]
    return (
        stem(verb) in _WAYS or context.has(verb) or bool(cue("grounds", "copula").fullmatch(verb))
    )


def _only_goes_on(predicate: Sequence[str], is_framed: bool) -> bool:
    """With no errand ("comprar toner") and no use that the asker may have for the thing."""
    is_an_errand = predicate[0].endswith(("ar", "er", "ir")) and not is_framed
    return not is_an_errand and not cue("grounds", "helper").match(" ".join(predicate))


def _is_on_the_matter(content: Sequence[str], said: str, context: Context) -> bool:
    nouns = [it for it in content if it not in _VAGUE and not is_verb(it)]
    known = [it for it in f"{context.asked} {said}".split() if it not in _VAGUE]
    terms = terms_of(" ".join(nouns)) - SCOPES.keys()
    if terms & (context.terms | AMENITY_TERMS) or {*map(stem, nouns)} & {*map(stem, known)}:
        return True
    if fields_of(terms) & fields_of(terms_of(context.asked)):
        return True
    if context.is_about_care and any(it in CARE and it not in HEALTH for it in nouns):
        return True
    asked = context.asked.split()
    return any(any(w in it for w in nouns) and any(w in it for w in asked) for it in _SPHERES)
