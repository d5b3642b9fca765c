"""From bytes to text, without being told the encoding."""

import codecs
import re
import unicodedata

from lastro_tables.errors import TableError

# UTF-32's little-endian mark starts with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
# What Excel's "CSV", "CSV (Macintosh)" and "CSV (MS-DOS)" write in Brazil.
_LEGACY = ("cp1252", "mac_roman", "cp850")
_NOT_TEXT = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF")
_PORTUGUESE = re.compile(r"[áàâãçéêíóôõú]|(?<![a-zà-ú])[ÁÀÂÃÇÉÊÍÓÔÕÚ]")
_UTF8_ACCENT = re.compile(rb"\xc3[\xa0-\xba]")


def decode(data: bytes) -> str:
    """Composed, with no byte-order mark, and with every line ending in `\\n`."""
    if data.startswith(_NOT_TEXT):
        raise TableError("o arquivo não é um CSV; salve a planilha como CSV")
    text = _decode(data).replace("\ufeff", "").rstrip("\x00\x1a")
    if "\x00" in text:
        raise TableError("o arquivo não é um texto; salve a planilha como CSV")
    return unicodedata.normalize("NFC", re.sub(r"\r*\n|\r", "\n", text))


def _decode(data: bytes) -> str:
    declared = next((name for mark, name in _MARKS if data.startswith(mark)), _unmarked(data))
    try:
        return data.decode(declared or "utf-8")
    except UnicodeDecodeError as error:
        if declared or _UTF8_ACCENT.search(data):
            line = data[: error.start].decode(declared or "utf-8", "replace").count("\n") + 1
            cause = "o arquivo mistura codificações ou foi cortado; salve-o como CSV UTF-8"
            raise TableError(cause, line) from error
    readings = (data.decode(name, "replace") for name in _LEGACY)
    return max(readings, key=lambda text: len(_PORTUGUESE.findall(text)))


def _unmarked(data: bytes) -> str | None:
    """In UTF-16, every other byte of Latin text is zero."""
    even, odd = data[0:400:2], data[1:400:2]
    if odd.count(0) > len(odd) / 2 and not even.count(0):
        return "utf-16-le"
    if even.count(0) > len(even) / 2 and not odd.count(0):
        return "utf-16-be"
    return None
