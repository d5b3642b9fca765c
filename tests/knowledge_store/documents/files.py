"""Documents made on the spot, and the way into Lastro for them.

The samples are model-written. `manual.pdf` is LibreOffice's export of `as_docx(MANUAL)`.
"""

import io
from pathlib import Path

import docx

from lastro_contracts.documents import DocumentOptions
from lastro_hospital.topics import SHIPPED
from lastro_knowledge_store.documents.files import extract
from lastro_knowledge_store.imports.progress import Progress
from tests.support.people import ok
from tests.support.waiting import eventually

SAMPLES = Path(__file__).parent / "samples"
MANUAL = (SAMPLES / "manual.txt").read_text(encoding="utf-8")
CHAT = (SAMPLES / "conversa.txt").read_text(encoding="utf-8")


def extracted(file, hospitals=(), hospital_id=None):
    options = DocumentOptions(name="Manual", hospital_id=hospital_id)
    content = file.encode() if isinstance(file, str) else file
    return extract(content, options, hospitals, SHIPPED, Progress())


def as_docx(markdown, adjust=lambda document: None):
    document = docx.Document()
    for number, page in enumerate(markdown.split("\f")):
        for at, line in enumerate(filter(None, page.split("\n"))):
            level = len(line) - len(line.lstrip("#"))
            style = f"Heading {level}" if level else None
            paragraph = document.add_paragraph(line.lstrip("# "), style)
            if number and not at:
                paragraph.paragraph_format.page_break_before = True
    adjust(document)
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()


PICTURE = b"q 595 0 0 842 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID \x80 EI Q\n"


def sent(http, file, name, **options):
    """Send a document, and wait for the end of its import."""
    response = http.post("/api/v1/documents", params={"name": name, **options}, content=file)
    path = f"/api/v1/imports/{ok(response, 202)['id']}"
    return eventually(lambda: (job := ok(http.get(path)))["status"] != "running" and job, 90)
