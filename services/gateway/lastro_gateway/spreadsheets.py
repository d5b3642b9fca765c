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


def csv_download(
    name: str, header: Sequence[str], rows: Iterable[Sequence[JsonValue]], *, marked: bool = False
) -> Response:
    """`marked` adds a byte-order mark, without which Excel reads UTF-8 as Windows-1252."""
    text = io.StringIO()
    # All quoted, or a spreadsheet that splits on ";" would find new cells inside ours.
    writer = csv.writer(text, quoting=csv.QUOTE_ALL)
    writer.writerows(map(inert, row) for row in (header, *rows))
    content = text.getvalue().encode("utf-8-sig" if marked else "utf-8")
    return attachment(f"{name}.csv", content, "text/csv")


def attachment(filename: str, content: bytes, media_type: str) -> Response:
    disposition = {"Content-Disposition": f'attachment; filename="{filename}"'}
    return Response(content, headers=disposition, media_type=media_type)
