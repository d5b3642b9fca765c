"""Wikcionário as wiktextract writes it: a JSON object a line, for a word and a part of speech."""

import hashlib
from collections import defaultdict
from collections.abc import Iterator, Sequence

from pydantic import BaseModel, ValidationError

from lastro_contracts.concepts import RelationType, Tier
from lastro_contracts.lexicon import RelationRow, SenseRow, SourceDraft
from lastro_dictionaries.files import BadFile, DataFile
from lastro_dictionaries.labels import PARTS_OF_SPEECH
from lastro_dictionaries.morphobr import inflections
from lastro_dictionaries.source import Row, is_word, prose

SOURCE = SourceDraft(
    name="wikcionario",
    tier=Tier.MODERN,
    title="Wikcionário",
    credit="Wikcionário (pt.wiktionary.org) e seus colaboradores, CC BY-SA 4.0; "
    "extraído pelo wiktextract (kaikki.org).",
)


class _Link(BaseModel):
    word: str = ""
    sense_index: int | str = 0
    """Which of the entry's senses it is about, from 1."""


class _Linked(BaseModel):
    synonyms: list[_Link] = []
    antonyms: list[_Link] = []
    hypernyms: list[_Link] = []
    holonyms: list[_Link] = []

    def links(self) -> Iterator[tuple[RelationType, _Link]]:
        for kind, links in (
            (RelationType.KIND_OF, self.hypernyms),
            (RelationType.PART_OF, self.holonyms),
            (RelationType.SYNONYM, self.synonyms),
            (RelationType.ANTONYM, self.antonyms),
        ):
            yield from ((kind, link) for link in links if is_word(link.word))


class _Sense(_Linked):
    glosses: list[str] = []
    """From the general to the particular, when senses are nested."""
    form_of: list[_Link] = []


class _Entry(_Linked):
    word: str = ""
    lang_code: str = ""
    pos: str = ""
    senses: list[_Sense] = []


def read(files: Sequence[DataFile]) -> Iterator[Row]:
    forms: dict[tuple[str, bool], list[str]] = defaultdict(list)
    ranks: dict[str, int] = defaultdict(int)
    for entry in (entry for file in files for entry in _entries(file)):
        word = prose(entry.word)
        for lemma in (link.word for sense in entry.senses for link in sense.form_of):
            forms[prose(lemma), entry.pos == "verb"].append(word)
        yield from _rows(word, entry, ranks[word])
        ranks[word] += len(entry.senses)
    for (lemma, is_verb), group in forms.items():
        yield from inflections(lemma, group, is_verb=is_verb)


def _entries(file: DataFile) -> Iterator[_Entry]:
    for number, line in file.lines():
        if not line.strip():
            continue
        try:
            entry = _Entry.model_validate_json(line)
        except ValidationError as error:
            fault = error.errors()[0]
            where = ".".join(map(str, fault["loc"]))
            cause = f"“{where}” has an unexpected type" if where else "it is not a JSON object"
            raise BadFile(file, cause, number) from error
        if entry.lang_code == "pt" and is_word(entry.word):
            yield entry


def _rows(word: str, entry: _Entry, first_rank: int) -> Iterator[Row]:
    keys: dict[str, str] = {}
    for number, sense in enumerate(entry.senses, 1):
        if sense.form_of or not (gloss := prose(" ".join(sense.glosses))):
            continue
        # By content, since editors reorder senses between one extraction and the next.
        digest = hashlib.sha256(f"{entry.pos} {gloss}".encode()).hexdigest()[:16]
        key = keys[str(number)] = f"{word}/{digest}"
        yield SenseRow(
            key=key,
            terms=[word],
            definition=gloss,
            part_of_speech=PARTS_OF_SPEECH.get(entry.pos),
            rank=first_rank + number,
        )
        yield from (_relation(word, key, kind, link) for kind, link in sense.links())
    only = next(iter(keys.values())) if len(keys) == 1 else None
    for kind, link in entry.links() if keys else ():
        yield _relation(word, keys.get(str(link.sense_index), only), kind, link)


def _relation(word: str, key: str | None, kind: RelationType, link: _Link) -> RelationRow:
    return RelationRow(type=kind, subject=word, subject_key=key, object=prose(link.word))
