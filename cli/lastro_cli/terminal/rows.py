"""A query's rows, as a table that fits the screen."""

import json
from collections.abc import Collection, Iterator, Sequence
from uuid import UUID

from pydantic import JsonValue
from rich import box
from rich.cells import cell_len
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from lastro_cli.client import Client
from lastro_cli.terminal.screen import counted, harmless, plain
from lastro_contracts.queries import Interpretation, Rows

_GAP = 3


def execute(client: Client, query_id: UUID, limit: int | None) -> Rows:
    path = f"/api/v1/query/{query_id}/execute"
    return Rows.model_validate(client.json("POST", path, json={"limit": limit}))


def with_limit(interpretation: Interpretation, limit: int | None) -> Interpretation:
    """With the SQL that running it with that limit amounts to."""
    if limit is None:
        return interpretation
    query = interpretation.query
    select, _, _ = query.sql.rpartition(" LIMIT ")
    sql = f"{select} LIMIT {min(limit, query.most_rows or limit)}"
    return interpretation.model_copy(update={"query": query.model_copy(update={"sql": sql})})


def statement(interpretation: Interpretation) -> str:
    """The SQL, with its bound values in comments."""
    query = interpretation.query
    bound = (json.dumps(value, ensure_ascii=False) for value in query.parameters)
    comments = (f"-- ${number} = {value}" for number, value in enumerate(bound, start=1))
    return harmless("\n".join([query.sql, *comments]))


def table_of(result: Rows, interpretation: Interpretation, width: int) -> Iterator[RenderableType]:
    if not result.rows:
        return
    cells = {name: [_cell(row[name]) for row in result.rows] for name in result.columns}
    widths = {name: max(map(cell_len, [name, *(c.plain for c in cells[name])])) for name in cells}
    shown = _fitting(widths, {each.field for each in interpretation.filters}, width)
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for name in shown:
        is_number = any(type(row[name]) in (int, float) for row in result.rows)
        table.add_column(plain(name), overflow="fold", justify="right" if is_number else "left")
    for row in zip(*(cells[name] for name in shown), strict=True):
        table.add_row(*row)
    yield table
    if hidden := [name for name in result.columns if name not in shown]:
        yield plain(f"Não couberam na tela: {', '.join(hidden)}.", "dim")


def extent_of(result: Rows) -> Text:
    count = counted(result.row_count, "linha", "linhas") if result.rows else "Nenhuma linha"
    sentences = [count + (", e há mais." if result.is_partial else "."), result.notice]
    return plain(" ".join(filter(None, sentences)), "dim")


def _cell(value: JsonValue) -> Text:
    if value is None:
        return Text("NULL", "dim")
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    return plain(" ".join(text.split()))


def _fitting(widths: dict[str, int], asked_about: Collection[str], room: int) -> Sequence[str]:
    """The first column, then those that the request is about, then what else there is room for."""
    first, *others = widths
    chosen = {first}
    room -= widths[first]
    for name in sorted(others, key=lambda name: name not in asked_about):
        if widths[name] + _GAP <= room:
            chosen.add(name)
            room -= widths[name] + _GAP
    return [name for name in widths if name in chosen]
