"""Claude's proposals for what a catalog leaves blank. Nothing written is ever replaced."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from importlib.resources import files

from pydantic import BaseModel

from lastro_claude.client import Claude
from lastro_claude.prompts import FENCE_RULE, fence
from lastro_query_interpreter.catalog.loading import CatalogError, parse_catalog
from lastro_query_interpreter.catalog.model import Column, Table
from lastro_query_interpreter.drafting.document import document_text, inline, read_document

_SYSTEM = (files(__package__) / "prompt.txt").read_text(encoding="utf-8") + FENCE_RULE
_COLUMNS_PER_CALL = 12


class ValueForm(BaseModel):
    value: str
    words: list[str]


class ColumnForm(BaseModel):
    name: str
    description: str
    synonyms: list[str]
    values: list[ValueForm]


class TableForm(BaseModel):
    description: str
    synonyms: list[str]
    columns: list[ColumnForm]


@dataclass(frozen=True)
class Proposal:
    label: str
    place: tuple[str | int, ...]
    """Within the table's entry."""
    content: str | list[str]

    def __str__(self) -> str:
        content = self.content if isinstance(self.content, str) else ", ".join(self.content)
        return f"{self.label}: {content}"


async def propose(claude: Claude, table: Table) -> list[Proposal]:
    """Raises ClaudeFailed."""
    wanting = [column for column in table.columns if _has_blanks(column)]
    if not wanting and table.description and table.synonyms:
        return []
    proposals: dict[tuple[str | int, ...], Proposal] = {}
    for start in range(0, len(wanting) or 1, _COLUMNS_PER_CALL):
        shown = _shown(table, wanting[start : start + _COLUMNS_PER_CALL])
        form = await claude.fill(TableForm, system=_SYSTEM, prompt=fence("table", shown))
        for proposal in _proposals(table, form):
            proposals.setdefault(proposal.place, proposal)
    return [proposal for proposal in proposals.values() if proposal.content]


def apply(text: str, table: int, proposals: Sequence[Proposal]) -> tuple[str, list[Proposal]]:
    """The catalog with the proposals that leave it valid, and which those are."""
    if not proposals:
        return text, []
    document = read_document(text, "catalog")
    for proposal in proposals:
        *path, key = proposal.place
        entry = document["tables"][table]
        for step in path:
            entry = entry[step]
        content = proposal.content
        entry[key] = content if isinstance(content, str) else inline(content)
    try:
        parse_catalog(edited := document_text(document))
    except CatalogError:
        if len(proposals) == 1:
            return text, []
        half = len(proposals) // 2
        text, first = apply(text, table, proposals[:half])
        text, second = apply(text, table, proposals[half:])
        return text, first + second
    return edited, list(proposals)


def _has_blanks(column: Column) -> bool:
    return not (column.description and column.synonyms and all(column.values.values()))


def _shown(table: Table, columns: Sequence[Column]) -> str:
    entry = table.model_dump(exclude_defaults=True, exclude={"columns", "conditions"})
    entry["columns"] = [
        column.model_dump(exclude_defaults=True, exclude={"values"} if column.sensitive else None)
        for column in columns
    ]
    return json.dumps(entry, ensure_ascii=False)


def _proposals(table: Table, form: TableForm) -> Iterator[Proposal]:
    yield from _for_blanks(table, form, "the table", ())
    for proposed in form.columns:
        if column := table.column(proposed.name):
            place = ("columns", table.columns.index(column))
            yield from _for_blanks(column, proposed, column.name, place)
            for each in proposed.values:
                if column.values.get(each.value) == ():
                    label = f"{column.name} = {each.value}"
                    yield Proposal(label, (*place, "values", each.value), _tidy(each.words))


def _for_blanks(
    entry: Table | Column, form: TableForm | ColumnForm, name: str, place: tuple[str | int, ...]
) -> Iterator[Proposal]:
    if not entry.description:
        text = " ".join(form.description.split())
        yield Proposal(f"{name}, description", (*place, "description"), text)
    # The draft's own synonyms come from names alone, so there is room for more.
    if len(synonyms := _tidy([*entry.synonyms, *form.synonyms])) > len(entry.synonyms):
        yield Proposal(f"{name}, synonyms", (*place, "synonyms"), synonyms)


def _tidy(terms: Sequence[str]) -> list[str]:
    return list(dict.fromkeys(" ".join(term.split()) for term in terms if term.strip()))
