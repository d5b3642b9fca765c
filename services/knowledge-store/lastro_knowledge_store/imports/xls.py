"""The sheets of an xls file, as Excel saved them until 2003."""

import io
from datetime import timedelta
from typing import Any

import xlrd

from lastro_knowledge_store.imports.cells import linked, tidy, typed
from lastro_knowledge_store.imports.findings import FileRefused
from lastro_knowledge_store.imports.progress import Progress
from lastro_knowledge_store.imports.sheet import READ, Allowance, Area, Sheet
from lastro_knowledge_store.imports.vocabulary import FILE


def read_xls(file: bytes, progress: Progress) -> list[Sheet]:
    try:
        book = xlrd.open_workbook(
            file_contents=file,
            formatting_info=True,
            on_demand=True,
            ragged_rows=True,
            logfile=io.StringIO(),
        )
    except xlrd.XLRDError as error:  # an xlsx with a password, or a .doc, is in the same container
        raise FileRefused(FILE["locked"]) from error
    allowance = Allowance()
    numbers = progress.over(range(book.nsheets), up_to=READ)
    return [_read_sheet(book, number, allowance) for number in numbers]


def _read_sheet(book: Any, number: int, allowance: Allowance) -> Sheet:
    source = book.sheet_by_index(number)
    sheet = Sheet(tidy(source.name), hidden=source.visibility != 0)
    for row in range(0 if sheet.hidden else source.nrows):
        cells = [_text(book, cell) for cell in source.row(row)]
        allowance.spend(cells=len(cells), rows=any(cells))
        if any(cells):
            sheet.rows[row + 1] = cells
    for (row, column), link in source.hyperlink_map.items():
        if text := sheet.cell(row + 1, column + 1):
            sheet.put(row + 1, column + 1, linked(text, link.url_or_path))
    areas = [Area(top + 1, left + 1, low, right) for top, low, left, right in source.merged_cells]
    sheet.spread(areas, allowance)
    book.unload_sheet(number)
    return sheet


def _text(book: Any, cell: Any) -> str:
    match cell.ctype:
        case xlrd.XL_CELL_BOOLEAN:
            return typed(bool(cell.value))
        case xlrd.XL_CELL_ERROR:
            return str(xlrd.error_text_from_code[cell.value])
        case xlrd.XL_CELL_DATE | xlrd.XL_CELL_NUMBER:
            shape = book.format_map[book.xf_list[cell.xf_index].format_key].format_str
            if cell.ctype == xlrd.XL_CELL_NUMBER:
                return typed(cell.value, shape)
            if cell.value < 1 or "[h" in shape.lower():
                return typed(timedelta(days=cell.value))
            return typed(xlrd.xldate_as_datetime(cell.value, book.datemode))
    return tidy(cell.value)
