"""Words outside the trade's vocabulary, and where a plain answer may still have one."""

import re
from collections.abc import Sequence

from lastro_hospital.cues import cue, says
from lastro_hospital.names import names_in
from lastro_hospital.vocabulary import (
    LIKE_A_NAME,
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
_LONGEST_NICKNAME = 7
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


def is_a_term(word: str) -> bool:
    """By its ending. A participle is none: it may be what was done to someone."""
    return bool(TECHNICAL.fullmatch(word)) and not word.removesuffix("s").endswith(("do", "da"))


def names_a_thing(clause: Clause, at: int) -> bool:
    """Whether an unknown word can only be the name of a thing: "tem bougie", "no Tasy"."""
    words = clause.plain.split()
    word, before, after = words[at], words[at - 1] if at else "", words[at + 1 :]
    if LIKE_A_NAME.fullmatch(word):
        return before in ("um", "uma", "de", "no", "na", "em")
    if before in ("o", "a", "os", "as"):
        return is_a_term(word) or _is_no_nickname(words, at)
    if cue("before_a_thing").fullmatch(before) or (before.isdecimal() and word.endswith("s")):
        return True
    # Elsewhere it could be somebody's name, called out.
    if len(words) == 1 or (at and clause.words[at].written.istitle()):
        return False
    is_bound = bool(after) and (
        len(word) >= _LONGER_THAN_NAMES
        or after[0] in ("de", "do", "da")
        or (is_verb(before) and not cue("terms", "has").match(after[0]))
        or (after[0] in ("e", "ou") and any(map(is_thing, after[1:2])))
    )
    describes = is_thing(before) and word.endswith(("al", "ar", "ante", "ente"))
    is_long_term = len(word) > _LONGEST_NICKNAME and TECHNICAL.fullmatch(word)
    return is_bound or describes or bool(is_long_term)


def _is_no_nickname(words: Sequence[str], at: int) -> bool:
    """After an article: it is an object, or a subject that only does its duty."""
    rest = words[at + 1 :]
    verb = next((n for n, it in enumerate(rest[:2]) if is_verb(it) or it == "que"), None)
    if verb is None:
        return at > 1 and (is_verb(words[at - 2]) or words[at - 2] in ("com", "ate"))
    predicate = " ".join(rest[verb:])
    is_a_tale = says("conduct", predicate) or cue("describes").match(predicate)
    return bool(cue("duties").match(predicate)) and not is_a_tale
