"""Numbers and money as Brazilians write them, read from folded words."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from lastro_portuguese.data import load_data
from lastro_portuguese.text import word_at

_DATA = load_data(__package__, "numbers.yaml")
_WORDS: dict[str, int] = _DATA["words"]
_SCALES: dict[str, int] = _DATA["scales"]
_MILLIONS = frozenset(word for word, scale in _SCALES.items() if scale > 1000)
_BRAZILIAN = re.compile(r"-?(?:[1-9][0-9]{0,2}(?:\.[0-9]{3}){1,5}|[0-9]{1,18})(?:,[0-9]{1,6})?")
_DOTTED = re.compile(r"-?[0-9]{1,15}\.[0-9]{1,6}")

NUMBER_WORDS = frozenset([*_WORDS, "meio", *_SCALES, *_DATA["reais"], *_DATA["centavos"]])


@dataclass(frozen=True, slots=True)
class Number:
    value: Decimal
    end: int
    """The index of the first word after it."""
    money: bool = False
    scale: int = 1
    """The multiplier that closed it: 1000 in "3 mil"."""


def parse_digits(word: str) -> Decimal | None:
    """A dot groups thousands wherever it can, and is a decimal point elsewhere.

    >>> [str(parse_digits(word)) for word in ("1.500", "1.500,75", "19.9", "1,2,3")]
    ['1500', '1500.75', '19.9', 'None']
    """
    if _BRAZILIAN.fullmatch(word):
        return Decimal(word.replace(".", "").replace(",", "."))
    return Decimal(word) if _DOTTED.fullmatch(word) else None


def read_number(words: Sequence[str], start: int = 0) -> Number | None:
    """The number or sum of money that begins at `start`.

    >>> read_number("dois mil e quinhentos reais".split())
    Number(value=Decimal('2500'), end=5, money=True, scale=1)
    """
    has_sign = word_at(words, start) == "r$"
    number = _cardinal(words, start + has_sign)
    if number is None:
        return None
    if word_at(words, number.end) in _DATA["centavos"]:
        return Number(number.value / 100, number.end + 1, money=True)
    unit = number.end + (words[number.end - 1] in _MILLIONS and word_at(words, number.end) == "de")
    if word_at(words, unit) not in _DATA["reais"]:
        return replace(number, money=has_sign)
    cents = _cardinal(words, unit + 2) if word_at(words, unit + 1) == "e" else None
    if cents and word_at(words, cents.end) in _DATA["centavos"]:
        return Number(number.value + cents.value / 100, cents.end + 1, money=True)
    return replace(number, end=unit + 1, money=True)


def write_number(value: float, *, money: bool = False) -> str:
    """
    >>> write_number(1500.5, money=True), write_number(2014), write_number(12345.25)
    ('R$ 1.500,50', '2014', '12.345,25')
    """
    exact = Decimal(str(value)).normalize()
    if money and exact == exact.quantize(Decimal("0.01")):
        text = f"{exact:,.2f}"
    else:
        text = f"{exact:,f}" if abs(exact) >= 10_000 else f"{exact:f}"
    return ("R$ " if money else "") + text.translate(str.maketrans(",.", ".,"))


def _cardinal(words: Sequence[str], start: int) -> Number | None:
    """Groups with falling scales. "mil e dois mil" stops after the first "mil"."""
    number: Number | None = None
    while number is None or number.scale > 1:
        at = start if number is None else number.end + (word_at(words, number.end) == "e")
        if number and word_at(words, at) == "meio":
            return Number(number.value + number.scale // 2, at + 1)
        group = _scaled_group(words, at)
        if group is None or (number and group.value >= number.scale):
            break
        number = replace(group, value=group.value + (number.value if number else 0))
    return number


def _scaled_group(words: Sequence[str], start: int) -> Number | None:
    if word_at(words, start) == "mil":
        return Number(Decimal(1000), start + 1, scale=1000)
    if word_at(words, start) == "meio" and word_at(words, start + 1) in _MILLIONS:
        return Number(Decimal(_SCALES[words[start + 1]] // 2), start + 2, scale=1000)
    digits = parse_digits(word_at(words, start))
    group = _spelled_group(words, start) if digits is None else Number(digits, start + 1)
    if group and (scale := _SCALES.get(word_at(words, group.end))):
        return Number(group.value * scale, group.end + 1, scale=scale)
    return group


def _spelled_group(words: Sequence[str], start: int) -> Number | None:
    last = _WORDS.get(word_at(words, start))
    if last is None:
        return None
    total, end = last, start + 1
    while word_at(words, end) == "e" and words[end - 1] != "cem":
        room = 100 if last >= 100 else 10 if last >= 20 else 0
        last = _WORDS.get(word_at(words, end + 1), 0)
        if not 0 < last < room:
            break
        total, end = total + last, end + 2
    return Number(Decimal(total), end)
