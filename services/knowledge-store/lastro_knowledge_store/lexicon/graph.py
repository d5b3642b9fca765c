"""Bounded walks over the graph. They go from sense to sense, never across a word's homonyms."""

from collections.abc import Collection, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from lastro_contracts.concepts import (
    ConceptPath,
    GraphQuery,
    Node,
    PathQuery,
    RelationType,
    Subgraph,
)
from lastro_database.pool import Connection
from lastro_knowledge_store.lexicon.concepts import (
    Entry,
    definitions_of,
    distinct,
    edges_from,
    sole_senses,
)
from lastro_knowledge_store.lexicon.identity import word_node
from lastro_knowledge_store.lexicon.records import Edge, Place
from lastro_knowledge_store.lexicon.spelling import spelled

_MAX_FRONTIER = 200
_MAX_RELATIONS = 300
_TO_A_CLASS = (RelationType.KIND_OF, RelationType.EXAMPLE)


class Terminal(NamedTuple):
    """Where a path starts or ends."""

    term: str
    places: list[Place]
    others: list[Place]
    """Those of the word's other meanings."""

    @classmethod
    def of(cls, entry: Entry) -> "Terminal":
        term = entry.sense.term
        every = [*(m.place for m in entry.meanings), Place(word_node(term, curated=False), term)]
        return cls(term, entry.places, [place for place in every if place not in entry.places])


class _Walk:
    """A breadth-first search that remembers the edges which led to each node."""

    def __init__(self, term: str, places: Sequence[Place], upward: bool | None = None) -> None:
        self.trails: dict[int, list[Edge]] = {place.node: [] for place in places}
        self.frontier = {place: Place(place.node, term) for place in places}
        """From a place to read, to the place that it stands for."""
        self.upward = upward
        """Whether it keeps to the way from kinds to their classes, or to the way back."""
        self._sole: dict[int, Place] = {}

    async def step(self, db: Connection, types: Collection[RelationType] = ()) -> list[Edge]:
        """Go one relation further, and return every edge that leaves the frontier."""
        frontier = dict(islice(self.frontier.items(), _MAX_FRONTIER))
        names = {place.node: name for place, name in frontier.items()}
        self.frontier = {}
        edges = [
            edge._replace(here=names[edge.here.node])
            for edge in await edges_from(db, frontier, types)
            if self.may_take(edge)
        ]
        self._sole |= await sole_senses(db, {edge.there.term for edge in edges if edge.is_curated})
        for edge in edges:
            for place in self.arrivals(edge):
                if place.node not in self.trails:
                    self.trails[place.node] = [*self.trails[edge.here.node], edge]
                    self.frontier[place] = edge.there
        return edges

    def may_take(self, edge: Edge) -> bool:
        if self.upward is None or edge.type is RelationType.SYNONYM:
            return True
        return edge.type in _TO_A_CLASS and edge.outgoing == self.upward

    def arrivals(self, edge: Edge) -> Iterator[Place]:
        yield edge.there
        word = word_node(edge.there.term)
        if edge.is_curated and word in self._sole and self._sole[word].node == edge.there.node:
            yield Place(word, edge.there.term)


async def find_path(
    db: Connection, start: Terminal, end: Terminal, query: PathQuery
) -> ConceptPath:
    """Between the two senses; failing that, between other meanings of the two words."""
    first, last = start.term, end.term
    if spelled(first) == spelled(last):
        return ConceptPath(start=first, end=last)
    up, down = (True, False) if query.kinds_only else (None, None)
    attempts = [(start.places, end.places), (start.places, end.others), (start.others, end.places)]
    if query.kinds_only:
        attempts.append((start.others, end.others))
    for here, there in filter(all, attempts):
        forth, back = _Walk(first, here, up), _Walk(last, there, down)
        if edges := await _meet(db, forth, back, query.max_length):
            return await _path(db, first, last, edges)
    return ConceptPath(start=first, end=last)


async def _meet(db: Connection, forth: _Walk, back: _Walk, max_length: int) -> list[Edge]:
    if shared := [place for place in forth.frontier if place.node in back.trails]:
        ends = {place.term for place in back.frontier}
        if synonyms := [e for e in await edges_from(db, shared) if e.there.term in ends]:
            return synonyms[:1]
    for _ in range(max_length):
        if not (forth.frontier and back.frontier):
            break
        await min(forth, back, key=lambda walk: len(walk.frontier)).step(db)
        paths = [
            [*trail, *map(_reversed, reversed(back.trails[node]))]
            for node, trail in forth.trails.items()
            if node in back.trails
        ]
        if found := min(filter(None, paths), key=len, default=None):
            return found
    return []


def _reversed(edge: Edge) -> Edge:
    return edge._replace(here=edge.there, there=edge.here, outgoing=not edge.outgoing)


async def _path(db: Connection, first: str, last: str, edges: Sequence[Edge]) -> ConceptPath:
    # A meaning with several words is called by the same one on the way in and on the way out.
    terms = [first, *(edge.there.term for edge in edges[:-1]), last]
    named = [
        edge._replace(here=Place(edge.here.node, here), there=Place(edge.there.node, there))
        for edge, here, there in zip(edges, terms, terms[1:], strict=False)
    ]
    defined = await definitions_of(db, [end for edge in named for end in (edge.here, edge.there)])
    relations = [edge.relation(defined) for edge in named]
    return ConceptPath(start=first, end=last, terms=terms, relations=relations)


async def neighbourhood(db: Connection, entry: Entry, query: GraphQuery) -> Subgraph:
    centre = entry.sense.place
    walk = _Walk(centre.term, entry.places)
    chosen = {spelled(centre.term): (centre, 0)}
    inside = dict.fromkeys(entry.places, centre)
    seen: list[Edge] = []
    truncated = False
    # The last step adds no node: it finds the relations among the outermost ones.
    for distance in range(1, query.depth + 2):
        edges = await walk.step(db, query.types) if walk.frontier else []
        edges = [edge for edge in edges if edge.is_worth_showing]
        seen += edges
        for edge in edges if distance <= query.depth else []:
            name = spelled(edge.there.term)
            if name not in chosen and len(chosen) == query.max_nodes:
                truncated = True
            elif name not in chosen:
                chosen[name] = (edge.there, distance)
                inside |= dict.fromkeys(walk.arrivals(edge), edge.there)
        walk.frontier = {place: to for place, to in walk.frontier.items() if place in inside}

    by_node = {place.node: to for place, to in reversed(inside.items())}
    edges = distinct(
        [
            edge._replace(
                here=by_node[edge.here.node],
                there=inside.get(edge.there) or by_node[edge.there.node],
            )
            for edge in seen
            if edge.there.node in by_node
        ]
    )
    defined = await definitions_of(db, [place for place, _ in chosen.values()])
    nodes = [
        Node(
            term=place.term,
            distance=distance,
            sense=(
                defined[place.node].sense().model_copy(update={"term": place.term})
                if place.node in defined
                else None
            ),
        )
        for place, distance in chosen.values()
    ]
    return Subgraph(
        nodes=nodes,
        relations=[edge.relation(defined) for edge in edges[:_MAX_RELATIONS]],
        truncated=truncated or len(edges) > _MAX_RELATIONS,
    )
