"""Cuts a fact's value into details that can be kept or replaced one by one."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from uuid import UUID

from lastro_contracts.knowledge import Attribute
from lastro_hospital.facets import Facet, stated_facets
from lastro_hospital.secrets import find_secrets
from lastro_portuguese.data import load_data
from lastro_portuguese.plurals import number_key
from lastro_portuguese.text import compose, fold, words

Matter = tuple[str, str]
"""A dimension and a place along it, such as ("shift", "night")."""

_DATA = load_data(__package__, "details.yaml")
_MATTERS = {
    (dimension, name): re.compile(rf"\b(?:{pattern})\b")
    for dimension, names in _DATA["matters"].items()
    for name, pattern in names.items()
}
_SHIFT_BY_HOUR = {("shift", name): re.compile(p) for name, p in _DATA["shift_by_hour"].items()}
_SAME_MEANING = [(re.compile(pattern), wording) for pattern, wording in _DATA["same_meaning"]]
_SIDES = {side: re.compile(pattern) for side, pattern in _DATA["sides"].items()}
_NEGATION, _BOUNDARY, _INNER_BOUNDARY, _QUALIFIER, _CONDITIONAL = (
    re.compile(_DATA[key])
    for key in ("negation", "boundary", "inner_boundary", "qualifier", "conditional")
)
_SEVERAL = re.compile(_DATA["several"])
_EXTRAS = frozenset(_DATA["extras"])
_EMPTY_WORDS = frozenset(_DATA["empty_words"].split())


@dataclass(frozen=True)
class Detail:
    claim_id: UUID
    place: int
    """Its place among the details of its claim."""
    glue: str
    """What stood between it and the detail before."""
    text: str
    short_text: str
    """Without the attribute's name in front: "no subsolo" for "Estacionamento no subsolo"."""
    words: frozenset[str]
    sides: frozenset[str]
    negated: bool
    named_matters: frozenset[Matter]
    matters: frozenset[Matter]
    """Those that it names, and those that it takes from the details before it."""

    @property
    def things(self) -> frozenset[str]:
        return frozenset(name for dimension, name in self.named_matters if dimension == "thing")

    @property
    def is_about_an_extra(self) -> bool:
        things = {name for dimension, name in self.matters if dimension == "thing"}
        return bool(things) and things <= _EXTRAS

    @property
    def stands_alone(self) -> bool:
        return self.place == 0 or bool(self.things)

    @property
    def likely_shifts(self) -> frozenset[Matter]:
        folded = fold(self.text)
        return frozenset(shift for shift, hour in _SHIFT_BY_HOUR.items() if hour.search(folded))


def read_details(value: str, attribute: Attribute, claim_id: UUID) -> tuple[Detail, ...]:
    value = compose(value).rstrip(". ") or value
    opening = re.compile(rf"{_DATA['opening']}{_name_pattern(attribute)}\b[,:]? +")
    details: list[Detail] = []
    inherited: frozenset[Matter] = frozenset()
    previous_end = 0
    for start, end in _spans(value, attribute):
        text = value[start:end]
        folded, plain = fold(text), _plain(text)
        named = frozenset(matter for matter, sign in _MATTERS.items() if sign.search(folded))
        dimensions = {dimension for dimension, _ in named}
        inherited = named | {matter for matter in inherited if matter[0] not in dimensions}
        name = opening.match(folded)
        details.append(
            Detail(
                claim_id=claim_id,
                place=len(details),
                glue=value[previous_end:start],
                text=text,
                short_text=text[name.end() :] if name else text,
                words=_content(text, attribute) | set(find_secrets(text)),
                sides=_sides(text),
                negated=bool(_NEGATION.search(plain)),
                named_matters=named,
                matters=inherited,
            )
        )
        previous_end = end
    return tuple(details)


def denies_a_part(details: Sequence[Detail]) -> bool:
    """Whether all that a value denies is one thing that the attribute can do without."""
    denials = [detail for detail in details if detail.negated]
    if len(denials) != 1 or denials[0].words or _SEVERAL.search(fold(denials[0].text)):
        return False
    return len(denials[0].things) == 1 and denials[0].things <= set(_DATA["parts"])


def plain_availability(value: str, attribute: Attribute) -> bool | None:
    """Whether the value says in so many words that the hospital has the thing, or has not."""
    if attribute.yes_no:
        for key, available in (("plainly_absent", False), ("plainly_present", True)):
            if re.match(_DATA[key].replace("{thing}", _name_pattern(attribute)), fold(value)):
                return available
    return None


def _name_pattern(attribute: Attribute) -> str:
    names = (words(attribute.label), words(attribute.name))
    # Any letter may be followed by a hyphen, so that "wifi" also finds "wi-fi".
    return "(?:{})".format("|".join("[- ]?".join("".join(name)) for name in names))


def _plain(text: str) -> str:
    plain = fold(text)
    for pattern, wording in _SAME_MEANING:
        plain = pattern.sub(wording, plain)
    return plain


def _content(text: str, attribute: Attribute) -> frozenset[str]:
    """The words that say something beyond the attribute's name and the matter at hand."""
    plain = _plain(text)
    for sign in _MATTERS.values():
        plain = sign.sub(" ", plain)
    name = {number_key(word) for word in words(f"{attribute.name} {attribute.label}")}
    return frozenset(number_key(w) for w in words(plain) if w not in _EMPTY_WORDS) - name


def _sides(text: str) -> frozenset[str]:
    plain = _plain(text)
    facets = {Facet.CHARGE if facet is Facet.PRICE else facet for facet in stated_facets(text)}
    if find_secrets(text):
        facets.add(Facet.PASSWORD)
    return frozenset({*facets, *(side for side, sign in _SIDES.items() if sign.search(plain))})


def _spans(value: str, attribute: Attribute) -> Iterator[tuple[int, int]]:
    folded = fold(value)
    inner = [] if _CONDITIONAL.search(folded) else _INNER_BOUNDARY.finditer(folded)
    cuts = sorted({cut.span() for cut in (*_BOUNDARY.finditer(folded), *inner)})
    start = 0
    for (end, resume), (next_end, _) in pairwise([*cuts, (len(value), len(value))]):
        before, after = folded[start:end], folded[resume:next_end]
        is_inner = folded[end:resume] == " "
        says_something = _content(before, attribute) or (not is_inner and _is_whole(before))
        only_qualifies = _QUALIFIER.match(after) or (is_inner and _NEGATION.search(before))
        if says_something and words(after) and not only_qualifies:
            yield start, end
            start = resume
    yield start, len(value)


def _is_whole(clause: str) -> bool:
    """ "Tem chuveiro" says something with no word but a matter; a bare "almoço" does not."""
    names_a_thing = any(sign.search(clause) for m, sign in _MATTERS.items() if m[0] == "thing")
    return names_a_thing and len(words(clause)) > 1
