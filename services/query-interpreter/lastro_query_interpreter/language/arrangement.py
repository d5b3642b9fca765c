"""How a request wants its rows: in which groups, in what order, and how many."""

from collections.abc import Iterator

from lastro_query_interpreter.catalog.inflection import is_verb
from lastro_query_interpreter.catalog.model import NUMERIC, TEMPORAL, Table
from lastro_query_interpreter.catalog.operands import column_of
from lastro_query_interpreter.language.clauses import described, noun_at
from lastro_query_interpreter.language.literals import numbers
from lastro_query_interpreter.language.operands import (
    columns,
    identity,
    is_amount,
    keys,
    nouns,
    periodic,
    scales,
    totals,
)
from lastro_query_interpreter.language.outputs import operands
from lastro_query_interpreter.language.rankings import rankings
from lastro_query_interpreter.language.routes import is_to_one, path_of
from lastro_query_interpreter.language.sentence import Sentence, rule, when
from lastro_query_interpreter.language.tree import (
    COUNT,
    Filter,
    Found,
    Group,
    Limit,
    Mark,
    Parse,
    Phrases,
    Sort,
    one,
)
from lastro_query_interpreter.plan import Operand, Order, Related, through

_LONGEST_LIST = 60
_ENDS = ("first", "last", "next", "top")


@rule
def groups(s: Sentence, table: Table, at: int) -> Found:
    """ "Por status e canal", "de cada cliente", "mês a mês"."""
    for _, unit, end in s.said(at, "every"):
        yield from (one(Group(k), n, cost) for k, n, cost in periodic(s, table, at, unit, end))
    starts = [*s.ends(at, "each"), *when(s.text(at - 1) == "por", at)]
    starts += (n for end in s.ends(at, "grouped") for n in s.ends(end, "per", "by"))
    found: list[Parse[Phrases]] = [Parse((), start) for start in starts]
    for grouped, place, cost in found:
        for start in s.maybe(s.ends(place, "and", "comma"), "per") if grouped else [place]:
            for named, end, extra in keys(s, table, start) if len(found) < _LONGEST_LIST else ():
                found.append(Parse((*grouped, Group(named)), end, cost + extra))
            for more, end, extra in _some_of_them(s, table, start):
                yield Parse((*grouped, *more), end, cost + extra)
    yield from found[len(starts) :]
    yield from _by_a_verb(s, table, at)


def _by_a_verb(s: Sentence, table: Table, at: int) -> Found:
    """ "Saíram de cada filial": the verb picks one of several links."""
    for sense, end, cost in s.senses(at, "verb", table=table):
        if (link := sense.link) and link.hop.via:
            starts = (
                n for m in s.maybe(end, "of", "in", "for", "per") for n in s.ends(m, "each", "per")
            )
            for named in (m for n in starts for m in s.senses(n, "table", table=link.target)):
                yield one(Group(identity((link,))), named.end, cost - 1)


def _some_of_them(s: Sentence, table: Table, at: int) -> Found:
    """ "Por cliente ativo"."""
    for route, end, cost in nouns(s, table, at):
        if is_to_one(route) and identity(route):
            for where, after, extra in described(s, route[-1].target, noun_at(s, at, end), table):
                both = Group(identity(route)), Filter(through(path_of(route), where))
                yield from when(where, Parse(both, after, cost + extra + 1))


@rule
def superlatives(s: Sentence, table: Table, at: int, follows_noun: bool) -> Found:
    """ "Mais caros", "maiores", "com maior preço", "que mais gastaram"."""
    for (column, is_down), end, cost in scales(s, table, at):
        yield _ranked(s, column.name, is_down, end, cost)
    for _, extreme, end in s.said(at, "extreme"):
        is_adverb = s.text(at - 1) == "a" and follows_noun and not s.previous  # "pagas a menor"
        yield from when(
            not is_adverb, one(Mark(extreme), end, 1 + 2 * bool(s.senses(end, "column")))
        )
    if not follows_noun:
        return
    for _, extreme, end in s.said(at, "extreme", "degree"):
        for found, after, cost in columns(s, table, end) if not is_verb(s.text(end)) else ():
            if found.column.type in NUMERIC | TEMPORAL and not found.route:
                yield _ranked(s, found.operand, extreme == "down", after, cost)
    for (tally, is_down), end, cost in rankings(s, table, at, False):
        yield one(
            Sort(Order(field=tally.operand, descending=is_down, ranks=True), "all"), end, cost
        )


