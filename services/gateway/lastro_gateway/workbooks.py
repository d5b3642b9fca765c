"""xlsx downloads in which every cell is text, and stays text when someone edits it."""

import io
import re
from collections.abc import Iterable, Sequence

from fastapi import Response

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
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

    def text_cell(text: str) -> Cell:
        cell = WriteOnlyCell(sheet, _NOT_IN_XML.sub("", text))
        cell.data_type, cell.number_format = "s", "@"
        return cell

    for row in (header, *rows):
        sheet.append([text_cell(text) for text in row])
    file = io.BytesIO()
    book.save(file)
    disposition = {"Content-Disposition": f'attachment; filename="{name}.xlsx"'}
    return Response(file.getvalue(), headers=disposition, media_type=XLSX)


def _width(column: Iterable[str]) -> int:
    narrowest, widest = _COLUMN_WIDTHS
    return min(widest, max(narrowest, max(map(len, column)) + 2))
