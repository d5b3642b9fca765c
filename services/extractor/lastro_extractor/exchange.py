"""What a reader is given."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Self
from zoneinfo import ZoneInfo

from lastro_contracts.answers import AnswerRevision
from lastro_contracts.knowledge import Attribute
from lastro_portuguese.text import compose


@dataclass(frozen=True)
class Exchange:
    """A doctor's question and a gestor's answer."""

    question: str
    answer: str
    said_at: datetime
    """In the installation's zone, which is where "amanhã" is counted."""
    attributes: Sequence[Attribute]
    attribute: str | None = None
    topic: str | None = None
    hospital_name: str | None = None

    @classmethod
    def of(cls, answer: AnswerRevision, attributes: Sequence[Attribute], zone: ZoneInfo) -> Self:
        return cls(
            question=compose(answer.question),
            answer=compose(answer.text or ""),
            said_at=answer.said_at.astimezone(zone),
            attributes=attributes,
            attribute=answer.attribute,
            topic=answer.topic,
            hospital_name=answer.hospital_name,
        )
