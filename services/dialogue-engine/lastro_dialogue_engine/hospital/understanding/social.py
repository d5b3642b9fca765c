"""Messages that ask for nothing: greetings, thanks, farewells and acknowledgements."""

from typing import Literal, get_args

from lastro_dialogue_engine.hospital.understanding.vocabulary import data, pattern, plain

Social = Literal["thanks", "farewell", "greeting", "acknowledgement"]

_DATA = data("social")
_SIGNS: dict[str, Social] = _DATA.pop("signs")
_KINDS = {kind: pattern(_DATA[kind]) for kind in get_args(Social)}
_OPENING = pattern([phrase for phrases in _DATA.values() for phrase in phrases])
_PADDING = pattern(_DATA["padding"])


def social_kind(message: str) -> Social | None:
    """None if the message holds anything more.

    >>> social_kind("ok, obg Ju!"), social_kind("obg, e o wifi?")
    ('thanks', None)
    """
    rest = plain(message)
    if not rest:
        signs = (kind for sign, kind in _SIGNS.items() if sign in message)
        return next(signs, "acknowledgement")
    if not _OPENING.match(rest):
        return None
    found: list[Social] = []
    for kind, phrases in _KINDS.items():
        rest, count = phrases.subn("", rest)
        if count:
            found.append(kind)
    if _PADDING.sub("", rest).strip():
        return None
    return found[0] if found else None
