"""Finds the names in a text, and tells people from streets, firms and systems."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from lastro_hospital.cues import cue
from lastro_hospital.vocabulary import (
    ALSO_NAMES,
    GRAMMAR_WORDS,
    LIKE_A_NAME,
    ROLES,
    Sort,
    is_thing,
    is_verb,
    sort_of,
)
from lastro_portuguese.clauses import Clause, Word

_LINKS = frozenset(["de", "do", "da", "dos", "das"])
_BEFORE_A_PERSON = ("o", "a", "com", "pro", "pra", "ao", "do", "da")
_BEFORE_A_PLACE = ("de", "dos", "das", "no", "na", "em", "pelo", "pela")


@dataclass(frozen=True, slots=True)
class Name:
    """Words of a clause, from `start` up to `end`, title included."""

    start: int
    end: int
    is_person: bool
    is_sure: bool = True
    """It has a title or a known given name, and not merely a capital letter."""


def names_in(clause: Clause) -> tuple[Name, ...]:
    """
    >>> from lastro_portuguese.clauses import clauses
    >>> [name.is_person for name in names_in(clauses("a Dra. Lia fica na Rua Dr. Rui Paz")[0])]
    [True, False]
    """
    words, at = clause.words, 0
    found = []
    while at < len(words):
        name = _name_at(words, at) if _may_begin_a_name(words[at].text, words[at].written) else None
        found += [name] if name else []
        at = name.end if name else at + 1
    return tuple(found)


@lru_cache(maxsize=16_384)
def _may_begin_a_name(text: str, written: str) -> bool:
    heads = any(cue("terms", it).fullmatch(text) for it in ("street", "place", "label", "title"))
    is_a_name = sort_of(text) is Sort.NAME or text in ALSO_NAMES
    return heads or is_a_name or text == "seu" or written[0].isupper()


def _name_at(words: Sequence[Word], at: int) -> Name | None:
    word, before = words[at], words[at - 1].text if at else ""
    following = words[at + 1] if at + 1 < len(words) else None
    if following and _heads_a_name(word, following):
        end = _run(words, at + 1, of_a_place=True)
        return Name(at + 1, end, is_person=False) if end > at + 1 else None
    if following and _is_title(word, following):
        return Name(at, max(_run(words, at + 1), at + 2), is_person=True)
    if at and words[at - 1].written.lower() in ("ô", "ó") and _may_be_called(word):
        return Name(at - 1, max(_run(words, at), at + 1), is_person=True)
    is_a_word = is_thing(before) or before in GRAMMAR_WORDS - {"sim", "nao", "viu", "ai"}
    is_a_word = is_a_word and (following is not None or _may_qualify(words, at))
    is_name_too = word.text in ALSO_NAMES and (_is_capitalised(word) or not is_a_word)
    if sort_of(word.text) is Sort.NAME or is_name_too:
        is_town = before in ("em", "no") and _is_capitalised(word)
        end = max(_run(words, at), at + 1)
        return Name(at, end, is_person=not is_town, is_sure=not is_name_too)
    if not (at and word.written.istitle()) or sort_of(word.text) in (Sort.PLAIN, Sort.GLOSSARY):
        return None
    if before in ROLES or before in _BEFORE_A_PERSON:
        return Name(at, _run(words, at), is_person=True, is_sure=False)
    return Name(at, _run(words, at), is_person=False) if before in _BEFORE_A_PLACE else None


def _may_qualify(words: Sequence[Word], at: int) -> bool:
    """A last word, as in "na pasta rosa". In "na portaria mel" it can only call the asker."""
    before = words[at - 1]
    is_a_colour = _is("colour", words[at]) and not before.written.isupper()
    return is_a_colour or not is_thing(before.text)


def _may_be_called(word: Word) -> bool:
    return _is_capitalised(word) or sort_of(word.text) is Sort.NAME


def _heads_a_name(word: Word, following: Word) -> bool:
    """As in "Posto Ana Neri", and not in "fica no posto ana", which calls the asker."""
    if _is("label", word):
        return True
    if _is("street", word):
        return _is_capitalised(following) or sort_of(following.text) is not Sort.NAME
    if not _is("place", word):
        return False
    if _is("saint", following):
        return True
    is_personal = _is("title", following) or sort_of(following.text) is Sort.NAME
    if is_personal or following.text in _LINKS or LIKE_A_NAME.fullmatch(following.text):
        return _is_capitalised(word)
    return _is_capitalised(following)


def _is_title(word: Word, following: Word) -> bool:
    if word.text == "seu":
        return sort_of(following.text) is Sort.NAME or _is_capitalised(following)
    is_a_word = following.text in GRAMMAR_WORDS or is_verb(following.text)
    is_a_word = is_a_word and sort_of(following.text) is not Sort.NAME
    return _is("title", word) and following.text.isalpha() and not is_a_word


def _run(words: Sequence[Word], start: int, of_a_place: bool = False) -> int:
    """Where a name that begins at `start` ends. In lower case it has two words at most."""
    end = start
    for at in range(start, len(words)):
        word = words[at]
        if of_a_place and at == end and (word.text in _LINKS or _is_a_style(word)):
            if word.text in _LINKS and not any(map(_is_capitalised, words[at + 1 : at + 2])):
                break
            end = at + 1
        elif _is_capitalised(word) and not (at > start and is_verb(word.text) and not of_a_place):
            end = at + 1
        elif at - start < 2 and sort_of(word.text) in (Sort.NAME, Sort.UNKNOWN):
            if at > start and _is_capitalised(words[at - 1]):
                break
            end = at + 1
        else:
            break
    return end


def _is_a_style(word: Word) -> bool:
    return _is("title", word) or _is("saint", word)


def _is(term: str, word: Word) -> bool:
    return bool(cue("terms", term).fullmatch(word.text))


def _is_capitalised(word: Word) -> bool:
    return word.written[0].isupper() and not word.written.isupper()
