"""Which attribute a name stands for."""

from collections.abc import Mapping

from rapidfuzz import fuzz

from lastro_contracts.knowledge import FREE_TOPIC_PREFIX, Attribute
from lastro_contracts.problems import NotFound
from lastro_hospital.matters import matter_of
from lastro_hospital.topics import SHIPPED, Topics
from lastro_portuguese.text import fold

_SUGGESTIONS = 3


def find(known: Mapping[str, Attribute], name: str) -> Attribute | None:
    """An attribute, a shipped topic, one of their numbered answers, or a free topic."""
    if name.startswith(FREE_TOPIC_PREFIX) and (rest := name.removeprefix(FREE_TOPIC_PREFIX)):
        return Attribute(name=name, label=rest.replace("_", " "))
    base, numbered, number = name.partition(":")
    if numbered and not (number.isascii() and number.isdigit()):
        return None
    if attribute := known.get(base):
        return attribute.model_copy(update={"name": name})
    topic = SHIPPED.by_name.get(base)
    return Attribute(name=name, label=topic.label, yes_no=topic.is_thing) if topic else None


def require(known: Mapping[str, Attribute], name: str) -> Attribute:
    if attribute := find(known, name):
        return attribute
    raise NotFound(
        f"O atributo “{name}” não existe. Use um dos atributos cadastrados ou cadastre-o antes.",
        code="UNKNOWN_ATTRIBUTE",
        suggestions=closest(known, name),
    )


def synonyms(known: Mapping[str, Attribute], topics: Topics, attribute: Attribute) -> list[str]:
    """The other names of its topic, where a gestor added as an attribute what already was one."""
    asked = matter_of(attribute.label, topics)
    if ":" in attribute.name or asked.topic is None:
        return []
    shipped = (name for name, topic in topics.by_name.items() if topic is asked.topic)
    added = (it.name for it in known.values() if matter_of(it.label, topics).key == asked.key)
    names = dict.fromkeys([*shipped, *added])
    is_the_topic = asked.is_general and attribute.name in names
    return [name for name in names if name != attribute.name] if is_the_topic else []


def closest(known: Mapping[str, Attribute], name: str) -> list[str]:
    def likeness(other: Attribute) -> float:
        return max(fuzz.ratio(fold(name), fold(word)) for word in (other.name, *other.keywords))

    return [each.name for each in sorted(known.values(), key=likeness, reverse=True)[:_SUGGESTIONS]]
