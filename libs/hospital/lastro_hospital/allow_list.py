"""Words outside the trade's vocabulary, and where a plain answer may still have one."""

import re
from collections.abc import Sequence

from lastro_hospital.cues import cue
from lastro_hospital.glossary import SCOPES, terms_in
from lastro_hospital.names import names_in
from lastro_hospital.vocabulary import (
    CARE,
    LIKE_A_NAME,
    ROLES,
    TECHNICAL,
    Sort,
    is_thing,
    is_verb,
    sort_of,
)
from lastro_portuguese.clauses import Clause

_CODE = re.compile(r"\w[@_./#]\w|[A-Z\d]-[A-Z\d]")
_CHUNK = re.compile(r"\S+")
_LONGEST_ACRONYM = 7
_LONG_CLAUSE = 5
_LONGER_THAN_NAMES = 11


def codes_in(text: str) -> list[range]:
    """Where it has an address, a network's name or the like."""
    return [range(*chunk.span()) for chunk in _CHUNK.finditer(text) if _CODE.search(chunk[0])]


def proper_words(clause: Clause, codes: Sequence[range]) -> set[int]:
    """The places of the names, acronyms and codes, which no vocabulary could have."""
    found = {at for name in names_in(clause) for at in range(name.start, name.end)}
    is_shouted = len(clause.words) > 2 and not any(word.written.islower() for word in clause.words)
    for at, word in enumerate(clause.words):
        if sort_of(word.text) in (Sort.UNKNOWN, Sort.PAST):
            has_capitals = any(map(str.isupper, word.written[1:])) and not is_shouted
            is_acronym = has_capitals and len(word.text) <= _LONGEST_ACRONYM
            if is_acronym or any(word.start in code for code in codes):
                found.add(at)
    return found


def is_untied(clause: Clause, asked: frozenset[str], is_about_care: bool) -> bool:
    """Whether it has no figure, no scope, and no word that goes with what was `asked`."""
    terms = {term.name for term in terms_in(clause.words) if not term.filler}
    words = clause.plain.split()
    if terms & asked or terms & SCOPES.keys() or not all(map(str.isalpha, words)):
        return False
    return not (is_about_care and any(word in CARE for word in words))


def is_a_term(word: str) -> bool:
    """By its ending. A participle is none: it may be what was done to someone."""
    return bool(TECHNICAL.fullmatch(word)) and not word.removesuffix("s").endswith(("do", "da"))


def is_mere_talk(words: Sequence[str]) -> bool:
    """A long clause that names nothing, or points at what only the team has seen."""
    names_something = any(word == "_" or is_thing(word) or word in ROLES for word in words)
    is_vague = not names_something or cue("vague").search(" ".join(words))
    return len(words) >= _LONG_CLAUSE and bool(is_vague)


def names_a_thing(clause: Clause, at: int) -> bool:
    """Whether an unknown word can only be the name of a thing: "tem bougie", "no Tasy"."""
    words = clause.plain.split()
    word, before, after = words[at], words[at - 1] if at else "", words[at + 1 : at + 3]
    if LIKE_A_NAME.fullmatch(word):
        return before in ("um", "uma", "de", "no", "na", "em")
    is_technical = bool(TECHNICAL.fullmatch(word))
    if before in ("o", "a", "os", "as"):
        is_object = at > 1 and (is_verb(words[at - 2]) or words[at - 2] in ("com", "ate"))
        is_subject = any(is_verb(it) or it == "que" for it in after[:1])
        return (is_object and not is_subject) or is_a_term(word)
    if cue("before_a_thing").fullmatch(before):
        return True
    # Elsewhere it could be somebody's name, called out.
    if len(words) == 1 or (at and clause.words[at].written.istitle()):
        return False
    is_in_a_list = after[:1] in (["e"], ["ou"]) and any(map(is_thing, after[1:]))
    describes = is_thing(before) and word.endswith(("al", "ar", "ante", "ente"))
    is_long = len(word) >= _LONGER_THAN_NAMES and bool(after)
    return is_technical or is_in_a_list or describes or is_long
