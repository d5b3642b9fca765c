"""What can be shown, compared, grouped by or added up: columns, related tables and totals."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple, cast

from lastro_portuguese.text import fold
from lastro_query_interpreter.catalog.inflection import (
    is_adjective,
    is_finite_past,
    is_participle,
    is_verb,
    roots,
)
from lastro_query_interpreter.catalog.model import NUMERIC, TEMPORAL, Column, Table
from lastro_query_interpreter.catalog.values import aggregate_of
from lastro_query_interpreter.language.lexicon import is_called, is_deadline, label_of
from lastro_query_interpreter.language.routes import Route, is_to_one, path_of
from lastro_query_interpreter.language.sentence import Sentence, rule, when
from lastro_query_interpreter.language.tree import GUESS, Parse
from lastro_query_interpreter.plan import (
    Aggregate,
    Comparison,
    Function,
    Operand,
    Part,
    Related,
    Unit,
    leaves,
)

Keys = Iterator[Parse[tuple[Operand, ...]]]
Totals = Iterator[Parse[Aggregate]]


class Reference(NamedTuple):
    """A column, and the way to its table."""

    column: Column
    table: Table
    route: Route = ()
    implied: bool = False
    """Its table is another, and was not named."""

    @property
    def operand(self) -> str | Related:
        name = self.column.name
        return Related(path=path_of(self.route), column=name) if self.route else name


def implied_routes(s: Sentence, source: Table, target: Table) -> list[tuple[Route, int]]:
    """The ways to a table that the request does not name, with the cost of assuming each."""
    if source is target:
        return [((), 0)]
    return [
        (route, 2 + (not is_to_one(route)) + (len(route) > 2))
        for route in s.routes(source, target)
        if all(link.to_one or link.from_one for link in route)
    ]


def is_amount(column: Column, table: Table) -> bool:
    """A number that measures something, as an id, a code or a year does not."""
    if column.type not in NUMERIC or column.values or column is table.key:
        return False
    is_key = any(column.name in link.on for link in table.relationships)
    return not (is_key or is_year(column) or is_called(column, "id"))


def is_a_serial_number(s: Sentence, at: int, column: Column) -> bool:
    """A column called "dose" says which dose it is, so that "as doses" are its rows."""
    names = (fold(name).replace("_", " ").split() for name in (column.name, *column.synonyms))
    is_of_many = any(word.endswith("s") for name in names for word in name)
    is_a_count = is_of_many or is_called(column, "quantidade")
    return column.type == "integer" and s.text(at).endswith("s") and not is_a_count


def opens_a_comparison(s: Sentence, at: int) -> bool:
    return s.has(at, "operator", "between") or s.text(at).isdigit()


@cache
def is_year(column: Column) -> bool:
    return column.type in ("integer", "number", "text") and is_called(column, "ano", "year")


def default_amount(table: Table, *, money: bool = False) -> Column | None:
    kinds = {"money"} if money else NUMERIC
    chosen = [column for column in table.columns if column.default and column.type in kinds]
    prices = [column for column in chosen or table.columns if column.type == "money"]
    return prices[0] if prices and (chosen or not prices[1:]) else next(iter(chosen), None)


def focus(
    s: Sentence, table: Table, kinds: frozenset[str], *, totalled: bool = False
) -> list[Column]:
    """The dates or the amounts that the last request compared, or else those that it added up."""
    if s.previous is None or s.previous.table != table.full_name:
        return []
    tested = (t for t in leaves(s.previous.where) if isinstance(t, Comparison) and t.values)
    names = (
        {total.field for total in s.previous.aggregates} if totalled else {t.field for t in tested}
    )
    compared = (column for column in table.columns if column.name in names and column.type in kinds)
    return [column for column in compared if column.type in TEMPORAL or is_amount(column, table)]


@rule
def nouns(s: Sentence, table: Table, at: int) -> Iterator[Parse[Route]]:
    """A related table, by its name or by its role."""
    for sense, end, cost in s.senses(at, "table", "role"):
        cost += any(m.end == end and not m.cost for m in s.senses(at, "column", table=table))
        if sense.link is None:
            routes = s.routes(table, sense.table)
            yield from (Parse(route, end, cost) for route in routes if route)
        else:
            for route, extra in implied_routes(s, table, sense.link.source):
                # "Com origem na filial X" names the table after its role.
                again = (
                    m.end
                    for n in s.ends(end, "in")
                    for m in s.senses(n, "table", table=sense.table)
                )
                yield from (Parse((*route, sense.link), n, cost + extra) for n in (end, *again))


@rule
def columns(s: Sentence, table: Table, at: int) -> Iterator[Parse[Reference]]:
    """ "Cidade", "nome do cliente", "cidade de entrega"."""
    for sense, end, cost in (m for n in s.maybe(at, "field") for m in s.senses(n, "column")):
        column, owner = cast(Column, sense.column), sense.table
        if s.has(at, "total_of") and end == at + 1 and s.senses(at + 2, "table"):
            continue  # "total de pedidos" is how many they are
        for route, extra in implied_routes(s, table, owner):
            yield Parse(Reference(column, owner, route, bool(route)), end, cost + extra)
        cost += s.has(at, "quantity")  # "quantidade de itens" may be how many they are
        for start in s.maybe(end, "of", "own")[1:]:
            for route, after, extra in nouns(s, table, start):
                if route[-1].target is owner:
                    yield Parse(Reference(column, owner, route), after, cost + extra)
            if owner is table and not s.text(start).endswith("s"):
                for _, after, extra in s.senses(start, "table", table=table):
                    yield Parse(Reference(column, owner), after, cost + extra + 1)


def own_columns(s: Sentence, table: Table, at: int) -> Iterator[Parse[Column]]:
    return (Parse(r.column, end, cost) for r, end, cost in columns(s, table, at) if not r.route)


@rule
def dates(s: Sentence, table: Table, at: int, is_plain: bool) -> Iterator[Parse[Reference]]:
    """The column of a date that is said with none.

    That of a verb ahead of it, as in "entregues no app ontem", unless it `is_plain`: "de ontem".
    """
    for verb in range(at - 1, -1, -1):
        is_deed = any(not match.sense.link for match in s.senses(verb, "verb", table=table))
        found = dates_named(s, table, verb) if is_deed or not is_plain else []
        is_next = all(s.phrases[between] for between in range(verb + 1, at))
        # Right after its verb, a date is read together with it.
        if is_deed or not is_next or s.holds("per", "each", start=verb, end=at):
            yield from (Parse(Reference(column, table), at, not is_next) for column in found)
        if found and is_next:
            return
    defaults = list(default_dates(s, table, at, _has_rival(s, table, at) and not is_plain))
    yield from defaults
    states = [s.text(n) for n in (at - 2, at - 1) if s.senses(n, "term", table=table)]
    if states and defaults and not (is_plain or s.has(at - 1, "per", "each")):
        # "Quitadas em maio" may be about a date that the catalog calls something else.
        is_done = any(is_participle(word) or is_finite_past(word) for word in states)
        others = _unclaimed_dates(table) if is_done else []
        ends = (c for c in table.columns if c.type in TEMPORAL and is_called(c, "fim", "término"))
        is_phase = any(is_adjective(word) or word.endswith(("nte", "ntes")) for word in states)
        rivals = [*others, *(ends if is_phase or is_done else ())]
        yield from (Parse(Reference(c, table), at, defaults[0].cost) for c in rivals)


@cache
def _unclaimed_dates(table: Table) -> list[Column]:
    """Those that record a later step, and are named after none of the table's states."""
    codes = ((code, *terms) for each in table.columns for code, terms in each.values.items())
    states = {root for names in codes for name in names for root in roots(name)}
    later = (c for c in table.columns if c.type in TEMPORAL and not (c.default or c.required))
    named = ((c, {r for name in (c.name, *c.synonyms) for r in roots(name)}) for c in later)
    return [
        c
        for c, own in named
        if not (own & states or is_deadline(c) or is_called(c, "nascimento", "atualização"))
    ]


