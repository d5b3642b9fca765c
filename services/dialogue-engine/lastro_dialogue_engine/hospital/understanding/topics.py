"""Questions outside the attributes: about the hospital, or about the doctor's own affairs."""

import hashlib
import re

from lastro_contracts.knowledge import FREE_TOPIC_PREFIX
from lastro_dialogue_engine.hospital.understanding.vocabulary import content_stems, data, pattern

_DATA = data("topics")
_AFFAIRS = pattern(_DATA["affairs"])
_OCCASIONS = pattern(_DATA["occasions"])
_SYNONYMS = {word: pattern(wordings) for word, wordings in _DATA["synonyms"].items()}
_ANY_SYNONYM = pattern(list(_DATA["synonyms"].values()))
_LONGEST_TOPIC = 100


def is_affair(text: str) -> bool:
    """Payments, documents, cancellations: a person must see it, asked or merely told."""
    return bool(_AFFAIRS.search(text))


def is_personal(text: str) -> bool:
    """Its answer would hold for one doctor or one day alone."""
    return is_affair(text) or bool(_OCCASIONS.search(text))


def _synonym(found: re.Match[str]) -> str:
    names = (word for word, wordings in _SYNONYMS.items() if wordings.fullmatch(found[0]))
    return next(names, found[0])


def canonical(text: str) -> str:
    """A plain text with one name for each thing."""
    return _ANY_SYNONYM.sub(_synonym, text)


def topic_of(text: str) -> str | None:
    """The same for rewordings of a plain text. None if it has no subject.

    >>> topic_of("o hospital possui tomografo") == topic_of("tem tomografia la")
    True
    """
    stems = sorted(word for word in content_stems(canonical(text)) if word.isascii())
    if not stems:
        return None
    topic = FREE_TOPIC_PREFIX + "-".join(stems)
    if len(topic) <= _LONGEST_TOPIC:
        return topic
    digest = hashlib.sha256(topic.encode()).hexdigest()[:12]
    return f"{topic[: _LONGEST_TOPIC - len(digest) - 1]}-{digest}"
