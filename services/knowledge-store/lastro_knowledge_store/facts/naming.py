"""A fact's `attribute`, which holds nobody's words, and its label."""

from collections.abc import Collection
from itertools import count

from lastro_contracts.knowledge import FREE_TOPIC_PREFIX, Fact
from lastro_hospital.glossary import FACETS, SCOPES
from lastro_hospital.matters import OMITTED, matter_of
from lastro_hospital.topics import AMENITIES, SHIPPED
from lastro_knowledge_store.wording import NO_LABEL

FREE_TOPIC = FREE_TOPIC_PREFIX.rstrip(":")
LITERAL = "literal:"
"""Starts the `matter` of a title, such as "Responsável", that only seems to name a whole topic."""


def topic_name(attribute: str) -> str:
    return attribute.partition(":")[0]


def next_attribute(topic: str, taken: Collection[str]) -> str:
    """
    >>> next_attribute("wifi", {"wifi", "wifi:2"}), next_attribute("outro", ())
    ('wifi:3', 'outro:1')
    """
    names = (f"{topic}:{number}" for number in count(1 if topic == FREE_TOPIC else 2))
    return next(name for name in names if name not in taken)


def wording_of(fact: Fact) -> str:
    """The question that a fact answers. One that was set directly answers its name."""
    name, _, rest = fact.attribute.partition(":")
    if fact.question or not rest:
        return fact.question or fact.label
    if name == FREE_TOPIC and not rest.isdigit():
        return rest.replace("_", " ")
    # A remark is about its amenity as a whole. Any other has lost its question.
    return fact.label if fact.answer_ids and name in AMENITIES else f"{OMITTED} {fact.label}"


def label_of(attribute: str, question: str | None, own_label: str | None = None) -> str:
    """`own_label` is that of the attribute, if a gestor added or changed it.

    >>> label_of("valor_plantao:2", "qto pagam no SN de domingo?")
    'valor do plantão (domingo, noturno)'
    """
    name, _, rest = attribute.partition(":")
    if name == FREE_TOPIC:
        given = rest.replace("_", " ") if rest.replace("_", "").isalnum() else ""
        return question or (given if given and not given.isdigit() else NO_LABEL)
    topic = SHIPPED.by_name.get(name)
    label = own_label or (topic.label if topic else name.replace("_", " "))
    matter = matter_of(question) if question else None
    if question is None or matter is None or topic is None or not matter.details:
        return label
    if matter.details <= FACETS | SCOPES.keys() | topic.parts:
        return f"{label} ({', '.join(sorted(matter.details))})"
    return f"{label} ({question})"