def dates_named(s: Sentence, table: Table, at: int) -> list[Column]:
    said = [m.sense.column for m in s.senses(at, "column", table=table) if is_verb(s.text(at))]
    return [column for column in said if column and column.type in TEMPORAL]


def default_dates(
    s: Sentence, table: Table, at: int, has_rival: bool = False
) -> Iterator[Parse[Reference]]:
    own = [column for column in table.columns if column.type in TEMPORAL]
    years = [column for column in table.columns if is_year(column)]
    chosen = focus(s, table, TEMPORAL) or [column for column in own if column.default]
    chosen = chosen or (years if len(years) == 1 and not own else [])
    # A row with a name is a thing, and a date is likelier to be about what happened to it.
    cost = 3 if has_rival else 2 if label_of(table) else 1
    yield from (Parse(Reference(column, table), at, cost) for column in chosen)
    for link in s.catalog.links(table) if not (own or chosen or label_of(table)) else ():
        if link.to_one and not label_of(link.target):  # an item's date is its order's
            theirs = (c for c in link.target.columns if c.default and c.type in TEMPORAL)
            yield from (Parse(Reference(c, link.target, (link,)), at, 2) for c in theirs)
    yield from (Parse(Reference(c, table), at, GUESS) for c in (*own, *years) if c not in chosen)


