"""A docx file as it reads with its changes accepted, less what is hidden or struck out."""

import io
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import Any
from zipfile import ZipFile

import docx
from docx.oxml.ns import qn
from docx.text.paragraph import Paragraph

from lastro_knowledge_store.documents.manuals.blocks import MAX_CHARS, Block, Unreadable

Element = Any

_SIGNS = {qn("w:tab"): " ", qn("w:br"): "\n", qn("w:cr"): "\n", qn("w:noBreakHyphen"): "-"}
_OFF = "@w:val='0' or @w:val='false'"
_RUNS = (
    ".//w:r[not(ancestor::w:moveFrom or ancestor::w:del or ancestor::*[local-name()='Fallback'])]"
    f"[not(w:rPr/*[self::w:vanish or self::w:strike or self::w:dstrike][not({_OFF})])]"
)
_RENDERED_BREAKS = ".//w:lastRenderedPageBreak"
_TYPED_BREAKS = f".//w:br[@w:type='page'] | .//w:pageBreakBefore[not({_OFF})]"
_NO_MEMORY = 2
_BOLD_LEVEL = 10
_FULLEST_PAGE = 6_000


def read_word(file: bytes) -> list[Block]:
    try:
        document = docx.Document(io.BytesIO(file))
    except (SyntaxError, KeyError, ValueError) as error:  # lxml's errors are syntax errors
        is_out_of_memory = getattr(error, "code", None) == _NO_MEMORY
        raise Unreadable("too_heavy" if is_out_of_memory else "damaged") from error
    body = document.element.body
    # Word notes where its pages broke. Other programs leave only the breaks that were typed.
    breaks = set(body.xpath(_RENDERED_BREAKS) or body.xpath(_TYPED_BREAKS))
    blocks, page, chars = [], 1, 0
    for element in body.xpath("(.//w:p | .//w:tbl)[not(ancestor::w:tbl or ancestor::w:p)]"):
        marks = [it in breaks for it in element.iter() if it in breaks or it.tag == qn("w:t")]
        starts_on = page + [*marks, False].index(False)
        page += sum(marks)
        is_table = element.tag == qn("w:tbl")
        level = None if is_table else _level(Paragraph(element, document))
        for text in _rows(element) if is_table else _paragraph(element):
            if (chars := chars + len(text)) > MAX_CHARS:
                raise Unreadable("too_long")
            blocks.append(Block(text, starts_on, level))
    return blocks if _are_paged(blocks, page, file) else [replace(it, page=None) for it in blocks]


def _are_paged(blocks: list[Block], pages: int, file: bytes) -> bool:
    """No page at all is better than a wrong one."""
    sizes: Counter[int | None] = Counter()
    for block in blocks:
        sizes[block.page] += len(block.text)
    with ZipFile(io.BytesIO(file)) as archive:
        about = (
            archive.read("docProps/app.xml") if "docProps/app.xml" in archive.namelist() else b""
        )
    stated = re.search(rb"<Pages>(\d+)<", about)
    is_short = max(sizes.values(), default=0) <= _FULLEST_PAGE
    return is_short and not (stated and int(stated[1]) > pages)


def _paragraph(element: Element) -> list[str]:
    lines = [" ".join(line.split()) for line in _text(element).split("\n")]
    text = "\n".join(filter(None, lines))
    return [f"• {text}" if element.xpath("w:pPr/w:numPr") else text] if text else []


def _text(element: Element) -> str:
    return "".join(
        (part.text or "") if part.tag == qn("w:t") else _SIGNS.get(part.tag, "")
        for run in element.xpath(_RUNS)
        for part in run
    )


def _level(paragraph: Paragraph) -> int | None:
    style = paragraph.style
    while style is not None:
        if style.name == "Title":
            return 0
        if numbered := re.fullmatch(r"(?i)heading (\d)", style.name or ""):
            return int(numbered[1])
        style = style.base_style
    written = [run for run in paragraph.runs if run.text.strip()]
    return _BOLD_LEVEL if written and all(run.bold for run in written) else None


def _rows(table: Element) -> Iterator[str]:
    """With two columns, a row is a label and its value. With more, a row needs the header."""
    rows: list[list[str]] = []
    for row in table.tr_lst:
        cells = [" ".join(" ".join(map(_text, it.xpath(".//w:p"))).split()) for it in row.tc_lst]
        for at, (cell, above) in enumerate(zip(row.tc_lst, rows[-1] if rows else (), strict=False)):
            cells[at] = above if cell.vMerge == "continue" else cells[at]
        if any(cells):
            rows.append(cells)
    if all(len(row) <= 2 for row in rows):
        yield from (": ".join(cell.rstrip(":") for cell in row if cell) for row in rows)
    else:
        yield "\n".join(" | ".join(row) for row in rows)
