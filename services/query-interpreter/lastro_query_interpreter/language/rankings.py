"""The totals that rows or groups are ranked by: "com mais pedidos", "que mais gastaram"."""

from collections.abc import Iterator

from lastro_query_interpreter.catalog.inflection import is_verb
from lastro_query_interpreter.catalog.model import Table
from lastro_query_interpreter.catalog.operands import column_of
from lastro_query_interpreter.language.clauses import (
    Tallies,
    Tally,
    acts_of,
    added_up,
    amounts,
    counted,
    narrowed,
    objects_of,
)
from lastro_query_interpreter.language.lexicon import is_called, is_sum_of_money
from lastro_query_interpreter.language.operands import (
    default_amount,
)
from lastro_query_interpreter.language.sentence import Sentence, rule, when
from lastro_query_interpreter.language.tree import (
    COUNT,
    Noun,
    Parse,
)
from lastro_query_interpreter.plan import (
    Aggregate,
)


@rule
def rankings(s: Sentence, table: Table, at: int, own: bool) -> Iterator[Parse[tuple[Tally, bool]]]:
    """ "Mais pedidos", "maior faturamento", "mais gastaram"; and whether the most come first."""
    found = [(p.meaning, t) for p in s.said(at, "extreme") for t in amounts(s, table, p.end, own)]
    for _, way, end in s.said(at, "extreme") if not own else ():
        found += ((way, t) for t in _greatest(s, table, end, way))
    acts = [
        (act, at, p.meaning, p.end)
        for act in acts_of(s, table, at, own)
        for p in s.said(act.end, "degree")
    ]
    for _, degree, end in s.said(at, "degree"):
        acts += ((act, end, degree, act.end) for act in acts_of(s, table, end, own))
        found += ((degree, t) for n in s.maybe(end, "with") for t in counted(s, table, n, own))
        is_column = not (own or is_verb(s.text(end)) or s.senses(end, "table"))
        found += ((degree, t) for t in (added_up(s, table, end) if is_column else ()))
        for after in s.ends(end, "frequent") if own else ():
            verb = Noun(end, after, True, is_verb=True)
            found += ((degree, t) for t in narrowed(s, table, Tally((), COUNT), verb))
    for (act, _, cost), start, degree, end in acts:
        verb = Noun(start, end, True, is_verb=True)
        sized = (t for size in _sizes(s, table, act, start) for t in narrowed(s, table, size, verb))
        found += (
            (degree, t._replace(cost=t.cost + cost))
            for t in (*objects_of(s, table, act, end), *sized)
        )
    return (Parse((tally, degree == "down"), end, cost) for degree, (tally, end, cost) in found)


def _sizes(s: Sentence, table: Table, tally: Tally, verb: int) -> list[Tally]:
    """ "Que mais compraram" may be in purchases, in pieces or in money."""
    if tally.total != COUNT or not is_sum_of_money(s.words[verb]):
        return [tally]
    rows = tally.route[-1].target if tally.route else table
    pieces = (c for c in rows.columns if c.type == "integer" and is_called(c, "quantidade"))
    sizes = filter(None, [default_amount(rows, money=True), *pieces])
    return [tally, *(Tally(tally.route, Aggregate(function="sum", field=c.name)) for c in sizes)]


def _greatest(s: Sentence, table: Table, at: int, way: str) -> Tallies:
    """ "Maior valor de pedido" may be one order's or the sum. Scores are not added up."""
    for each in added_up(s, table, at):
        route, total = each.value
        is_score = column_of(total, route[-1].target, s.catalog).type == "number"
        yield from when(not is_score, each)
        if is_score or "em" not in s.texts[at : each.end]:
            one = total.model_copy(update={"function": "max" if way == "down" else "min"})
            yield each._replace(value=Tally(route, one))
