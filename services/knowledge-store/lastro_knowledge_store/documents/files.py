"""Which kind of document this is, going by its bytes and never by its name."""

import io
from collections.abc import Sequence
from typing import Literal
from zipfile import ZipFile

from lastro_contracts.documents import DocumentOptions
from lastro_contracts.imports import MAX_FILE_BYTES
from lastro_contracts.knowledge import Hospital
from lastro_contracts.questions import GetBriefing
from lastro_hospital.topics import Topics
from lastro_knowledge_store.documents.candidates import Extracted, Locate
from lastro_knowledge_store.documents.chats.export import is_export
from lastro_knowledge_store.documents.from_chat import from_chat
from lastro_knowledge_store.documents.from_manual import from_manual
from lastro_knowledge_store.documents.manuals.blocks import MAX_CHARS, Block, Unreadable
from lastro_knowledge_store.documents.manuals.sandbox import read_apart
from lastro_knowledge_store.documents.manuals.text import read_text
from lastro_knowledge_store.documents.vocabulary import refusal
from lastro_knowledge_store.hospitals.identification import Identification, identify
from lastro_knowledge_store.hospitals.index import NameIndex
from lastro_knowledge_store.imports.archive import ZIP, check_directory
from lastro_knowledge_store.imports.files import OLD_OFFICE, PDF
from lastro_knowledge_store.imports.findings import refusing_damage
from lastro_knowledge_store.imports.progress import Progress
from lastro_tables.decoding import decode
from lastro_tables.errors import TableError

_READ = 0.4
_MARKUP = ("{\\rtf", "<!doctype", "<html", "<?xml")
_PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"II*\x00", b"MM\x00*")


def extract(
    file: bytes,
    options: DocumentOptions,
    hospitals: Sequence[Hospital],
    topics: Topics,
    progress: Progress,
) -> Extracted:
    """Raises `FileRefused`."""
    locate = _locator(hospitals, options)
    content = _content(file, progress)
    if isinstance(content, str):
        if is_export(content):
            return from_chat(content, options.hospital_id, topics, locate, progress)
        if len(content) > MAX_CHARS:
            raise refusal("too_long")
        content = read_text(content), []
    return from_manual(*content, options, topics, locate, progress)


def _locator(hospitals: Sequence[Hospital], options: DocumentOptions) -> Locate:
    index = NameIndex()
    for hospital in hospitals:
        index.put(hospital)
    request = GetBriefing(hospital_id=options.hospital_id)

    def locate(text: str) -> Identification:
        found = identify(index, request.model_copy(update={"text": text}))
        return Identification("none") if found.mention == "none" else found

    return locate


def _content(file: bytes, progress: Progress) -> str | tuple[list[Block], list[int]]:
    if file.startswith(OLD_OFFICE):
        raise refusal("old_office")
    if file.startswith(_PICTURES):
        raise refusal("scan")
    if not file.startswith(ZIP):
        return _apart("pdf", file, progress) if PDF in file[:1024] else _text(file)
    with refusing_damage(str(refusal("damaged"))), ZipFile(io.BytesIO(file)) as archive:
        check_directory(archive)
        if not any(name.startswith("word/") for name in archive.namelist()):
            return _chat_in(archive)
    return _apart("docx", file, progress)


def _apart(
    form: Literal["pdf", "docx"], file: bytes, progress: Progress
) -> tuple[list[Block], list[int]]:
    try:
        return read_apart(form, file, lambda fraction: progress.advance_to(fraction * _READ))
    except Unreadable as cause:
        raise refusal(str(cause)) from cause


def _text(file: bytes) -> str:
    try:
        text = decode(file)
    except TableError as error:
        raise refusal("unknown") from error
    if text[:100].lstrip().lower().startswith(_MARKUP):
        raise refusal("unknown")
    return text


def _chat_in(archive: ZipFile) -> str:
    names = archive.namelist()
    if "mimetype" in names or "[Content_Types].xml" in names:
        is_sheet = "mimetype" in names and b"spreadsheet" in archive.read("mimetype")
        raise refusal("sheet" if is_sheet or "xl/workbook.xml" in names else "unknown")
    # Doctors may have attached other text files, and macOS adds a twin of each.
    parts = [
        part
        for part in archive.infolist()
        if part.filename.lower().endswith(".txt") and not part.filename.startswith("__MACOSX")
    ]
    if sum(part.file_size for part in parts) > MAX_FILE_BYTES:
        raise refusal("long_chat")
    chats = list(filter(is_export, (_text(archive.read(part)) for part in parts)))
    if len(chats) != 1:
        raise refusal("no_chat")
    return chats[0]
