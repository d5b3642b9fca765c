"""What a gestor types in a search box, as regular expressions for PostgreSQL's `~`."""

import re

from lastro_contracts.phones import phone_in
from lastro_portuguese.text import fold

_ACCENTED = {"a": "áàâãä", "e": "éèêë", "i": "íìîï", "o": "óòôõö", "u": "úùûü", "c": "ç", "n": "ñ"}


def text_pattern(typed: str) -> str:
    """Blind to case and accents, whatever the database's locale.

    >>> text_pattern("Zé.")
    '[zZ][eéèêëEÉÈÊË]\\\\.'
    """
    return "".join(map(_either_way, fold(typed)))


def phone_pattern(typed: str) -> str | None:
    """
    >>> phone_pattern("8888-77"), phone_pattern("(31) 8888-7777"), phone_pattern("sala 3")
    ('888877', '5531988887777', None)
    """
    digits = re.sub(r"[ ()+.-]", "", phone_in(typed) or typed)
    return digits if digits.isascii() and digits.isdigit() else None


def _either_way(char: str) -> str:
    letters = char + _ACCENTED.get(char, "")
    return f"[{letters}{letters.upper()}]" if char.isalpha() else re.escape(char)
