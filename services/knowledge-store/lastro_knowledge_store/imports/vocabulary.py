"""The words that spreadsheets use, and those that an import's report says back."""

from lastro_portuguese.data import load_data
from lastro_portuguese.plurals import number_key
from lastro_portuguese.text import fold, words

_DATA = load_data(__package__, "vocabulary.yaml")
_FILLERS = frozenset(_DATA["fillers"])
_QUOTED_CHARS = 200

YES, NO, UNKNOWN, TOTALS = (frozenset(_DATA[key]) for key in ("yes", "no", "unknown", "totals"))
VALUES: dict[str, str] = _DATA["values"]
FILE: dict[str, str] = _DATA["file"]


def heading_key(heading: str) -> str:
    """What all the spellings of a heading share: "Tem Wi-Fi?" and "wifi" have the same key."""
    found = words(heading)
    return "".join(map(number_key, [word for word in found if word not in _FILLERS] or found))


ROLES = {heading_key(name): role for role, names in _DATA["columns"].items() for name in names}


def plain(cell: str) -> str:
    """A whole cell, as the lists of this module spell it."""
    return fold(cell).rstrip(".!: ")


def shorten(text: str) -> str:
    return text if len(text) <= _QUOTED_CHARS else text[: _QUOTED_CHARS - 1] + "…"


def say(section: str, key: str, **details: object) -> str:
    template: str = _DATA[section][key]
    return template.format(**{name: shorten(str(value)) for name, value in details.items()})
