"""Long or wide, a sheet comes down to entries: this hospital, this attribute, this cell."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice

from lastro_contracts.base import MAX_TEXT_CHARS
from lastro_contracts.imports import Column, RefusalCause, Role
from lastro_contracts.knowledge import Attribute, Origin
from lastro_hospital.screening import concerns_in_any_text
from lastro_knowledge_store.imports import values
from lastro_knowledge_store.imports.cells import UNCALCULATED, without_link
from lastro_knowledge_store.imports.columns import UNKNOWN, Meaning, Meanings, suggestion_for
from lastro_knowledge_store.imports.findings import FileRefused, Findings, RowRefused, Spot
from lastro_knowledge_store.imports.header import Header, IsHospital, cell_at, find_header
from lastro_knowledge_store.imports.progress import Progress
from lastro_knowledge_store.imports.sheet import Sheet
from lastro_knowledge_store.imports.vocabulary import FILE, TOTALS, plain, shorten

MAX_ENTRIES = 500_000
_MAX_AUTHOR_CHARS = 200
_LISTED = 0.4
_SAMPLES = 3
_CELLS_SCREENED = 200


@dataclass(frozen=True, slots=True)
class Entry:
    spot: Spot
    hospital: str
    attribute: Attribute
    cell: str
    available: bool | None
    """What the row says in a column of its own."""
    source: Origin
    author: str | None
    question: str | None
    agency_wide: bool | None
    title: str
    """What the sheet calls the attribute."""


@dataclass
class Contents:
    entries: list[Entry] = field(default_factory=list)
    hospitals: dict[str, Spot] = field(default_factory=dict)
    """Each name as it is written, and where it first is."""
    aliases: list[tuple[str, str, Spot]] = field(default_factory=list)
    """A hospital's name, and another for it."""


def read_contents(
    sheets: Sequence[Sheet],
    meanings: Meanings,
    is_hospital: IsHospital,
    findings: Findings,
    progress: Progress,
) -> Contents:
    found = (find_header(sheet, meanings, is_hospital) for sheet in sheets)
    headers = [header and _screened(header, meanings) for header in found]
    usable = [it for it in headers if it and Role.HOSPITAL in it.roles]
    for shown in usable or filter(None, headers):
        findings.columns += _columns(shown)
    if not usable:
        raise FileRefused(FILE["no_header"], RefusalCause.NO_HEADER)
    contents = Contents()
    for sheet, header in zip(sheets, headers, strict=True):
        if header and Role.HOSPITAL in header.roles:
            _SheetReader(header, meanings, is_hospital, findings, contents).read(progress)
        elif sheet.hidden or sheet.rows:
            findings.warn(Spot(sheet.name), "sheet_hidden" if sheet.hidden else "sheet_skipped")
    if not contents.hospitals:
        findings.warn(Spot(), "no_facts")
    return contents


def _distinct_cells(header: Header, column: int, most: int) -> list[str]:
    cells = (cell_at(row, column) for row in header.body())
    filled = (cell for cell in cells if cell and cell != UNCALCULATED)
    return list(dict.fromkeys(islice(filled, _CELLS_SCREENED)))[:most]


def _screened(header: Header, meanings: Meanings) -> Header:
    """A column that was only recognised is left out if its cells hold the agency's own business."""

    def is_internal(column: int, meaning: Meaning) -> bool:
        if meaning.is_chosen or meanings.names.is_on_record(header.title(column)):
            return False
        cells = _distinct_cells(header, column, _CELLS_SCREENED)
        return any(concerns_in_any_text(cell[:MAX_TEXT_CHARS]) for cell in cells)

    internal = {column: UNKNOWN for column, it in header.topics.items() if is_internal(column, it)}
    return replace(header, meanings=header.meanings | internal)


def _columns(header: Header) -> Iterator[Column]:
    seen = set()
    for column, meaning in header.meanings.items():
        title, samples = header.title(column), _distinct_cells(header, column, _SAMPLES)
        if title not in seen and (samples or cell_at(header.titles, column)):
            seen.add(title)
            yield Column(
                sheet=header.sheet.name,
                title=shorten(title),
                samples=[shorten(cell, 60) for cell in samples],
                choice=meaning.choice,
                label=meaning.attribute.label if meaning.attribute else None,
                recognised=meaning.is_known,
                suggestion=None if meaning.is_known else suggestion_for(title),
                chosen=meaning.is_chosen,
            )


