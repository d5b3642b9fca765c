"""A message cut into clauses, each of which asks or tells one thing."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

from lastro_dialogue_engine.hospital.understanding.dismissals import is_dismissal, withdrawn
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
_ANNOUNCES = pattern(_GRAMMAR["announces"])
_OPENING = pattern([*_GRAMMAR["announces"], *_GRAMMAR["bare_opening"]])
_UNFINISHED = pattern(_GRAMMAR["unfinished"])
_AWAITS_VERB = pattern(_GRAMMAR["awaits_verb"])
_COURTESY = pattern(_GRAMMAR["courtesy"])
_LEAD_IN = pattern([*_GRAMMAR["courtesy"], *_GRAMMAR["lead_in"]])
_LONGEST_LEAD_IN = 6
_SHORTEST_PART = 2
_SHORTEST_STORY = 8
# Rules that are tried at every word look at this much text, to keep long messages cheap.
_OPENING_CHARS = 100
_DICTATED_CHARS = 300
_MOST_OPENINGS = 6

_CLAUSE = re.compile(
    r"((?:[^.,;:!?\n]|(?<=\d)[.,:](?=\d)|(?<=\bdr)\.|(?<=\bdra)\.|(?<=\bcond)\.|(?<=\bestac)\.)+)"
    r"([.,;:!?\s]*)",
    re.IGNORECASE,
)
_SLASH = re.compile(r"(?<=[^\W\d]{2}) [/|] (?=[^\W\d]{2})")
_CONJUNCTION = re.compile(r" (?:e|mas|ah e|e tb|e tbm|e também|\+) ", re.IGNORECASE)


@lru_cache(maxsize=256)
def _has_question_form(text: str) -> bool:
    if _ASIDE.search(text) or is_dismissal(text):
        return False
    return bool(_OPENS_QUESTION.match(text) or _HOLDS_QUESTION.search(text))


@lru_cache(maxsize=256)
def _has_statement_form(text: str) -> bool:
    if _has_question_form(text):
        return False
    return is_dismissal(text) or bool(_TELLS.search(text) or _ASIDE.search(text))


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
    def dismisses(self) -> bool:
        """It names a thing only to set it aside."""
        return not self.marked and is_dismissal(self.plain)

    @property
    def tells(self) -> bool:
        """Plainly a statement. With no question mark, many clauses are neither."""
        return not self.marked and _has_statement_form(self.plain)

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
        before, after = text[start : conjunction.start()], text[conjunction.end() :]
        if " " in before and _starts_anew(before, conjunction[0], after[:_OPENING_CHARS]):
            yield from _unjoined_parts(before)
            start = conjunction.end()
    yield from _unjoined_parts(text[start:])


def _starts_anew(before: str, conjunction: str, after: str) -> bool:
    if _STARTS_ANEW.match(plain(after)):
        return True
    # "Não ligo pra wifi e café" sets both aside.
    is_dismissed = len(before) <= _OPENING_CHARS and Clause(before).dismisses
    return is_dismissed and (conjunction.lower() == " mas " or Clause(after).asks)


def _unjoined_parts(text: str) -> list[str]:
    """Cuts where a question follows with nothing between: "moro longe tem wifi tem café"."""
    for start, announced in islice(_openings(text[:_DICTATED_CHARS]), _MOST_OPENINGS):
        before, after = Clause(text[:start].strip()), text[start:]
        if _UNFINISHED.search(before.plain) or (
            not announced and _AWAITS_VERB.search(before.plain)
        ):
            continue
        if announced or before.dismisses or _changes_subject(before, after):
            return [before.text, *_unjoined_parts(after)]
    return [text]


def _openings(text: str) -> Iterator[tuple[int, bool]]:
    """Where a question could begin, and whether it says so itself, as "queria saber" does."""
    starts: dict[int, int] = {}
    spelled = ""
    for token in tokens(text)[_SHORTEST_PART:]:
        starts[len(spelled)] = token.start
        spelled += _in_full(token.text)
    for opening in _OPENING.finditer(spelled):
        if opening.start() in starts:
            yield starts[opening.start()], bool(_ANNOUNCES.match(spelled, opening.start()))


@lru_cache(maxsize=8192)
def _in_full(word: str) -> str:
    return "".join(f"{each} " for each in chat_words(word))


def _changes_subject(before: Clause, after: str) -> bool:
    named = cues(before.plain).named.keys()
    is_preamble = not before.asks and len(before.plain.split()) >= _SHORTEST_STORY
    stands_alone = before.tells or is_preamble or (before.asks and named)
    return bool(stands_alone and cues(plain(after[:_OPENING_CHARS])).named.keys() - named)


def clauses(message: str) -> list[Clause]:
    """
    >>> [clause.written for clause in clauses("Oi Ju, tem wifi e qdo cai o pagamento?")]
    ['tem wifi', 'qdo cai o pagamento?']
    """
    found = []
    for body, stop in _CLAUSE.findall(_SLASH.sub("; ", compose(message))):
        parts = list(_run_on_parts(" ".join(body.split())))
        for at, part in enumerate(parts, start=1):
            text = _without_lead_in(part)
            if plain(text) and not _COURTESY.fullmatch(plain(text)):
                found.append(Clause(text, marked="?" in stop and at == len(parts)))
    mistaken = withdrawn([clause.plain for clause in found])
    return [clause for at, clause in enumerate(found) if at not in mistaken]
