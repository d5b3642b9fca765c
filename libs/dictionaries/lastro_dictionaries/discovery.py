"""Which source each file belongs to, told by how it starts rather than by its name."""

import re
from collections.abc import Iterable

from lastro_contracts.lexicon import SourceDraft
from lastro_dictionaries import dicionario_aberto, glossary, morphobr, openwordnet, wiktextract
from lastro_dictionaries.files import BadFile, DataFile
from lastro_dictionaries.source import Reader, Source

_DICTIONARY_XML = re.compile(rb"\s*<(?:.*<)?(?:dic|entry)\b", re.DOTALL)
_WIKTEXTRACT = re.compile(rb'\s*\{.*"(?:word|lang_code|senses|redirect)"', re.DOTALL)


def sources_of(files: Iterable[DataFile]) -> tuple[list[Source], list[DataFile]]:
    """Also returns the files that are of no use, such as licences."""
    files = list(files)
    sources: dict[str, Source] = {}
    skipped = []
    for file in files:
        found = _identify(file, is_alone=len(files) == 1)
        if found is None:
            skipped.append(file)
            continue
        draft, reader = found
        source = sources.setdefault(draft.name, Source(draft, reader, []))
        if source.files and reader is glossary.read:
            raise BadFile(file, f"its name is too like {source.files[0].label}'s. Rename one.")
        source.files.append(file)
    return list(sources.values()), skipped


def _identify(file: DataFile, *, is_alone: bool) -> tuple[SourceDraft, Reader] | None:
    head = file.head()
    start = head.removeprefix(b"\xef\xbb\xbf")
    if _DICTIONARY_XML.match(start):
        return dicionario_aberto.SOURCE, dicionario_aberto.read
    if _WIKTEXTRACT.match(start) or file.name.endswith(".jsonl"):
        return wiktextract.SOURCE, wiktextract.read
    if openwordnet.recognises(start):
        return openwordnet.SOURCE, openwordnet.read
    if morphobr.recognises(start):
        draft = morphobr.source_of(start)
        return (draft, morphobr.read) if draft else None
    # A file that was plainly meant is read even so, to tell its owner what is wrong with it.
    name = file.name.lower()
    if is_alone or name.endswith(".csv") or (name.endswith(".tsv") and glossary.recognises(head)):
        return glossary.source_of(file), glossary.read
    return None
