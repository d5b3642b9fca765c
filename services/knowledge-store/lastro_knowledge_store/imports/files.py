"""Which kind of file this is, going by its bytes and never by its name."""

from collections.abc import Callable

from lastro_contracts.imports import RefusalCause
from lastro_knowledge_store.imports.cells import tidy
from lastro_knowledge_store.imports.findings import FileRefused
from lastro_knowledge_store.imports.header import AttributeNames, Header, read_header
from lastro_knowledge_store.imports.progress import Progress
from lastro_knowledge_store.imports.sheet import MAX_CELLS, MAX_ROWS, READ, Sheet
from lastro_knowledge_store.imports.vocabulary import FILE
from lastro_tables.errors import TableError, TableTooLarge
from lastro_tables.reading import Table, read_table

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_MAX_COLUMNS = 1_000


def read_sheets(file: bytes, names: AttributeNames, progress: Progress) -> list[Sheet]:
    if file.startswith(_OLD_OFFICE):
        raise FileRefused(FILE["xls"])
    if file.startswith(_ZIP):
        from lastro_knowledge_store.imports.workbook import read_workbook  # openpyxl is heavy

        return read_workbook(file, progress)
    # A title such as "Hospital, cidade e comodidades" counts as the header only if no row does.
    table = _read_csv(file, names, lambda header: header.recognised > 1)
    table = table or _read_csv(file, names, lambda header: True)
    if table is None:
        raise FileRefused(FILE["no_header"], RefusalCause.NO_HEADER)
    rows = progress.over([table.header, *table.rows], up_to=READ)
    tidied = ((row.line, [tidy(cell) for cell in row.cells]) for row in rows)
    return [Sheet(None, {line: cells for line, cells in tidied if any(cells)})]


def _read_csv(
    file: bytes, names: AttributeNames, will_do: Callable[[Header], bool]
) -> Table | None:
    def is_header(cells: list[str]) -> bool:
        header = read_header(0, [tidy(cell) for cell in cells[:_MAX_COLUMNS]], names)
        return header is not None and will_do(header)

    try:
        return read_table(file, is_header, max_rows=MAX_ROWS, max_cells=MAX_CELLS)
    except TableTooLarge as error:
        raise FileRefused.too_large("too_many_cells") from error
    except TableError as error:
        raise FileRefused(FILE["bad_csv"].format(cause=error)) from error
