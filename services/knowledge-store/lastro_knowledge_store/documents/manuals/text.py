"""Plain text or Markdown. A form feed starts a page."""

import re

from lastro_knowledge_store.documents.manuals.blocks import Block, Line, paragraphs

_HEADING = re.compile(r"(#{1,6})\s+(.+?)[\s#]*")
_BOLD = re.compile(r"\*\*(.+?)\*\*")
_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_RULE = re.compile(r"[-=_*~ ]{3,}")
_WRAPPED_WIDTHS = range(40, 133)


def read_text(text: str) -> list[Block]:
    pages = _COLOUR.sub("", text).strip("\n").rstrip("\f").split("\f")
    written = [
        (" ".join(_BOLD.sub(r"\1", line).split()), number if len(pages) > 1 else None)
        for number, page in enumerate(pages, start=1)
        for line in page.split("\n")
    ]
    texts = ["" if _RULE.fullmatch(line) else line for line, _ in written]
    width = max((len(line) for line in texts if len(line) in _WRAPPED_WIDTHS), default=0)
    lines = []
    for before, line, after, (_, page) in zip(
        ["", *texts], texts, [*texts[1:], ""], written, strict=False
    ):
        if heading := _HEADING.fullmatch(line):
            lines.append(Line(Block(heading[2], page, len(heading[1])), True, is_full=False))
        elif line:
            is_full = len(line) <= width < len(line) + 1 + len(after.partition(" ")[0])
            lines.append(Line(Block(line, page), is_apart=not before, is_full=is_full))
    return list(paragraphs(lines))
