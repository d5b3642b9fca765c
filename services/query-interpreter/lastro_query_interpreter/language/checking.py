"""The checks that every plan passes, whoever read it."""

from datetime import date

from lastro_query_interpreter.catalog.fit import Misfit, fit_plan
from lastro_query_interpreter.catalog.model import Catalog, Table
from lastro_query_interpreter.checks.algebra import simplify
from lastro_query_interpreter.checks.privacy import narrowed
from lastro_query_interpreter.checks.reasoning import conflict
from lastro_query_interpreter.language.failures import Unreadable
from lastro_query_interpreter.language.summary import describe, name_of
from lastro_query_interpreter.plan import (
    Comparison,
    Condition,
    Plan,
    all_of,
    any_of,
    both,
    conjuncts,
)


def _always_holds(test: Condition, table: Table) -> bool:
    if not (isinstance(test, Comparison) and test.operator == "IS NOT NULL"):
        return False
    return isinstance(test.field, str) and table[test.field].required


def checked(plan: Plan, catalog: Catalog, today: date) -> Plan:
    """The plan in its shortest form. Raises Unreadable."""
    try:
        plan = fit_plan(plan, catalog)
    except Misfit as misfit:
        table = catalog.table(plan.table)
        raise Unreadable(misfit.reason, misfit.word, table=table, column=misfit.column) from misfit
    table = catalog[plan.table]
    if column := narrowed(plan, catalog, today):
        raise Unreadable("sensitive", table=table, column=name_of(column))
    where = both(*[part for part in conjuncts(plan.where) if not _always_holds(part, table)])
    if where and (clash := conflict(where, table, catalog)):
        others = [part for part in conjuncts(where) if part not in clash]
        either = simplify(all_of([*others, any_of(clash)]), table, catalog)
        options = [describe(test, table, catalog) for test in clash]
        offers = [plan.model_copy(update={"where": either})]
        raise Unreadable("contradiction", table=table, options=options, offers=offers)
    return plan.model_copy(update={"where": where and simplify(where, table, catalog)})
