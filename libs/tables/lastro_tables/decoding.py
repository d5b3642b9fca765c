"""From bytes to text, without being told the encoding."""

import re
import unicodedata
from collections.abc import Sequence

from charset_normalizer import from_bytes

from lastro_tables.errors import TableError

SAVED = ("utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252")
"""What editors and Excel write in Brazil. With more code pages, these get mistaken for them."""
TYPED = ("utf_8", "cp1252")
"""One line is too little to tell more encodings apart."""


def decode(data: bytes, encodings: Sequence[str] = SAVED) -> str:
    """Composed, with every line ending in `\\n`."""
    match = from_bytes(data, cp_isolation=list(encodings)).best()
    if match is None or "\x00" in (text := str(match).rstrip("\x00\x1a")):
        raise TableError("o arquivo não é um texto; salve-o como UTF-8")
    return unicodedata.normalize("NFC", re.sub(r"\r*\n|\r", "\n", text.replace("\ufeff", "")))
