"""Whether part of an answer may be about something else, though it shows no sign of what."""

from collections.abc import Sequence
from itertools import pairwise

from lastro_hospital.allow_list import is_a_term, names_a_thing
from lastro_hospital.context import Context
from lastro_hospital.cues import SCREENING, cue, says
from lastro_hospital.glossary import SCOPES, terms_in, terms_of
from lastro_hospital.people import has_a_name, is_about_a_person
from lastro_hospital.signs import HEALTH, LOADED
from lastro_hospital.topics import AMENITIES, SHIPPED
from lastro_hospital.vocabulary import (
    CARE,
    GRAMMAR_WORDS,
    LIKE_A_NAME,
    ROLES,
    Sort,
    WordList,
    is_thing,
    is_verb,
    may_be_a_verb,
    sort_of,
)
from lastro_portuguese.clauses import Clause

Screened = Sequence[tuple[Clause, Sequence[str]]]
"""Each clause with its words, in which "_" stands for those that are in order where they are."""

_LONG_CLAUSE = 5
_SHORTEST_STATEMENT = 4
_STAFFING = WordList(SCREENING["staffing"])
_ALWAYS_TIED = {*SCOPES, *(name for it in AMENITIES for name in SHIPPED.by_name[it].names)}


def has_odd_words(screened: Screened, context: Context) -> bool:
    """Any that is outside the allow-list, but for those that can only be the names of things."""
    has_unknown = False
    for at, (clause, words) in enumerate(screened):
        if any(word in LOADED and not context.has(word) for word in words):
            return True
        unknown = _unknown(words, context)
        has_unknown = has_unknown or bool(unknown)
        if not unknown or (at == 0 and _is_the_name_asked_for(clause, len(screened), context)):
            continue
        if is_about_a_person(clause) or not all(names_a_thing(clause, it) for it in unknown):
            return True
    return has_unknown and any(has_a_name(it) for it, _ in screened)


def leaves_the_question(screened: Screened, context: Context) -> bool:
    is_business = not context.asked or says("business_matters", context.asked)
    tied, stop = {*context.terms, *_ALWAYS_TIED}, None
    for clause, words in screened:
        is_new_sentence = any(mark in (stop or "") for mark in ".!([\n")
        # "Wifi? Tem sim" only echoes the doctor.
        is_an_echo = all(context.has(it.text) for it in clause.words)
        asks_back = "?" in clause.stop and not is_an_echo and not says("tag", clause.plain)
        is_a_memo = is_new_sentence and any(map(is_verb, words[:2])) and says("memo", clause.plain)
        if asks_back or is_a_memo or (not is_business and says("business", clause.plain)):
            return True
        if stop is not None and _changes_the_subject(clause, words, tied, context):
            return True
        terms = {term.name for term in terms_in(clause.words) if not term.filler}
        if len(words) >= _LONG_CLAUSE and not (terms & tied or _has_substance(clause, context)):
            is_odd = stop and any(not is_a_term(words[at]) for at in _unknown(words, context))
            is_loose = _names_nothing(words) or (is_new_sentence and _is_news(clause, context))
            # Clinical instructions range widely, but an illness out of the blue is somebody's.
            may_range = context.is_about_care and not any(word in HEALTH for word in words)
            if is_odd or (is_loose and not may_range):
                return True
        tied, stop = tied | terms, clause.stop
    return False


def opens_by_calling(said: Sequence[Clause], context: Context) -> bool:
    """Any word can be a name: "Sol, tem na copa"."""
    if len(said) < 2 or len(said[0].words) > 1 or not says("opens_a_reply", said[1].plain):
        return False
    word = said[0].plain
    is_on_the_matter = context.has(word) or terms_of(word) & {*context.terms, *_ALWAYS_TIED}
    is_a_noun = is_thing(word) or sort_of(word) is Sort.UNKNOWN
    return is_a_noun and not is_on_the_matter and not says("affirms", word)


def calls_by_a_common_word(said: Sequence[Clause], context: Context) -> bool:
    """Many surnames are words too. A capital after a comma gives one away: "no RH, Rocha"."""
    return any(
        before.stop.strip() == ","
        and len(clause.words) == 1
        and clause.words[0].written.istitle()
        and not clause.words[0].written.isupper()
        and is_thing(clause.plain)
        and not context.has(clause.plain)
        for before, clause in pairwise(said)
    )


def says_more_of_a_post(screened: Screened, context: Context) -> bool:
    """After "tem ortopedista?", all but when, where and how may tell of whoever holds the post."""
    post = cue("asks_if_staffed").match(context.asked)
    is_staffed = bool(screened) and not says("denies", screened[0][0].plain)
    if not (post and post[0].split()[-1] in ROLES and is_staffed):
        return False
    return not all(_is_about_staffing(word, context) for _, words in screened for word in words)


def _is_about_staffing(word: str, context: Context) -> bool:
    is_listed = any(word in listed for listed in (GRAMMAR_WORDS, _STAFFING, ROLES, CARE))
    is_a_duty = may_be_a_verb(word) and not word.endswith("ndo")
    is_on_the_matter = context.has(word) or terms_of(word) & {*context.terms, *SCOPES}
    return not word.isalpha() or is_listed or is_a_duty or bool(is_on_the_matter)


def _changes_the_subject(
    clause: Clause, words: Sequence[str], tied: set[str], context: Context
) -> bool:
    """An amenity leads on to few things, so another subject or an errand is out of place."""
    if not context.is_far_from_patients or len(words) < _SHORTEST_STATEMENT:
        return False
    if terms_of(clause.plain) & tied - SCOPES.keys() or any(map(context.has, words[1:2])):
        return False
    if words[0] not in ("o", "a", "os", "as"):
        return is_verb(words[0]) and says("memo", clause.plain)
    is_expected = any(says(it, f"o {words[1]}") for it in ("logistics", "a_department", "wards"))
    return words[1].isalpha() and not (
        is_expected or words[1] in ROLES or words[1] in GRAMMAR_WORDS
    )


def _unknown(words: Sequence[str], context: Context) -> list[int]:
    found = (at for at, word in enumerate(words) if sort_of(word) in (Sort.UNKNOWN, Sort.FILLER))
    return [at for at in found if words[at] not in HEALTH and not context.has(words[at])]


def _is_the_name_asked_for(first: Clause, clause_count: int, context: Context) -> bool:
    """A lone word that opens the answer is a password or a system's name."""
    is_asked_for = says("asks_what_it_is_called", context.asked)
    is_a_name = is_asked_for and not LIKE_A_NAME.fullmatch(first.plain)
    return len(first.words) == 1 and (clause_count == 1 or is_a_name)


def _has_substance(clause: Clause, context: Context) -> bool:
    """A figure, or a clinical word in answer to a clinical question."""
    words = clause.plain.split()
    return not all(map(str.isalpha, words)) or (
        context.is_about_care and any(it in CARE for it in words)
    )


def _names_nothing(words: Sequence[str]) -> bool:
    return not any(word == "_" or is_thing(word) or word in ROLES for word in words)


def _is_news(sentence: Clause, context: Context) -> bool:
    """Steps take several sentences, each with words of its own. A fact does not."""
    tells_of_health = any(word.text in HEALTH for word in sentence.words)
    goes_on = says("goes_with_it", sentence.plain) and not tells_of_health
    return not (goes_on or says("asks_for_steps", context.asked))
