"""From text to rows, without being told the separator or where the header is."""

import csv
import io
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from clevercsv import Detector

from lastro_tables.decoding import decode
from lastro_tables.errors import TableError, TableTooLarge

_SEPARATORS = ";,\t|"
_HEADER_WITHIN = 30
_SAMPLE_CHARS = 16_000


@dataclass(frozen=True)
class Row:
    line: int
    """Where it starts in the file, counting from 1."""
    cells: list[str]
    """Trimmed, and at least as many as the header has."""
    overflows: bool = False
    """It has text beyond the header's last column, as when a separator was typed unquoted."""


@dataclass(frozen=True)
class Table:
    header: Row
    rows: list[Row]
    """Without blank rows and repeats of the header."""
    separator: str


def read_records(
    data: bytes, *, max_rows: int = 10**8, max_cells: int = 10**9
) -> tuple[dict[int, list[str]], str]:
    """The rows that are not blank, by the line on which each starts, and the separator."""
    text = decode(data)
    dialect = Detector().detect(text[:_SAMPLE_CHARS], delimiters=list(_SEPARATORS))
    separator: str = (dialect and dialect.delimiter) or _SEPARATORS[0]
    # Counted before anything is split. Excel may save a million blank rows, which are harmless.
    if text.count("\n") > 3 * max_rows or text.count(separator) > 3 * max_cells:
        raise TableTooLarge
    records: dict[int, list[str]] = {}
    for line, cells in _records(io.StringIO(text).readlines(), separator):
        if any(cells):
            records[line] = cells
            max_cells -= len(cells)
        if len(records) > max_rows or max_cells < 0:
            raise TableTooLarge
    return records, separator


def read_table(
    data: bytes, is_header: Callable[[list[str]], bool], *, max_rows: int = 10**8
) -> Table | None:
    """None if no row near the top is a header. Titles and notes above it are passed over."""
    records, separator = read_records(data, max_rows=max_rows)
    rows = [Row(line, _trimmed(cells)) for line, cells in records.items()]
    for at, header in enumerate(rows[:_HEADER_WITHIN]):
        if is_header(header.cells):
            width = len(header.cells)
            body = [
                Row(row.line, row.cells + [""] * (width - len(row.cells)), len(row.cells) > width)
                for row in rows[at + 1 :]
                if row.cells != header.cells
            ]
            return Table(header, body, separator)
    return None


def _records(lines: list[str], separator: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    start = 0
    try:
        for cells in reader:
            end = reader.line_num
            if end - start > 1 or end == len(lines):
                _check_quotes("".join(lines[start:end]), separator, start + 1)
            yield start + 1, [cell.strip().strip("\u200b") for cell in cells]
            start = end
    except csv.Error as error:
        raise TableError("há aspas sem fechar, ou uma célula grande demais", start + 1) from error


def _check_quotes(record: str, separator: str, line: int) -> None:
    """A quote that is never closed would swallow the rows below it without a word."""
    split = re.escape(separator)
    cell = rf' *+(?:"(?:[^"]|"")*+" *|"[^"\n]*"[^{split}\n]*|(?!")[^{split}\n]*)'
    if not re.fullmatch(rf"(?>{cell})(?:{split}(?>{cell}))*\n?", record):
        raise TableError("há aspas sem fechar", line)


def _trimmed(cells: list[str]) -> list[str]:
    while not cells[-1]:
        cells.pop()
    return cells
