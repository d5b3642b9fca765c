"""A cell's text, the same whichever program saved it."""

import re
from datetime import date, datetime, time, timedelta

from lastro_portuguese.text import compose

UNCALCULATED = "\x00formula"
"""Stands for a formula with no stored result. No tidied text can be equal to it."""

_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u2060\ufeff\ufffe\uffff]")
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")
_LINE_BREAK = re.compile(r"\r\n?|[\x0b\x0c]")
_FORMULA_GUARD = re.compile(r"'(?='*\s*[=+\-@＝＋－＠])")
_ERROR = re.compile(r"#(N/[AD]|(REF|VALUE|VALOR|DIV/0|NULL|NULO|N[UÚ]M|SPILL)!|(NAME|NOME)\?|#+)")
_TIME = re.compile(r"(\d\d?):([0-5]\d)(?::00)?(?: ?([AP])M)?", re.IGNORECASE)
_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d(?:[ T]\d\d:\d\d(?::\d\d)?)?")
_LINK = re.compile(r" \(https?://\S+\)$")
_SWAPPED_MARKS = str.maketrans(",.", ".,")


def tidy(text: str) -> str:
    """Without what nobody sees, nor the apostrophe that keeps a text from being a formula."""
    if not (text.isascii() and text.isprintable()):
        text = _LINE_BREAK.sub("\n", _COLOUR_CODE.sub("", text))
        text = compose(_INVISIBLE.sub("", text)).replace("\xa0", " ")
    text = text.strip()
    return text[1:].strip() if _FORMULA_GUARD.match(text) else text


def linked(text: str, address: object) -> str:
    """A text such as "ver mapa" needs its address, unless that is of a file on someone's disk."""
    if not (text and isinstance(address, str) and address.startswith(("http://", "https://"))):
        return text
    return text if address.rstrip("/").endswith(text.rstrip("/")) else f"{text} ({tidy(address)})"


def without_link(text: str) -> str:
    return _LINK.sub("", text) if text.endswith(")") else text


def is_error(text: str) -> bool:
    return bool(_ERROR.fullmatch(text))


def standard_moment(text: str) -> str:
    """A time or a date that a program spelled its own way in a CSV, as `typed` spells it."""
    try:
        if match := _TIME.fullmatch(text):
            hour, half = int(match[1]), (match[3] or "").upper()
            return typed(time(hour % 12 + 12 * (half == "P") if half else hour, int(match[2])))
        return typed(datetime.fromisoformat(text)) if _ISO_DATE.fullmatch(text) else text
    except ValueError:  # it only looked like one, as "25:10" does
        return text


def typed(value: object, number_format: str = "") -> str:
    """A workbook's value, as a Brazilian reads it on the screen."""
    match value:
        case bool():
            return "sim" if value else "não"
        case int() | float():
            return _number(value, number_format)
        case datetime() if value.time() != time.min:
            return f"{typed(value.date())} {typed(value.time())}"
        case date():
            return f"{value:%d/%m/%Y}"
        case time():
            return typed(timedelta(hours=value.hour, minutes=value.minute, seconds=value.second))
        case timedelta():
            minutes, seconds = divmod(round(value.total_seconds()), 60)
            return f"{minutes // 60:02}:{minutes % 60:02}" + (f":{seconds:02}" if seconds else "")
    return tidy(str(value))


def _number(value: float, number_format: str) -> str:
    if "R$" in number_format.replace("\\", ""):
        return "R$ " + f"{value:,.2f}".translate(_SWAPPED_MARKS)
    if number_format.endswith("%"):
        return _number(value * 100, "") + "%"
    digits = str(value) if isinstance(value, int) else f"{value:.15g}".replace(".", ",")
    return digits.zfill(len(number_format)) if set(number_format) == {"0"} else digits
