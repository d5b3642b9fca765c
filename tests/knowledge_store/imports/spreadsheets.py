"""Spreadsheets made on the spot, and the way into Lastro for them."""

import io
import zipfile

from openpyxl import Workbook

from tests.support.people import ok
from tests.support.waiting import eventually


def xlsx(*rows, adjust=lambda sheet: None):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    adjust(book.active)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def with_sheet_xml(workbook, old, new):
    with zipfile.ZipFile(io.BytesIO(workbook)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    sheet = parts["xl/worksheets/sheet1.xml"]
    assert old in sheet
    return zipped(parts | {"xl/worksheets/sheet1.xml": sheet.replace(old, new)})


def imported(http, file, headers=None, **options):
    """Send a file, and wait for the end of its import."""
    response = http.post("/api/v1/facts/import", params=options, content=file, headers=headers)
    path = f"/api/v1/imports/{ok(response, 202)['id']}"
    return eventually(lambda: (job := ok(http.get(path)))["status"] != "running" and job, 90)
