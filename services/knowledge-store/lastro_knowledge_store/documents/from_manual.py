"""A manual's passages as answers, each for a hospital and under a question of its own."""

from collections.abc import Sequence
from itertools import islice
from uuid import UUID

from lastro_contracts.documents import DocumentOptions
from lastro_contracts.imports import DocumentKind
from lastro_contracts.knowledge import Concern
from lastro_hospital.matters import matter_of
from lastro_hospital.screening import concerns_in_any_text
from lastro_hospital.topics import Topics
from lastro_knowledge_store.documents.candidates import MAX_CANDIDATES, Candidate, Extracted, Locate
from lastro_knowledge_store.documents.manuals.blocks import Block
from lastro_knowledge_store.documents.manuals.passages import Passage, passages_in
from lastro_knowledge_store.documents.manuals.titles import opening_of, title_of, unnumbered
from lastro_knowledge_store.documents.vocabulary import GENERIC, WARNINGS, refusal
from lastro_knowledge_store.imports.progress import Progress
from lastro_portuguese.text import words

_SCREENED = 0.8


def from_manual(
    blocks: Sequence[Block],
    scanned: Sequence[int],
    options: DocumentOptions,
    topics: Topics,
    locate: Locate,
    progress: Progress,
) -> Extracted:
    passages = list(islice(passages_in(blocks, topics), MAX_CANDIDATES + 1))
    if len(passages) > MAX_CANDIDATES:
        raise refusal("too_long")
    if not passages:
        raise refusal("scan" if scanned else "empty")
    candidates: dict[tuple[UUID | None, str], Candidate] = {}
    for passage in progress.over(passages, up_to=_SCREENED):
        hospital_id, question = _placed(passage, options.hospital_id, topics, locate)
        first = candidates.get((hospital_id, matter_of(question, topics).broad_key))
        if first and first.value == passage.text:
            continue
        # The first passage on a subject answers for it. A later one would hide it.
        question = f"{question} › {opening_of(passage.text)}" if first else question
        key = matter_of(question, topics).broad_key
        concerns = _concerns(passage, hospital_id, locate)
        candidates[hospital_id, passage.text if (hospital_id, key) in candidates else key] = (
            Candidate(hospital_id, question, passage.text, options.name, concerns, passage.page)
        )
    pages = ", ".join(map(str, scanned))
    warnings = [WARNINGS["scanned"].format(pages=pages)] if scanned else []
    return Extracted(DocumentKind.MANUAL, list(candidates.values()), len(passages), warnings)


def _placed(
    passage: Passage, chosen: UUID | None, topics: Topics, locate: Locate
) -> tuple[UUID | None, str]:
    """A chapter headed by a hospital's name is that hospital's."""
    for heading in reversed(passage.headings):
        name = unnumbered(heading)
        found = locate(name)
        if found.hospital_id and set(words(name)) - GENERIC <= set(words(found.mentioned_as or "")):
            title = passage.title.removeprefix(f"{title_of(heading, topics)} › ")
            return found.hospital_id, title
    return chosen, passage.title


def _concerns(passage: Passage, hospital_id: UUID | None, locate: Locate) -> list[Concern]:
    texts = *passage.headings, passage.text
    found = concerns_in_any_text("\n".join(texts[-2:]))
    names_one = hospital_id is None and any(locate(text).mention != "none" for text in texts)
    return [*found, Concern.SCOPE] if names_one else found
