"""Finding a catalog's phrases among a request's words, however they are inflected."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from lastro_portuguese.text import fold
from lastro_query_interpreter.catalog.inflection import is_verb, keys, names_something_done
from lastro_query_interpreter.catalog.model import TEMPORAL
from lastro_query_interpreter.language.grammar import known_words, phrases_at
from lastro_query_interpreter.language.lexicon import Sense
from lastro_query_interpreter.language.scanning import Word, scan

_SILENT = frozenset({"article", "of", "in", "be"})
# "Produtos com tags" is not the table produtos_tags, so these are passed over only if written.
_WEIGHTY = frozenset({"per", "by", "with", "for"})
_DEFINITE = frozenset({"do", "da", "dos", "das"})
_PREPOSITIONS = frozenset({"com", "por", "pelo", "pela", "pra"})


class Match(NamedTuple):
    sense: Sense
    end: int
    cost: int


class _Entry(NamedTuple):
    words: list[Word]
    gaps: frozenset[str]
    sense: Sense
    last: str
    """Its last word's root, which most requests lack."""


class Index:
    def __init__(self, entries: Iterable[tuple[str, Sense]]) -> None:
        self._entries: dict[str, list[_Entry]] = defaultdict(list)
        self.spellings: dict[str, str] = {}
        for phrase, sense in dict.fromkeys(entries):
            words = scan(phrase)
            kept = [word for word in words if not _is_link(word)] or words
            if kept:
                is_joined = any(word.text in _PREPOSITIONS for word in words[1:])
                gaps = _SILENT | _WEIGHTY if is_joined else _SILENT
                self._entries[kept[0].root].append(_Entry(kept, gaps, sense, kept[-1].root))
                self.spellings |= {word.text: word.raw for word in kept if word.kind == "word"}

    def matches(self, words: Sequence[Word]) -> list[list[Match]]:
        """Those that start at each word."""
        roots = [word.root for word in words]
        found = [self._at(words, roots, at) for at in range(len(words))]
        return [list(_preferred(words, found, at)) if here else [] for at, here in enumerate(found)]

    def _at(self, words: Sequence[Word], roots: list[str], at: int) -> list[Match]:
        word = words[at]
        if word.kind == "quoted":
            inner = scan(word.raw)
            found = self._at(inner, [each.root for each in inner], 0) if inner else []
            whole = (m for m in found if m.end == len(inner) and m.sense.kind == "term")
            return [match._replace(end=at + 1) for match in whole if not match.cost]
        best: dict[tuple[Sense, int], int] = {}
        for entry in self._entries.get(roots[at], ()):
            if entry.last in roots and (match := _match(entry, words, at)):
                best[match[:2]] = min(match.cost, best.get(match[:2], match.cost))
        if best:
            return [Match(sense, end, cost) for (sense, end), cost in best.items()]
        if word.kind != "word" or word.text in known_words() or at + 1 == len(words):
            return []
        text = word.text + words[at + 1].text  # "check-in" is "checkin"
        joined = replace(word, text=text, keys=keys(text))
        found = self._at([joined], [joined.root], 0)
        return [match._replace(end=at + 2) for match in found if not match.cost]


def _is_link(word: Word) -> bool:
    roles = {phrase.role for phrase in phrases_at([word], 0)}
    is_small = bool(roles & {"article", "of", "in"}) and not (word.raw.isupper() and word.proper)
    return is_small or word.text in _PREPOSITIONS or word.text == "-"


def _match(entry: _Entry, words: Sequence[Word], at: int) -> Match | None:
    cost = 0
    for n, ours in enumerate(entry.words):
        while n and at < len(words) and words[at].root != ours.root:
            ends = [p.end for p in phrases_at(words, at) if p.role in entry.gaps]
            if not ends and words[at].text != "-":
                return None
            at = ends[0] if ends else at + 1
        looseness = _looseness(words[at], ours, entry) if at < len(words) else None
        if looseness is None and entry.sense.kind in ("table", "role") and at + 1 < len(words):
            # "A médica Helena" is picked by her name, so her gender drops no condition.
            is_named = words[at + 1].proper and words[at].keys[1] == ours.keys[1]
            looseness = 0 if is_named else None
        if looseness is None:
            return None
        cost, at = max(cost, looseness), at + 1
    return Match(entry.sense, at, cost + entry.sense.cost)


def _looseness(said: Word, ours: Word, entry: _Entry) -> int | None:
    """0 for the same word, 1 for a relative of it, and None for another."""
    sense, is_alone = entry.sense, len(entry.words) == 1
    if sense.kind == "term" and is_alone and len(ours.text) <= 2 and said.text in known_words():
        return 0 if said.raw.isupper() and said.text == ours.text else None  # "SE", the state
    if said.keys[0] != ours.keys[0] and any(p.role in ("be", "ask") for p in phrases_at([said], 0)):
        return None  # "estou" is no "estado"
    if sense.kind == "verb":
        is_stated = sense.link is not None and said.keys[0] == ours.keys[0]
        is_inflected = is_verb(said.text) and said.keys[0] != ours.keys[0]
        return 0 if is_stated or is_inflected or (sense.link and is_alone) else None
    if said.keys[0] == ours.keys[0]:
        return 0
    if sense.kind in ("table", "role", "filler", "unit"):
        return None  # "aluna" is not any "aluno"
    if sense.kind == "term" and any(keys(fold(n))[0] == said.keys[0] for n in sense.table.synonyms):
        return None  # nor is "aluno" the term "aluna"
    is_noun = sense.kind == "column" and sense.column and sense.column.type != "boolean"
    has_verb = is_verb(said.text) or is_verb(ours.text)
    if said.keys[1] == ours.keys[1]:
        return 1 if is_noun and not has_verb else 0
    if sense.kind == "term":
        return 1 if not is_alone or names_something_done(said.text) else None
    is_date = sense.column is not None and sense.column.type in TEMPORAL
    return 1 if has_verb or is_date else None


def _has_closer(match: Match, others: list[Match]) -> bool:
    """ "Cilindros" is no relative of "cilindrada" where a column is called just that."""
    ours = match.sense
    same = (m for m in others if m.end == match.end and m.sense.table is ours.table)
    return any(m.sense.kind == ours.kind == "column" and m.cost == m.sense.cost for m in same)


def _preferred(words: Sequence[Word], found: list[list[Match]], at: int) -> Iterator[Match]:
    """Settles the overlaps that docs/catalog.md lists."""
    here = found[at]
    tables = {match.end for match in here if match.sense.kind == "table" and not match.cost}
    furthest = max([match.end for match in here])
    for match in here:
        sense, end, cost = match
        if sense.kind == "table" and end > at + 1:
            inside = [(n, m.sense) for n in range(at + 1, end) for m in found[n] if m.end == end]
            if any(s.kind == "table" and words[n - 1].text in _DEFINITE for n, s in inside):
                continue  # "itens do pedido 77" names two tables
            heads = {
                m.sense.table.full_name for m in here if m.sense.kind == "table" and m.end < end
            }
            cost += any(s.kind == "term" and s.table.full_name in heads for _, s in inside)
        elif cost > sense.cost and (end in tables or _has_closer(match, here)):
            continue  # "pagamento" is the table, and no relative of "pago"
        elif sense.kind in ("term", "column") and end < furthest:
            others = (
                m for m in here if m.sense.kind == sense.kind and m.sense.table is sense.table
            )
            cost += 2 * any(other.end > end and other.cost <= cost for other in others)
        yield Match(sense, end, cost)
