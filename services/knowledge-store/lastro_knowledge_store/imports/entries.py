"""Long or wide, a sheet comes down to entries: this hospital, this attribute, this cell."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from lastro_contracts.base import MAX_TEXT_CHARS
from lastro_contracts.imports import RefusalCause
from lastro_contracts.knowledge import Attribute, Origin
from lastro_knowledge_store.imports import values
from lastro_knowledge_store.imports.findings import FileRefused, Findings, RowRefused, Spot
from lastro_knowledge_store.imports.header import AttributeNames, Header, find_header
from lastro_knowledge_store.imports.progress import Progress
from lastro_knowledge_store.imports.sheet import Sheet
from lastro_knowledge_store.imports.vocabulary import FILE, TOTALS, plain

MAX_ENTRIES = 500_000
_MAX_AUTHOR_CHARS = 200
_LISTED = 0.4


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


def read_entries(
    sheets: Sequence[Sheet], names: AttributeNames, findings: Findings, progress: Progress
) -> list[Entry]:
    headers = [find_header(sheet, names) for sheet in sheets]
    if not any(headers):
        raise FileRefused(FILE["no_header"], RefusalCause.NO_HEADER)
    entries: list[Entry] = []
    for sheet, header in zip(sheets, headers, strict=True):
        if header:
            entries += _SheetReader(sheet, header, names, findings).entries(progress)
        elif sheet.hidden or sheet.rows:
            findings.warn(Spot(sheet.name), "sheet_hidden" if sheet.hidden else "sheet_skipped")
        if len(entries) > MAX_ENTRIES:
            raise FileRefused.too_large("too_many_facts")
    if not entries:
        findings.warn(Spot(), "no_facts")
    return entries


@dataclass(frozen=True)
class _SheetReader:
    sheet: Sheet
    header: Header
    names: AttributeNames
    findings: Findings

    def entries(self, progress: Progress) -> Iterator[Entry]:
        for fault in self.header.faults(self.names):
            self.findings.refuse(Spot(self.sheet.name, self.header.row), fault)
        for number, row in progress.over(self.sheet.rows.items(), up_to=_LISTED):
            # Long lists repeat their header on each printed page.
            if number <= self.header.row or self.header.is_repeated_by(row):
                continue
            spot = Spot(self.sheet.name, number)
            if remark := self._remark(row):
                self.findings.warn(spot, "row_skipped", text=remark)
                continue
            self.findings.rows += 1
            try:
                yield from self._entries_of(spot, row)
            except RowRefused as refused:
                self.findings.refuse(spot, refused)

    def _remark(self, row: list[str]) -> str | None:
        """The text of a row that is a subtitle, a footnote or a total."""
        first = next(filter(None, row))
        is_alone = all(cell in ("", first) for cell in row)
        leads = any(row[: self.header.roles["hospital"][0] + 1])
        return first if leads and (is_alone or plain(first) in TOTALS) else None

    def _entries_of(self, spot: Spot, row: list[str]) -> Iterator[Entry]:
        if self.header.is_like(row):
            raise RowRefused(RefusalCause.UNKNOWN_COLUMN, "second_header")
        self._check_untitled(row)
        available = values.read_flag(self._cell(row, "available"))
        cells = [
            (attribute, cell)
            for attribute, cell in self._cells(row)
            if not values.is_blank(cell) or (not cell and available is not None)
        ]
        if not cells:
            return
        hospital, author = self._cell(row, "hospital"), self._cell(row, "author")
        values.require_value(hospital)
        values.require_value(author)
        if len(author) > _MAX_AUTHOR_CHARS:
            raise RowRefused(RefusalCause.INVALID_VALUE, "long_author")
        source = values.read_source(self._cell(row, "source"))
        hospital = " ".join(hospital.split())
        question = self._cell(row, "question")[:MAX_TEXT_CHARS] or None
        wide = values.read_flag(self._cell(row, "agency_wide"))
        for attribute, cell in cells:
            yield Entry(
                spot, hospital, attribute, cell, available, source, author or None, question, wide
            )

    def _cells(self, row: list[str]) -> list[tuple[Attribute, str]]:
        if not self.header.is_long:
            columns = self.header.attributes.items()
            return [(attribute, row[column]) for column, attribute in columns if column < len(row)]
        name = self._cell(row, "attribute")
        values.require_value(name)
        if not name:
            raise RowRefused(RefusalCause.UNKNOWN_ATTRIBUTE, "no_attribute")
        attribute = self.names.find(name)
        if attribute is None:
            raise self.names.unknown(name, RefusalCause.UNKNOWN_ATTRIBUTE)
        return [(attribute, self._cell(row, "value"))]

    def _cell(self, row: list[str], role: str) -> str:
        found = ""
        for column in self.header.roles.get(role, ()):
            cell = row[column] if column < len(row) else ""
            if found and cell and cell != found:
                raise RowRefused(RefusalCause.UNKNOWN_COLUMN, "twin_columns", one=found, other=cell)
            found = found or cell
        return found

    def _check_untitled(self, row: list[str]) -> None:
        titles = self.header.titles
        for column, cell in enumerate(row):
            is_untitled = column >= len(titles) or not titles[column]
            is_numbering = column == 0 and cell.isdigit()
            if cell and is_untitled and not is_numbering:
                cause = RefusalCause.UNKNOWN_COLUMN
                raise RowRefused(cause, "untitled_column", text=cell, number=column + 1)
