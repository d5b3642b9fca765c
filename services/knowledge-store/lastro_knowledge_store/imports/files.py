"""Which kind of file this is, going by its bytes and never by its name."""

import io
from zipfile import ZipFile

from lastro_knowledge_store.imports.archive import ZIP, check_directory
from lastro_knowledge_store.imports.cells import tidy
from lastro_knowledge_store.imports.findings import FileRefused, refusing_damage
from lastro_knowledge_store.imports.progress import Progress
from lastro_knowledge_store.imports.sheet import MAX_CELLS, MAX_ROWS, READ, Sheet
from lastro_knowledge_store.imports.vocabulary import FILE
from lastro_tables.errors import TableError, TableTooLarge
from lastro_tables.reading import read_records

OLD_OFFICE = b"\xd0\xcf\x11\xe0"
PDF = b"%PDF"


def read_sheets(file: bytes, progress: Progress) -> list[Sheet]:
    if file.startswith(PDF):
        raise FileRefused(FILE["not_a_workbook"])
    if not file.startswith((ZIP, OLD_OFFICE)):
        return [_read_csv(file, progress)]
    with refusing_damage(FILE["damaged"]):
        return _read_workbook(file, progress)


def _read_workbook(file: bytes, progress: Progress) -> list[Sheet]:
    from lastro_knowledge_store.imports import ods, xls, xlsx  # their libraries are heavy

    if file.startswith(OLD_OFFICE):
        return xls.read_xls(file, progress)
    with ZipFile(io.BytesIO(file)) as archive:
        check_directory(archive)
        names = archive.namelist()
        if "mimetype" in names and archive.read("mimetype").startswith(ods.MEDIA_TYPE):
            return ods.read_ods(archive, progress)
        if any(name.startswith("xl/") and name.endswith(".xml") for name in names):
            return xlsx.read_xlsx(file, archive, progress)
    raise FileRefused(FILE["not_a_workbook"])


def _read_csv(file: bytes, progress: Progress) -> Sheet:
    try:
        records, _ = read_records(file, max_rows=MAX_ROWS, max_cells=MAX_CELLS)
    except TableTooLarge as error:
        raise FileRefused.too_large("too_many_cells") from error
    except TableError as error:
        raise FileRefused(FILE["bad_csv"].format(cause=error)) from error
    rows = progress.over(records.items(), up_to=READ)
    tidied = ((line, [tidy(cell) for cell in cells]) for line, cells in rows)
    return Sheet(None, {line: cells for line, cells in tidied if any(cells)})
