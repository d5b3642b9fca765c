"""A hospital can have more facts than fit in one message."""

from itertools import accumulate

from lastro_contracts.base import MAX_MESSAGE_BYTES
from lastro_contracts.knowledge import FREE_TOPIC_PREFIX, Fact
from lastro_portuguese.text import words

_BUDGET = MAX_MESSAGE_BYTES * 3 // 4
_STEM = 5


def within_budget(facts: list[Fact], text: str = "") -> list[Fact]:
    """All of them; or else the attributes, the free topics nearest the text, and the newest."""
    if sum(map(_most_bytes, facts)) <= _BUDGET:
        return facts
    asked = {word[:_STEM] for word in words(text)}

    def importance(fact: Fact) -> tuple[bool, int, float]:
        shared = asked.intersection(word[:_STEM] for word in words(fact.attribute))
        is_attribute = not fact.attribute.startswith(FREE_TOPIC_PREFIX)
        return is_attribute, len(shared), fact.updated_at.timestamp()

    ranked = sorted(facts, key=importance, reverse=True)
    sizes = accumulate(len(fact.model_dump_json().encode()) for fact in ranked)
    return [fact for fact, size in zip(ranked, sizes, strict=True) if size <= _BUDGET]


def _most_bytes(fact: Fact) -> int:
    """Without serialising it: JSON spends at most six bytes on a character."""
    return 4_096 + 6 * (len(fact.value) + sum(map(len, fact.questions)))
