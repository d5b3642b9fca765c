"""Rewriting conditions: their negation, and their shortest form."""

from collections.abc import Sequence

from lastro_query_interpreter.catalog.model import Catalog, Table
from lastro_query_interpreter.checks.reasoning import implies, is_plain
from lastro_query_interpreter.plan import (
    AllOf,
    AnyOf,
    Comparison,
    Condition,
    Exists,
    Operand,
    Operator,
    Scalar,
    all_of,
    any_of,
    both,
    conjuncts,
)

_PAIRS: tuple[tuple[Operator, Operator], ...] = (
    ("=", "!="),
    ("IN", "NOT IN"),
    (">", "<="),
    ("<", ">="),
    ("LIKE", "NOT LIKE"),
    ("IS NULL", "IS NOT NULL"),
)
_OPPOSITE = dict(_PAIRS) | {second: first for first, second in _PAIRS}


def one_of(field: Operand, values: Sequence[Scalar], *, negated: bool = False) -> Comparison:
    distinct = tuple(dict.fromkeys(values))
    if len(distinct) == 1:
        return Comparison(field=field, operator="!=" if negated else "=", value=distinct[0])
    return Comparison(field=field, operator="NOT IN" if negated else "IN", value=distinct)


def negate(condition: Condition) -> Condition:
    match condition:
        case AllOf():
            return any_of(map(negate, condition.all))
        case AnyOf():
            return all_of(map(negate, condition.any))
        case Exists():
            return condition.model_copy(update={"negated": not condition.negated})
        case Comparison(operator="BETWEEN", field=field):
            low, high = condition.values
            below = Comparison(field=field, operator="<", value=low)
            return any_of([below, Comparison(field=field, operator=">", value=high)])
        case Comparison(operator="=", value=bool()):
            return condition.model_copy(update={"value": not condition.value})
        case _:
            return condition.model_copy(update={"operator": _OPPOSITE[condition.operator]})


def simplify(condition: Condition, table: Table, catalog: Catalog) -> Condition:
    """Gathers a column's alternatives or exclusions into one list, and drops what is implied."""
    match condition:
        case AnyOf():
            either = any_of(simplify(part, table, catalog) for part in condition.any)
            parts = either.any if isinstance(either, AnyOf) else (either,)
            return any_of(_gather(parts, negated=False))
        case AllOf():
            parts = tuple(
                c for part in condition.all for c in conjuncts(simplify(part, table, catalog))
            )
            joined = _same_rows(parts, table, catalog)
            kept = tuple(_strongest(_gather(joined, negated=True), table))
            return condition if kept[1:] and kept == condition.all else all_of(kept)
        case Exists(where=where):
            link = catalog.link(table, condition.hop)
            assert link is not None
            inner = where and simplify(where, link.target, catalog)
            ours = {theirs: name for name, theirs in link.on.items()}
            if (
                inner
                and is_plain(inner)
                and inner.operator in ("=", "IN")
                and not condition.negated
            ):
                name = ours.get(str(inner.field)) if link.to_one and len(ours) == 1 else None
                if name and table[name].type == link.target[str(inner.field)].type:
                    return inner.model_copy(update={"field": name})  # our own key says which row
            return condition.model_copy(update={"where": inner})
        case Comparison(operator="IN" | "NOT IN"):
            return one_of(condition.field, condition.values, negated=condition.operator != "IN")
        case _:
            return condition


def _same_rows(parts: Sequence[Condition], table: Table, catalog: Catalog) -> list[Condition]:
    """What is said twice of a row's one related row is said once."""
    kept: dict[object, Condition] = {}
    for n, part in enumerate(parts):
        link = catalog.link(table, part.hop) if isinstance(part, Exists) else None
        if not (isinstance(part, Exists) and link and link.to_one and not part.negated):
            kept[n] = part
        elif isinstance(earlier := kept.setdefault(link, part), Exists) and earlier is not part:
            kept[link] = part.model_copy(update={"where": both(earlier.where, part.where)})
    return list(kept.values())


def _gather(parts: Sequence[Condition], *, negated: bool) -> list[Condition]:
    operators = ("!=", "NOT IN") if negated else ("=", "IN")
    gathered: dict[Operand | int, Condition] = {}
    for n, part in enumerate(parts):
        if is_plain(part) and part.operator in operators:
            earlier = gathered.get(part.field)
            values = earlier.values if isinstance(earlier, Comparison) else ()
            gathered[part.field] = one_of(part.field, values + part.values, negated=negated)
        else:
            gathered[n] = part
    return list(gathered.values())


def _strongest(parts: Sequence[Condition], table: Table) -> list[Condition]:
    kept: list[Condition] = []
    for part in parts:
        if not any(implies(other, part, table) for other in kept):
            kept = [other for other in kept if not implies(part, other, table)] + [part]
    return kept
