"""A doctor's message as parts, each of which asks one thing or tells one."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import accumulate, pairwise

from lastro_hospital.glossary import GRAMMAR, Term, is_listed, terms_in
from lastro_portuguese.clauses import Clause, clauses
from lastro_portuguese.patterns import any_of
from lastro_portuguese.text import compose


def pattern(expressions: list[str]) -> re.Pattern[str]:
    return any_of(expressions, GRAMMAR["terms"])


_RUN_ON, _REMARK = pattern(GRAMMAR["run_on"]), pattern(GRAMMAR["remark"])
_ASKS_HOW = pattern(GRAMMAR["asks_how"])
_REASON, _SUPPOSES = pattern(["<because>"]), pattern(GRAMMAR["supposes"])
_COURTESY, _ASKS, _TELLS, _NEW_QUESTION, _DISMISSES, _OWN_AFFAIR, _ELSEWHERE = (
    pattern(GRAMMAR[key])
    for key in ("courtesy", "asks", "tells", "new_question", "dismisses", "own_affair", "elsewhere")
)
_BEGINNING = 32


@dataclass(frozen=True, eq=False)
class Part:
    clause: Clause
    text: str
    """As it was written."""

    @cached_property
    def plain(self) -> str:
        return self.clause.plain

    @cached_property
    def terms(self) -> list[Term]:
        return terms_in(self.clause.words)

    @property
    def is_marked(self) -> bool:
        return "?" in self.clause.stop

    @cached_property
    def asks(self) -> bool:
        is_a_reason = _REASON.match(self.plain)
        return self.is_marked or bool(
            _ASKS.search(self.plain) and not (self.dismisses or is_a_reason)
        )

    @cached_property
    def tells(self) -> bool:
        """Plainly a statement. With no question mark, many parts are neither."""
        return not self.asks and (bool(_TELLS.search(self.plain)) or self.dismisses)

    @property
    def supposes(self) -> bool:
        """As "se a balsa parar" does, before the question that it leads to."""
        return not self.is_marked and bool(_SUPPOSES.match(self.plain))

    @property
    def lists_choices(self) -> bool:
        return " ou " in self.plain and not _ASKS.search(self.plain)

    @cached_property
    def dismisses(self) -> bool:
        return not self.is_marked and bool(_DISMISSES.search(self.plain))

    @cached_property
    def is_own_affair(self) -> bool:
        """Not "pra onde mando minha nota?", since its answer holds for anyone."""
        return bool(_OWN_AFFAIR.search(self.plain)) and not self.asks_how

    @cached_property
    def asks_how(self) -> bool:
        return bool(_ASKS_HOW.search(self.plain))

    @cached_property
    def is_elsewhere(self) -> bool:
        return bool(_ELSEWHERE.search(self.plain))


@lru_cache(maxsize=512)
def parts_of(message: str) -> tuple[Part, ...]:
    """
    >>> [part.text for part in parts_of("Oi Ju, tem wifi e qdo cai o pagamento?")]
    ['tem wifi', 'e qdo cai o pagamento']
    """
    message = compose(message)
    pieces: list[Clause] = []
    for whole in clauses(message):
        # "E aí?" is a greeting, except after a story, where it asks what to do.
        pieces += [whole] if pieces and whole.plain == GRAMMAR["what_now"] else _pieces(whole)
    return tuple(Part(it, message[it.start : it.end]) for it in pieces)


def written(parts: list[Part]) -> str:
    """Parts as one text, which reads back as the same parts."""
    stops = ("?" if part.is_marked else "," for part in parts)
    return " ".join(part.text + stop for part, stop in zip(parts, stops, strict=True)).rstrip(",")


def _pieces(clause: Clause) -> list[Clause]:
    """People often leave out the punctuation between a remark and a question."""
    pieces = [it for piece in _cut(clause) for it in _run_together(_without_courtesy(piece))]
    if len(pieces) < 2 or "?" not in clause.stop:
        return pieces
    # The mark is for what asks, and not for a remark that trails it: "tem rampa tô de muleta?".
    bare = [Part(Clause(piece.words), "") for piece in pieces]
    is_trailed = bare[-1].tells and _REMARK.match(bare[-1].plain) and any(it.asks for it in bare)
    last = max(at for at, it in enumerate(bare) if it.asks or not is_trailed)
    return [
        Clause(it.clause.words, clause.stop if at == last or it.plain.startswith("é ") else "")
        if at <= last
        else it.clause
        for at, it in enumerate(bare)
    ]


def _run_together(clause: Clause) -> Iterator[Clause]:
    while found := _RUN_ON.match(_beginning(clause)):
        length = found[0].count(" ") + 1
        yield Clause(clause.words[:length])
        clause = Clause(clause.words[length:], clause.stop)
    if clause.words:
        yield clause


def _beginning(clause: Clause) -> str:
    """Enough for any expression that is matched from the start, so that a long clause is cheap."""
    return (clause if len(clause.words) <= _BEGINNING else Clause(clause.words[:_BEGINNING])).plain


def _cut(clause: Clause) -> Iterator[Clause]:
    if not (openings := [match.start() for match in _NEW_QUESTION.finditer(clause.plain)]):
        yield clause
        return
    offsets = accumulate((len(word.text) + 1 for word in clause.words), initial=0)
    index = {offset: at for at, offset in enumerate(offsets)}
    found = (index.get(opening, 0) for opening in openings)
    for start, end in pairwise([0, *(at for at in found if at > 1), len(clause.words)]):
        yield Clause(clause.words[start:end], clause.stop if end == len(clause.words) else "")


def _without_courtesy(clause: Clause) -> Clause:
    greeted = False
    while clause.words and (found := _COURTESY.match(_beginning(clause))):
        clause, greeted = Clause(clause.words[found[0].count(" ") + 1 :], clause.stop), True
    first = clause.words[0] if greeted and clause.words else None
    is_a_name = first and first.written.istitle() and not is_listed(first.text)
    return Clause(clause.words[1:], clause.stop) if is_a_name else clause
