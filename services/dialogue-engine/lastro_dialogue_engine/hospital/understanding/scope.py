"""Which hospitals a message is about, once their names have been taken out of it."""

from lastro_dialogue_engine.hospital.understanding.clauses import Clause
from lastro_dialogue_engine.hospital.understanding.vocabulary import data, pattern

_GRAMMAR = data("grammar")
_ACROSS = pattern(_GRAMMAR["across_hospitals"])
_NEGATED = pattern(_GRAMMAR["negated"])
_POINTING = pattern(_GRAMMAR["pointing"])


def is_across_hospitals(parts: list[Clause]) -> bool:
    return any(_ACROSS.search(part.plain) for part in parts)


def is_negated(parts: list[Clause]) -> bool:
    return any(_ACROSS.search(part.plain) and _NEGATED.search(part.plain) for part in parts)


def only_names_hospital(parts: list[Clause]) -> bool:
    """As "e no hospital?" and "vou dar plantão no hospital amanhã" do."""
    text = " ".join(part.plain for part in parts)
    if "hospital" not in text.split() or _POINTING.sub("", text).strip():
        return False
    # "Meu plantão é no hospital?" asks for something; "e no hospital?" does not.
    return not any(part.marked and "plantao" in part.plain for part in parts)
