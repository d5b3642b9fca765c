"""A first pass over a workbook's XML, in constant memory, before a library is let near it.

It refuses what was made to exhaust a reader, and notes what openpyxl's streaming mode leaves out.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from xml.parsers import expat
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from lastro_knowledge_store.imports.findings import FileRefused
from lastro_knowledge_store.imports.progress import Progress
from lastro_knowledge_store.imports.sheet import READ, Allowance
from lastro_knowledge_store.imports.vocabulary import FILE

ZIP = b"PK\x03\x04"

_MAX_PARTS = 2_000
_MAX_INFLATED_BYTES = 200 * 1024 * 1024
# Rows are numbered, so even the most repetitive real sheet shrinks less than fifty times.
_MAX_RATIO = 100
_SMALL_BYTES = 4 * 1024 * 1024
# openpyxl lets go of a sheet's rows as it reads them, and keeps all the rest in memory.
_MAX_KEPT_ELEMENTS = 500_000
_WITHIN_CELLS = frozenset({"v", "f", "is", "t", "si"})
_MAX_WITHIN_CELLS = 6_000_000
_LAST_ROW = 1_048_576
_BLOCK_BYTES = 1024 * 1024


@dataclass
class Notes:
    merged: list[str] = field(default_factory=list)
    """Ranges, such as "A2:A5"."""
    uncalculated: set[str] = field(default_factory=set)
    """Cells, such as "C7", with a formula and no stored result."""
    links: dict[str, str] = field(default_factory=dict)
    """From a cell or a range to the id of a relationship."""
    targets: dict[str, str] = field(default_factory=dict)
    """In a part of relationships: the address that each id stands for."""
    formula_links: dict[str, str] = field(default_factory=dict)
    """From a cell to the address in its HYPERLINK formula."""


def survey(archive: ZipFile, progress: Progress) -> dict[str, Notes]:
    surveyor = _Surveyor()
    parts = progress.over(archive.namelist(), up_to=READ / 4)
    return {name: surveyor.read(archive, name) for name in parts}


def check_directory(archive: ZipFile) -> None:
    """The declared sizes can be trusted: zipfile never inflates a part past its own."""
    parts = archive.infolist()
    inflated = sum(part.file_size for part in parts)
    allowed = max(_SMALL_BYTES, _MAX_RATIO * sum(part.compress_size for part in parts))
    if len(parts) > _MAX_PARTS or inflated > min(allowed, _MAX_INFLATED_BYTES):
        raise FileRefused.too_large("inflated")
    if any(part.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for part in parts):
        raise FileRefused(FILE["not_a_workbook"])


def parse_part(
    archive: ZipFile,
    name: str,
    on_start: Callable[[str, dict[str, str]], None],
    on_text: Callable[[str], None],
    on_end: Callable[[str], None] | None = None,
) -> None:
    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartDoctypeDeclHandler = _refuse_doctype
    parser.StartElementHandler, parser.EndElementHandler = on_start, on_end
    parser.CharacterDataHandler = on_text
    with archive.open(name) as part:
        while block := part.read(_BLOCK_BYTES):
            parser.Parse(block)
    parser.Parse(b"", True)


class _Surveyor:
    def __init__(self) -> None:
        self._cells = Allowance()
        self._kept = Allowance(cells=_MAX_KEPT_ELEMENTS)
        self._within_cells = Allowance(cells=_MAX_WITHIN_CELLS)
        self._notes = Notes()
        self._cell: dict[str, str] = {}
        self._awaited: str | None = None

    def read(self, archive: ZipFile, name: str) -> Notes:
        self._notes, self._awaited = Notes(), None
        try:
            parse_part(archive, name, self._start, self._text)
        except expat.ExpatError:
            # A picture, say. If the part matters, openpyxl will stop at the same place.
            return Notes()
        return self._notes

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        tag = tag.rpartition(":")[2]
        self._awaited = self._cell.get("r") if tag == "v" and self._notes.uncalculated else None
        if tag == "c":
            self._cell = attributes
            self._cells.spend(cells=1)
        elif tag in _WITHIN_CELLS:
            self._within_cells.spend(cells=1)
            # A formula whose result is the empty text is marked "str".
            if tag == "f" and "r" in self._cell and self._cell.get("t") != "str":
                self._notes.uncalculated.add(self._cell["r"])
        elif tag == "row":
            self._cell = {}
            self._cells.spend(cells=1)
            if float(attributes.get("r", 0)) > _LAST_ROW:
                raise FileRefused.too_large("too_many_cells")
        else:
            self._cell = {}
            self._kept.spend(cells=1)
            if tag == "mergeCell":
                self._notes.merged.append(attributes["ref"])
            elif tag == "hyperlink" and "r:id" in attributes:
                self._notes.links[attributes["ref"]] = attributes["r:id"]
            elif attributes.get("TargetMode") == "External":
                self._notes.targets[attributes["Id"]] = attributes["Target"]

    def _text(self, text: str) -> None:
        if text.startswith('HYPERLINK("') and "r" in self._cell:
            self._notes.formula_links[self._cell["r"]] = text.split('"')[1]
        if self._awaited:
            self._notes.uncalculated.discard(self._awaited)


def _refuse_doctype(*_declaration: object) -> None:
    raise FileRefused(FILE["doctype"])
