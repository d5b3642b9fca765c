"""A small xlsx file, for a reader of CSV."""

import csv
import io
from collections.abc import Iterator
from itertools import islice
from zipfile import ZipFile

from lastro_tables.errors import TableError, TableTooLarge

_ZIP = b"PK\x03\x04"
_MAX_INFLATED_BYTES = 16 * 1024 * 1024
_MAX_ROWS = 50_000
_MAX_COLUMNS = 100


def as_csv(file: bytes) -> bytes:
    """A workbook's first visible sheet, row for line. Any other file comes back as it is."""
    if not file.startswith(_ZIP):
        return file
    text = io.StringIO()
    try:
        csv.writer(text, delimiter=";").writerows(_rows(file))
    except TableError:
        raise
    except Exception as error:  # openpyxl has no exception of its own for a damaged file
        raise TableError("o arquivo está danificado, ou não é xlsx nem CSV") from error
    return text.getvalue().encode("utf-8-sig")


def _rows(file: bytes) -> Iterator[list[str]]:
    from openpyxl import load_workbook  # it is heavy

    with ZipFile(io.BytesIO(file)) as archive:
        if sum(part.file_size for part in archive.infolist()) > _MAX_INFLATED_BYTES:
            raise TableTooLarge
    book = load_workbook(io.BytesIO(file), read_only=True, data_only=True, keep_links=False)
    sheet = next(each for each in book.worksheets if each.sheet_state == "visible")
    sheet.reset_dimensions()  # some programs declare a size that cuts the data short
    rows = sheet.iter_rows(max_col=_MAX_COLUMNS, values_only=True)
    for row in islice(rows, _MAX_ROWS):
        yield [_text(value) for value in row] if any(row) else []
    if any(map(any, islice(rows, _MAX_ROWS))):
        raise TableTooLarge


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value).replace("\n", "; ")
