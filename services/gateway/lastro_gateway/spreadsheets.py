"""CSV downloads that a spreadsheet opens as data, never as formulas."""

import csv
import io
import json
from collections.abc import Iterable, Sequence

from fastapi import Response
from pydantic import JsonValue

# Some spreadsheets read the full-width signs as their ASCII twins.
_FORMULA_SIGNS = tuple("=+-@＝＋－＠")


def inert(cell: JsonValue) -> str:
    """A cell's text, behind an apostrophe if it would start a formula. Numbers stay numbers."""
    if cell is None:
        return ""
    if not isinstance(cell, str):
        return json.dumps(cell, ensure_ascii=False)
    # A text that already looks guarded is guarded again, so that an import can take one off.
    bare = cell.lstrip("'").lstrip()
    is_live = cell.startswith(("\t", "\r", "\n")) or bare.startswith(_FORMULA_SIGNS)
    return f"'{cell}" if is_live else cell


def csv_download(name: str, header: Sequence[str], rows: Iterable[Sequence[JsonValue]]) -> Response:
    text = io.StringIO()
    # All quoted, or a spreadsheet that splits on ";" would find new cells inside ours.
    writer = csv.writer(text, quoting=csv.QUOTE_ALL)
    writer.writerows(map(inert, row) for row in (header, *rows))
    disposition = {"Content-Disposition": f'attachment; filename="{name}.csv"'}
    return Response(text.getvalue(), headers=disposition, media_type="text/csv")