def _has_rival(s: Sentence, table: Table, at: int) -> bool:
    """ "Pedidos pagos ontem" may mean the day of the payment, which another table has."""
    states = (n for n in (at - 2, at - 1) if is_participle(s.text(n)))
    return any(
        match.sense.table is not table and dates_named(s, match.sense.table, n) and not match.cost
        for n in states
        if s.senses(n, "term", table=table)
        for match in s.senses(n, "column")
    )


def identity(route: Route) -> tuple[Operand, ...]:
    """What tells a related row from the others, and then its name."""
    last = route[-1]
    table, path = last.target, path_of(route)
    texts = (c for c in table.columns if c.unique and c.type == "text" and c is not table.key)
    label = label_of(table) or next((c for c in texts if not c.sensitive), None)
    named = (Related(path=path, column=label.name),) if label else ()
    if label and (label.unique or table.key is None):
        return named
    if last.to_one and len(route) == 1:
        return (*last.on, *named)
    return (Related(path=path, column=table.key.name), *named) if table.key else ()


@rule
def keys(s: Sentence, table: Table, at: int) -> Keys:
    """What rows are grouped by."""
    for found, end, cost in columns(s, table, at):
        links = [k for k in s.catalog.links(table) if k.to_one and found.operand in k.on]
        cost += found.column.type in TEMPORAL and end in s.ends(at, "unit") and s.text(at) != "data"
        if links and found.column is not table.key:
            yield Parse(identity((links[0],)), end, cost)
        elif found.column.type == "timestamp":
            yield Parse((Part(part="day", of=found.operand),), end, cost + 1)
        else:
            yield Parse((found.operand,), end, cost)
    for route, end, cost in nouns(s, table, at):
        yield from when(identity(route), Parse(identity(route), end, cost))
    for _, unit, end in s.said(at, "unit"):
        yield from periodic(s, table, at, unit, end)


def periodic(s: Sentence, table: Table, at: int, unit: str, end: int) -> Keys:
    """ "Mês", "mês de entrega"."""
    named = [each for start in s.ends(end, "of") for each in columns(s, table, start)]
    for found, after, cost in (*named, *(d._replace(end=end) for d in dates(s, table, at, False))):
        if found.column.type in (("timestamp", "time") if unit == "hour" else TEMPORAL):
            is_whole = unit == "day" and found.column.type == "date"
            key = found.operand if is_whole else Part(part=cast(Unit, unit), of=found.operand)
            yield Parse((key,), after, cost)


def measures(s: Sentence, table: Table, at: int) -> Totals:
    for sense, end, cost in s.senses(at, "measure", table=table):
        assert sense.measure is not None
        yield Parse(aggregate_of(sense.measure, table, s.today), end, cost)


