"""A PDF has only letters in places: its headings and paragraphs are told by size and spacing."""

import ctypes
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import pypdfium2 as pdfium
from pypdfium2 import raw

from lastro_knowledge_store.documents.manuals.blocks import (
    MAX_CHARS,
    MAX_PAGES,
    SOFT_HYPHEN,
    Block,
    Line,
    Unreadable,
    paragraphs,
)

_HYPHENS = "\x02\ufffe"
"""What PDFium puts for a hyphen that ends a line."""
_LINE = re.compile(rf"[^\s{_HYPHENS}][^\r\n{_HYPHENS}]*[{_HYPHENS}]?")
_PAGE_NUMBER = re.compile(r"(?i)[-– ]*(?:p(?:[aá]g(?:ina)?)?\.? ?)?\d+(?: ?(?:/|de) ?\d+)?[-– ]*")
_MARGIN = 0.1
_LARGER = 1.1
_GAP = 1.2
_WIDEST_PITCH = 2.2


@dataclass(frozen=True)
class _Printed:
    text: str
    page: int
    left: float
    right: float
    bottom: float
    size: float
    is_bold: bool
    is_in_margin: bool


def read_pdf(file: bytes, on_page: Callable[[float], None]) -> tuple[list[Block], list[int]]:
    """With the pages that are pictures and hold no text."""
    try:
        pdf = pdfium.PdfDocument(file)
    except pdfium.PdfiumError as error:
        is_locked = error.err_code == raw.FPDF_ERR_PASSWORD
        raise Unreadable("locked" if is_locked else "damaged") from error
    if len(pdf) > MAX_PAGES:
        raise Unreadable("too_long")
    printed: list[_Printed] = []
    pictured, chars = [], 0
    for number, page in enumerate(pdf, start=1):
        text = page.get_textpage()
        if (chars := chars + text.count_chars()) > MAX_CHARS:
            raise Unreadable("too_long")
        printed += _printed(text, number, page.get_height())
        if any(page.get_objects([raw.FPDF_PAGEOBJ_IMAGE])):
            pictured.append(number)
        page.close()
        on_page(number / len(pdf))
    body = _without_running_heads(printed, len(pdf))
    # A scanner's app may stamp its name on each page.
    written = {line.page for line in body if not line.is_in_margin}
    scanned = [number for number in pictured if number not in written]
    lines = list(_lines([line for line in body if line.page not in scanned]))
    return list(paragraphs(lines)), scanned


def _printed(page: pdfium.PdfTextPage, number: int, height: float) -> Iterator[_Printed]:
    letters = (raw.FPDFText_GetUnicode(page, at) for at in range(page.count_chars()))
    for line in _LINE.finditer("".join(chr(letter or 32) for letter in letters)):
        first, last = line.start(), line.start() + len(line[0].rstrip()) - 1
        left, bottom, _, _ = page.get_charbox(first, loose=True)
        ends = _font(page, first), _font(page, last)
        yield _Printed(
            text=" ".join(re.sub(f"[{_HYPHENS}]", SOFT_HYPHEN, line[0]).split()),
            page=number,
            left=left,
            right=page.get_charbox(last, loose=True)[2],
            bottom=bottom,
            size=min(size for size, _ in ends),
            is_bold=all(is_bold for _, is_bold in ends),
            is_in_margin=not _MARGIN < bottom / height < 1 - _MARGIN,
        )


def _font(page: pdfium.PdfTextPage, at: int) -> tuple[float, bool]:
    name, matrix = ctypes.create_string_buffer(256), raw.FS_MATRIX(1, 0, 0, 1, 0, 0)
    raw.FPDFText_GetFontInfo(page, at, name, len(name), None)
    raw.FPDFText_GetMatrix(page, at, matrix)
    size = raw.FPDFText_GetFontSize(page, at) * (abs(matrix.d) or abs(matrix.c))
    return round(size, 1), b"bold" in name.value.lower()


def _without_running_heads(lines: Sequence[_Printed], pages: int) -> list[_Printed]:
    def key(line: _Printed) -> str:
        return re.sub(rf"\b{line.page}\b(?= ?(?:$|/|de \d))", "", line.text)

    seen = {(key(line), line.page) for line in lines if line.is_in_margin}
    counts = Counter(text for text, _ in seen)
    running = {text for text, count in counts.items() if count > max(1, pages / 2)}
    return [
        line
        for line in lines
        if not (line.is_in_margin and (key(line) in running or _PAGE_NUMBER.fullmatch(line.text)))
    ]


def _lines(printed: Sequence[_Printed]) -> Iterator[Line]:
    if not printed:
        return
    styles: Counter[tuple[float, bool]] = Counter()
    for line in printed:
        styles[line.size, line.is_bold] += len(line.text)
    [((size, is_bold), _)] = styles.most_common(1)
    headings = sorted(
        (it for it in styles if it[0] > size * _LARGER or (it[0] >= size and it[1] > is_bold)),
        reverse=True,
    )
    levels = {style: level for level, style in enumerate(headings, start=1)}
    edge = max(line.right for line in printed)
    pitch = _pitch(printed, size)
    for before, line, after in zip([None, *printed], printed, [*printed[1:], None], strict=False):
        drop = before.bottom - line.bottom if before and before.page == line.page else 0
        yield Line(
            Block(line.text, line.page, levels.get((line.size, line.is_bold))),
            is_apart=drop > _GAP * pitch * line.size,
            is_full=after is not None and line.right + _first_word_width(after) > edge,
        )


def _pitch(printed: Sequence[_Printed], size: float) -> float:
    """The distance between a paragraph's lines, in font sizes."""
    drops = Counter(
        round((line.bottom - after.bottom) / (size or 1), 1)
        for line, after in pairwise(printed)
        if after.text[0].islower() and line.page == after.page
    )
    return next((it for it, _ in drops.most_common() if 0 < it < _WIDEST_PITCH), _GAP)


def _first_word_width(line: _Printed) -> float:
    """With room to spare, since letters differ in width."""
    return (line.right - line.left) * (len(line.text.partition(" ")[0]) + 3) / len(line.text)
