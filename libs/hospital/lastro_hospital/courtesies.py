"""Messages that ask for nothing: greetings, thanks, farewells and acknowledgements."""

from typing import get_args

from lastro_contracts.questions import Courtesy
from lastro_hospital.parts import pattern
from lastro_portuguese.clauses import plain
from lastro_portuguese.data import load_data

_DATA = load_data(__package__, "data/social.yaml")
_SIGNS: dict[str, Courtesy] = _DATA.pop("signs")
_KINDS = {kind: pattern(_DATA[kind]) for kind in get_args(Courtesy)}
_OPENING = pattern([phrase for phrases in _DATA.values() for phrase in phrases])
_PADDING = pattern(_DATA["padding"])


def courtesy_in(message: str) -> Courtesy | None:
    """None if the message holds anything more.

    >>> courtesy_in("ok, obg Ju!"), courtesy_in("obg, e o wifi?")
    ('thanks', None)
    """
    rest = plain(message)
    if not rest:
        signs = (kind for sign, kind in _SIGNS.items() if sign in message)
        return next(signs, "acknowledgement")
    if not _OPENING.match(rest):
        return None
    found: list[Courtesy] = []
    for kind, phrases in _KINDS.items():
        rest, count = phrases.subn("", rest)
        if count:
            found.append(kind)
    if _PADDING.sub("", rest).strip():
        return None
    return found[0] if found else None
