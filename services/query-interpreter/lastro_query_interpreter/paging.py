"""A rendered SELECT as one page of its rows, and as text that runs in any SQL client."""

import re
from dataclasses import replace
from decimal import Decimal
from functools import lru_cache

from lastro_query_interpreter.cells import is_masked
from lastro_query_interpreter.sql import Bound, Statement

_QUOTED = r"""(?:"[^"]*"|'[^']*')"""
_PARAMETER = re.compile(rf"{_QUOTED}|\$(\d+)")
_STRUCTURE = re.compile(rf"{_QUOTED}|[()]| ORDER BY ")


def page(statement: Statement, offset: int | None = None) -> Statement:
    """With an order that leaves no ties, since PostgreSQL breaks them anew for each LIMIT.

    Rows that were asked for in no order get one only when they are paged: sorting can cost
    a scan of the table.
    """
    select, _, limit = statement.sql.rpartition(" LIMIT ")
    is_sorted = _is_sorted(select)
    # Rows that differ only in masked values look alike, and their order would tell on them.
    visible = [str(n) for n, output in enumerate(statement.outputs, 1) if not is_masked(output)]
    if visible and (is_sorted or offset is not None):
        select += (", " if is_sorted else " ORDER BY ") + ", ".join(visible)
    skip = f" OFFSET {offset}" if offset else ""
    return replace(statement, sql=f"{select} LIMIT {limit}{skip}")


def standalone(statement: Statement) -> str:
    """With its values written in. For people to copy: what Lastro runs has them bound."""

    def written(found: re.Match[str]) -> str:
        return _literal(statement.parameters[int(found[1]) - 1]) if found[1] else found[0]

    return _PARAMETER.sub(written, statement.sql)


@lru_cache(maxsize=1_024)
def _is_sorted(select: str) -> bool:
    depth = 0
    for token in _STRUCTURE.findall(select):
        depth += (token == "(") - (token == ")")
        if token == " ORDER BY " and depth == 0:
            return True
    return False


def _literal(value: Bound) -> str:
    if isinstance(value, int | Decimal):
        return format(value, "f") if isinstance(value, Decimal) else str(value).upper()
    return "'" + str(value).replace("'", "''") + "'"
