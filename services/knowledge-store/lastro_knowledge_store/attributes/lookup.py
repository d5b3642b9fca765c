"""Which attribute a name stands for."""

from collections.abc import Mapping

from rapidfuzz import fuzz

from lastro_contracts.knowledge import FREE_TOPIC_PREFIX, Attribute
from lastro_contracts.problems import NotFound
from lastro_portuguese.text import fold

_SUGGESTIONS = 3


def find(known: Mapping[str, Attribute], name: str) -> Attribute | None:
    """A known attribute, or one made up on the spot for a free topic."""
    if name.startswith(FREE_TOPIC_PREFIX) and (topic := name.removeprefix(FREE_TOPIC_PREFIX)):
        return Attribute(name=name, label=topic.replace("_", " "))
    return known.get(name)


def require(known: Mapping[str, Attribute], name: str) -> Attribute:
    if attribute := find(known, name):
        return attribute
    raise NotFound(
        f"O atributo “{name}” não existe. Use um dos atributos cadastrados ou cadastre-o antes.",
        code="UNKNOWN_ATTRIBUTE",
        suggestions=closest(known, name),
    )


def closest(known: Mapping[str, Attribute], name: str) -> list[str]:
    def likeness(other: Attribute) -> float:
        return max(fuzz.ratio(fold(name), fold(word)) for word in (other.name, *other.keywords))

    return [each.name for each in sorted(known.values(), key=likeness, reverse=True)[:_SUGGESTIONS]]
