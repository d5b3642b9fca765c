"""A request's words, with all that each could mean. The parser picks among them."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from datetime import date
from functools import cached_property, wraps
from itertools import pairwise
from typing import Any, Concatenate, ParamSpec, TypeVar

from lastro_portuguese.dates import DATE_WORDS
from lastro_portuguese.numbers import NUMBER_WORDS
from lastro_query_interpreter.catalog.model import Catalog, Table
from lastro_query_interpreter.language.failures import Unreadable
from lastro_query_interpreter.language.grammar import Phrase, phrases_at
from lastro_query_interpreter.language.lexicon import Kind, Sense, entries
from lastro_query_interpreter.language.matching import Index, Match
from lastro_query_interpreter.language.routes import Route, routes_from
from lastro_query_interpreter.language.scanning import Word
from lastro_query_interpreter.plan import Plan

P = ParamSpec("P")
T = TypeVar("T")

Span = tuple[int, int]

_FIGURES = DATE_WORDS | NUMBER_WORDS | {"r$"}
_MOST_STEPS = 20_000
_LONGEST_PHRASE = 8


class Vocabulary:
    """A catalog, ready to be read against."""

    def __init__(self, catalog: Catalog, learned: Iterable[tuple[str, Sense]] = ()) -> None:
        self.catalog = catalog
        self.index = Index([*entries(catalog), *learned])
        self._routes: dict[Table, dict[Table, list[Route]]] = {}

    def routes(self, source: Table, target: Table) -> list[Route]:
        if source not in self._routes:
            self._routes[source] = routes_from(source, self.catalog) | {source: [()]}
        return self._routes[source].get(target, [])


class Sentence:
    """Its methods take a word's index, and find nothing outside the sentence."""

    def __init__(
        self,
        words: Sequence[Word],
        vocabulary: Vocabulary,
        today: date,
        previous: Plan | None = None,
    ) -> None:
        self.words, self.vocabulary, self.today, self.previous = words, vocabulary, today, previous
        self.catalog = vocabulary.catalog
        self.size = len(words)
        self.texts = [word.text for word in words]
        self.matches = vocabulary.index.matches(words)
        self.phrases = [
            [] if word.proper and self._is_name(n) else phrases_at(words, n)
            for n, word in enumerate(words)
        ]
        self._roles = {
            n: {each.role for each in found} for n, found in enumerate(self.phrases) if found
        }
        self._all_roles = set[str]().union(*self._roles.values())
        self.signs = [self._signs(at) for at in range(self.size)]
        """What each word may start: its roles, its kinds in the catalog, "figure" or "name"."""
        self.furthest = 0
        """How far any reading got."""
        self.memo: dict[Hashable, Any] = {}

    @cached_property
    def tables(self) -> list[Table]:
        """Those that some word may be about."""
        senses = (match.sense for found in self.matches for match in found)
        return list(dict.fromkeys(sense.table for sense in senses if sense.kind != "filler"))

    def routes(self, source: Table, target: Table) -> list[Route]:
        """In "titulares com mais de 3 turmas" the role tells which link leads on."""
        found = self.vocabulary.routes(source, target)
        if len(found) < 2:
            return found
        roles = (
            m.sense.link for at in range(self.size) for m in self.senses(at, "role", table=source)
        )
        backs = [self.catalog.reverse(link) for link in roles if link and link.forward]
        return [route for route in found if route[0] in backs] or found

    def text(self, at: int) -> str:
        return self.texts[at] if 0 <= at < self.size else ""

    def raw(self, start: int, end: int) -> str:
        """As it was typed."""
        words = list({word.start: word for word in self.words[start:end]}.values())
        gaps = (" " * (first.end < second.start) for first, second in pairwise(words))
        return "".join(word.raw + next(gaps, "") for word in words)

    def roles(self, at: int) -> set[str]:
        return self._roles.get(at) or set()

    def has(self, at: int, *roles: str) -> bool:
        """A phrase with one of these roles starts here."""
        return at in self._roles and not self._roles[at].isdisjoint(roles)

    def holds(self, *roles: str, start: int = 0, end: int | None = None) -> bool:
        if self._all_roles.isdisjoint(roles):
            return False
        stop = self.size if end is None else end
        return any(start <= at < stop for at in self.places(*roles))

    def said(self, at: int, *roles: str) -> list[Phrase]:
        if at not in self._roles or self._roles[at].isdisjoint(roles):
            return []
        return [phrase for phrase in self.phrases[at] if phrase.role in roles]

    def ends(self, at: int, *roles: str) -> list[int]:
        if at not in self._roles or self._roles[at].isdisjoint(roles):
            return []
        return [*{phrase.end: 0 for phrase in self.phrases[at] if phrase.role in roles}]

    def maybe(self, at: int | Iterable[int], *roles: str) -> list[int]:
        """Every place reached by passing over such words, or over none."""
        places = [at] if isinstance(at, int) else list(at)
        for place in places:
            if place in self._roles and not self._roles[place].isdisjoint(roles):
                places += [end for end in self.ends(place, *roles) if end not in places]
        return places

    def places(self, *roles: str) -> list[int]:
        """Where the phrases with these roles start."""
        if self._all_roles.isdisjoint(roles):
            return []
        return [at for at, own in self._roles.items() if not own.isdisjoint(roles)]

    def senses(self, at: int, *kinds: Kind, table: Table | None = None) -> list[Match]:
        if not (0 <= at < self.size and self.matches[at]):
            return []
        return [
            match
            for match in self.matches[at]
            if match.sense.kind in kinds and (table is None or match.sense.table is table)
        ]

    def is_known(self, at: int) -> bool:
        """Some phrase of the language or of the catalog covers it."""
        is_figure = self.texts[at] in _FIGURES
        return bool(is_figure or self.phrases[at] or self.matches[at]) or self.is_inside(at)

    def is_inside(self, at: int) -> bool:
        earlier = range(max(at - _LONGEST_PHRASE, 0), at)
        phrases = (each.end for n in earlier for each in self.phrases[n])
        names = (each.end for n in earlier for each in self.matches[n])
        return max((*phrases, *names), default=0) > at

    def reworded(self, words: Sequence[Word]) -> "Sentence":
        return Sentence(words, self.vocabulary, self.today, self.previous)

    def without(self, spans: Iterable[Span]) -> "Sentence":
        gone = {at for start, end in spans for at in range(start, end)}
        kept = [word for at, word in enumerate(self.words) if at not in gone]
        return self.reworded(kept) if gone else self

    def _signs(self, at: int) -> set[str]:
        word = self.words[at]
        signs = {*self._roles.get(at, ())}
        for match in self.matches[at]:
            signs.add(match.sense.kind)
        if word.text in _FIGURES or word.kind != "word":
            signs.add("figure")
        if word.proper:
            signs.add("name")
        return signs

    def _is_name(self, at: int) -> bool:
        """Capitals make "São" and "SE" no small words."""
        word = self.words[at]
        if word.raw.isupper():
            return bool(self.senses(at, "term")) or (len(word.raw) == 2 and at == self.size - 1)
        return any(each.proper for each in self.words[at + 1 : at + 2]) and (
            word.text == "sao" or not any(p.role == "title" for p in phrases_at(self.words, at))
        )


def rule(
    parser: Callable[Concatenate[Sentence, P], Iterable[T]],
) -> Callable[Concatenate[Sentence, P], list[T]]:
    """A grammar rule yields each way to read on from a place, and is worked out once."""

    @wraps(parser)
    def remembered(s: Sentence, /, *args: P.args, **named: P.kwargs) -> list[T]:
        key = (parser, args, *named.values()) if named else (parser, args)
        found: list[T] | None = s.memo.get(key)
        if found is None:
            if len(s.memo) > _MOST_STEPS:
                raise Unreadable("too long")
            found = s.memo[key] = list(parser(s, *args, **named))
        return found

    return remembered


def when(holds: object, *values: T) -> Iterator[T]:
    return iter(values if holds else ())
