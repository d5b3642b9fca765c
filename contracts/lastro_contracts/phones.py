"""Phone numbers, in the one form that makes two spellings of a number equal."""

import re
from typing import Annotated

from pydantic import AfterValidator, StringConstraints

_TYPED = re.compile(r"\(?\+?[0-9 ().-]+")
# A trunk prefix with perhaps a carrier's code, the area, and a mobile or a landline.
_NATIONAL = re.compile(r"(?:0(?:\d\d)??)?([1-9]{2}(?:9\d{8}|[2-9]\d{7}))")
_MOBILE_OF_EIGHT = re.compile(r"(55[1-9]{2})([6-9]\d{7})")
_INVISIBLE_OR_ODD = {0x200E: None, 0x202A: None, 0x202C: None, 0xA0: " ", 0x2011: "-", 0x2013: "-"}


def international(digits: str) -> str:
    """For digits that start with the country's code. An old Brazilian mobile gains its ninth digit.

    >>> international("553188887777"), international("553133334444")
    ('+5531988887777', '+553133334444')
    """
    return "+" + (f"{old[1]}9{old[2]}" if (old := _MOBILE_OF_EIGHT.fullmatch(digits)) else digits)


def phone_in(typed: str) -> str | None:
    """A number is Brazilian unless it starts with a plus sign. None if it is not a number.

    >>> phone_in("(31) 8888-7777"), phone_in("+1 415 555 0100"), phone_in("98888-7777")
    ('+5531988887777', '+14155550100', None)
    """
    typed = typed.translate(_INVISIBLE_OR_ODD).strip()
    if not _TYPED.fullmatch(typed):
        return None
    digits = re.sub(r"\D", "", typed)
    if "+" in typed and not digits.startswith("55"):
        return f"+{digits}" if 8 <= len(digits) <= 15 else None
    has_country = digits.startswith("55") and ("+" in typed or len(digits) > 11)
    national = _NATIONAL.fullmatch(digits[2:] if has_country else digits)
    return international(f"55{national[1]}") if national else None


def _checked(typed: str) -> str:
    if phone := phone_in(typed):
        return phone
    raise ValueError("deve ter o DDD e o número, como (11) 98765-4321, ou começar por + e o país")


Phone = Annotated[str, StringConstraints(max_length=40), AfterValidator(_checked)]
