"""Whether a value that was typed in says that the hospital has the thing."""

import re

from lastro_contracts.knowledge import Attribute
from lastro_hospital.availability import available_in
from lastro_portuguese.clauses import clauses
from lastro_portuguese.data import load_data
from lastro_portuguese.text import fold, words

_DATA = load_data(__package__, "availability.yaml")


def plain_availability(
    value: str, attribute: Attribute, question: str | None = None
) -> bool | None:
    """None unless it says so in so many words. A "não" to "é pago?" denies nothing."""
    if attribute.yes_no:
        for key, available in (("plainly_absent", False), ("plainly_present", True)):
            pattern = _DATA["opening"] + _DATA[key].replace("{thing}", _name_pattern(attribute))
            if re.match(pattern, fold(value)):
                return available_in(clauses(value), question) if question else available
    return None


def _name_pattern(attribute: Attribute) -> str:
    names = (words(attribute.label), words(attribute.name))
    # Any letter may be followed by a hyphen, so that "wifi" also finds "wi-fi".
    return "(?:{})".format("|".join("[- ]?".join("".join(name)) for name in names))
