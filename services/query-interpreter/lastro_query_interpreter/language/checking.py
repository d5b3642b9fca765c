"""Stage 8: the checks that every plan passes, whoever wrote it."""

from lastro_query_interpreter.catalog.model import Catalog
from lastro_query_interpreter.checks.algebra import simplify
from lastro_query_interpreter.checks.fit import Misfit, fit_plan
from lastro_query_interpreter.checks.reasoning import conflict
from lastro_query_interpreter.language.failures import Unreadable
from lastro_query_interpreter.language.summary import describe
from lastro_query_interpreter.plan import Plan


def checked(plan: Plan, catalog: Catalog) -> Plan:
    """The plan in its shortest form. Raises Unreadable."""
    try:
        plan = fit_plan(plan, catalog)
    except Misfit as misfit:
        known = catalog.table(plan.table)
        raise Unreadable(misfit.reason, misfit.word, table=known, column=misfit.column) from None
    if plan.where is None:
        return plan
    table = catalog[plan.table]
    where = simplify(plan.where, table, catalog)
    if clash := conflict(where, table, catalog):
        tests = tuple(describe(test, table, catalog) for test in clash)
        raise Unreadable("contradiction", options=tests, table=table)
    return plan.model_copy(update={"where": where})
