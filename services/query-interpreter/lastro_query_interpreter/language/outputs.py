"""What a request wants to see: a count, a total, a share or some columns."""

from collections.abc import Iterator

from lastro_query_interpreter.catalog.inflection import is_participle, is_verb
from lastro_query_interpreter.catalog.model import NUMERIC, TEMPORAL, Table
from lastro_query_interpreter.catalog.operands import column_of
from lastro_query_interpreter.language.clauses import amounts
from lastro_query_interpreter.language.lexicon import is_sum_of_money
from lastro_query_interpreter.language.operands import (
    columns,
    default_amount,
    identity,
    nouns,
    opens_a_comparison,
    totals,
)
from lastro_query_interpreter.language.routes import is_to_one
from lastro_query_interpreter.language.sentence import Sentence, rule
from lastro_query_interpreter.language.tree import (
    COUNT,
    Found,
    Lead,
    Mark,
    Parse,
    Phrases,
    Show,
    Total,
    every,
    one,
)
from lastro_query_interpreter.plan import Aggregate, Operand, Related

_LONGEST_LIST = 60


@rule
def operands(s: Sentence, table: Table, at: int) -> Iterator[Parse[Operand]]:
    """What has one value for each row."""
    for start in s.maybe(at, "own"):
        for found, end, cost in columns(s, table, start):
            if is_to_one(found.route) or not found.implied:
                yield Parse(found.operand, end, cost + bool(found.route))
        for tally, end, cost in amounts(s, table, start, False):
            yield Parse(tally.operand, end, cost + 3)


@rule
def summed(s: Sentence, table: Table, at: int) -> Found:
    """ "Quantos", "a soma do frete", "o percentual"."""
    yield from (one(Total(COUNT), end) for end in s.ends(at, "count", "number_of", "spread"))
    if not s.has(at, "number_of"):
        yield from (one(Total(COUNT), end, 1) for end in s.ends(at, "quantity"))
    for end in s.ends(at, "total_of"):
        is_amount = any(
            m.sense.column and m.sense.column.type in NUMERIC
            for m in s.senses(end, "column", table=table)
        )
        is_term = s.senses(end, "term", table=table) and not is_amount
        if not (is_term or s.senses(end, "table", table=table)):
            continue
        yield one(Total(COUNT), end)
        if (money := default_amount(table, money=True)) and is_sum_of_money(s.words[end]):
            yield one(Total(Aggregate(function="sum", field=money.name)), end)
    for start in _past_how_much(s, at):
        yield from (one(Total(total), end, cost) for total, end, cost in totals(s, table, start))
    yield from (one(Mark("how_much"), end) for end in s.ends(at, "how_much"))
    yield from _two_functions(s, table, at)
    yield from _shares(s, table, at)


def _past_how_much(s: Sentence, at: int) -> list[int]:
    return [at, *s.maybe(s.ends(at, "how_much"), "be", "article", "filler")]


def _two_functions(s: Sentence, table: Table, at: int) -> Found:
    """ "O maior e o menor preço"."""
    for _, function, end in s.said(at, "function"):
        for start in s.maybe(s.ends(end, "and", "comma"), "article"):
            for rest, after, cost in summed(s, table, start) if s.has(start, "function") else ():
                if isinstance(rest[0], Total) and rest[0].aggregate.field:
                    first = rest[0].aggregate.model_copy(update={"function": function})
                    yield Parse((Total(first), *rest), after, cost)


def _shares(s: Sentence, table: Table, at: int) -> Found:
    for end in s.ends(at, "share"):
        yield one(Total(Aggregate(function="share")), end, 1)
        for total, after, cost in (
            t for n in s.maybe(end, "of", "in") for t in totals(s, table, n)
        ):
            if total.function == "sum" and not total.where:
                yield one(Total(Aggregate(function="share", field=total.field)), after, cost)


def another_function(s: Sentence, before: Phrases, at: int) -> Found:
    """ "O preço mínimo e o máximo", "a soma do frete dos pedidos e a média"."""
    for last in (each for each in every(Total, before)[-1:] if each.aggregate.field):
        for _, function, end in s.said(at, "function"):
            yield one(Total(last.aggregate.model_copy(update={"function": function})), end)


def shown(s: Sentence, table: Table, at: int) -> Found:
    """ "O nome", "quanto custa"."""
    for operand, end, cost in (o for n in _past_how_much(s, at) for o in operands(s, table, n)):
        kind = column_of(operand, table, s.catalog).type
        is_state = kind == "boolean" or (kind in TEMPORAL and is_verb(s.text(at)))
        # "E as pagas?" asks for rows, and not for the "valor pago".
        is_adjective = is_participle(s.text(at)) and end == at + 1 and cost and kind in NUMERIC
        # Nor is "o percentual de pedidos" a coupon's "percentual de desconto".
        is_share = s.has(at, "share") and end == at + 1 and isinstance(operand, Related)
        is_no_amount = kind in TEMPORAL and s.holds("how_much", end=end)
        if not (is_adjective or is_share or is_no_amount):
            yield one(Show((operand,)), end, cost + 2 * is_state)


