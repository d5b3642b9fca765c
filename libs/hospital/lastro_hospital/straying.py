"""Whether part of an answer may be about something else, though it shows no sign of what."""

from collections.abc import Sequence
from itertools import pairwise

from lastro_hospital.allow_list import names_a_thing
from lastro_hospital.context import Context
from lastro_hospital.cues import SCREENING, cue, says
from lastro_hospital.glossary import SCOPES, terms_of
from lastro_hospital.people import has_a_name, is_about_a_person
from lastro_hospital.signs import HEALTH, LOADED
from lastro_hospital.topics import AMENITY_TERMS
from lastro_hospital.vocabulary import (
    CARE,
    GRAMMAR_WORDS,
    LIKE_A_NAME,
    ROLES,
    Sort,
    WordList,
    is_thing,
    may_be_a_verb,
    sort_of,
)
from lastro_portuguese.clauses import Clause

Screened = Sequence[tuple[Clause, Sequence[str]]]
"""Each clause with its words, in which "_" stands for those that are in order where they are."""

_STAFFING = WordList(SCREENING["staffing"])
_ALWAYS_TIED = {*SCOPES, *AMENITY_TERMS}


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


def leaves_the_question(said: Sequence[Clause], context: Context) -> bool:
    """It asks something back, or goes into the agency's affairs unasked."""
    is_business = not context.asked or says("business_matters", context.asked)
    for clause in said:
        # "Wifi? Tem sim" only echoes the doctor.
        is_an_echo = all(context.has(it.text) for it in clause.words)
        asks_back = "?" in clause.stop and not is_an_echo and not says("tag", clause.plain)
        if asks_back or (not is_business and says("business", clause.plain)):
            return True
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


def calls_after_a_cue(said: Sequence[Clause], context: Context) -> bool:
    """Where nothing but a name would stand: "tem 24h viu Porto"."""
    found = (cue("called").search(clause.plain) for clause in said)
    words = (it[0].split()[-1] for it in found if it)
    return any(word not in GRAMMAR_WORDS and not context.has(word) for word in words)


def says_more_of_a_post(screened: Screened, context: Context) -> bool:
    """After "tem ortopedista?", all but when, where and how may tell of whoever holds the post."""
    post = cue("asks_if_staffed").match(context.asked)
    is_staffed = bool(screened) and not says("denies", screened[0][0].plain)
    if not (post and post[0].split()[-1] in ROLES and is_staffed) or context.is_far_from_patients:
        return False
    return not all(_is_about_staffing(word, context) for _, words in screened for word in words)


def _is_about_staffing(word: str, context: Context) -> bool:
    is_listed = any(word in listed for listed in (GRAMMAR_WORDS, _STAFFING, ROLES, CARE))
    is_a_duty = may_be_a_verb(word) and not word.endswith("ndo")
    is_on_the_matter = context.has(word) or terms_of(word) & {*context.terms, *SCOPES}
    return not word.isalpha() or is_listed or is_a_duty or bool(is_on_the_matter)


def _unknown(words: Sequence[str], context: Context) -> list[int]:
    found = (at for at, word in enumerate(words) if sort_of(word) in (Sort.UNKNOWN, Sort.GLOSSARY))
    return [at for at in found if words[at] not in HEALTH and not context.has(words[at])]


def _is_the_name_asked_for(first: Clause, clause_count: int, context: Context) -> bool:
    """A lone word that opens the answer is a password or a system's name."""
    is_asked_for = says("asks_what_it_is_called", context.asked)
    is_a_name = is_asked_for and not LIKE_A_NAME.fullmatch(first.plain)
    return len(first.words) == 1 and (clause_count == 1 or is_a_name)
