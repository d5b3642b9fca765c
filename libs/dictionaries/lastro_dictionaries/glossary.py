"""A team's own glossary: a CSV file with a term and a definition on each row."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import PurePath

from lastro_contracts.base import MAX_TEXT_CHARS
from lastro_contracts.concepts import RelationType, Tier
from lastro_contracts.lexicon import RelationRow, SenseRow, SourceDraft
from lastro_dictionaries.files import BadFile, DataFile
from lastro_dictionaries.labels import COLUMNS
from lastro_dictionaries.source import MAX_WORD_CHARS, Row, is_word, prose
from lastro_portuguese.text import words
from lastro_tables import reading
from lastro_tables.errors import TableError

_RELATIONS = [kind for kind in RelationType if kind in COLUMNS and kind != "definition"]
_NO_VALUE = re.compile(r"[-–—?.\s]*|n/a|null|nan|#n/[ad]|#(?:ref|valor|value|nome|name)[!?]")
_NO_HEADER = (
    "it is in no format that Lastro reads. A glossary is a CSV file with a header that names "
    "the columns “termo” and “definição”."
)


def source_of(file: DataFile) -> SourceDraft:
    """Named after its file, so that importing a newer copy replaces it."""
    stem = PurePath(file.name).stem
    slug = "-".join(word for word in words(stem) if word.isascii())[:60].strip("-")
    return SourceDraft(
        name=f"csv-{slug or hashlib.sha256(stem.encode()).hexdigest()[:8]}",
        tier=Tier.TEAM,
        title=f"Glossário da equipe ({file.name[:150]})",
        credit="Escrito pela equipe.",
    )


def recognises(head: bytes) -> bool:
    try:
        return reading.read_table(head[: head.rfind(b"\n") + 1] or head, _is_header) is not None
    except TableError:
        return False  # reading all of it, were it named *.csv, would say why


def _columns(cells: list[str]) -> dict[str, int]:
    """Where two headings fit, as "termo" and "sigla" do, the one listed first wins."""
    headings = [" ".join(words(re.sub(r"\(.*\)", "", cell))) for cell in cells]
    places = {
        column: next((headings.index(name) for name in names if name in headings), None)
        for column, names in COLUMNS.items()
    }
    return {column: place for column, place in places.items() if place is not None}


def _is_header(cells: list[str]) -> bool:
    return {"term", "definition"} <= _columns(cells).keys()


def read(files: Sequence[DataFile]) -> Iterator[Row]:
    records = [record for file in files for record in _records(file)]
    senses: dict[tuple[str, str], SenseRow] = {}
    count: Counter[str] = Counter()
    for record in records:
        name = record["term"].lower()
        if (name, record["definition"]) not in senses:
            count[name] += 1
            senses[name, record["definition"]] = SenseRow(
                key=f"{name}#{count[name]}",
                terms=[record["term"]],
                definition=record["definition"],
                part_of_speech=record.get("part_of_speech"),
                area=record.get("area"),
                rank=len(senses),
            )
    yield from senses.values()
    firsts = {name: sense for (name, _), sense in reversed(senses.items())}
    for record in records:
        yield from _relations(record, senses[record["term"].lower(), record["definition"]], firsts)


def _relations(
    record: dict[str, str], sense: SenseRow, firsts: dict[str, SenseRow]
) -> Iterator[RelationRow]:
    for kind in _RELATIONS:
        for target in filter(is_word, map(prose, re.split(r"[,;|]", record.get(kind, "")))):
            known = firsts.get(target.lower())
            yield RelationRow(
                type=kind,
                subject=sense.terms[0],
                subject_key=sense.key,
                object=known.terms[0] if known else target,
                object_key=known.key if known else None,
            )


def _records(file: DataFile) -> Iterator[dict[str, str]]:
    with file.open() as stream:
        data = stream.read()
    try:
        table = reading.read_table(data, _is_header)
    except TableError as error:
        raise BadFile(file, error.cause, error.line) from error
    if table is None:
        raise BadFile(file, _NO_HEADER)
    columns = _columns(table.header.cells)
    for row in table.rows:
        cells = {column: row.cells[place] for column, place in columns.items()}
        record = {c: text for c, text in cells.items() if not _NO_VALUE.fullmatch(text.lower())}
        if fault := _fault(record, row, table.separator):
            raise BadFile(file, fault, row.line)
        if record:
            yield {
                c: prose(_listed(text) if c in _RELATIONS else text) for c, text in record.items()
            }


def _listed(cell: str) -> str:
    return cell.replace("\n", ";")


def _fault(record: dict[str, str], row: reading.Row, separator: str) -> str | None:
    if row.overflows:
        return f"it has more cells than the header. Put quotes around any text with {separator!r}."
    if not record:
        return None
    if not is_word(record.get("term", "")):
        return f"the term is missing, or longer than {MAX_WORD_CHARS} characters."
    if "definition" not in record:
        return f"“{record['term']}” has no definition. Write one, or delete the row."
    if len(record["definition"]) > MAX_TEXT_CHARS:
        return f"the definition is longer than {MAX_TEXT_CHARS} characters."
    if any(len(record.get(column, "")) > MAX_WORD_CHARS for column in ("area", "part_of_speech")):
        return f"the area or the part of speech is longer than {MAX_WORD_CHARS} characters."
    return None
