""" "Agora só os black": a request that goes on from the last one."""

from lastro_query_interpreter.catalog.model import Catalog
from lastro_query_interpreter.checks.reasoning import conflict
from lastro_query_interpreter.language.failures import Unreadable
from lastro_query_interpreter.language.reading import Request
from lastro_query_interpreter.plan import Plan, all_of, conjuncts

_OPENERS = ("again", "only", "and", "also", "except", "without", "order", "count", "limit")


def refines(request: Request, previous: Plan) -> bool:
    """It must say so. One that names its table needs "agora só" or "desses"."""
    sentence = request.sentence
    if not request.named:
        opening = [at for at in sentence.starts() if not sentence.plays(at, "filler", "hail")][:1]
        return any(sentence.plays(at, *_OPENERS) for at in opening) or any(
            sentence.plays(at, "again", "only") for at in sentence.starts()
        )
    before = range(request.named[0].start)
    points_back = any(sentence.plays(n, "again") and sentence.texts[n] != "agora" for n in before)
    narrows = "agora" in sentence.texts and any(sentence.plays(n, "only") for n in before)
    is_related = any(sentence.plays(n, "with", "without") for n in before)
    return (points_back or narrows) and (
        request.named[0].table.full_name == previous.table or is_related
    )


def refined(previous: Plan, change: Plan, request: Request, catalog: Catalog) -> Plan:
    """A new condition joins the old ones, and takes the place of those that it contradicts."""
    table = catalog[previous.table]
    if change == Plan(table=previous.table):
        raise Unreadable("no filter", table=table)
    old = conjuncts(previous.where)
    kept = [
        c for c in old if not (change.where and conflict(all_of([c, change.where]), table, catalog))
    ]
    sentence = request.sentence
    adds = [
        sentence.words[n].raw
        for n in sentence.starts()
        if sentence.plays(n, "also") or sentence.texts[n : n + 2] == ["e", "tambem"]
    ]
    if adds and len(kept) < len(old):
        raise Unreadable("unclear", "também", table=table)
    conditions = [*kept, *conjuncts(change.where)]
    is_reshaped = bool(change.columns or change.aggregates)
    shape = change if is_reshaped else previous
    keeps_rows = not change.aggregates
    return Plan(
        table=previous.table,
        where=all_of(conditions) if conditions else None,
        columns=shape.columns,
        distinct=shape.distinct,
        aggregates=shape.aggregates,
        group_by=change.group_by or shape.group_by,
        order=change.order or (previous.order if keeps_rows else ()),
        limit=change.limit or (previous.limit if keeps_rows else None),
    )
