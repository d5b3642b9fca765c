"""xlsx downloads in which every cell is text, never a formula."""

import io
import re
from collections.abc import Iterable, Sequence

from fastapi import Response

from lastro_gateway.spreadsheets import attachment, inert

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

# xlsx spells as _xHHHH_ what XML cannot hold, and the underscore of a text that looks like that.
_TO_ESCAPE = re.compile("[\x00-\x08\x0b-\x1f]|_(?=x[0-9A-Fa-f]{4}_)")
_NO_CHARACTER = re.compile("[\ufffe\uffff]")
_COLUMN_WIDTHS = (12, 60)


def xlsx_download(name: str, header: Sequence[str], rows: Sequence[Sequence[str]]) -> Response:
    from openpyxl import Workbook
    from openpyxl.cell import Cell, WriteOnlyCell
    from openpyxl.utils import get_column_letter

    book = Workbook(write_only=True)
    sheet = book.create_sheet(name)
    sheet.freeze_panes = "A2"
    for number, column in enumerate(zip(header, *rows[:1_000], strict=True), start=1):
        sheet.column_dimensions[get_column_letter(number)].width = _width(column)

    def text_cell(text: str) -> Cell | str:
        """Only what might be taken for something else gets a format, since formats are slow."""
        text = _escaped(text)
        if not text or text[0].isalpha():
            return text
        cell = WriteOnlyCell(sheet, text)
        cell.data_type, cell.number_format = "s", "@"
        return cell

    for row in (header, *rows):
        sheet.append([text_cell(text) for text in row])
    file = io.BytesIO()
    book.save(file)
    return attachment(f"{name}.xlsx", file.getvalue(), XLSX)


def _escaped(text: str) -> str:
    # An import takes off the apostrophe that guards a CSV cell, so one that is text is doubled.
    text = inert(text) if text.startswith("'") else text
    return _TO_ESCAPE.sub(lambda found: f"_x{ord(found[0]):04X}_", _NO_CHARACTER.sub("", text))


def _width(column: Iterable[str]) -> int:
    narrowest, widest = _COLUMN_WIDTHS
    return min(widest, max(narrowest, max(map(len, column)) + 2))
