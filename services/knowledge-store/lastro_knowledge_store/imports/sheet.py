"""A sheet as text, whatever kind of file it came from."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import NamedTuple

from lastro_knowledge_store.imports.findings import FileRefused, Spot

MAX_ROWS = 500_000
MAX_CELLS = 3_000_000

READ = 0.3
"""An import's progress once its file has been read."""


class Area(NamedTuple):
    """Merged cells. Rows and columns count from 1, and both ends are included."""

    top: int
    left: int
    bottom: int
    right: int


@dataclass
class Allowance:
    """What is left of one file's limits."""

    rows: int = MAX_ROWS
    cells: int = MAX_CELLS

    def spend(self, *, cells: int, rows: int = 0) -> None:
        self.rows -= rows
        self.cells -= cells
        if self.rows < 0 or self.cells < 0:
            raise FileRefused.too_large("too_many_cells")


@dataclass(frozen=True)
class Sheet:
    name: str | None
    """None for a CSV file."""
    rows: dict[int, list[str]] = field(default_factory=dict)
    """Those that are not empty, by their number."""
    hidden: bool = False
    file_rows: tuple[int, ...] = ()
    """In a transposed sheet, the row of the file that each column was."""

    def spot(self, number: int, index: int) -> Spot:
        return Spot(self.name, self.file_rows[index] if self.file_rows else number)

    def cell(self, number: int, column: int) -> str:
        return "".join(self.rows.get(number, [])[column - 1 : column])

    def put(self, number: int, column: int, text: str) -> None:
        if row := self.rows.get(number):
            row.extend([""] * (column - len(row)))
            row[column - 1] = text or row[column - 1]

    def spread(self, merged: Iterable[Area], allowance: Allowance) -> None:
        """Only the first cell of a merged range holds the value that people see in all of them."""
        numbers = list(self.rows)
        for area in merged:
            if text := self.cell(area.top, area.left):
                within = slice(bisect_left(numbers, area.top), bisect_right(numbers, area.bottom))
                for number in numbers[within]:
                    allowance.spend(cells=area.right)
                    for column in range(area.left, area.right + 1):
                        self.put(number, column, text)

    def transposed(self) -> "Sheet":
        width = max(map(len, self.rows.values()), default=0)
        Allowance().spend(cells=width * len(self.rows))
        columns = enumerate(zip_longest(*self.rows.values(), fillvalue=""), start=1)
        rows = {number: list(cells) for number, cells in columns if any(cells)}
        return Sheet(self.name, rows, file_rows=tuple(self.rows))
