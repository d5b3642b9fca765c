"""What doctors ask about: the shipped topics, and the attributes that gestores add."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from lastro_contracts.knowledge import Attribute
from lastro_hospital.attributes import BUILTIN_ATTRIBUTES
from lastro_hospital.glossary import (
    FACETS,
    GRAMMAR,
    LIGHT,
    LIGHT_FOR_THINGS,
    RARE_THINGS,
    SCOPES,
    SYNONYMS,
    TOPIC_DATA,
    WITHIN,
    entries,
    term_named,
    terms_named,
    terms_of,
)

Cue = tuple[frozenset[str], ...]
"""It holds when one term of each set is there."""

AMENITIES = frozenset(attribute.name for attribute in BUILTIN_ATTRIBUTES)

_AMENITY_NAMES = terms_named(GRAMMAR["amenity_names"])


@dataclass(frozen=True, eq=False)
class Topic:
    """Its fields are explained in `data/topics.yaml`."""

    name: str
    label: str
    kind: str | None = None
    cues: tuple[Cue, ...] = ()
    names: frozenset[str] = frozenset()
    parts: frozenset[str] = frozenset()
    implied: frozenset[str] = frozenset()
    hints: frozenset[str] = frozenset()
    varies: frozenset[str] = frozenset()
    added: bool = False
    """A gestor added it."""
    words: frozenset[str] = field(init=False)
    """Every term that goes with it."""
    given: frozenset[str] = field(init=False)
    """The terms that add nothing to a question on it."""

    def __post_init__(self) -> None:
        in_cues = (term for cue in self.cues for choice in cue for term in choice)
        object.__setattr__(self, "words", frozenset({*in_cues, *self.implied, *self.hints}))
        light = LIGHT | LIGHT_FOR_THINGS if self.is_thing else LIGHT
        object.__setattr__(self, "given", self.names | self.implied | (light - self.parts))

    @property
    def is_thing(self) -> bool:
        return self.kind == "thing"

    @property
    def is_comfort(self) -> bool:
        """Something that a patient or a home may have too, such as a shower."""
        return self.is_thing and self.name in AMENITIES


class Topics:
    def __init__(self, topics: Mapping[str, Topic]) -> None:
        self.by_name = {**topics, **{topic.name: topic for topic in topics.values()}}
        self.things = RARE_THINGS.union(*(it.names | it.parts for it in topics.values()))
        self._cues: dict[str, list[tuple[Topic, Cue]]] = defaultdict(list)
        for topic in topics.values():
            for cue in topic.cues:
                for term in cue[0]:
                    self._cues[term].append((topic, cue))

    def best(self, said: Sequence[str], content: Collection[str]) -> Topic | None:
        return next(iter(self.named(said, content)), None)

    def named(self, said: Sequence[str], content: Collection[str]) -> dict[Topic, float]:
        """Each topic that has a cue here, and how many content words it leaves unexplained.

        The topic that leaves fewest is first; of two, the more plainly named.
        """
        specific = {term for term in content if term not in FACETS and term not in SCOPES}
        ranked = []
        for topic, met in self._met(said, set(said)):
            left = set(content) - met - topic.given - topic.parts
            unexplained = sum(_cost(term, topic) for term in left)
            plainness = -len(met & specific), -len(met), min(map(said.index, met))
            ranked.append(((unexplained, not topic.added, *plainness), topic))
        found: dict[Topic, float] = {}
        for (unexplained, *_), topic in sorted(ranked, key=lambda each: each[0]):
            found.setdefault(topic, unexplained)
        return found

    def _met(self, said: Sequence[str], present: set[str]) -> Iterator[tuple[Topic, set[str]]]:
        for term in dict.fromkeys(said):
            for topic, cue in self._cues.get(term, ()):
                if all(choice & present for choice in cue):
                    yield topic, {term for choice in cue for term in choice & present}

    def with_attributes(self, attributes: Iterable[Attribute]) -> "Topics":
        """An attribute that is another name for a topic adds to it, and so hides nothing."""
        topics = dict(self.by_name)
        for attribute in attributes:
            if attribute in BUILTIN_ATTRIBUTES:
                continue
            same = self.by_name.get(attribute.name) or self._called(attribute.label)
            base = topics[same.name] if same else Topic(attribute.name, attribute.label, added=True)
            name = base.name if base.name in AMENITIES else attribute.name
            topics[same.name if same else name] = replace(_extended(base, attribute), name=name)
        return Topics(topics)

    def _called(self, label: str) -> Topic | None:
        terms = terms_of(label)
        topic = self.best(sorted(terms), terms)
        return topic if topic and terms <= topic.names else None


def _cost(term: str, topic: Topic) -> float:
    """How much a word that a topic leaves unexplained tells against it."""
    if term in FACETS:  # a doctor pays for few things, so "quanto?" is mostly about their pay
        return term == "preço" and topic.name not in AMENITIES
    if term in SCOPES:  # anything can be asked of the night, or of the ICU
        return 0 if SCOPES[term] in topic.varies else 0.25
    return 2 if term in _AMENITY_NAMES else 1  # "tem ar na triagem?" is about the air


def _extended(topic: Topic, attribute: Attribute) -> Topic:
    names = [terms_of(name) for name in (attribute.label, *attribute.keywords)]
    examples = [terms_of(example) for example in attribute.examples]
    # An example such as "tem isso?" would otherwise match everything.
    cues = [tuple(frozenset({t}) for t in sorted(it)) for it in (*names, *examples) if it - FACETS]
    return replace(
        topic,
        kind=topic.kind or ("thing" if attribute.yes_no else None),
        cues=(*topic.cues, *cues),
        names=topic.names.union(*names) - topic.parts,
        implied=topic.implied.union(*(it - FACETS - topic.parts for it in examples)),
    )


def _cues(listed: str) -> list[Cue]:
    return [tuple(_any_of(choice) for choice in entry.split("+")) for entry in entries(listed)]


def _any_of(choice: str) -> frozenset[str]:
    terms = frozenset(map(term_named, choice.split("|")))
    return terms | {narrower for narrower, wider in WITHIN.items() if wider in terms}


def _shipped(name: str, data: dict[str, str]) -> Topic:
    names = _cues(f"{data['label']}, {data.get('names', '')}")
    parts = _cues(data.get("parts", ""))
    # A phrase that was listed only to point at this topic adds nothing to it.
    phrases = {term for cue in names for choice in cue for term in choice if " " in term}
    phrases -= SYNONYMS
    return Topic(
        name=name,
        label=data["label"],
        kind=data.get("kind"),
        cues=(*names, *parts),
        names=frozenset(term for cue in names if len(cue) == 1 for term in cue[0]),
        parts=frozenset(term for cue in parts if len(cue) == 1 for term in cue[0]),
        implied=terms_named(data.get("implied", "")) | phrases - FACETS - SCOPES.keys(),
        hints=terms_named(data.get("hints", "")),
        varies=frozenset(entries(data.get("varies", ""))),
    )


SHIPPED = Topics({name: _shipped(name, data) for name, data in TOPIC_DATA.items()})
AMENITY_TERMS = frozenset(name for it in AMENITIES for name in SHIPPED.by_name[it].names)