def extras(s: Sentence, table: Table, at: int, lead: Lead) -> Found:
    """After the noun: "com o nome do cliente", "mostrando a cidade e o total de pedidos"."""
    for start in s.maybe(s.ends(at, "showing"), "article", "only", "also"):
        is_besides = s.has(at, "also", "besides") or s.holds("also", start=at)
        for listed, end, cost in _lists(s, table, start):
            is_only = not is_besides and any(isinstance(each, str) for each in listed)
            yield one(Show(listed, extra=not is_only), end, cost)
    counted = (m for n in s.ends(at, "number_of", "total_of") for m in s.senses(n, "table"))
    ends = [match.end for match in (*s.senses(at, "column"), *counted)]
    if ends and opens_a_comparison(s, max(ends)):
        return
    if lead & {"with", "and"} and lead <= {"with", "and", "article", "comma", "filler"}:
        for listed, end, cost in _lists(s, table, at):
            if _is_to_show(s, table, at, listed) and not _is_one_of_a_pair(s, at, end):
                yield from (one(Show(listed, extra=True), n, cost) for n in s.maybe(end, "apiece"))


def after_the_noun(s: Sentence, table: Table, at: int, lead: Lead) -> Found:
    """ "Quantos pedidos e o valor total", "quanto o cliente 7 gastou"."""
    is_how_much = is_verb(s.text(at)) and s.holds("how_much", end=at) and lead <= {"filler"}
    if is_how_much or lead & {"and", "comma"}:
        yield from (one(Total(total), end, cost + 1) for total, end, cost in totals(s, table, at))
    for tally, end, cost in amounts(s, table, at, False) if is_how_much else ():
        yield one(Show((tally.operand,), extra=True), end, cost)


def _is_one_of_a_pair(s: Sentence, at: int, end: int) -> bool:
    """What follows may be said of both: "com segurado ou condutor inativo"."""
    is_bare = end == at + 1 and not s.has(at - 1, "definite")
    kinds = ("table", "role") if s.senses(at, "table", "role") else ("column",)
    return is_bare and any(s.senses(start, *kinds) for start in s.ends(end, "and", "or"))


def _is_to_show(s: Sentence, table: Table, at: int, listed: tuple[Operand, ...]) -> bool:
    """ "Com telefone" is a condition. "Com o telefone", or a column that is never empty, is not."""
    kinds = [column_of(each, table, s.catalog) for each in listed]
    if (
        any(k.type == "boolean" for k in kinds)
        or s.holds("passed", start=at)
        or s.has(at, "extreme")
    ):
        return False
    if s.senses(at, "table", "role") and not s.senses(at, "column"):
        first = listed[0].path[:1] if isinstance(listed[0], Related) else ()
        is_given = all(table[n].required for k in s.catalog.follow(table, first) for n in k.on)
        return is_given or s.has(at - 1, "definite")
    is_announced = s.has(at - 1, "definite") or s.has(
        at, "own", "number_of", "function", "total_of"
    )
    is_anothers = s.text(at) == "nome" and not isinstance(listed[0], str)
    return is_announced or is_anothers or any(k.required and k.type not in NUMERIC for k in kinds)


def _lists(s: Sentence, table: Table, at: int) -> list[Parse[tuple[Operand, ...]]]:
    found: list[Parse[tuple[Operand, ...]]] = [Parse((), at)]
    for listed, place, cost in found:
        starts = s.maybe(s.ends(place, "and", "comma"), "article") if listed else [place]
        for start in starts if len(found) < _LONGEST_LIST else ():
            options = [*operands(s, table, start), *_rows_named(s, table, start)]
            found += (Parse((*listed, more), end, cost + extra) for more, end, extra in options)
    return found[1:]


def _rows_named(s: Sentence, table: Table, at: int) -> Iterator[Parse[Operand]]:
    """ "A categoria" is shown by its name."""
    for start in s.maybe(at, "own"):
        for route, end, cost in (each for each in nouns(s, table, start) if is_to_one(each.value)):
            if s.text(start).endswith("s") and s.has(0, "and") and not s.holds("with", end=at):
                continue  # "e clientes?" asks about them
            yield from (Parse(name, end, cost + 1) for name in identity(route)[-1:])
