"""A sheet as text, whatever kind of file it came from."""

from dataclasses import dataclass, field

from lastro_knowledge_store.imports.findings import FileRefused

MAX_ROWS = 500_000
MAX_CELLS = 3_000_000

READ = 0.3
"""An import's progress once its file has been read."""


@dataclass(frozen=True)
class Sheet:
    name: str | None
    rows: dict[int, list[str]] = field(default_factory=dict)
    """Those that are not empty, by their number."""
    hidden: bool = False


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
