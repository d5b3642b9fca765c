"""Text from users and databases is shown as text: never as markup, never as terminal escapes."""

import io
import json
import re
import sys

from rich.console import Console
from rich.text import Text

# Control characters but for the tab and the line feed, and the marks that reorder a line.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_UNWRAPPED = 100_000


def harmless(text: str) -> str:
    return _UNSAFE.sub("\N{REPLACEMENT CHARACTER}", text.replace("\r\n", "\n"))


def harmless_json(value: object) -> str:
    """The same data, with JSON's own escapes for what a terminal would act on."""
    dumped = json.dumps(value, ensure_ascii=False, indent=2)
    return _UNSAFE.sub(lambda found: f"\\u{ord(found[0]):04x}", dumped)


def print_fields(*fields: object) -> None:
    """On one line, with tabs between them."""
    print(*(" ".join(harmless(str(field)).split()) for field in fields), sep="\t")


def plain(text: str, style: str = "") -> Text:
    return Text(harmless(text), style)


def open_console(*, stderr: bool = False) -> Console:
    """Honours NO_COLOR. In a pipe it has no colours, and wraps no line."""
    stream = sys.stderr if stderr else sys.stdout
    if isinstance(stream, io.TextIOWrapper) and not stream.encoding.lower().startswith("utf"):
        stream.reconfigure(encoding="utf-8")  # as under LANG=C, which could not spell Portuguese
    console = Console(stderr=stderr, markup=False, emoji=False, highlight=False)
    if not console.is_terminal:
        console.width = _UNWRAPPED
    return console


def counted(number: int, one: str, many: str) -> str:
    return f"{number:,}".replace(",", ".") + " " + (one if number == 1 else many)
