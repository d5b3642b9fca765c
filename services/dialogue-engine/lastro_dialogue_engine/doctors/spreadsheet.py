"""From a spreadsheet to doctors. A row that is in doubt is left out, and the report says why."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from uuid import UUID

from pydantic import ValidationError

from lastro_contracts.doctors import DoctorDraft, RowProblem
from lastro_contracts.knowledge import Hospital
from lastro_contracts.phones import phone_in
from lastro_contracts.problems import Rejected
from lastro_portuguese.data import load_data
from lastro_portuguese.text import compose, words
from lastro_tables.errors import TableError
from lastro_tables.reading import Row, read_table
from lastro_tables.workbooks import as_csv

_DATA = load_data(__package__, "spreadsheet.yaml")
_MAX_ROWS = 20_000
_QUOTED_CHARS = 80
# From the surest to the one that is most often part of a name.
_SEPARATORS = (r"[;|\n]", ",", "/", " e ")

Names = Mapping[str, set[UUID]]


class _BadRow(Exception):
    def __init__(self, key: str, **fields: str) -> None:
        super().__init__(_DATA[key].format(**{k: v[:_QUOTED_CHARS] for k, v in fields.items()}))


def read_doctors(
    file: bytes, hospitals: Sequence[Hospital]
) -> tuple[list[DoctorDraft], list[RowProblem]]:
    """A doctor may take several rows, one for each hospital."""
    try:
        table = read_table(as_csv(file), _is_header, max_rows=_MAX_ROWS)
    except TableError as error:
        raise Rejected(_DATA["unreadable"].format(cause=error), code="BAD_SPREADSHEET") from error
    if table is None:
        raise Rejected(_DATA["no_header"], code="BAD_SPREADSHEET")
    columns, names = _columns(table.header.cells), _by_name(hospitals)
    drafts: dict[str, DoctorDraft] = {}
    problems = []
    for row in table.rows:
        try:
            draft = _draft(row, columns, names, drafts)
            drafts[draft.phone] = draft
        except _BadRow as fault:
            problems.append(RowProblem(line=row.line, message=str(fault)))
    return list(drafts.values()), problems


def _is_header(cells: list[str]) -> bool:
    return {"name", "phone"} <= _columns(cells).keys()


def _columns(header: Sequence[str]) -> dict[str, int]:
    titles = [" ".join(w for w in words(it) if w not in _DATA["small_words"]) for it in header]
    return {
        column: titles.index(title)
        for column, known in _DATA["titles"].items()
        for title in reversed(known)
        if title in titles
    }


def _draft(
    row: Row, columns: Mapping[str, int], names: Names, earlier: Mapping[str, DoctorDraft]
) -> DoctorDraft:
    if row.overflows:
        raise _BadRow("overflows")
    cell = {column: compose(row.cells[at]) for column, at in columns.items()}
    name, phone = " ".join(cell["name"].split()), phone_in(cell["phone"].lstrip("'"))
    if phone is None:
        raise _BadRow("bad_phone" if cell["phone"] else "no_phone", phone=cell["phone"])
    hospital_ids = _hospitals_in(cell.get("hospitals", ""), names)
    if same := earlier.get(phone):
        if words(same.name) != words(name):
            raise _BadRow("shared_phone", name=same.name)
        hospital_ids |= set(same.hospital_ids)
    try:
        return DoctorDraft(name=name, phone=phone, hospital_ids=sorted(hospital_ids))
    except ValidationError as error:
        is_name = error.errors()[0]["loc"] == ("name",)
        raise _BadRow("no_name" if is_name else "too_many_hospitals") from error


def _by_name(hospitals: Sequence[Hospital]) -> Names:
    names = defaultdict(set)
    for hospital in hospitals:
        for name in (hospital.name, *hospital.aliases):
            names[_key(name)].add(hospital.id)
    return names


def _key(name: str) -> str:
    return " ".join(words(name)).removeprefix("hospital ")


def _hospitals_in(cell: str, names: Names, separators: Sequence[str] = _SEPARATORS) -> set[UUID]:
    found = names.get(_key(cell), set())
    if len(found) == 1 or not words(cell):
        return set(found)
    if found or not separators:
        raise _BadRow("unknown_hospital", name=cell.strip())
    pieces = re.split(separators[0], cell)
    return {each for piece in pieces for each in _hospitals_in(piece, names, separators[1:])}
