"""Rows as they are read, in batches of a size that a message can hold."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import chain
from zoneinfo import ZoneInfo

from pydantic import JsonValue
from pydantic_core import to_json

from lastro_contracts.base import MAX_MESSAGE_BYTES
from lastro_query_interpreter.cells import cell_of
from lastro_query_interpreter.sql import Output

MAX_CELL_CHARS = 4_000

Row = list[JsonValue]

_ROOM_FOR_ROWS = MAX_MESSAGE_BYTES - 32 * 1024


@dataclass
class Sheet:
    """Takes rows until it has its limit, or until one more would not fit in its last batch."""

    outputs: Sequence[Output]
    limit: int
    zone: ZoneInfo
    most_batches: int = 1
    batches: list[list[Row]] = field(default_factory=lambda: [[]])
    row_count: int = 0
    has_more: bool = False
    has_cut_cells: bool = False
    _size: int = 0

    @property
    def rows(self) -> list[Row]:
        return list(chain.from_iterable(self.batches))

    def take(self, values: Iterable[object]) -> bool:
        if self.row_count == self.limit:
            self.has_more = True
            return False
        pairs = zip(self.outputs, values, strict=True)
        row = [self._cut(cell_of(output, value, self.zone)) for output, value in pairs]
        size = len(to_json(row)) + 1
        if self._size + size > _ROOM_FOR_ROWS:
            if len(self.batches) == self.most_batches or size > _ROOM_FOR_ROWS:
                self.has_more = True
                return False
            self.batches.append([])
            self._size = 0
        self.batches[-1].append(row)
        self._size += size
        self.row_count += 1
        return True

    def _cut(self, cell: JsonValue) -> JsonValue:
        if isinstance(cell, str) and len(cell) > MAX_CELL_CHARS:
            self.has_cut_cells = True
            return f"{cell[:MAX_CELL_CHARS]}…"
        return cell
