"""What a cell says about an attribute."""

from dataclasses import dataclass

from lastro_contracts.base import MAX_TEXT_CHARS
from lastro_contracts.imports import RefusalCause
from lastro_contracts.knowledge import FREE_TOPIC_PREFIX, Attribute, Origin
from lastro_knowledge_store.attributes.availability import plain_availability
from lastro_knowledge_store.imports.cells import UNCALCULATED, is_error, standard_moment
from lastro_knowledge_store.imports.findings import RowRefused
from lastro_knowledge_store.imports.vocabulary import NO, UNKNOWN, VALUES, YES, plain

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


def read_statement(cell: str, attribute: Attribute, declared: bool | None) -> Statement:
    """`declared` is what the row says of availability in a column of its own."""
    require_value(cell)
    if len(cell) > MAX_TEXT_CHARS:
        raise RowRefused(_INVALID, "long_value", label=attribute.label)
    answer = _yes_or_no(cell) if cell else declared
    is_free = attribute.name.startswith(FREE_TOPIC_PREFIX)
    if answer is None or (cell.isdigit() and (is_free or not attribute.yes_no)):
        value, available = standard_moment(cell), plain_availability(cell, attribute)
    elif not attribute.yes_no:
        raise RowRefused(_INVALID, "not_yes_no", text=cell, label=attribute.label)
    elif is_free:
        value, available = VALUES["yes" if answer else "no"], answer
    else:
        value = VALUES["present" if answer else "absent"].format(label=attribute.label)
        available = answer
    if None not in (declared, available) and declared != available:
        raise RowRefused(_INVALID, "contradiction", value=cell)
    return Statement(value, available if declared is None else declared)


def read_answer(cell: str, declared: bool | None) -> Statement:
    """A value that comes with its question is kept word for word."""
    require_value(cell)
    if len(cell) > MAX_TEXT_CHARS:
        raise RowRefused(_INVALID, "long_answer")
    return Statement(cell or VALUES["yes" if declared else "no"], declared)


def _yes_or_no(cell: str) -> bool | None:
    word = plain(cell)
    return True if word in YES else False if word in NO else None
