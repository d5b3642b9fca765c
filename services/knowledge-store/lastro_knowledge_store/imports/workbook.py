"""The sheets of an xlsx file."""

import io
import re
import warnings
from bisect import bisect_left, bisect_right
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.utils.cell import coordinate_to_tuple
from openpyxl.worksheet.cell_range import CellRange

from lastro_knowledge_store.imports.archive import Notes, survey
from lastro_knowledge_store.imports.cells import UNCALCULATED, tidy, typed
from lastro_knowledge_store.imports.findings import FileRefused
from lastro_knowledge_store.imports.progress import Abandoned, Progress
from lastro_knowledge_store.imports.sheet import READ, Allowance, Sheet
from lastro_knowledge_store.imports.vocabulary import FILE

# How xlsx spells a control character, or the underscore of a text that looks like such a spelling.
_ESCAPED = re.compile(r"_x(00[01][0-9A-F]|005F)_")

# It warns of each feature that it would lose on saving, and we never save.
warnings.filterwarnings("ignore", module="openpyxl")


def read_workbook(file: bytes, progress: Progress) -> list[Sheet]:
    try:
        with ZipFile(io.BytesIO(file)) as archive:
            notes = survey(archive, progress)
        book = load_workbook(io.BytesIO(file), read_only=True, data_only=True, keep_links=False)
        allowance = Allowance()
        return [_read_sheet(each, notes, allowance, progress) for each in book.worksheets]
    except (FileRefused, Abandoned):
        raise
    except Exception as error:  # openpyxl has no exception of its own for a damaged file
        raise FileRefused(FILE["damaged"]) from error


def _read_sheet(
    source: Any, notes_by_part: dict[str, Notes], allowance: Allowance, progress: Progress
) -> Sheet:
    sheet = Sheet(tidy(source.title)[:100], hidden=source.sheet_state != "visible")
    if sheet.hidden:
        return sheet
    start, declared_rows = progress.fraction, source.max_row or 50_000
    source.reset_dimensions()  # some programs declare a size that cuts the data short
    for number, cells in enumerate(source.iter_rows(), start=1):
        row = [_text(cell) for cell in cells]
        allowance.spend(cells=len(row) or 1, rows=any(row))
        if any(row):
            sheet.rows[number] = row
            progress.reach(start + (READ - start) * min(1, number / declared_rows))
    notes = notes_by_part[source._worksheet_path]
    for number, column in map(coordinate_to_tuple, notes.uncalculated):
        if number in sheet.rows:
            _put(sheet.rows[number], column, UNCALCULATED)
    _spread_merged(sheet, notes.merged, allowance)
    return sheet


def _text(cell: Any) -> str:
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, str):
        return tidy(_ESCAPED.sub(lambda found: chr(int(found[1], 16)), value))
    return typed(value, cell.number_format or "")


def _spread_merged(sheet: Sheet, ranges: list[str], allowance: Allowance) -> None:
    """Only the first cell of a merged range holds the value that people see in all of them."""
    numbers = list(sheet.rows)
    for area in map(CellRange, ranges):
        first = sheet.rows.get(area.min_row, [])[area.min_col - 1 : area.min_col]
        if not any(first):
            continue
        columns = range(area.min_col, area.max_col + 1)
        within = slice(bisect_left(numbers, area.min_row), bisect_right(numbers, area.max_row))
        for number in numbers[within]:
            allowance.spend(cells=area.max_col)
            for column in columns:
                _put(sheet.rows[number], column, first[0])


def _put(row: list[str], column: int, text: str) -> None:
    row.extend([""] * (column - len(row)))
    row[column - 1] = text
