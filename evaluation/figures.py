"""A measured share, beside its target."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any


@dataclass(frozen=True)
class Figure:
    name: str
    hits: int
    total: int
    at_least: float | None = None
    at_most: float | None = None
    misses: tuple[str, ...] = ()
    """The cases that went wrong, one line each."""

    @property
    def share(self) -> float:
        return self.hits / self.total if self.total else 0.0

    @property
    def met(self) -> bool:
        too_low = self.at_least is not None and self.share < self.at_least
        too_high = self.at_most is not None and self.share > self.at_most
        return not (too_low or too_high)

    def __str__(self) -> str:
        line = f"{self.name:<48} {self.share:6.1%} {f'({self.hits}/{self.total})':>11}"
        if self.at_least is not None:
            line += f"  target ≥ {self.at_least:.0%}"
        if self.at_most is not None:
            line += f"  target ≤ {self.at_most:.0%}"
        return line if self.met else f"{line}  MISSED"


def show(figures: Iterable[Figure], with_misses: bool) -> None:
    for figure in figures:
        print(f"  {figure}")
        for miss in figure.misses if with_misses else ():
            print(f"      {miss}")


def read_cases(path: Path) -> list[dict[str, Any]]:
    lines = path.read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines if line.strip()]
