"""A message cut into clauses, each of which asks or tells one thing."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from lastro_dialogue_engine.hospital.understanding.lexicon import cues
from lastro_dialogue_engine.hospital.understanding.vocabulary import data, pattern, plain
from lastro_portuguese.chat import chat_words
from lastro_portuguese.text import compose, tokens

_GRAMMAR = data("grammar")
_OPENS_QUESTION = pattern(_GRAMMAR["opens_question"])
_HOLDS_QUESTION = pattern(_GRAMMAR["holds_question"])
_ASIDE = pattern(_GRAMMAR["aside"])
_TELLS = pattern(_GRAMMAR["tells"])
_STARTS_ANEW = pattern(_GRAMMAR["starts_anew"])
_BARE_OPENING = pattern(_GRAMMAR["bare_opening"])
_UNFINISHED = pattern(_GRAMMAR["unfinished"])
_COURTESY = pattern(_GRAMMAR["courtesy"])
_LEAD_IN = pattern([*_GRAMMAR["courtesy"], *_GRAMMAR["lead_in"]])
_LONGEST_LEAD_IN = 6
_SHORTEST_PART = 2
# Rules that are tried at every word look at this much text, to keep long messages cheap.
_OPENING_CHARS = 100
_OPENER_CHARS = 15

_CLAUSE = re.compile(
    r"((?:[^.,;:!?\n]|(?<=\d)[.,:](?=\d)|(?<=\bdr)\.|(?<=\bdra)\.|(?<=\bcond)\.|(?<=\bestac)\.)+)"
    r"([.,;:!?\s]*)",
    re.IGNORECASE,
)
_CONJUNCTION = re.compile(r" (?:e|mas|ah e|e tb|e tbm|e também|\+) ", re.IGNORECASE)


@lru_cache(maxsize=256)
def _has_question_form(text: str) -> bool:
    if _ASIDE.search(text):
        return False
    return bool(_OPENS_QUESTION.match(text) or _HOLDS_QUESTION.search(text))


@dataclass(frozen=True, slots=True)
class Clause:
    text: str
    """In the doctor's words, without its greeting."""
    marked: bool = False
    """It ends in a question mark."""
    listed: bool = False
    """It is one item of a list of things asked for."""

    @property
    def plain(self) -> str:
        return plain(self.text)

    @property
    def asks(self) -> bool:
        return self.marked or _has_question_form(self.plain)

    @property
    def tells(self) -> bool:
        """Plainly a statement. With no question mark, many clauses are neither."""
        return not self.asks and bool(_TELLS.search(self.plain) or _ASIDE.search(self.plain))

    @property
    def written(self) -> str:
        return f"{self.text}?" if self.marked else self.text


def _without_lead_in(text: str) -> str:
    while _LEAD_IN.match(plain(text[:_OPENING_CHARS])):
        ends = [token.end for token in tokens(text[:_OPENING_CHARS])[:_LONGEST_LEAD_IN]]
        end = next((end for end in reversed(ends) if _LEAD_IN.fullmatch(plain(text[:end]))), None)
        # "É pago?" folds to "e pago", but its first word is no conjunction.
        if end is None or text[:end].lower() in ("é", "eh"):
            break
        text = text[end:].lstrip(" -–")
    return text


def _run_on_parts(text: str) -> Iterator[str]:
    """Cuts at each conjunction that a new question follows."""
    start = 0
    for conjunction in _CONJUNCTION.finditer(text):
        before = text[start : conjunction.start()]
        if " " in before and _STARTS_ANEW.match(plain(text[conjunction.end() :][:_OPENING_CHARS])):
            yield before
            start = conjunction.end()
    yield from _unjoined_parts(text[start:])


def _unjoined_parts(text: str) -> list[str]:
    """Cuts where a question follows with nothing between: "moro longe tem wifi tem café"."""
    for token in tokens(text[:_OPENING_CHARS])[_SHORTEST_PART:]:
        if not _BARE_OPENING.match(" ".join(chat_words(text[token.start :][:_OPENER_CHARS]))):
            continue
        before, after = Clause(text[: token.start].strip()), text[token.start :]
        if _UNFINISHED.search(before.plain):
            continue
        named = cues(before.plain).named.keys()
        stands_alone = before.tells or (before.asks and named)
        if stands_alone and cues(plain(after[:_OPENING_CHARS])).named.keys() - named:
            return [before.text, *_unjoined_parts(after)]
    return [text]


def clauses(message: str) -> list[Clause]:
    """
    >>> [clause.written for clause in clauses("Oi Ju, tem wifi e qdo cai o pagamento?")]
    ['tem wifi', 'qdo cai o pagamento?']
    """
    found = []
    for body, stop in _CLAUSE.findall(compose(message)):
        parts = list(_run_on_parts(" ".join(body.split())))
        for at, part in enumerate(parts, start=1):
            text = _without_lead_in(part)
            if plain(text) and not _COURTESY.fullmatch(plain(text)):
                found.append(Clause(text, marked="?" in stop and at == len(parts)))
    return found