@dataclass(frozen=True)
class _SheetReader:
    header: Header
    meanings: Meanings
    is_hospital: IsHospital
    findings: Findings
    contents: Contents

    def read(self, progress: Progress) -> None:
        header = self.header
        for number, row in progress.over(header.sheet.rows.items(), up_to=_LISTED):
            # Long lists repeat their header on each printed page.
            if number <= header.row or header.is_repeated_by(row):
                continue
            spot = header.sheet.spot(number, header.roles[Role.HOSPITAL][0])
            if remark := self._remark(row):
                self.findings.warn(spot, "row_skipped", text=remark)
                continue
            self.findings.rows += 1
            try:
                self._read_row(number, spot, row)
            except RowRefused as refused:
                self.findings.refuse(spot, refused)
            if len(self.contents.entries) > MAX_ENTRIES:
                raise FileRefused.too_large("too_many_facts")

    def _remark(self, row: list[str]) -> str | None:
        """The text of a row that is a subtitle, a footnote or a total."""
        column, first = self.header.roles[Role.HOSPITAL][0], next(filter(None, row))
        if not any(row[: column + 1]):
            return None
        if any(cell not in ("", first) for cell in row):
            return first if plain(first) in TOTALS else None
        is_list = sum(map(bool, self.header.titles)) <= 1
        is_name = self.is_hospital(first) or (is_list and ":" not in first)
        is_listed = is_name and cell_at(row, column) and plain(first) not in TOTALS
        is_spread = row.count(first) > len(self.header.roles[Role.HOSPITAL])
        return None if is_listed and not (is_spread or self.header.is_long) else first

    def _read_row(self, number: int, spot: Spot, row: list[str]) -> None:
        if self.header.is_like(row):
            raise RowRefused(RefusalCause.UNKNOWN_COLUMN, "second_header")
        self._check_width(row)
        available = values.read_flag(self._cell(row, "available"))
        cells = [
            (column, title, meaning.attribute, meaning.question, cell)
            for column, title, meaning, cell in self._cells(row)
            if meaning.attribute
            and (not values.is_blank(cell) or (not cell and available is not None))
        ]
        hospital = " ".join(without_link(self._cell(row, "hospital")).split())
        author = self._cell(row, "author")
        if not cells and (values.is_blank(hospital) or self.header.is_long):
            return
        values.require_value(hospital)
        values.require_value(author)
        if len(author) > _MAX_AUTHOR_CHARS:
            raise RowRefused(RefusalCause.INVALID_VALUE, "long_author")
        signed = values.read_source(self._cell(row, "source")), author or None
        wide = values.read_flag(self._cell(row, "agency_wide"))
        self.contents.hospitals.setdefault(hospital, spot)
        self.contents.aliases += [(hospital, alias, spot) for alias in self._aliases(row)]
        for column, title, attribute, question, cell in cells:
            at = self.header.sheet.spot(number, column)
            self.contents.entries.append(
                Entry(at, hospital, attribute, cell, available, *signed, question, wide, title)
            )

    def _cells(self, row: list[str]) -> Iterator[tuple[int, str, Meaning, str]]:
        header = self.header
        for column, meaning in header.topics.items():
            yield column, header.title(column), meaning, cell_at(row, column)
        if not header.is_long:
            return
        name = self._cell(row, "attribute")
        values.require_value(name)
        if not name:
            raise RowRefused(RefusalCause.UNKNOWN_ATTRIBUTE, "no_attribute")
        attribute = self.meanings.names.find(name)
        meaning = Meaning(attribute.name, attribute) if attribute else self.meanings.of(name, False)
        if not (meaning.attribute or meaning.is_chosen):
            raise self.meanings.names.unknown(name)
        if question := self._cell(row, "question")[:MAX_TEXT_CHARS]:
            meaning = replace(meaning, question=question)
        yield header.roles["value"][0], name, meaning, self._cell(row, "value")

    def _aliases(self, row: list[str]) -> Iterator[str]:
        for column in self.header.roles.get(Role.ALIASES, ()):
            values.require_value(cell := cell_at(row, column))
            names = () if values.is_blank(cell) else re.split(r"[,;/|\n]", cell)
            yield from (name.strip() for name in names if not values.is_blank(name.strip()))

    def _cell(self, row: list[str], role: str) -> str:
        found = ""
        for column in self.header.roles.get(role, ()):
            cell = cell_at(row, column)
            if found and cell and cell != found:
                raise RowRefused(RefusalCause.UNKNOWN_COLUMN, "twin_columns", one=found, other=cell)
            found = found or cell
        return found

    def _check_width(self, row: list[str]) -> None:
        """In a CSV file, a separator that was typed unquoted shifts every cell after it."""
        width = len(self.header.titles) or 1
        if self.header.sheet.name is None and (extra := next(filter(None, row[width:]), None)):
            number = row.index(extra, width) + 1
            raise RowRefused(RefusalCause.UNKNOWN_COLUMN, "untitled", text=extra, number=number)
