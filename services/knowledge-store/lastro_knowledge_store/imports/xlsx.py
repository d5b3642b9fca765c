"""The sheets of an xlsx file."""

import io
import re
import warnings
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.utils.cell import coordinate_to_tuple
from openpyxl.worksheet.cell_range import CellRange

from lastro_knowledge_store.imports.archive import Notes, survey
from lastro_knowledge_store.imports.cells import UNCALCULATED, linked, tidy, typed
from lastro_knowledge_store.imports.progress import Progress
from lastro_knowledge_store.imports.sheet import READ, Allowance, Area, Sheet

# How xlsx spells a control character, or the underscore of a text that looks like such a spelling.
_ESCAPED = re.compile(r"_x(00[01][0-9A-F]|005F)_")

# It warns of each feature that it would lose on saving, and we never save.
warnings.filterwarnings("ignore", module="openpyxl")


def read_xlsx(file: bytes, archive: ZipFile, progress: Progress) -> list[Sheet]:
    notes = survey(archive, progress)
    book = load_workbook(io.BytesIO(file), read_only=True, data_only=True, keep_links=False)
    allowance = Allowance()
    return [_read_sheet(each, notes, allowance, progress) for each in book.worksheets]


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
            progress.advance_to(start + (READ - start) * min(1, number / declared_rows))
    notes = notes_by_part[source._worksheet_path]
    for number, column in map(coordinate_to_tuple, notes.uncalculated):
        sheet.put(number, column, UNCALCULATED)
    for cell, address in _links(source._worksheet_path, notes_by_part).items():
        place = coordinate_to_tuple(cell.partition(":")[0])
        sheet.put(*place, linked(sheet.cell(*place), address))
    ranges = map(CellRange, notes.merged)
    sheet.spread([Area(it.min_row, it.min_col, it.max_row, it.max_col) for it in ranges], allowance)
    return sheet


def _links(part: str, notes_by_part: dict[str, Notes]) -> dict[str, str | None]:
    folder, _, name = part.rpartition("/")
    notes = notes_by_part[part]
    targets = notes_by_part.get(f"{folder}/_rels/{name}.rels", Notes()).targets
    return {cell: targets.get(link) for cell, link in notes.links.items()} | notes.formula_links


def _text(cell: Any) -> str:
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, str):
        return tidy(_ESCAPED.sub(lambda found: chr(int(found[1], 16)), value))
    return typed(value, cell.number_format or "")
