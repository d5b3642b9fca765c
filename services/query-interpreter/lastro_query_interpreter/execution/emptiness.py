"""Which filter left a query with no rows."""

from collections.abc import Sequence

from lastro_query_interpreter.language.interpreter import Interpreter
from lastro_query_interpreter.plan import Condition, Plan, all_of, conjuncts
from lastro_query_interpreter.wording import say


def probes_for(plan: Plan) -> list[Condition | None]:
    """No filter, then each one alone, then the first two, the first three and so on."""
    parts = conjuncts(plan.where)
    return [None, *parts, *(all_of(parts[:count]) for count in range(2, len(parts) + 1))]


def blame(plan: Plan, has_rows: Sequence[bool], interpreter: Interpreter) -> str:
    """Word the first of `probes_for(plan)` that found nothing."""
    if all(has_rows):  # a row arrived meanwhile
        return say("empty")
    empty = probes_for(plan)[has_rows.index(False)]
    if empty is None:
        return say("empty_table", table=plan.table)
    *before, last = conjuncts(empty)
    condition = interpreter.describe(last, plan.table)
    if not before:
        return say("empty_alone", condition=condition)
    earlier = interpreter.describe(all_of(before), plan.table)
    return say("empty_together", before=earlier, condition=condition)
