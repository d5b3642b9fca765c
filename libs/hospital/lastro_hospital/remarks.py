"""What an answer says in passing about other amenities: "tem, e tem café na copa"."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from lastro_hospital.cues import ANSWERS, cue, says
from lastro_hospital.glossary import terms_in
from lastro_hospital.matters import matter_of
from lastro_hospital.topics import AMENITIES, SHIPPED, Topic
from lastro_portuguese.clauses import Clause, Word, clauses, plain

_THINGS = [SHIPPED.by_name[name] for name in sorted(AMENITIES) if SHIPPED.by_name[name].is_thing]
_NAMED = {term: topic for topic in _THINGS for term in topic.names}
_NAMED |= {term: SHIPPED.by_name[name] for term, name in ANSWERS["stands_for"].items()}
_SIGNS = {term: SHIPPED.by_name[name] for term, name in ANSWERS["signs_of"].items()}
_JOINS = ("e", "mas", "nem", "ou")


@dataclass(frozen=True)
class Remark:
    topic: Topic
    text: str
    start: int
    end: int
    answers_too: bool
    """It is a list that has what was asked: "tem café, wifi e ar"."""


@dataclass(frozen=True)
class _Piece:
    """A clause or a part of one, with the words on either side of the amenity that it names."""

    clause: Clause
    topic: Topic | None = None
    before: str = ""
    after: str = ""

    @property
    def opens(self) -> bool:
        return self.topic is not None and (
            not self.before or bool(cue("remark_opening").match(self.before))
        )

    @property
    def is_item(self) -> bool:
        is_bare = not self.after and not cue("terms", "has").search(self.before)
        is_bare = is_bare and "sem" not in self.before.split()
        return self.opens and is_bare and ":" not in self.clause.stop

    @property
    def states(self) -> bool:
        is_label = not self.after and ":" in self.clause.stop
        has = cue("has_or_lacks").search(self.before) or cue("remark_predicate").match(self.after)
        return self.opens and "?" not in self.clause.stop and bool(is_label or has)


@lru_cache(maxsize=2048)
def remarks_in(text: str, question: str) -> tuple[Remark, ...]:
    """One for each amenity, other than the one asked about, that is the subject of a clause."""
    asked = matter_of(question).topic
    pieces = [_piece(it) for clause in clauses(text) for it in _cut(clause)]
    # To "onde é a integração?", "refeitório no térreo" is the answer.
    is_open = asked and asked.name not in AMENITIES and cue("open_question").search(plain(question))
    found: dict[str, Remark] = {}
    for span in _spans(pieces):
        if asked and asked.name in ANSWERS["rooms"] and span[0].before.endswith("sem"):
            continue
        topics = [it.topic for it in span if it.topic and it.opens]
        start = next(w.start for it in span for w in it.clause.words if w.text not in ("e", "mas"))
        end = span[-1].clause.end
        answers_too = asked in topics or bool(is_open and span[0] is pieces[0])
        for topic in (it for it in topics if it is not asked):
            found.setdefault(topic.name, Remark(topic, text[start:end], start, end, answers_too))
    return tuple(found.values())


def _spans(pieces: Sequence[_Piece]) -> Iterator[list[_Piece]]:
    """Each runs to the end of its sentence or to the next amenity, so that no condition is lost."""
    span: list[_Piece] = []
    for piece in pieces:
        if span and piece.opens and piece.topic is not span[0].topic and not piece.is_item:
            yield span
            span = []
        if span or piece.states:
            span.append(piece)
        if span and any(mark in piece.clause.stop for mark in ".;!?\n/•"):
            yield span
            span = []
    if span:
        yield span


def _piece(clause: Clause) -> _Piece:
    for name in ANSWERS["remark_subjects"]:
        if cue("remark_subjects", name).match(clause.plain):
            return _Piece(clause, SHIPPED.by_name[name], after="é")
    named = _NAMED if says("lacks", clause.plain) else _NAMED | _SIGNS
    term = next((it for it in terms_in(clause.words) if it.name in named), None)
    if term is None:
        return _Piece(clause)
    before = " ".join(word.text for word in clause.words if word.end <= term.start)
    after = " ".join(word.text for word in clause.words if word.start >= term.end)
    return _Piece(clause, named[term.name], before, after)


def _cut(clause: Clause) -> Iterator[Clause]:
    words = clause.words
    cuts = [at for at in range(1, len(words)) if _begins_anew(words, at)]
    for start, end in pairwise([0, *cuts, len(words)]):
        yield Clause(words[start:end], clause.stop if end == len(words) else "")


def _begins_anew(words: Sequence[Word], at: int) -> bool:
    """At an "e" or a "mas" that brings in an amenity, or at "café tem" with no comma before it."""
    ahead = Clause(tuple(words[at : at + 8]))
    if words[at].text in _JOINS:
        return _piece(ahead).opens
    if not cue("remark_break").match(ahead.plain) or cue("leads_on").fullmatch(words[at - 1].text):
        return False
    piece, behind = _piece(Clause(ahead.words[:3])), _piece(Clause(tuple(words[at - 1 : at])))
    is_its_verb = piece.before and behind.topic and at < 2
    return piece.states and not is_its_verb and piece.before in ("", "o", "a", "tem", "nao tem")
