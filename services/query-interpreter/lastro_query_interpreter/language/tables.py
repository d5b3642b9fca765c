"""Stage 3: which tables a sentence names, or implies."""

from collections.abc import Iterator
from dataclasses import dataclass

from lastro_query_interpreter.catalog.model import Table
from lastro_query_interpreter.language.grammar import Sentence
from lastro_query_interpreter.language.lexicon import ColumnSense, TermSense
from lastro_query_interpreter.language.phrases import Closeness, Hit
from lastro_query_interpreter.language.vocabulary import Vocabulary


@dataclass(frozen=True, slots=True)
class Mention:
    table: Table
    start: int
    end: int
    rivals: tuple[Table, ...] = ()
    """Other tables with just the same name, in other schemas."""


def mentions(sentence: Sentence, vocabulary: Vocabulary) -> list[Mention]:
    found: list[Mention] = []
    for at in sentence.starts():
        matched = vocabulary.tables.match(sentence, at)
        if not matched or (found and at < found[-1].end):
            continue
        hits = [
            hit
            for hit in matched
            if hit.end >= sentence.phrase(at)[1] and hit.closeness == Closeness.SAME
        ]
        if hits:
            best = _choose(hits, sentence, vocabulary)
            tied = (h for h in hits if (h.end, h.closeness) == (best.end, best.closeness))
            rivals = tuple(hit.meaning for hit in tied if hit.meaning is not best.meaning)
            found.append(Mention(best.meaning, at, best.end, rivals))
    return found


def implied(sentence: Sentence, vocabulary: Vocabulary) -> tuple[frozenset[str], list[int]]:
    """The tables that have every catalog phrase of the sentence, and where the phrases are."""
    owners: list[frozenset[str]] = []
    places: list[int] = []
    for at in sentence.starts():
        hits = vocabulary.owners.match(sentence, at) if not places or at > places[-1] else []
        if hits and hits[-1].end >= sentence.phrase(at)[1]:
            longest = [hit for hit in hits if hit.end == hits[-1].end]
            close = [hit for hit in longest if hit.closeness > Closeness.ROOT] or longest
            owners.append(frozenset().union(*(hit.meaning for hit in close)))
            places += range(at, hits[-1].end)
    return (frozenset.intersection(*owners) if owners else frozenset()), places


def _choose(hits: list[Hit[Table]], sentence: Sentence, vocabulary: Vocabulary) -> Hit[Table]:
    """The longest name, unless it also reads as a shorter one and a term of that other table.

    "Faturas fechadas" is then "faturas" that are "fechadas", as long as no column is named
    that only the longer one has.
    """
    if len(hits) == 1:
        return hits[0]
    long = max(hits, key=lambda hit: (hit.end, hit.closeness))
    for short in hits:
        if short.end < long.end and short.meaning is not long.meaning:
            index = vocabulary.lexicon(short.meaning).index
            rest = index.match(sentence, sentence.past_links(short.end))
            if any(isinstance(h.meaning, TermSense) and h.end == long.end for h in rest):
                exclusive = _exclusive_columns(sentence, long, short.meaning, vocabulary)
                return long if any(exclusive) else short
    return long


def _exclusive_columns(
    sentence: Sentence, name: Hit[Table], other: Table, vocabulary: Vocabulary
) -> Iterator[bool]:
    ours, theirs = vocabulary.lexicon(name.meaning).index, vocabulary.lexicon(other).index
    for at in sentence.starts():
        floor = max((hit.end for hit in theirs.match(sentence, at)), default=at)
        for hit in ours.match(sentence, at):
            is_column = isinstance(hit.meaning, ColumnSense) and hit.closeness > Closeness.ROOT
            yield is_column and hit.end > floor and hit.end >= sentence.phrase(at)[1]
