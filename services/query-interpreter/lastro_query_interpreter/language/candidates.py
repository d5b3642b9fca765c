"""From words to the one plan that they mean, or to the reason why there is none."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from lastro_query_interpreter.catalog.model import NUMERIC, TEMPORAL, Table
from lastro_query_interpreter.language.checking import checked
from lastro_query_interpreter.language.failures import Unreadable
from lastro_query_interpreter.language.identifiers import is_bare_id
from lastro_query_interpreter.language.lexicon import label_of
from lastro_query_interpreter.language.logic import about
from lastro_query_interpreter.language.operands import focus
from lastro_query_interpreter.language.parser import requests
from lastro_query_interpreter.language.planning import plans
from lastro_query_interpreter.language.refinement import goes_on
from lastro_query_interpreter.language.routes import is_to_one, path_of
from lastro_query_interpreter.language.sentence import Sentence
from lastro_query_interpreter.language.tree import (
    GUESS,
    Filter,
    Mark,
    Phrases,
    Show,
    Sort,
    Total,
    every,
    marks_of,
)
from lastro_query_interpreter.plan import (
    Aggregate,
    Comparison,
    Exists,
    Plan,
    Rollup,
    both,
    conjuncts,
    leaves,
    replaced,
    through,
    walk,
)

_MOST_OFFERS = 3
_IMPLIED_TABLE = 2
_IMPOSSIBLE = ("contradiction", "value")


class Candidate(NamedTuple):
    plan: Plan
    cost: int
    phrases: Phrases
    goes_on: bool = False


def read(s: Sentence, table: Table | None = None) -> Candidate | None:
    """The cheapest reading, if any. Raises Unreadable if it has an equal, or if it cannot run.

    `table` is what a request with no noun is about.
    """
    for at in s.places("beyond"):
        if not s.is_inside(at):
            words = s.raw(at, s.ends(at, "beyond")[0])
            raise Unreadable("unclear", words, table=next(iter(s.tables), None))
    found, is_sure = _follow_ups(s)
    if not is_sure:
        found += _named(s)
        if min((each.cost for each in found), default=GUESS) >= _IMPLIED_TABLE:
            found += _implied(s, table)
    found.sort(key=lambda each: each.cost)
    for _, equals in groupby(found, lambda each: each.cost):
        if chosen := _chosen(s, list(equals)):
            return chosen
    if found:
        raise Unreadable("shape", table=s.catalog[found[0].plan.table])
    return None


def _chosen(s: Sentence, equals: list[Candidate]) -> Candidate | None:
    """Among readings of one cost. None if their phrases fit together in none."""
    readings: dict[Plan, Candidate] = {}
    failures = []
    for each in equals:
        try:
            plan = checked(each.plan, s.catalog, s.today)
            readings.setdefault(plan, each._replace(plan=plan))
        except Unreadable as failure:
            failures += [failure] if failure.reason != "shape" else []
    if not readings:
        if failures:
            raise failures[0]
        return None
    # What no row could be is no rival, but a reading that may not run could be the one meant.
    is_rivalled = len(readings) > 1 or any(each.reason not in _IMPOSSIBLE for each in failures)
    if not is_rivalled and equals[0].cost < GUESS:
        return next(iter(readings.values()))
    offers = list(readings)[:_MOST_OFFERS]
    table = s.catalog[offers[0].table] if len({plan.table for plan in offers}) == 1 else None
    raise Unreadable("ambiguous" if offers[1:] else "unsure", offers=offers, table=table)


def _follow_ups(s: Sentence) -> tuple[list[Candidate], bool]:
    """The readings that go on from the last request, and whether it surely does."""
    if s.previous is None:
        return [], False
    table = s.catalog[s.previous.table]
    if s.previous.group_by and _asks_for_no_groups(s):
        whole = Plan(
            table=table.full_name, where=s.previous.where, aggregates=s.previous.aggregates
        )
        return [
            Candidate(whole, GUESS * bool(s.previous.having or s.previous.limit), (), True)
        ], True
    parses = (each for headless in (True, False) for each in requests(s, table, headless=headless))
    leaning = [(each, leans) for each in parses if (leans := goes_on(s, each.value)) is not False]
    found = [
        Candidate(plan, cost + extra, phrases, True)
        for (phrases, _, cost), _ in leaning
        for plan, extra in plans(s, table, phrases, s.previous)
    ]
    inner = (
        [*_within_related_rows(s, s.previous)]
        if s.has(0, "and", "again", "only", "or", "of", "in")
        else []
    )
    found += inner
    is_sure = bool(leaning or inner) and all(leans for _, leans in leaning)
    if is_sure and not found and not any(s.senses(at, "table") for at in range(s.size)):
        raise Unreadable("follow-up", table=table)
    return found, is_sure and bool(found)


def _asks_for_no_groups(s: Sentence) -> bool:
    starts = s.maybe(0, "and", "again", "count", "be")
    return any(s.size in s.maybe(s.ends(start, "ungroup"), "comma") for start in starts)


def _within_related_rows(s: Sentence, last: Plan) -> Iterator[Candidate]:
    """After "clientes com pedidos em maio", "e em junho?" is about those orders."""
    for node, owner in dict.fromkeys(walk(last, last.table)):
        if not isinstance(node, Exists | Aggregate) or (owner == last.table and _is_total(node)):
            continue
        table = s.catalog[node.exists if isinstance(node, Exists) else owner]
        before = Plan(table=table.full_name, where=node.where)
        inner = Sentence(s.words, s.vocabulary, s.today, before)
        for phrases, _, cost in requests(inner, table, headless=True):
            filters = every(Filter, phrases)
            if not filters or len(filters) + len(every(Mark, phrases)) < len(phrases):
                continue
            tested = frozenset().union(*(about(each.condition) for each in filters))
            if isinstance(node, Aggregate) and node.field in tested and _is_compared(last, node):
                continue  # after "último pedido em maio", a new month is not a filter on the orders
            is_swap = node.where is not None and tested <= about(node.where)
            is_open = all(each.bare for each in filters) and not (
                focus(s, s.catalog[last.table], TEMPORAL | NUMERIC)
            )
            for plan, extra in plans(inner, table, phrases, before):
                whole = replaced(last, node, node.model_copy(update={"where": plan.where}))
                leaning = -_IMPLIED_TABLE if is_swap else 0 if is_open else _IMPLIED_TABLE + 1
                yield Candidate(whole, cost + extra + leaning, phrases, True)


def _is_compared(plan: Plan, total: Aggregate) -> bool:
    fields = (test.field for test in leaves(plan.where) if isinstance(test, Comparison))
    return any(isinstance(each, Rollup) and each.total == total for each in fields)


def _is_total(node: Exists | Aggregate) -> bool:
    return isinstance(node, Aggregate) and node.where is None


def _named(s: Sentence) -> Iterator[Candidate]:
    senses = [match.sense for found in s.matches for match in found]
    named = [sense.table for sense in senses if sense.kind in ("table", "role")]
    # In "a marca com mais vendas" the rows are a verb's or a measure's.
    keyed = [sense.table for sense in senses if sense.kind in ("measure", "verb")]
    is_compared = all(s.has(at + 1, "than") for at in s.places("extreme"))
    is_ranked = s.holds("degree", "top") or not is_compared
    ranked = s.tables if is_ranked and s.holds("frequent", "function") else []
    for table in dict.fromkeys([*named, *keyed, *ranked]):
        least = 2 * GUESS
        for phrases, _, cost in requests(s, table, headless=False):
            if cost > least:
                continue
            marks = marks_of(phrases)
            for plan, extra in plans(s, table, phrases, None) if "also" not in marks else ():
                found, least = Candidate(plan, cost + extra, phrases), min(least, cost + extra)
                is_theirs = "those" in marks or _is_of_the_last_rows(s, plan)
                yield from _of_those(s, table, found) if is_theirs else [found]


def _is_of_the_last_rows(s: Sentence, plan: Plan) -> bool:
    """After "pedido 77", "quais os itens?" does not ask for every item."""
    if s.previous is None or s.previous.table == plan.table or plan.where:
        return False
    last, tests = s.catalog[s.previous.table], conjuncts(s.previous.where)
    ids = (t.field for t in tests if isinstance(t, Comparison) and t.operator == "=")
    is_one = last.identifies(tuple(name for name in ids if isinstance(name, str)))
    is_asked = (
        is_one
        and s.text(0) in ("qual", "quais", "quem", "quantos", "quantas")
        and not plan.group_by
    )
    is_related = bool(s.routes(s.catalog[plan.table], last)) and not s.holds("all")
    return (s.text(0) == "e" and s.has(1, "article")) or (is_asked and is_related)


def _of_those(s: Sentence, table: Table, found: Candidate) -> Iterator[Candidate]:
    """ "E os pedidos deles?"."""
    last = s.previous
    if last and not (last.limit or last.having):
        for route in filter(None, s.routes(table, s.catalog[last.table])):
            where = both(through(path_of(route), last.where), found.plan.where)
            yield found._replace(plan=found.plan.model_copy(update={"where": where}), goes_on=True)


def _implied(s: Sentence, given: Table | None) -> Iterator[Candidate]:
    if s.previous and s.has(0, "and", "again", "only"):
        return
    for table in [given] if given else _owners(s):
        for phrases, _, cost in requests(s, table, headless=True):
            if given or _stands_alone(s, table, phrases):
                for plan, extra in plans(s, table, phrases, None):
                    yield Candidate(plan, cost + extra + _IMPLIED_TABLE, phrases)


def _owners(s: Sentence) -> list[Table]:
    """With no noun, a request must open with something that its table has."""
    worded = [at for at in range(s.size) if s.matches[at] and not is_bare_id(s)]
    if s.holds("birthday", end=(*worded, s.size)[0]) or (
        not worded and (is_bare_id(s) or any(w.kind == "code" for w in s.words))
    ):
        return list(s.catalog.tables)
    firsts = worded[: 1 + (bool(worded) and s.has(worded[0], "share", "number_of", "function"))]
    senses = [m.sense for at in firsts for m in s.senses(at, "term", "column", "measure")]
    nouns = {
        m.sense.table for at in worded[1:] for m in s.senses(at, "table") if s.text(at)[-1] == "s"
    }
    if any(sense.table in nouns for sense in senses):
        return []  # it has a noun after all
    is_noun = any(not m.cost for at in firsts[-1:] for m in s.senses(at, "table"))
    is_noun = is_noun and not s.has(firsts[-1] + 1, "function")  # "nota média"
    return list(dict.fromkeys(e.table for e in senses if e.kind != "column" or not is_noun))


def _stands_alone(s: Sentence, table: Table, phrases: Phrases) -> bool:
    tests = (test for each in every(Filter, phrases) for test in leaves(each.condition))
    links = (s.catalog.follow(table, (t.hop,)) for t in tests if isinstance(t, Exists))
    # "Faturamento dos produtos X" is not that of every order that has one.
    is_shared_out = every(Total, phrases) and not all(is_to_one(tuple(each)) for each in links)
    # "Quantos pediatras" is not about the row of a list that is called "Pediatria".
    label = label_of(table)
    is_listed = label and label.unique and not every(Show, phrases)
    if (
        label
        and is_listed
        and any(about(f.condition) == {label.name} for f in every(Filter, phrases))
    ):
        return False
    # "A marca mais vendida" is not the brand of the best-selling product.
    is_of_groups = any(isinstance(each.order.field, Rollup) for each in every(Sort, phrases))
    return not (
        is_shared_out
        or (is_of_groups and bool(every(Show, phrases)))
        or marks_of(phrases) & {"those", "also"}
    )