def by_their_column(s: Sentence, table: Table, at: int) -> Found:
    """After "com": "o estoque mais baixo"."""
    for found, end, cost in (each for each in columns(s, table, at) if is_to_one(each.value.route)):
        for _, way, after in (
            p for n in s.maybe(end, "be") for p in s.said(n, "extreme", "recency")
        ):
            yield _ranked(s, found.operand, way == "down", after, cost)


def by_an_amount(s: Sentence, table: Table, at: int) -> Found:
    """After "top 10 produtos por": "preço"."""
    for operand, end, cost in operands(s, table, at):
        is_many = isinstance(operand, Related) and not is_to_one(
            tuple(s.catalog.follow(table, operand.path))
        )
        if is_amount(column_of(operand, table, s.catalog), table) and not is_many:
            yield _ranked(s, operand, True, end, cost)


def _ranked(s: Sentence, operand: Operand, is_down: bool, end: int, cost: int) -> Parse[Phrases]:
    """ "Os mais caros primeiro" sorts all the rows, and picks none."""
    picks = s.text(end) != "primeiro"
    return one(Sort(Order(field=operand, descending=is_down, ranks=picks)), end + (not picks), cost)


@rule
def orders(s: Sentence, table: Table, at: int) -> Found:
    """ "Ordenados por nome", "por valor decrescente", "do mais caro ao mais barato"."""
    for _, direction, end in s.said(at, "direction"):
        yield one(Mark(_way(s, direction, at, end)), end)
    for end in s.ends(at, "order"):
        yield from _sorted(s, table, end)
        yield from when(
            s.has(end, "of") and s.has(end + 1, "degree", "extreme"), one(Mark("order"), end)
        )
    if s.text(at - 1) == "por":
        yield from (each for each in _sorted(s, table, at) if s.has(each.end - 1, "direction"))
    for (column, is_down), end, cost in scales(s, table, at) if s.has(at - 1, "of") else ():
        others = (
            o for n in s.maybe(end, "for", "in", "article", "to")[1:] for o in scales(s, table, n)
        )
        for (_, is_other), after, _ in others:
            sort = Sort(Order(field=column.name, descending=is_down))
            yield from when(is_other != is_down, one(sort, after, cost))


def _way(s: Sentence, direction: str, start: int, end: int) -> str:
    is_alphabetic = any(word.startswith("alfab") for word in s.texts[start:end])
    return "descending" if direction == "down" else "alphabetic" if is_alphabetic else "ascending"


def _directions(s: Sentence, at: int) -> Iterator[tuple[str, int]]:
    starts = s.maybe(at, "comma", "order", "in")
    return ((phrase.meaning, phrase.end) for n in starts for phrase in s.said(n, "direction"))


def _sorted(s: Sentence, table: Table, at: int) -> Found:
    for direction, place in (("", at), *_directions(s, at)):
        yield from when(direction, one(Mark(_way(s, direction, at, place)), place, 1))
        for start in s.maybe(place, "per", "by", "of", "article"):
            for operand, end, cost in _sort_keys(s, table, start):
                for way, stop in ((direction, end), *_directions(s, end)):
                    sort = Sort(Order(field=operand, descending=way == "down"))
                    yield one(sort, stop, cost - (stop > end))
                    rest = (
                        r
                        for n in s.maybe(s.ends(stop, "and"), "when")
                        for r in _sorted(s, table, n)
                    )
                    yield from (Parse((sort, *more), n, cost + extra) for more, n, extra in rest)


def _sort_keys(s: Sentence, table: Table, at: int) -> Iterator[Parse[Operand]]:
    yield from operands(s, table, at)
    yield from (Parse(total, end, cost + 1) for total, end, cost in totals(s, table, at))
    yield from (Parse(COUNT, end, 1) for end in s.ends(at, "quantity"))
    yield from (Parse(named[-1], end, cost + 1) for named, end, cost in keys(s, table, at))


def limits(s: Sentence, at: int, *, is_expected: bool) -> Found:
    """A number of rows. Unless it `is_expected`, it must say so: "5 linhas", "os 5 primeiros"."""
    for start in (at, *s.ends(at, "limit")):
        for number in numbers(s, start):
            if number.value % 1 or number.money or s.has(number.end, "minutes"):
                continue
            end = number.end
            is_ranked = s.has(end, *_ENDS, "extreme", "degree", "random") or s.has(at - 1, *_ENDS)
            is_plain = is_expected or is_ranked or s.text(at).startswith("limit")
            ends = [*s.ends(end, "rows"), *when(is_plain and not s.has(start, "article"), end)]
            yield from (one(Limit(int(number.value)), after) for after in ends)
