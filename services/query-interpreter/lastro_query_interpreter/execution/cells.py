"""The database's values as JSON: masked, in reais, and of a size that a reply can hold."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from decimal import Decimal
from zoneinfo import ZoneInfo

from pydantic import JsonValue
from pydantic_core import to_json

from lastro_contracts.base import MAX_MESSAGE_BYTES
from lastro_query_interpreter.sql import Output

MASK = "***"
MAX_CELL_CHARS = 4_000

_ROOM_FOR_ROWS = MAX_MESSAGE_BYTES - 32 * 1024


def plain(value: object) -> JsonValue:
    match value:
        case None | bool() | int() | str():
            return value
        case Decimal() | float() if math.isfinite(value):
            return int(value) if value == int(value) else float(value)
        case date():
            return value.isoformat()
    return str(value)


def is_masked(output: Output) -> bool:
    return output.source is not None and output.source.sensitive


@dataclass
class Sheet:
    """Takes rows until it has its limit, or until one more would not fit in a message."""

    outputs: Sequence[Output]
    limit: int
    zone: ZoneInfo
    rows: list[list[JsonValue]] = field(default_factory=list)
    has_more: bool = False
    has_cut_cells: bool = False
    _size: int = 0

    def take(self, values: Iterable[object]) -> bool:
        row = [self._cell(*pair) for pair in zip(self.outputs, values, strict=True)]
        self._size += len(to_json(row)) + 1
        self.has_more = len(self.rows) == self.limit or self._size > _ROOM_FOR_ROWS
        if not self.has_more:
            self.rows.append(row)
        return not self.has_more

    def _cell(self, output: Output, value: object) -> JsonValue:
        if value is not None and is_masked(output):
            return MASK
        if isinstance(value, int | float | Decimal) and output.source and output.source.cents:
            value = Decimal(str(value)) / 100
        if (
            isinstance(value, datetime)
            and value.tzinfo
            and date.min.year < value.year < date.max.year
        ):
            value = value.astimezone(self.zone)
        cell = plain(value)
        if isinstance(cell, str) and len(cell) > MAX_CELL_CHARS:
            self.has_cut_cells = True
            return f"{cell[:MAX_CELL_CHARS]}…"
        return cell
