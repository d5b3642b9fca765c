"""Reads names and messages alike into the words that identify a hospital."""

import re
from dataclasses import dataclass

from lastro_portuguese.data import load_data
from lastro_portuguese.text import Token, fold, tokens

_DATA = load_data(__package__, "vocabulary.yaml")


def _listed(*keys: str) -> frozenset[str]:
    return frozenset(word for key in keys for word in _DATA[key].split())


SAINT = "s"
HOSPITAL = "hospital"
KINDS = _listed("kinds")
UNITS = _listed("units")
TITLES = _listed("titles")
LOCATIVES = _listed("locatives")
ARTICLES = _listed("articles")
ELSEWHERE = _listed("elsewhere")
POINTERS = _listed("pointers")
ANCHORS = _listed("anchors")
ADJECTIVES = _listed("adjectives")
GIVEN_NAMES = _listed("given_names")
WELL_KNOWN = _listed("well_known")
INNER_PLACES = _listed("inner_places")
THE_OTHER = re.compile(_DATA["the_other"])
PLAIN = _listed("plain", "anchors", "connectors", "pointers", "units")
EVERYDAY = PLAIN | _listed("homonyms", "adjectives", "kinds")

_SAME_WORD: dict[str, str] = {
    form: word for word, forms in _DATA["same_word"].items() for form in forms.split()
}
_SKIPPED = _listed("connectors", "units", "titles")
_OUR = _listed("our")
_PHRASE = re.compile(
    r"\b(?:{})\b".format(
        "|".join(p.strip().replace(" ", r"\W") for p in _DATA["phrases"].split(","))
    )
)
_PAUSE = re.compile(r"[,;:?!()\n]|\.\s")
_LONGEST_ABBREVIATION = 4


@dataclass(frozen=True, slots=True)
class Word:
    key: str
    written: str
    start: int
    end: int
    before: str
    """The folded word just before it, even if that one is left out of names."""
    after_pause: bool
    capitalised: bool
    """By the writer's choice: not at the start of a sentence, nor in a text all in capitals."""
    in_phrase: bool


def read_words(text: str) -> list[Word]:
    """The words of a composed text that can tell one name from another."""
    found = _joined_at_apostrophes(text, tokens(text))
    phrases = [match.span() for match in _PHRASE.finditer(fold(text))]
    has_case = not text.isupper()
    read: list[Word] = []
    paused = False
    for at, token in enumerate(found):
        previous = found[at - 1] if at else Token("", 0, 0)
        gap, written = text[previous.end : token.start], text[token.start : token.end]
        abbreviated = len(previous.text) <= _LONGEST_ABBREVIATION and (
            previous.text in _SAME_WORD or previous.text in _SKIPPED or previous.text in _OUR
        )
        gap = gap.removeprefix(".") if abbreviated else gap
        paused = paused or bool(_PAUSE.search(gap))
        if _is_skipped(found, at, written):
            continue
        opens_sentence = at == 0 or any(mark in gap for mark in ".?!\n")
        read.append(
            Word(
                key=_key(token.text, written, previous.text),
                written=written,
                start=token.start,
                end=token.end,
                before=previous.text,
                after_pause=paused,
                capitalised=has_case and written[0].isupper() and not opens_sentence,
                in_phrase=any(start <= token.start < end for start, end in phrases),
            )
        )
        paused = False
    return read


def _joined_at_apostrophes(text: str, found: list[Token]) -> list[Token]:
    """Most people type "D'Or" and "Sant'Ana" as one word."""
    joined: list[Token] = []
    for token in found:
        if joined and text[joined[-1].end : token.start] in ("'", "’", "´", "`"):
            token = Token(joined[-1].text + token.text, joined.pop().start, token.end)
        joined.append(token)
    return joined


def _key(folded: str, written: str, before: str) -> str:
    if written in ("é", "É"):
        return "eh"
    if folded == "h" and (before.isdigit() or _SAME_WORD.get(before, before) in KINDS):
        return folded
    return (folded.lstrip("0") or "0") if folded.isdigit() else _SAME_WORD.get(folded, folded)


def _is_skipped(found: list[Token], at: int, written: str) -> bool:
    word = found[at].text
    if at + 1 == len(found) or written in ("é", "É"):
        return False
    following = found[at + 1].text
    if word in _OUR:
        return _SAME_WORD.get(following, following) == SAINT
    if written == "E" and at and found[at - 1].text in KINDS:
        return False
    return word in _SKIPPED or (word in LOCATIVES and following in UNITS)
