"""What an import finds, gathered into a report that fits in one message."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple, TypeVar

from pydantic_core import to_json

from lastro_contracts.imports import (
    Column,
    ImportReport,
    RefusalCause,
    Role,
    RowRefusal,
    RowWarning,
)
from lastro_knowledge_store.imports.progress import Abandoned
from lastro_knowledge_store.imports.vocabulary import FILE, say

ItemT = TypeVar("ItemT")

_LISTED = 500
_LIST_BYTES = 68 * 1024


class Spot(NamedTuple):
    sheet: str | None = None
    row: int | None = None

    def __str__(self) -> str:
        return say("places", "sheet" if self.sheet else "row", sheet=self.sheet, row=self.row)


class FileRefused(Exception):
    """The file as a whole cannot be read."""

    def __init__(self, message: str, cause: RefusalCause = RefusalCause.UNREADABLE_FILE) -> None:
        super().__init__(message)
        self.cause = cause

    @classmethod
    def too_large(cls, key: str) -> "FileRefused":
        return cls(FILE[key], RefusalCause.FILE_TOO_LARGE)


@contextmanager
def refusing_damage(message: str) -> Iterator[None]:
    """The libraries that read office files have no exception of their own for a damaged one."""
    try:
        yield
    except (FileRefused, Abandoned, MemoryError):
        raise
    except Exception as error:
        raise FileRefused(message) from error


class RowRefused(Exception):
    def __init__(
        self, cause: RefusalCause, key: str, suggestions: Sequence[str] = (), **details: object
    ) -> None:
        super().__init__(say("refusals", key, **details))
        self.cause = cause
        self.suggestions = list(suggestions)


class Findings:
    """Counts everything, and keeps the first of each kind."""

    def __init__(self) -> None:
        self.rows = 0
        self.columns: list[Column] = []
        self._by_cause: Counter[RefusalCause] = Counter()
        self._refusals: list[tuple[int, RowRefusal]] = []
        self._warned = 0
        self._warnings: list[RowWarning] = []

    def refuse(self, spot: Spot, refused: RowRefused | FileRefused) -> None:
        self._by_cause[refused.cause] += 1
        if (rank := self._by_cause[refused.cause]) <= _LISTED:
            refusal = RowRefusal(
                **spot._asdict(),
                cause=refused.cause,
                message=str(refused),
                suggestions=refused.suggestions if isinstance(refused, RowRefused) else [],
            )
            self._refusals.append((rank, refusal))

    def warn(self, spot: Spot, key: str, **details: object) -> None:
        self._warned += 1
        if self._warned <= _LISTED:
            message = say("warnings", key, **details)
            self._warnings.append(RowWarning(**spot._asdict(), message=message))

    def report(self) -> ImportReport:
        # The causes take turns, so that a frequent one never crowds out a rare one.
        refusals = first_of(each for _, each in sorted(self._refusals, key=lambda pair: pair[0]))
        left_out = (column.title for column in self.columns if column.choice == Role.IGNORE)
        return ImportReport(
            rows=self.rows,
            columns=first_of(self.columns),
            left_out=first_of(dict.fromkeys(left_out)),
            refused=self._by_cause.total(),
            refused_by_cause=self._by_cause,
            refusals=sorted(refusals, key=lambda each: (each.sheet or "", each.row or 0)),
            warned=self._warned,
            warnings=first_of(self._warnings),
        )


def first_of(items: Iterable[ItemT]) -> list[ItemT]:
    """As many as one list of the report may hold."""
    kept: list[ItemT] = []
    size = 0
    for item in items:
        size += len(to_json(item))
        if size > _LIST_BYTES or len(kept) == _LISTED:
            break
        kept.append(item)
    return kept
