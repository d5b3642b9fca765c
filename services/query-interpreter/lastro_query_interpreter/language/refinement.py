"""A follow-up: what it keeps of the last request, and what it replaces."""

from typing import Any

from lastro_query_interpreter.catalog.inflection import roots
from lastro_query_interpreter.catalog.model import TEMPORAL
from lastro_query_interpreter.checks.reasoning import conflict
from lastro_query_interpreter.language.logic import about
from lastro_query_interpreter.language.sentence import Sentence
from lastro_query_interpreter.language.tree import (
    Filter,
    Noun,
    Phrases,
    Total,
    Unfilter,
    every,
    marks_of,
)
from lastro_query_interpreter.plan import (
    Comparison,
    Condition,
    Exists,
    Plan,
    all_of,
    any_of,
    both,
    conjuncts,
)

_SIDES = {">": "from", ">=": "from", "<": "to", "<=": "to"}
_REORDERING = frozenset({"ascending", "descending", "alphabetic", "top", "up", "down"})
_PICKING = frozenset({"last", "next", "random"})


def goes_on(s: Sentence, phrases: Phrases) -> bool | None:
    """Whether the request leans on the last one. None if it may or may not."""
    marks, filters = marks_of(phrases), every(Filter, phrases)
    if marks & {"those", "also"} or every(Unfilter, phrases) or s.holds("only", end=3):
        return True
    is_next = "again" in marks or s.has(0, "and", "or")
    if every(Noun, phrases):
        return None if is_next else False
    if not phrases:
        return s.holds("listing")
    # "Faturamento de ontem" and "CPF 123" are whole requests; "acima de 100" is none.
    is_total = any(each.aggregate.field for each in every(Total, phrases))
    opens = filters and phrases[0] is filters[0] and filters[0].lead <= {"ask", "filler", "be"}
    return is_next or not (filters and (is_total or (opens and not filters[0].bare)))


def refined_where(
    s: Sentence, previous: Plan, new: Condition | None, phrases: Phrases
) -> Condition | None:
    dropped = frozenset().union(*(each.about for each in every(Unfilter, phrases)))
    kept = [part for part in conjuncts(previous.where) if not _touches(part, dropped)]
    marks = marks_of(phrases)
    if new and ("also" in marks or s.has(0, "or")):
        rivals = [part for part in kept if about(part) == about(new)] or (
            kept if s.has(0, "or") else []
        )
        if rivals:
            return both(
                *(part for part in kept if part not in rivals), any_of([all_of(rivals), new])
            )
    for part in conjuncts(new):
        kept = [old for old in kept if not _replaces(s, previous, part, old, "those" in marks)]
    return both(*kept, new)


def _touches(part: Condition, dropped: frozenset[object]) -> bool:
    return bool(about(part) & dropped) or (isinstance(part, Exists) and part.hop in dropped)


def _replaces(s: Sentence, previous: Plan, new: Condition, old: Condition, narrows: bool) -> bool:
    """A new value takes the place of the old, while an exclusion or a range's other end adds."""
    if about(new) != about(old):
        return False
    if conflict(all_of([old, new]), s.catalog[previous.table], s.catalog):
        return True
    if narrows:
        return False
    if isinstance(new, Exists) and isinstance(old, Exists):
        return not new.negated or new.where == old.where
    if not (isinstance(new, Comparison) and isinstance(old, Comparison)):
        return True
    if new.operator in ("!=", "NOT IN", "NOT LIKE"):
        return False
    sides = _SIDES.get(new.operator), _SIDES.get(old.operator)
    return sides[0] == sides[1] if all(sides) else not (any(sides) and s.holds("only"))


def inherited(s: Sentence, previous: Plan, new: Plan, phrases: Phrases) -> Plan | None:
    """The new plan, with the old one's shape wherever it gives none. None if they do not fit."""
    marks, is_filtered = marks_of(phrases), bool(every(Filter, phrases))
    is_summed = bool(new.aggregates or new.group_by)
    if (
        previous.limit
        and not previous.aggregates
        and (is_summed or ("those" in marks and is_filtered))
    ):
        return None  # it would be about more rows than were shown
    if "also" in marks and len(conjuncts(new.where)) > len(conjuncts(previous.where)):
        return None  # "também os black" on another column could widen as well as narrow
    if _changes_the_event(s, previous, phrases):
        return None
    if is_summed:
        return _regrouped(previous, new, adds="also" in marks)
    is_first = previous.order and "first" in marks
    is_reordered = previous.group_by and (new.order or new.limit or marks & _REORDERING or is_first)
    wants_rows = s.holds("listing") or new.columns or new.extras or new.order or new.limit
    if previous.aggregates and not is_reordered and (wants_rows or marks & (_PICKING | {"first"})):
        is_partial = any(total.where for total in previous.aggregates)
        return None if previous.having or previous.limit or is_partial else new
    return _reshaped(previous, new, marks)


def _changes_the_event(s: Sentence, previous: Plan, phrases: Phrases) -> bool:
    """After "entregues em maio", "e os cancelados?" does not keep the date of delivery."""
    table, old = s.catalog[previous.table], about(previous.where) if previous.where else ()
    dated = (c for c in table.columns if c.name in old and c.type in TEMPORAL and not c.required)
    events = {root for c in dated for name in (c.name, *c.synonyms) for root in roots(name)}
    tested = {name for each in every(Filter, phrases) for name in about(each.condition)}
    coded = (column for column in table.columns if column.name in tested)
    states = (name for c in coded for code, terms in c.values.items() for name in (code, *terms))
    return s.has(0, "and") and any(roots(name) & events for name in states)


def _regrouped(previous: Plan, new: Plan, *, adds: bool) -> Plan | None:
    if (previous.having or previous.limit) and not new.group_by:
        return None  # a count of the groups themselves
    totals = (*(previous.aggregates if adds or not new.aggregates else ()), *new.aggregates)
    keys = (*(previous.group_by if adds or not new.group_by else ()), *new.group_by)
    changes = {"aggregates": tuple(dict.fromkeys(totals)), "group_by": tuple(dict.fromkeys(keys))}
    return new.model_copy(update=changes)


def _reshaped(previous: Plan, new: Plan, marks: set[str]) -> Plan:
    old: dict[str, Any] = {name: part for name, part in previous if part and name != "where"}
    given = {name: part for name, part in new if part}
    is_sorted = previous.order and (
        previous.group_by or not any(key.ranks for key in previous.order)
    )
    if new.order or marks & _PICKING or ("first" in marks and not is_sorted):
        ranked = [key.field for key in previous.order]
        old |= {"order": (), "shuffle": None}
        old["extras"] = tuple(each for each in previous.extras if each not in ranked)
    if "also" in marks and new.columns:
        name = "columns" if previous.columns else "extras"
        given[name] = tuple(dict.fromkeys([*old.get(name, ()), *given.pop("columns")]))
    elif new.extras:
        given["extras"] = tuple(dict.fromkeys([*old.get("extras", ()), *new.extras]))
    return new.model_copy(update=old | given)
