"""The glossary that ships in `starter/`, loaded at start whenever its content has changed."""

import hashlib
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from lastro_bus.work import Work
from lastro_contracts.concepts import RelationType, Tier
from lastro_contracts.lexicon import Chunk, RelationRow, SenseRow, SourceDraft
from lastro_knowledge_store.lexicon import load_repository as loads
from lastro_knowledge_store.lexicon.identity import STARTER
from lastro_knowledge_store.lexicon.loading import swap_in
from lastro_knowledge_store.lexicon.rows import rows_of
from lastro_portuguese.data import parse_data

FOLDER = Path(__file__).with_name("starter")
SOURCE = SourceDraft(
    name=STARTER,
    tier=Tier.STARTER,
    title="Glossário inicial do Lastro (escrito por modelo de linguagem)",
    credit="Glossário inicial do Lastro, escrito por um modelo de linguagem, sem revisão humana.",
    year=2026,
)


def read_files(folder: Path) -> list[bytes]:
    return [file.read_bytes() for file in sorted(folder.glob("*.yaml"))]


async def load_starter(work: Work, files: list[bytes]) -> None:
    digest = hashlib.sha256(b"\0".join([SOURCE.model_dump_json().encode(), *files])).hexdigest()
    active = await loads.lock_source(work.db, STARTER)
    if active and active["digest"] == digest:
        return
    load = await loads.begin(work.db, SOURCE, digest)
    await loads.insert(work.db, load["id"], rows_of(parse(files), 0, STARTER, load["priority"]))
    await swap_in(work, load)


def parse(files: Iterable[bytes]) -> Chunk:
    entries: dict[str, dict[str, Any]] = {}
    for document in map(parse_data, files):
        for entry in document["terms"]:
            key = f"{entry['term']}#{entry.get('sense', '')}"
            if key in entries:
                raise ValueError(f"the starter glossary has {key} twice: label each `sense`")
            entries[key] = {"area": document.get("area"), "pos": "substantivo"} | entry
    senses = [
        SenseRow(
            key=key,
            terms=[entry["term"]],
            definition=entry["definition"].strip(),
            part_of_speech=entry["pos"],
            area=entry["area"],
            rank=rank,
        )
        for rank, (key, entry) in enumerate(entries.items())
    ]
    keys = {sense.terms[0]: sense.key for sense in reversed(senses)} | {k: k for k in entries}
    relations = [
        RelationRow(
            type=RelationType(kind),
            subject=entry["term"],
            subject_key=key,
            object=target.partition("#")[0],
            object_key=keys[target] if "#" in target else keys.get(target),
        )
        for key, entry in entries.items()
        for kind, targets in entry.get("relations", {}).items()
        for target in targets
    ]
    return Chunk(senses=senses, relations=relations)
