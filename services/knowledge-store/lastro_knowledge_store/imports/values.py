"""What a cell says about an attribute."""

from dataclasses import dataclass

from lastro_contracts.base import MAX_TEXT_CHARS
from lastro_contracts.imports import RefusalCause
from lastro_contracts.knowledge import FREE_TOPIC_PREFIX, Attribute, Origin
from lastro_hospital.statements import availability
from lastro_hospital.topics import SHIPPED
from lastro_knowledge_store.attributes.availability import plain_availability
from lastro_knowledge_store.imports.cells import UNCALCULATED, is_error, standard_moment
from lastro_knowledge_store.imports.findings import RowRefused
from lastro_knowledge_store.imports.vocabulary import (
    LACKING,
    NO,
    UNKNOWN,
    VALUES,
    YES,
    heading_key,
    plain,
)

_INVALID = RefusalCause.INVALID_VALUE


@dataclass(frozen=True, slots=True)
class Statement:
    value: str
    available: bool | None


def is_blank(cell: str) -> bool:
    return not cell or plain(cell) in UNKNOWN


def require_value(cell: str) -> None:
    """Refuse a cell in which the spreadsheet itself has failed."""
    if cell == UNCALCULATED:
        raise RowRefused(_INVALID, "uncalculated")
    if is_error(cell):
        raise RowRefused(_INVALID, "cell_error", text=cell)


def read_flag(cell: str) -> bool | None:
    require_value(cell)
    answer = _yes_or_no(cell)
    if answer is None and not is_blank(cell):
        raise RowRefused(_INVALID, "bad_available", text=cell)
    return answer


def read_source(cell: str) -> Origin:
    require_value(cell)
    try:
        return Origin(plain(cell) or Origin.GESTOR)
    except ValueError:
        raise RowRefused(_INVALID, "bad_source", text=cell) from None


def read_statement(cell: str, attribute: Attribute, declared: bool | None, title: str) -> Statement:
    """`declared` is what the row says of availability in a column of its own."""
    require_value(cell)
    if len(cell) > MAX_TEXT_CHARS:
        raise RowRefused(_INVALID, "long_value", label=attribute.label)
    answer = _yes_or_no(cell) if cell else declared
    is_free = attribute.name.startswith(FREE_TOPIC_PREFIX)
    available: bool | None
    if attribute.yes_no and plain(cell) in LACKING:
        value, available = cell, False
    elif answer is None or (cell.isdigit() and (is_free or not attribute.yes_no)):
        value, available = standard_moment(cell), plain_availability(cell, attribute)
    else:
        value, available = _in_words(answer, attribute, title), answer if attribute.yes_no else None
    if None not in (declared, available) and declared != available:
        raise RowRefused(_INVALID, "contradiction", value=cell)
    return Statement(value, available if declared is None else declared)


def _in_words(answer: bool, attribute: Attribute, title: str) -> str:
    word = VALUES["yes" if answer else "no"]
    if attribute.name.startswith(FREE_TOPIC_PREFIX):
        return word
    is_its_name = heading_key(title) in map(heading_key, (attribute.name, attribute.label))
    if attribute.yes_no and is_its_name:
        return VALUES["present" if answer else "absent"].format(label=attribute.label)
    if not attribute.yes_no and (attribute.builtin or attribute.name not in SHIPPED.by_name):
        raise RowRefused(_INVALID, "not_yes_no", text=word.lower(), label=attribute.label)
    return VALUES["titled"].format(title=title.rstrip("?:"), answer=word.lower())


def read_answer(cell: str, question: str, declared: bool | None, *, is_title: bool) -> Statement:
    """A value that comes with its question is kept word for word, but for a sheet's "x" or "n"."""
    require_value(cell)
    if len(cell) > MAX_TEXT_CHARS:
        raise RowRefused(_INVALID, "long_answer")
    if not is_title:
        return Statement(cell or VALUES["yes" if declared else "no"], declared)
    answer = None if cell.isdigit() else _yes_or_no(cell)
    value = standard_moment(cell) if answer is None else VALUES["yes" if answer else "no"]
    return Statement(value, implied_availability(value, question))


def implied_availability(cell: str, question: str) -> bool | None:
    return availability(VALUES["no"] if plain(cell) in LACKING else cell, question)


def _yes_or_no(cell: str) -> bool | None:
    word = plain(cell)
    return True if word in YES else False if word in NO else None
