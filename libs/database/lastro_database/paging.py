"""Keyset paging over a rising integer column."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from lastro_contracts.base import MAX_MESSAGE_BYTES, Model, Page, Paging
from lastro_contracts.problems import Invalid
from lastro_database.pool import Record

ItemT = TypeVar("ItemT", bound=Model)

_PAGE_BYTES = MAX_MESSAGE_BYTES - 4096


def position(paging: Paging) -> int | None:
    """Where the previous page ended, or None on the first page."""
    if paging.cursor is None:
        return None
    if not (paging.cursor.isascii() and paging.cursor.isdigit() and len(paging.cursor) <= 18):
        raise Invalid("O cursor não é válido: use o campo next da página anterior.")
    return int(paging.cursor)


def page_of(
    rows: Sequence[Record], paging: Paging, build: Callable[[Record], ItemT], key: str = "position"
) -> "Page[ItemT]":
    """Make a page of rows fetched with `LIMIT paging.limit + 1`, cut to fit in one message."""
    items: list[ItemT] = []
    size = 0
    for row in rows[: paging.limit]:
        item = build(row)
        size += len(item.model_dump_json().encode()) + 1
        if items and size > _PAGE_BYTES:
            break
        items.append(item)
    more = len(items) < len(rows)
    return Page(items=items, next=str(rows[len(items) - 1][key]) if more else None)
