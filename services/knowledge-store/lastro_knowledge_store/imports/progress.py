"""How far an import has got. Written by the thread that works, read by the event loop."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import TypeVar

from lastro_contracts.imports import ImportPhase

ItemT = TypeVar("ItemT")


class Abandoned(Exception):
    """Ends a thread whose result nobody waits for, since a thread cannot be cancelled."""


@dataclass
class Progress:
    phase: ImportPhase = ImportPhase.READING
    fraction: float = 0
    abandoned: bool = False

    def advance_to(self, fraction: float) -> None:
        if self.abandoned:
            raise Abandoned
        self.fraction = max(self.fraction, fraction)

    def over(self, items: Collection[ItemT], *, up_to: float) -> Iterator[ItemT]:
        start = self.fraction
        for done, item in enumerate(items):
            if done % 256 == 0:
                self.advance_to(start + (up_to - start) * done / len(items))
            yield item
        self.advance_to(up_to)
