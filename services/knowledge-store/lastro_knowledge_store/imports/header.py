"""Which row of a sheet is its header, which way it runs, and what each column holds."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from lastro_contracts.imports import Role
from lastro_knowledge_store.imports.columns import UNKNOWN, Meaning, Meanings
from lastro_knowledge_store.imports.sheet import Sheet
from lastro_knowledge_store.imports.vocabulary import HOSPITAL_TITLES, ROLES, heading_key, say

MAX_COLUMNS = 1_000
_ROWS_SEARCHED = 50

IsHospital = Callable[[str], bool]


@dataclass(frozen=True)
class Header:
    sheet: Sheet
    row: int
    """0 for a list of hospitals that has none."""
    titles: list[str]
    meanings: dict[int, Meaning]

    @cached_property
    def roles(self) -> dict[str, list[int]]:
        """The columns of the hospital, the attribute and so on. Merged cells give several."""
        roles: dict[str, list[int]] = {}
        for column, meaning in self.meanings.items():
            if meaning.attribute is None and meaning.choice != Role.IGNORE:
                roles.setdefault(meaning.choice, []).append(column)
        return roles

    @cached_property
    def topics(self) -> dict[int, Meaning]:
        return {column: it for column, it in self.meanings.items() if it.attribute}

    @property
    def is_long(self) -> bool:
        return "attribute" in self.roles and "value" in self.roles

    @property
    def recognised(self) -> int:
        return len(self.roles) + len({(it.choice, it.question) for it in self.topics.values()})

    def title(self, column: int) -> str:
        return _title(self.titles, column)

    def body(self) -> Iterator[list[str]]:
        return (row for number, row in self.sheet.rows.items() if number > self.row)

    def is_like(self, row: list[str]) -> bool:
        """Whether the row has this header's title where a hospital's name should be."""
        column = self.roles[Role.HOSPITAL][0]
        return cell_at(row, column).casefold() == self.title(column).casefold()

    def is_repeated_by(self, row: list[str]) -> bool:
        return self.is_like(row) and _keys(row) == _keys(self.titles)


def cell_at(row: list[str], column: int) -> str:
    return row[column] if column < len(row) else ""


def find_header(sheet: Sheet, meanings: Meanings, is_hospital: IsHospital) -> Header | None:
    """The best understood. It may lack a hospital's column, for a gestor to point out."""
    down = _best_header(sheet, meanings, is_hospital)
    if len(sheet.rows) > MAX_COLUMNS or (down and _rank(down) > (True, 1)):
        return down
    across = _best_header(sheet.transposed(), meanings, is_hospital)
    return across if across and _rank(across) > (True, 1) else down


def _best_header(sheet: Sheet, meanings: Meanings, is_hospital: IsHospital) -> Header | None:
    top = {number: row[:MAX_COLUMNS] for number, row in islice(sheet.rows.items(), _ROWS_SEARCHED)}
    named = _column_of_hospitals(list(top.values()), is_hospital)
    width = min(MAX_COLUMNS, max(map(len, sheet.rows.values()), default=0))
    listed = [n for n, row in top.items() if named is not None and is_hospital(cell_at(row, named))]
    candidates = {number: row for number, row in top.items() if number not in listed}
    if listed and all(len(set(row) - {""}) == 1 for row in top.values()):
        candidates = {0: []} | {n: row for n, row in candidates.items() if n < listed[0]}
    last = max(listed, default=0)
    headers = (
        Header(
            sheet, number, row, _meanings(row, width, named if number < last else None, meanings)
        )
        for number, row in candidates.items()
    )
    return max(headers, key=lambda it: (*_rank(it), len(set(it.titles) - {""})), default=None)


def _rank(header: Header) -> tuple[bool, int]:
    return Role.HOSPITAL in header.roles, header.recognised


def _column_of_hospitals(rows: list[list[str]], is_hospital: IsHospital) -> int | None:
    """The first in which most cells, its title aside, read as a hospital's name."""
    filled: Counter[int] = Counter()
    named: Counter[int] = Counter()
    for row in rows:
        for column, cell in enumerate(row):
            filled[column] += bool(cell)
            named[column] += bool(cell) and is_hospital(cell)
    return next((it for it in sorted(named) if 2 * named[it] > max(1, filled[it] - 1)), None)


def _meanings(
    titles: list[str], width: int, named: int | None, meanings: Meanings
) -> dict[int, Meaning]:
    is_long = {"attribute", "value"} <= {ROLES.get(heading_key(title[:50])) for title in titles}
    found = {column: meanings.of(_title(titles, column), is_long) for column in range(width)}
    hospital = _hospital_column(titles, found, named)
    taken: dict[tuple[str, str | None], str] = {}
    for column, meaning in found.items():
        title = _title(titles, column)
        if hospital is not None and title == _title(titles, hospital):
            found[column] = Meaning(Role.HOSPITAL, is_chosen=meaning.is_chosen)
        elif meaning.choice == Role.HOSPITAL:
            found[column] = UNKNOWN
        elif meaning.attribute and not meaning.is_chosen:
            # Of "Estacionamento" and "Garagem", the second may well be something else.
            first = taken.setdefault((meaning.choice, meaning.question), title)
            is_second = heading_key(first) != heading_key(title)
            found[column] = UNKNOWN if is_long or is_second else meaning
    return found


def _hospital_column(titles: list[str], found: dict[int, Meaning], named: int | None) -> int | None:
    def preference(column: int) -> tuple[bool, bool, int]:
        order = HOSPITAL_TITLES.get(heading_key(_title(titles, column)), 0)
        return not found[column].is_chosen, column != named, order

    titled = [column for column, meaning in found.items() if meaning.choice == Role.HOSPITAL]
    is_free = named is not None and not found[named].is_known
    return min(titled, key=preference, default=named if is_free else None)


def _title(titles: list[str], column: int) -> str:
    return " ".join(cell_at(titles, column).split()) or say("places", "column", number=column + 1)


def _keys(titles: list[str]) -> dict[int, str]:
    return {column: heading_key(title) for column, title in enumerate(titles) if title}
