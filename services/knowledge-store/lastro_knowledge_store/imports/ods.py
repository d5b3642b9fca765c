"""The sheets of an ods file, read as a stream.

The libraries that read this format drop its links and merged cells, or load all of it at once.
"""

import re
from datetime import datetime, timedelta
from zipfile import ZipFile

from lastro_knowledge_store.imports.archive import parse_part
from lastro_knowledge_store.imports.cells import UNCALCULATED, linked, tidy, typed
from lastro_knowledge_store.imports.findings import FileRefused
from lastro_knowledge_store.imports.progress import Progress
from lastro_knowledge_store.imports.sheet import READ, Allowance, Area, Sheet
from lastro_knowledge_store.imports.vocabulary import FILE

MEDIA_TYPE = b"application/vnd.oasis.opendocument.spreadsheet"

_CELLS = ("table:table-cell", "table:covered-table-cell")
_NOT_THE_VALUE = ("office:annotation", "draw:frame", "draw:custom-shape")
_SPACES = {"text:p": "\n", "text:line-break": "\n", "text:s": " ", "text:tab": " "}
_DURATION = re.compile(r"PT(\d+)H(\d+)M([\d.]+)S")


def read_ods(archive: ZipFile, progress: Progress) -> list[Sheet]:
    if "encrypted-package" in archive.namelist() or b"encryption-data" in archive.read(
        "META-INF/manifest.xml"
    ):
        raise FileRefused(FILE["locked"])
    reader = _Reader(progress)
    parse_part(archive, "content.xml", reader.start, reader.text, reader.end)
    progress.advance_to(READ)
    return reader.sheets


class _Reader:
    def __init__(self, progress: Progress) -> None:
        self.sheets: list[Sheet] = []
        self._progress, self._allowance = progress, Allowance()
        self._style, self._hidden_styles = "", set[str]()
        self._merged: list[Area] = []
        self._number = self._column = self._repeats = self._aside = 0
        self._row: list[str] = []
        self._cell: dict[str, str] = {}
        self._text: list[str] = []

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if self._aside or tag in _NOT_THE_VALUE:
            self._aside += 1
        elif tag in _CELLS:
            self._cell, self._text = attributes, []
        elif tag in _SPACES:
            self._text.append(_SPACES[tag])
        elif tag == "text:a":
            self._cell["link"] = attributes.get("xlink:href", "")
        elif tag == "table:table-row":
            self._row, self._column = [], 0
            self._repeats = int(attributes.get("table:number-rows-repeated", 1))
        elif tag == "table:table":
            is_hidden = attributes.get("table:style-name") in self._hidden_styles
            self.sheets.append(Sheet(tidy(attributes["table:name"])[:100], hidden=is_hidden))
            self._number, self._merged = 1, []
        elif tag == "style:style":
            self._style = attributes["style:name"]
        elif attributes.get("table:display") == "false":
            self._hidden_styles.add(self._style)

    def text(self, text: str) -> None:
        if self._text and not self._aside:
            self._text.append(text)

    def end(self, tag: str) -> None:
        if self._aside:
            self._aside -= 1
        elif tag in _CELLS:
            self._end_cell()
        elif tag == "table:table-row":
            self._end_row()
        elif tag == "table:table":
            self.sheets[-1].spread(self._merged, self._allowance)

    def _end_cell(self) -> None:
        cell, column = self._cell, self._column
        self._column += int(cell.get("table:number-columns-repeated", 1))
        if text := _value(cell, tidy("".join(self._text))):
            self._allowance.spend(cells=self._column - len(self._row))
            self._row += [""] * (column - len(self._row)) + [text] * (self._column - column)
            high = int(cell.get("table:number-rows-spanned", 1))
            wide = int(cell.get("table:number-columns-spanned", 1))
            if high * wide > 1:
                top = self._number
                self._merged.append(Area(top, column + 1, top + high - 1, column + wide))
        self._text = []

    def _end_row(self) -> None:
        sheet, repeats = self.sheets[-1], self._repeats
        if self._row and not sheet.hidden:
            self._allowance.spend(cells=len(self._row) * (repeats - 1), rows=repeats)
            sheet.rows.update((self._number + n, list(self._row)) for n in range(repeats))
            self._progress.advance_to(READ * self._number / (self._number + 20_000))
        self._number += repeats


def _value(cell: dict[str, str], shown: str) -> str:
    """What is shown follows the locale of whoever saved it, so a typed value is spelled anew."""
    is_error = cell.get("calcext:value-type") == "error"
    match "error" if is_error else cell.get("office:value-type"):
        case "error":
            return shown if shown.startswith("#") else "#VALOR!"
        case "boolean":
            return typed(cell["office:boolean-value"] == "true")
        case "date":
            return typed(datetime.fromisoformat(cell["office:date-value"]))
        case "time" if found := _DURATION.fullmatch(cell["office:time-value"]):
            hours, minutes, seconds = map(float, found.groups())
            return typed(timedelta(hours=hours, minutes=minutes, seconds=seconds))
        case "percentage":
            return typed(float(cell["office:value"]), "%")
        case "float" | "currency" if "R$" in shown or re.fullmatch(r"-?[\d.,]+", shown):
            shape = "0" * len(shown) if shown.isdigit() and shown[0] == "0" else shown
            return typed(float(cell["office:value"]), shape)
        case None if "table:formula" in cell and not shown and "office:string-value" not in cell:
            return UNCALCULATED if not cell["table:formula"].endswith('"")') else ""
    return linked(shown, cell.get("link"))
