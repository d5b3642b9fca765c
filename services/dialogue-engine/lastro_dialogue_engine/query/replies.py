"""A query's result, or its refusal, as a short message."""

from collections.abc import Sequence

from pydantic import JsonValue

from lastro_contracts.conversations import Source
from lastro_contracts.problems import Problem
from lastro_contracts.queries import Grid, Interpretation
from lastro_portuguese.data import load_data

WORDING: dict[str, str] = load_data(__package__, "wording.yaml")

_ROWS_SHOWN = 5
_COLUMNS_SHOWN = 6
_CELL_CHARS = 40
_SUGGESTIONS_SHOWN = 3


def result(interpretation: Interpretation, grid: Grid) -> str:
    lines = [interpretation.summary]
    if grid.row_count == len(grid.columns) == 1 and not grid.is_partial:
        lines.append(WORDING["one_value"].format(value=_cell(grid.cells[0][0])))
    elif grid.cells:
        shown = _columns_to_show(interpretation, grid)
        lines.append(_count(grid))
        for row in grid.keyed().rows[:_ROWS_SHOWN]:
            cells = "; ".join(f"{name}: {_cell(row[name])}" for name in shown)
            lines.append(WORDING["row"].format(cells=cells))
    lines += [grid.notice] if grid.notice else []
    return "\n".join(lines)


def sources(interpretation: Interpretation, grid: Grid) -> list[Source]:
    run = {
        "kind": "catalog",
        "query_id": interpretation.query.id,
        "sql": interpretation.query.sql,
        "row_count": grid.row_count,
        "is_partial": grid.is_partial,
    }
    return [Source.model_validate(run | dict(entity)) for entity in interpretation.entities]


def refusal(problem: Problem) -> str:
    quoted = "; ".join(f"“{each}”" for each in problem.suggestions[:_SUGGESTIONS_SHOWN])
    advice = [WORDING["suggestions"].format(suggestions=quoted)] if quoted else []
    return "\n".join([problem.message, *advice])


def _count(grid: Grid) -> str:
    if grid.is_partial:
        key = "more_rows"
    elif grid.row_count > _ROWS_SHOWN:
        key = "first_rows"
    else:
        key = "rows" if grid.row_count > 1 else "one_row"
    return WORDING[key].format(count=grid.row_count)


def _columns_to_show(interpretation: Interpretation, grid: Grid) -> Sequence[str]:
    """The first, which tends to identify the row, then those asked about, then the others."""
    filtered = {each.field for each in interpretation.filters} | {grid.columns[0]}
    chosen = sorted(grid.columns, key=lambda name: name not in filtered)[:_COLUMNS_SHOWN]
    return [name for name in grid.columns if name in chosen]


def _cell(value: JsonValue) -> str:
    if isinstance(value, bool):
        return WORDING["yes" if value else "no"]
    if isinstance(value, float):
        return (
            f"{value:.2f}".replace(".", ",") if abs(value) >= 1 else f"{value:g}".replace(".", ",")
        )
    text = "" if value is None else " ".join(str(value).split())
    return f"{text[:_CELL_CHARS]}…" if len(text) > _CELL_CHARS else text or WORDING["empty_cell"]
