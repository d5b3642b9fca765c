"""From a request's phrases to the plans that they can mean. Phrases that do not fit give none."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from lastro_query_interpreter.catalog.model import NUMERIC, TEMPORAL, Table
from lastro_query_interpreter.catalog.operands import column_of
from lastro_query_interpreter.language.lexicon import is_called, label_of
from lastro_query_interpreter.language.literals import Subject
from lastro_query_interpreter.language.logic import combined
from lastro_query_interpreter.language.moments import against_now
from lastro_query_interpreter.language.operands import (
    dates_named,
    default_amount,
    default_dates,
    is_amount,
)
from lastro_query_interpreter.language.refinement import inherited, refined_where
from lastro_query_interpreter.language.sentence import Sentence, when
from lastro_query_interpreter.language.tree import (
    COUNT,
    GUESS,
    SELECTED,
    Filter,
    Group,
    Having,
    Limit,
    Phrases,
    Show,
    Sort,
    Total,
    every,
    marks_of,
    noun_of,
)
from lastro_query_interpreter.plan import (
    Aggregate,
    Average,
    Comparison,
    Condition,
    Exists,
    Operand,
    Order,
    Part,
    Plan,
    Related,
    Rollup,
    both,
    conjuncts,
    leaves,
    replaced,
    walk,
)

_ENDS = frozenset({"first", "last", "next", "top", "up", "down"})
_WAYS = frozenset({"ascending", "descending", "alphabetic"})


class Costed(NamedTuple):
    plan: Plan
    cost: int = 0


Plans = Iterator[Costed]


def plans(s: Sentence, table: Table, phrases: Phrases, previous: Plan | None) -> Plans:
    """`previous` is the plan that the request goes on from, if it does."""
    request, shows = _Request(s, table, phrases), every(Show, phrases)
    is_grouped = bool(every(Group, phrases) or (previous and previous.group_by))
    for totals, filters in _shares(phrases, is_grouped):
        for where in map(_with_averages, combined(filters)) if filters else [None]:
            draft = Plan(
                table=table.full_name,
                where=refined_where(s, previous, where, phrases) if previous else where,
                columns=_unique(o for each in shows if not each.extra for o in each.operands),
                extras=_unique(o for each in shows if each.extra for o in each.operands),
                aggregates=_unique(totals),
                group_by=_unique(key for each in every(Group, phrases) for key in each.keys),
                having=both(*(each.condition for each in every(Having, phrases))),
                order=tuple(each.order for each in every(Sort, phrases)),
                limit=next((each.count for each in every(Limit, phrases)), None),
            )
            if plan := inherited(s, previous, draft, phrases) if previous else draft:
                for ordered, cost in request.ordered(plan):
                    yield from (Costed(p, cost + extra) for p, extra in request.shaped(ordered))


def _with_averages(where: Condition) -> Condition:
    """An average among the selected rows is over those that the other conditions pick."""
    for mean in [n for n, _ in walk(where, "") if isinstance(n, Average) and n.where == SELECTED]:
        others = (c for c in conjuncts(where) if all(node != mean for node, _ in walk(c, "")))
        is_own = any(getattr(test, "other", None) == mean for test in conjuncts(where))
        among = both(*others) if is_own else None
        where = replaced(where, mean, mean.model_copy(update={"where": among}))
    return where


def _unique(items: Iterable[Any]) -> tuple[Any, ...]:
    return tuple(dict.fromkeys(items))


def _with(plan: Plan, **changes: object) -> Plan:
    return plan.model_copy(update=changes)


def _ranked(plan: Plan, field: Operand, descending: bool) -> Plan:
    return _with(plan, order=(Order(field=field, descending=descending, ranks=True),))


def _shares(phrases: Phrases, is_grouped: bool) -> Iterator[tuple[list[Aggregate], list[Filter]]]:
    """The totals and the filters. A share takes from these the part that it is the share of."""
    totals, filters = [each.aggregate for each in every(Total, phrases)], every(Filter, phrases)
    if not any(total.function == "share" for total in totals):
        yield totals, filters
        return
    for part in _parts([f for f in filters if not f.bare] or ([] if is_grouped else filters)):
        if not part:
            yield from when(is_grouped, (totals, filters))
        elif len(totals) == 1:
            rest = [each for each in filters if each not in part]
            yield from (([totals[0].model_copy(update={"where": w})], rest) for w in combined(part))


def _parts(filters: list[Filter]) -> list[list[Filter]]:
    """In "dos pedidos do app que foram cancelados" the verb tells the part from the whole."""
    stated = next((n for n, each in enumerate(filters) if each.lead & {"be", "that"}), None)
    if stated is not None or len(filters) < 2 or any("or" in each.lead for each in filters):
        return [filters[stated:]]
    return [filters, filters[:1], filters[-1:]]


class _Request:
    def __init__(self, s: Sentence, table: Table, phrases: Phrases) -> None:
        self.s, self.table, self.phrases = s, table, phrases
        self.marks = marks_of(phrases)
        self.noun = noun_of(phrases)

    def ordered(self, plan: Plan) -> Plans:
        """Works out "os últimos", "top 5" and "do maior para o menor"."""
        ends = self.marks & _ENDS
        if len(ends - {"top"}) > 1 or (plan.order and ends & {"last", "next"}):
            return
        if self.marks & _WAYS:
            if (field := self._sorted_by(plan)) is None:
                return
            key = Order(field=field, descending="descending" in self.marks)
            plan = _with(plan, order=(*plan.order[:-1], key))
        if not ends or (plan.order and ends <= {"first", "top"}):
            yield Costed(plan)
        elif ends <= {"top", "up", "down"}:
            yield from self._by_size(plan, is_down="up" not in ends)
        elif not plan.aggregates:
            yield from self._by_date(plan)

    def _sorted_by(self, plan: Plan) -> Operand | None:
        if plan.order:
            return plan.order[-1].field
        if "alphabetic" in self.marks and plan.group_by:
            return plan.group_by[-1]
        if plan.aggregates or plan.group_by:
            return (*plan.aggregates, COUNT)[0]
        column = label_of(self.table) if "alphabetic" in self.marks else default_amount(self.table)
        return column.name if column else None

    def _by_size(self, plan: Plan, *, is_down: bool) -> Plans:
        stated = [*(key.field for key in plan.order), *plan.aggregates]
        if stated:
            yield from when(len(plan.order) < 2, Costed(_ranked(plan, stated[0], is_down)))
        elif amount := default_amount(self.table):
            # A thing with a name may be "the greatest" in many ways.
            yield Costed(_ranked(plan, amount.name, is_down), GUESS * bool(label_of(self.table)))

    def _by_date(self, plan: Plan) -> Plans:
        """ "Os últimos pedidos entregues" may be the last made or the last delivered."""
        s, table = self.s, self.table
        options = [
            (found.operand, found.column, cost) for found, _, cost in default_dates(s, table, 0)
        ]
        options += [(c.name, c, 0) for at in range(s.size) for c in dates_named(s, table, at)]
        for field, column, cost in options:
            if column.type in TEMPORAL:
                coming = against_now(s, Subject(table, column, field), ">=")
                where = both(plan.where, *when("next" in self.marks, coming))
                ranked = _ranked(_with(plan, where=where), field, "last" in self.marks)
                # After a list, "os próximos 10" asks for its next page.
                is_paging = "next" in self.marks and s.previous and s.previous.limit
                yield Costed(ranked, GUESS if is_paging else cost if cost >= GUESS else 1)

    def shaped(self, plan: Plan) -> Plans:
        is_ranked = any(key.ranks for key in plan.order)
        picks = self.s.places("scale", "extreme", "first", "last")
        is_one = bool(picks) and not self.s.text(picks[-1]).endswith("s")
        is_one = not self.noun.plural if self.noun else is_one
        if is_one and plan.limit is None and (is_ranked or self.marks & {"random", "first"}):
            plan = _with(plan, limit=1)
        if "random" in self.marks:
            plan = _with(plan, shuffle=0)
        is_top = plan.limit and (is_ranked or (plan.order and self.s.holds("each")))
        if plan.group_by and is_top and not plan.aggregates:
            is_dated = any(
                column_of(k, self.table, self.s.catalog).type in TEMPORAL or isinstance(k, Part)
                for k in plan.group_by
            )
            if is_dated and isinstance(plan.order[0].field, Rollup):
                return iter(())  # in "o mais vendido de cada mês" the month is the sales'
            extras = (*plan.extras, *plan.group_by)
            return self._rows(_with(plan, group_by=(), limit_per=plan.group_by, extras=extras))
        return self._totals(plan) if plan.group_by or plan.aggregates else self._rows(plan)

    def _rows(self, plan: Plan) -> Plans:
        shown = plan.columns or self.table.column_names
        # What the rows were ranked by is shown with them.
        ranked = (key.field for key in plan.order if not isinstance(key.field, str | Aggregate))
        extras = _unique(each for each in (*plan.extras, *ranked) if each not in shown)
        is_distinct = "distinct" in self.marks or plan.distinct or self._lists_values(plan)
        is_distinct = is_distinct and bool(plan.columns)
        if (extras, is_distinct) != (plan.extras, plan.distinct):
            plan = _with(plan, extras=extras, distinct=is_distinct)
        if name := self._summable(plan):
            total = Aggregate(function="sum", field=name)
            yield Costed(_with(plan, columns=(), distinct=False, aggregates=(total,)))
        is_answered = "how_much" not in self.marks or plan.columns or plan.extras
        yield from when(is_answered and not (name and "total" in self.s.texts), Costed(plan))

    def _lists_values(self, plan: Plan) -> bool:
        """ "Quais marcas existem", "as marcas dos produtos"."""
        if len(plan.columns) != 1 or plan.order or plan.limit:
            return False
        said = next((n for n in range(self.s.size) if self.s.senses(n, "column")), 0)
        is_coded = bool(column_of(plan.columns[0], self.table, self.s.catalog).values)
        is_alone = self.noun is None and self.s.previous is None and not plan.where
        word = self.s.text(said)
        is_plural = self.s.text(said - 1).endswith("s") if word == "status" else word.endswith("s")
        return is_alone or (is_coded and is_plural)

    def _summable(self, plan: Plan) -> str | None:
        """ "O valor dos pedidos" may be each one's, or their sum."""
        name = plan.columns[0] if len(plan.columns) == 1 else None
        if not isinstance(name, str) or plan.order or plan.limit or self.s.holds("each"):
            return None
        is_many = self.noun is None or self.noun.plural
        is_whole = {"total", "valor", "quanto"} & {*self.s.texts}
        return name if is_many and is_whole and is_amount(self.table[name], self.table) else None

    def _totals(self, plan: Plan) -> Plans:
        paths = {key.path for key in plan.group_by if isinstance(key, Related)}
        shown = [each for each in (*plan.columns, *plan.extras) if each not in plan.group_by]
        named = [each for each in shown if isinstance(each, Related) and each.path in paths]
        if (plan.limit and not (plan.order and plan.group_by)) or self._repeats_rows(plan):
            return
        # Grouping by a column that has one value is likelier a misreading.
        is_pinned = any(
            isinstance(test, Comparison) and test.operator == "=" and test.field in plan.group_by
            for test in conjuncts(plan.where)
        )
        for totals in self._implied_totals(plan, [each for each in shown if each not in named]):
            where = plan.where
            if len(totals) == 1 and totals[0].function != "share":
                where, totals = (
                    both(where, totals[0].where),
                    (totals[0].model_copy(update={"where": None}),),
                )
            order = tuple(_in_groups(key, plan, totals) for key in plan.order)
            made = _with(plan, columns=(), extras=(), where=where, aggregates=totals, order=order)
            cost = is_pinned + GUESS * self._may_date_the_whole(made)
            yield Costed(_with(made, group_by=(*plan.group_by, *named)), cost)

    def _may_date_the_whole(self, plan: Plan) -> bool:
        """ "O percentual de cancelados em maio" is likelier of May's rows than of all."""
        s, parts = self.s, (it.where for it in plan.aggregates if it.function == "share")
        tests = (it for part in parts for it in leaves(part) if isinstance(it, Comparison))
        dated = {test.field for test in tests if test.values and not test.other}
        said = (column.name for at in range(s.size) for column in dates_named(s, self.table, at))
        return bool(dated) and plan.where is None and any(name in dated for name in said)

    def _implied_totals(self, plan: Plan, shown: list[Operand]) -> list[tuple[Aggregate, ...]]:
        """ "Pedidos por mês" counts them, and "o valor dos pedidos por mês" adds it up."""
        if not (plan.aggregates or shown):
            return [*when(not any(map(self._asks_for_an_order, plan.group_by)), (COUNT,))]
        options = [plan.aggregates]
        for name in shown:
            if not (isinstance(name, str) and is_amount(self.table[name], self.table)):
                return []
            is_summed = is_called(self.table[name], "valor", "total", "quantidade")
            sums = [
                Aggregate(function="sum", field=name),
                *when(not is_summed, Aggregate(function="avg", field=name)),
            ]
            options = [(*each, total) for each in options for total in sums]
        return options

    def _asks_for_an_order(self, key: Operand) -> bool:
        """ "Produtos por preço", "pedidos por data"."""
        kind = column_of(key, self.table, self.s.catalog).type
        return kind in NUMERIC - {"integer"} or (
            kind in TEMPORAL
            and not self.s.holds("every")
            and not ({"dia", "mes", "semana", "trimestre"} & {*self.s.texts})
        )

    def _repeats_rows(self, plan: Plan) -> bool:
        """A key has many values for a row, and it is unclear which of them count."""
        is_summed = plan.columns or any(
            t.field and t.function in ("sum", "share") for t in plan.aggregates
        )
        for key in (each.of if isinstance(each, Part) else each for each in plan.group_by):
            links = self.s.catalog.follow(self.table, key.path) if isinstance(key, Related) else []
            if not all(link.to_one for link in links):
                first = links[0]
                is_filtered = any(
                    isinstance(t, Exists) and t.hop == first.hop for t in leaves(plan.where)
                )
                # An order's total cannot be shared out among its products' categories.
                is_split = links[1:] and any(
                    is_amount(c, first.target) for c in first.target.columns
                )
                if is_filtered or (is_summed and is_split):
                    return True
        return False


def _in_groups(key: Order, plan: Plan, totals: tuple[Aggregate, ...]) -> Order:
    """ "Ordenado pelo valor" is by its total, where the request has one."""
    field = key.field.field if isinstance(key.field, Aggregate) and key.field.where else key.field
    same = (total for total in totals if total.field == field and field not in plan.group_by)
    return key.model_copy(update={"field": next(same, key.field)})
