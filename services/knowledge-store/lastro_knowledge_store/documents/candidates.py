"""An answer that a file offers, before it is compared with what is known."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from uuid import UUID

from lastro_contracts.imports import DocumentKind
from lastro_contracts.knowledge import Concern
from lastro_knowledge_store.hospitals.identification import Identification

MAX_CANDIDATES = 1_000

Locate = Callable[[str], Identification]
"""Finds the hospital that a text names."""


@dataclass(frozen=True)
class Candidate:
    hospital_id: UUID | None
    """None for the whole agency."""
    question: str
    value: str
    source: str
    """As doctors read it."""
    concerns: Sequence[Concern] = ()
    page: int | None = None
    times_asked: int | None = None

    @property
    def digest(self) -> str:
        """The same however the lines break."""
        words = f"{self.question} {self.value}".split()
        return hashlib.sha256(" ".join(words).encode()).hexdigest()[:32]


@dataclass(frozen=True)
class Extracted:
    kind: DocumentKind
    candidates: Sequence[Candidate]
    rows: int
    """Passages, or messages."""
    warnings: Sequence[str] = field(default_factory=list)
