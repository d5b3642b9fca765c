"""Questions outside the attributes: about the hospital, or about the doctor's own affairs."""

import hashlib

from lastro_contracts.knowledge import FREE_TOPIC_PREFIX
from lastro_dialogue_engine.hospital.understanding.vocabulary import (
    content_stems,
    data,
    pattern,
    rewriter,
)

_DATA = data("topics")
_AFFAIRS = pattern(_DATA["affairs"])
_OCCASIONS = pattern(_DATA["occasions"])
_LONGEST_TOPIC = 100

canonical = rewriter(_DATA["synonyms"])
"""A plain text with one name for each thing."""
_one_facet_name = rewriter(_DATA["facets"])


def is_affair(text: str) -> bool:
    """Payments, documents, cancellations: a person must see it, asked or merely told."""
    return bool(_AFFAIRS.search(text))


def is_personal(text: str) -> bool:
    """Its answer would hold for one doctor or one day alone."""
    return is_affair(text) or bool(_OCCASIONS.search(text))


def topic_of(text: str) -> str | None:
    """The same for rewordings of a plain text. None if it has no subject.

    >>> topic_of("o hospital possui tomografo") == topic_of("tem tomografia la")
    True
    """
    stems = sorted(
        word for word in content_stems(_one_facet_name(canonical(text))) if word.isascii()
    )
    if not stems:
        return None
    topic = FREE_TOPIC_PREFIX + "-".join(stems)
    if len(topic) <= _LONGEST_TOPIC:
        return topic
    digest = hashlib.sha256(topic.encode()).hexdigest()[:12]
    return f"{topic[: _LONGEST_TOPIC - len(digest) - 1]}-{digest}"
