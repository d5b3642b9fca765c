"""A fact as a sentence, and as the source that backs it."""

from lastro_contracts.conversations import Source
from lastro_contracts.knowledge import FREE_TOPIC_PREFIX, Fact
from lastro_hospital.attributes import BUILTIN_ATTRIBUTES
from lastro_portuguese.data import load_data
from lastro_portuguese.text import fold, upper_first

WORDING = load_data(__package__, "wording.yaml")

_BUILTIN = {attribute.name: attribute for attribute in BUILTIN_ATTRIBUTES}
_CITED = {
    "hospital_id",
    "hospital_name",
    "attribute",
    "value",
    "version",
    "source",
    "author",
    "updated_at",
    "stale",
}


def label_of(attribute: str) -> str:
    if builtin := _BUILTIN.get(attribute):
        return builtin.label
    # A free topic is named by word stems, which are not for reading.
    is_free = attribute.startswith(FREE_TOPIC_PREFIX)
    return str(WORDING["free_topic"]) if is_free else attribute.replace("_", " ")


def fact_sentence(fact: Fact) -> str:
    """A value typed straight in, such as "Gratuito", is given the name of what it describes."""
    value, label = fact.value, label_of(fact.attribute)
    is_bare = not fact.answer_ids and fold(label) not in fold(value)
    if is_bare and not fact.attribute.startswith(FREE_TOPIC_PREFIX):
        value = WORDING["labelled"].format(label=upper_first(label), value=value)
    # No full stop is added: after a password, it would read as part of it.
    return value


def fact_source(fact: Fact) -> Source:
    return Source.model_validate({"kind": "fact", **fact.model_dump(mode="json", include=_CITED)})
