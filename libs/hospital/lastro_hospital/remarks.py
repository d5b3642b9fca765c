"""What an answer says in passing about other amenities: "tem, e tem café na copa"."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise

from lastro_hospital.cues import cue
from lastro_hospital.glossary import Term, terms_in
from lastro_hospital.matters import matter_of
from lastro_hospital.topics import AMENITIES, SHIPPED, Topic
from lastro_portuguese.clauses import Clause, clauses, plain

_NAMED = {
    term: SHIPPED.by_name[name]
    for name in sorted(AMENITIES)
    for term in SHIPPED.by_name[name].names
}
_NAMED |= dict.fromkeys(("almoço", "jantar"), SHIPPED.by_name["refeicao"])
_JOINS = frozenset({"e", "mas", "nem", "ou"})


@dataclass(frozen=True)
class Remark:
    topic: Topic
    text: str
    start: int
    end: int
    is_in_a_list: bool = False
    """Its words are about other things too: "tem café, wifi e ar"."""


@lru_cache(maxsize=2048)
def remarks_in(text: str, question: str) -> tuple[Remark, ...]:
    """One for each amenity, other than the one asked about, that is the subject of a clause."""
    asked = matter_of(question).topic
    pieces = [piece for clause in clauses(text) for piece in _cut(clause)]
    found: dict[str, Remark] = {}
    at = 0
    while at < len(pieces):
        topic, end = _subject(pieces[at]), at + 1
        if topic is None:
            at = end
            continue
        topics = [topic]
        while end < len(pieces) and not _ends_sentence(pieces[end - 1]):
            following = _subject(pieces[end])
            if (
                (following
                and not _is_bare(pieces[end]))
                or (not following
                and _names_amenity(pieces[end], topic))
            ):
                break
            topics += [following] if following else []
            end += 1
        span = pieces[at:end]
        if _stands_alone(span):
            start = next(w.start for w in span[0].words if w.text not in ("e", "mas"))
            remark = Remark(topic, text[start : span[-1].end], start, span[-1].end, asked in topics)
            found |= {
                it.name: replace(remark, topic=it)
                for it in topics
                if it is not asked and it.name not in found
            }
        at = end
    # "Tem cama, chuveiro e wifi" describes the room that was asked about, and not the hospital.
    is_elsewhere = asked is None or asked.name not in AMENITIES
    return (
        ()
        if is_elsewhere and cue("open_question").search(plain(question))
        else tuple(found.values())
    )


def _cut(clause: Clause) -> Iterator[Clause]:
    """Also at an "e" or a "mas" that brings in an amenity."""
    words = clause.words
    cuts = [
        at
        for at, word in enumerate(words)
        if at and word.text in _JOINS and _subject(Clause(words[at:]))
    ]
    for start, end in pairwise([0, *cuts, len(words)]):
        yield Clause(words[start:end], clause.stop if end == len(words) else "")


def _named(clause: Clause) -> Term | None:
    return next((term for term in terms_in(clause.words) if term.name in _NAMED), None)


def _subject(clause: Clause) -> Topic | None:
    term = _named(clause)
    if term is None:
        return None
    opening = " ".join(word.text for word in clause.words if word.end <= term.start)
    return _NAMED[term.name] if not opening or cue("remark_opening").match(opening) else None


def _names_amenity(clause: Clause, topic: Topic) -> bool:
    term = _named(clause)
    return term is not None and _NAMED[term.name] is not topic


def _is_bare(clause: Clause) -> bool:
    term = _named(clause)
    others = (w.text for w in clause.words if term and not term.start <= w.start < term.end)
    return not clause.stop.startswith(":") and all(
        word in (*_JOINS, "sala", "de") for word in others
    )


def _ends_sentence(clause: Clause) -> bool:
    return any(mark in clause.stop for mark in ".;!?\n/")


def _stands_alone(span: Sequence[Clause]) -> bool:
    first, term = span[0], _named(span[0])
    before = " ".join(w.text for w in first.words if term and w.end <= term.start)
    after = " ".join(w.text for w in first.words if term and w.start >= term.end)
    if not after and first.stop.startswith(":") and len(span) > 1:
        return True
    return bool(cue("has_or_lacks").search(before) or cue("remark_predicate").match(after))
