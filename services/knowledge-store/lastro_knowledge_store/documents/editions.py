"""What a new edition adds, changes and takes away. No I/O."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from uuid import UUID

from rapidfuzz import fuzz, process

from lastro_knowledge_store.documents.candidates import Candidate

PassageKey = tuple[UUID | None, str]
"""A hospital, and a digest of the passage."""

_REWORDED = 75


@dataclass(frozen=True)
class Approved:
    """A passage of an earlier edition."""

    claim_id: UUID
    hospital_id: UUID | None
    digest: str
    question: str
    value: str
    page: int | None
    is_told: bool
    """Nothing has taken its place since."""


@dataclass(frozen=True)
class Differences:
    proposed: Sequence[tuple[Candidate, Approved | None]]
    """Each with the passage that it takes the place of."""
    kept: Sequence[tuple[Candidate, Approved]]
    removed: Sequence[Approved]
    unchanged: int


def differences(
    candidates: Sequence[Candidate], approved: Sequence[Approved], rejected: Collection[PassageKey]
) -> Differences:
    earlier = {(it.hospital_id, it.digest): it for it in approved}
    kept, new = [], []
    for candidate in candidates:
        key = candidate.hospital_id, candidate.digest
        if key in earlier:
            kept.append((candidate, earlier.pop(key)))
        elif key not in rejected:
            new.append(candidate)
    gone = {it.claim_id: it for it in earlier.values() if it.is_told}
    by_question = {(it.hospital_id, it.question): it.claim_id for it in gone.values()}
    replaced = {}
    for at, candidate in enumerate(new):
        if claim_id := by_question.pop((candidate.hospital_id, candidate.question), None):
            replaced[at] = gone.pop(claim_id)
    for at, candidate in enumerate(new):
        if at not in replaced and (claim_id := _reworded(candidate, gone.values())):
            replaced[at] = gone.pop(claim_id)
    proposed = [(candidate, replaced.get(at)) for at, candidate in enumerate(new)]
    return Differences(proposed, kept, list(gone.values()), len(candidates) - len(new))


def _reworded(candidate: Candidate, gone: Collection[Approved]) -> UUID | None:
    """A score only lays the two side by side: the old one goes either way."""
    values = {it.claim_id: it.value for it in gone if it.hospital_id == candidate.hospital_id}
    best = process.extractOne(candidate.value, values, scorer=fuzz.ratio, score_cutoff=_REWORDED)
    return best[2] if best else None
