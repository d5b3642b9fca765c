"""The words that spreadsheets use, and those that an import's report says back."""

from lastro_hospital.topics import SHIPPED
from lastro_portuguese.data import load_data
from lastro_portuguese.plurals import number_key
from lastro_portuguese.text import fold, words

_DATA = load_data(__package__, "vocabulary.yaml")
_FILLERS = frozenset(_DATA["fillers"])
_QUOTED_CHARS = 200

YES, NO, UNKNOWN, TOTALS = (frozenset(_DATA[key]) for key in ("yes", "no", "unknown", "totals"))
NAME_OPENINGS = frozenset(_DATA["name_openings"])
LACKING = frozenset(_DATA["lacking"])
VALUES: dict[str, str] = _DATA["values"]
FILE: dict[str, str] = _DATA["file"]


def heading_key(heading: str) -> str:
    """What all the spellings of a heading share: "Tem Wi-Fi?" and "wifi" have the same key."""
    found = words(heading)
    return (
        "".join(map(number_key, [word for word in found if word not in _FILLERS] or found))
        or heading
    )


def _by_title(listed: dict[str, list[str]]) -> dict[str, str]:
    return {heading_key(title): name for name, titles in listed.items() for title in titles}


ROLES = _by_title(_DATA["columns"])
HOSPITAL_TITLES = {heading_key(it): at for at, it in enumerate(_DATA["columns"]["hospital"])}
TOPIC_TITLES = _by_title(
    {
        name: [name, topic.label, *_DATA["topics"].get(name, ())]
        for name, topic in SHIPPED.by_name.items()
        if name not in _DATA["only_if_chosen"]
    }
)
ONLY_IF_CHOSEN = _by_title({it: [it, SHIPPED.by_name[it].label] for it in _DATA["only_if_chosen"]})
INTERNAL = frozenset(map(number_key, _DATA["internal"]))
PARTS = _by_title(_DATA["parts"])
ASPECTS = _FILLERS.union(_DATA["aspects"])


def plain(cell: str) -> str:
    """A whole cell, as the lists of this module spell it."""
    return fold(cell).rstrip(".!: ")


def shorten(text: str, most: int = _QUOTED_CHARS) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def say(section: str, key: str, **details: object) -> str:
    template: str = _DATA[section][key]
    return template.format(**{name: shorten(str(value)) for name, value in details.items()})
