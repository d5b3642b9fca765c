"""From text to rows, without being told the separator or where the header is."""

import csv
import io
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice

from lastro_tables.decoding import decode
from lastro_tables.errors import TableError, TableTooLarge

_SEPARATORS = ";,\t|"
_HEADER_WITHIN = 30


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


def read_table(
    data: bytes,
    is_header: Callable[[list[str]], bool],
    *,
    max_rows: int = 10**8,
    max_cells: int = 10**9,
) -> Table | None:
    """None if no row near the top is a header. Titles and notes above it are passed over."""
    text = decode(data)
    # Counted before anything is split. Excel may save a million blank rows, which are harmless.
    if text.count("\n") > 3 * max_rows or max(map(text.count, _SEPARATORS)) > 3 * max_cells:
        raise TableTooLarge
    lines = io.StringIO(text).readlines()
    for start in range(min(len(lines), _HEADER_WITHIN)):
        ahead = lines[start : start + _HEADER_WITHIN]
        splits = {separator: _header_cells(ahead, separator) for separator in _SEPARATORS}
        for separator, (cells, height) in sorted(splits.items(), key=lambda s: -len(s[1][0])):
            if cells and is_header(cells):
                header = Row(start + 1, cells)
                limit = min(max_rows, max_cells // len(cells))
                rows = list(islice(_body(lines, start + height, header, separator), limit + 1))
                if len(rows) > limit:
                    raise TableTooLarge
                return Table(header, rows, separator)
    return None


def _header_cells(lines: list[str], separator: str) -> tuple[list[str], int]:
    """The first row's cells, and how many lines it takes: a title may be wrapped in its cell."""
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    try:
        cells = _trimmed(next(reader))
        _check_quotes("".join(lines[: reader.line_num]), separator, 1)
    except (csv.Error, TableError):
        return [], 1  # too long or too broken to be a header
    return cells, reader.line_num


def _body(lines: list[str], skip: int, header: Row, separator: str) -> Iterator[Row]:
    width = len(header.cells)
    for line, cells in _records(lines, skip, separator):
        if cells and cells != header.cells:
            yield Row(line, cells + [""] * (width - len(cells)), overflows=len(cells) > width)


def _records(lines: list[str], skip: int, separator: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(lines[skip:], delimiter=separator, skipinitialspace=True)
    start = skip
    try:
        for cells in reader:
            end = skip + reader.line_num
            if end - start > 1 or end == len(lines):
                _check_quotes("".join(lines[start:end]), separator, start + 1)
            yield start + 1, _trimmed(cells)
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
    cells = [cell.strip().strip("\u200b") for cell in cells]
    while cells and not cells[-1]:
        cells.pop()
    return cells
