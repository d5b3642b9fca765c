"""What to do about each of Meta's errors. The code decides, never the HTTP status."""

from enum import Enum, auto


class Remedy(Enum):
    RETRY = auto()
    SLOW_DOWN = auto()
    INVITE = auto()
    HOLD = auto()
    GIVE_UP = auto()


UNREACHED = -1
"""Our own code for a call that never got to Meta."""

_PASSING = {UNREACHED, 2, 4, 80007, 130429, 131000, 131016, 131057, 133004}
_MOST_ATTEMPTS = 300  # hours of trying
_FEW_ATTEMPTS = 3
_LONGEST_DELAY_SECONDS = 60
_OF_THE_ACCOUNT = {
    **dict.fromkeys((0, 190), "LASTRO_WHATSAPP_TOKEN is wrong or has expired"),
    **dict.fromkeys((3, 10, 131005, *range(200, 300)), "LASTRO_WHATSAPP_TOKEN lacks a permission"),
    **dict.fromkeys((368, 131031, 131048), "Meta has restricted the account"),
    131042: "the account's payment method has a problem",
    131045: "the phone number is not registered",
}
_OF_THE_SET_UP = {
    100: "check LASTRO_WHATSAPP_PHONE_ID",
    # These two concern one recipient, so they must not hold up the others.
    130497: "the account may not write to that person's country",
    131030: "a test number may write only to the five phones on its list",
    **dict.fromkeys(
        (132000, 132001, 132005, 132012, 132015, 132016, 132018),
        "LASTRO_WHATSAPP_TEMPLATE must be an approved pt_BR template with one placeholder",
    ),
}


class Refused(Exception):
    """The call had no effect."""

    def __init__(self, code: int) -> None:
        super().__init__(f"error {code}")
        self.code = code


class Unconfirmed(Exception):
    """The call may have had its effect."""


def remedy_for(code: int, attempts: int) -> Remedy:
    if code in _OF_THE_ACCOUNT:
        return Remedy.HOLD
    if attempts >= _MOST_ATTEMPTS:
        return Remedy.GIVE_UP
    if code in _PASSING or (code == 1 and attempts < _FEW_ATTEMPTS):
        return Remedy.RETRY
    return {131056: Remedy.SLOW_DOWN, 131047: Remedy.INVITE}.get(code, Remedy.GIVE_UP)


def delay_after(attempts: int, first: float, factor: int = 2) -> float:
    return min(first * float(factor ** min(max(attempts - 1, 0), 10)), _LONGEST_DELAY_SECONDS)


def warning_for(code: int) -> str | None:
    """For the operator, if it is theirs to put right."""
    if cause := _OF_THE_ACCOUNT.get(code):
        return f"WhatsApp's messages are held (error {code}): {cause}."
    if cause := _OF_THE_SET_UP.get(code):
        return f"WhatsApp refused a call (error {code}): {cause}."
    return None