@rule
def totals(s: Sentence, table: Table, at: int) -> Totals:
    """ "Faturamento", "preço médio", "soma do frete", "quantas marcas"."""
    for measure, end, cost in measures(s, table, at):
        same = (p.end for p in s.said(end, "function") if p.meaning == measure.function)
        yield from (Parse(measure, after, cost) for after in (end, *same))
    for column, end, cost in own_columns(s, table, at):
        for _, function, after in s.said(end, "function"):
            # "Quantidade total de itens" may count them, or add up their quantities.
            yield from _total(function, column, after, cost + (not s.has(at, "number_of")))
        if s.text(end - 1) == "total" and is_amount(column, table):
            yield from _total("sum", column, end, cost + 1)
    start = at + s.has(at, "amount")
    for _, function, end in s.said(start, "function"):
        yield from _function_first(s, table, function, end)
        yield from _of_the_default(s, table, function, at, start, end)
    for end in s.ends(at, "count", "number_of"):
        yield from _counts(s, table, end)


def _function_first(s: Sentence, table: Table, function: str, at: int) -> Totals:
    for start in s.maybe(at, "of", "article", "in"):
        for column, end, cost in own_columns(s, table, start):
            is_doubtful = function == "sum" and is_a_serial_number(s, start, column)
            yield from _total(function, column, end, cost + (GUESS if is_doubtful else 1))
        yield from measures(s, table, start) if function == "sum" else ()


def _of_the_default(
    s: Sentence, table: Table, function: str, at: int, start: int, end: int
) -> Totals:
    """ "A soma dos pedidos" is of their value, where "o total de pedidos" is their number."""
    meant = focus(s, table, NUMERIC, totalled=True) or focus(s, table, NUMERIC)
    column = next(iter(meant), None) or default_amount(table)
    is_counted = s.text(end) == "de" and start == at and s.text(at) != "soma"
    is_other = s.has(start, "extreme") or s.has(at - 1, "limit")  # "o maior", "no máximo"
    products = [m for m in table.measures if m.of[1:] and m.function == function and not m.where]
    if is_counted or is_other:
        return
    if len(products) == 1 and not (meant or (column and column.default and not _is_rate(column))):
        yield Parse(aggregate_of(products[0], table, s.today), end, 2)
    elif column:
        yield from _total(function, column, end, 2)


def _is_rate(column: Column) -> bool:
    return is_called(column, "unitário")


def _counts(s: Sentence, table: Table, at: int) -> Totals:
    """ "Quantas páginas" adds them up, and "quantas marcas" counts the different ones."""
    yield from measures(s, table, at)
    for found, end, cost in columns(s, table, at):
        if is_amount(found.column, table) and not found.route:
            cost += GUESS if is_a_serial_number(s, at, found.column) else 2
            yield from _total("sum", found.column, end, cost)
        elif found.column.type == "text" and is_to_one(found.route):
            counted = Aggregate(function="count", field=found.operand, distinct=True)
            yield from (Parse(counted, after, cost + 1) for after in s.maybe(end, "distinct"))


def _total(function: str, column: Column, end: int, cost: int) -> Totals:
    if function == "sum" and cost > 1 and _is_rate(column):
        return  # prices by the unit are added up only when they are named in full
    if column.type in (NUMERIC | TEMPORAL if function in ("min", "max") else NUMERIC):
        yield Parse(Aggregate(function=cast(Function, function), field=column.name), end, cost)


def scales(s: Sentence, table: Table, at: int) -> Iterator[Parse[tuple[Column, bool]]]:
    """ "Mais caros": the column, and whether its greatest values are meant."""
    for _, degree, start in s.said(at, "degree"):
        for _, meaning, end in s.said(start, "scale"):
            options = ((noun, _scaled(s, table, noun.lstrip("-"))) for noun in meaning.split())
            noun, found = next((each for each in options if each[1]), ("", []))
            is_down = (degree == "down") != noun.startswith("-")
            yield from (Parse((column, is_down), end, cost) for column, cost in found)


def _scaled(s: Sentence, table: Table, noun: str) -> list[tuple[Column, int]]:
    if noun == "time":
        return [(d.value.column, d.cost) for d in default_dates(s, table, 0) if not d.value.route]
    if noun in ("amount", "money"):
        chosen = default_amount(table, money=noun == "money")
        return [(chosen, 0)] if chosen else []
    measured = (c for c in table.columns if c.type in NUMERIC | TEMPORAL and is_called(c, noun))
    return [(column, not column.default) for column in measured]
