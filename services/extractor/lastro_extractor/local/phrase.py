"""Text in two aligned forms: one to show, one to match."""

import re
from dataclasses import dataclass
from typing import Self

from lastro_extractor.local.cues import cue, is_all, language, pattern
from lastro_portuguese.text import fold, upper_first
from lastro_portuguese.typos import nearest

_SPELLING = language("spelling")
_SHORTHAND: dict[str, str] = _SPELLING["shorthand"]
_LONG_WORDS = {fold(word): word for word in _SPELLING["long_words"]}
_WORD = re.compile(r"(?<![^\s(,])(?:[pcs]/(?=\s)|[^\W\d_]+(?=[.,!?;:)…]*(?:\s|$)|,))", re.I)
_CREDENTIAL = cue("credential")
_LONE_PASSWORD = re.compile(r"(?=.*[\d@#$%&*_])[^\s:]+[^\s.?]")
_MARK = re.compile(r"(?P<tick>[✅✔]|:white_check_mark:|:heavy_check_mark:)|[❌✖🚫]|:x:")
_LIST_NUMBER = re.compile(r"(?<!\S)(\d)(?:\)| ?[.-](?= ))")
_EDGE = " \t\n,:;-–—*•"


@dataclass(frozen=True)
class Phrase:
    text: str
    plain: str
    """Folded, and as long as `text`. Passwords are crossed out, so no cue is found in one."""

    @classmethod
    def of(cls, typed: str, *, may_be_password: bool = False) -> Self:
        if may_be_password and _LONE_PASSWORD.fullmatch(typed):
            return cls(typed, "x" * len(typed))
        text = _respelled(re.sub(r"[^\S\n]+", " ", _without_gesture(_unnumbered(typed))))
        plain = fold(text)
        for start, end in credentials(text):
            plain = plain[:start] + "x" * (end - start) + plain[end:]
        plain = re.sub(rf"({cue('abbreviation').pattern})\.", r"\1 ", plain)
        return cls(text, plain)

    def __bool__(self) -> bool:
        return bool(self.text)

    def __getitem__(self, span: slice) -> "Phrase":
        return Phrase(self.text[span], self.plain[span])

    def __add__(self, other: "Phrase") -> "Phrase":
        return Phrase(self.text + other.text, self.plain + other.plain)

    def trimmed(self) -> "Phrase":
        start = len(self.plain) - len(self.plain.lstrip(_EDGE))
        return self[start : len(self.plain.rstrip(_EDGE))]

    def after(self, source: str) -> "Phrase":
        """Without whatever run of this pattern opens it."""
        rest = self.trimmed()
        while (found := pattern(source).match(rest.plain)) and found.end():
            rest = rest[found.end() :].trimmed()
        return rest

    def before(self, source: str) -> "Phrase":
        """Without whatever run of this pattern closes it, short of the whole."""
        rest = self.trimmed()
        while found := pattern(f"(?<= )(?:{source})$").search(rest.plain):
            rest = rest[: found.start()].trimmed()
        return rest

    def without(self, start: int, end: int) -> "Phrase":
        return (self[: max(start - 1, 0)] + self[end:]).trimmed()


def credentials(text: str) -> list[tuple[int, int]]:
    """Where passwords and network names stand: they are kept exactly as typed."""
    spans = []
    for found in _CREDENTIAL.finditer(fold(text)):
        start, end = found.span("secret")
        word = text[start:end].rstrip(".")
        if re.fullmatch(r"[a-zà-ú]+[!?]+", word):
            word = word.rstrip("!?")
        is_plain = word.isalpha() and word.islower() and found["told"].strip() not in (":", "=")
        ends_clause = not re.match(r" \w", text[end:]) and is_all("password", found["what"])
        if not is_plain or (ends_clause and not cue("no_password").fullmatch(fold(word))):
            spans.append((start, start + len(word)))
    return spans


def _unnumbered(text: str) -> str:
    """A numbered list, as lines."""
    numbers = [int(found[1]) for found in _LIST_NUMBER.finditer(text)]
    return (_LIST_NUMBER.sub("\n", text) if numbers[:2] == [1, 2] else text).strip()


def _without_gesture(text: str) -> str:
    """A gesture is a word when it opens the answer; a tick or a cross, when it marks a list."""
    marks = list(_MARK.finditer(text))
    if marks and (len(marks) > 1 or marks[0].start() > 0):
        tick, cross = _SPELLING["marks"]["after" if marks[0].start() else "before"]
        return _MARK.sub(lambda mark: tick if mark["tick"] else cross, text)
    for word, gestures in _SPELLING["gestures"].items():
        for gesture in gestures:
            if text.startswith(gesture):
                return f"{word}, {text.removeprefix(gesture)}"
    return text


def _respelled(text: str) -> str:
    # A plain word may be a password too, so nothing right after "senha" is touched.
    kept = {found.start("secret") for found in _CREDENTIAL.finditer(fold(text))}
    return _WORD.sub(lambda word: word[0] if word.start() in kept else _standard(word), text)


def _standard(found: re.Match[str]) -> str:
    typed = found[0]
    if len(typed) == 1 and typed.isupper() and found.start():
        return typed  # "bloco S"
    word = _unstretched(typed.lower())
    if word in _SHORTHAND:
        word = _SHORTHAND[word]
    elif (
        len(word) >= 8 and not word.endswith("s") and (near := nearest(fold(word), [*_LONG_WORDS]))
    ):
        word = _LONG_WORDS[near[0]]
    if word == typed.lower():
        return typed
    return upper_first(word) if typed[0].isupper() else word


def _unstretched(word: str) -> str:
    if (short := re.sub(r"(.)\1+", r"\1", word)) in _SPELLING["stretched"]:
        return short
    short = re.sub(r"(.)\1{2,}", r"\1", word)
    return short if short != word and is_all("stretchable", fold(short)) else word
