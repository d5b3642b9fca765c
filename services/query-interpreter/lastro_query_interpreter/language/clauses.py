"""Phrases that hold phrases: what is said of a noun, of its related rows, and of their totals."""

from collections.abc import Callable, Iterator
from functools import cache
from operator import itemgetter
from typing import NamedTuple, cast

from lastro_query_interpreter.catalog.inflection import gender, is_adjective, is_participle, is_verb
from lastro_query_interpreter.catalog.model import TEMPORAL, Column, Link, Table
from lastro_query_interpreter.catalog.operands import column_of
from lastro_query_interpreter.language import bare, filters
from lastro_query_interpreter.language.identifiers import identified
from lastro_query_interpreter.language.leads import leads, openings
from lastro_query_interpreter.language.lexicon import is_called, label_of
from lastro_query_interpreter.language.literals import Subject, has_number
from lastro_query_interpreter.language.logic import about, combined
from lastro_query_interpreter.language.operands import (
    default_amount,
    default_dates,
    is_a_serial_number,
    is_amount,
    measures,
    nouns,
    own_columns,
    totals,
)
from lastro_query_interpreter.language.predicates import predicates
from lastro_query_interpreter.language.routes import Route, is_to_one, path_of
from lastro_query_interpreter.language.sentence import Sentence, rule, when
from lastro_query_interpreter.language.tree import (
    COUNT,
    DENIALS,
    GUESS,
    PREPOSITIONS,
    Filter,
    Lead,
    Noun,
    Parse,
    Phrases,
    every,
    noun_of,
)
from lastro_query_interpreter.plan import (
    Aggregate,
    Comparison,
    Condition,
    Exists,
    Node,
    Operand,
    Rollup,
    both,
    conjuncts,
    replaced,
    through,
    walk,
)

Filters = Iterator[Parse[Filter]]
Linked = Iterator[Parse[tuple[Route, Condition | None]]]
"""Related rows, and what is said of them."""

_WIDTH = 10
_SLACK = 3
# Each kind of condition, with what it can start with.
_COMPARING = frozenset({"figure", "operator", "between", "outside"})
_DATING = _COMPARING | {"span", "coming", "hours", "weekday", "day", "first", "last", "next"}
_FINDERS = (
    (filters.terms, {"term", "aspect"}),
    (filters.named, {"column", "field", "aspect"}),
    (filters.links, {"role"}),
    (filters.hours, {"time_of"}),
    (bare.dates, _DATING),
    (bare.ages, _COMPARING | {"birthday", "adult", "minor"}),
    (bare.comparatives, {"degree"}),
    (bare.amounts, _COMPARING),
    (bare.ordinals, {"figure"}),
    (bare.texts, {"surname", "named", "pattern"}),
    (bare.names, {"name", "title"}),
)
_JOINING = PREPOSITIONS | {"event", "never", "nor", "none"}
_REPEATING = frozenset({"and", "not", "in", "of", "article", "filler", "comma"})
_ANY_NUMBER = Column(name="number", type="number")


class Tally(NamedTuple):
    """A total over related rows; or over the table's own, if the route is empty."""

    route: Route
    total: Aggregate

    @property
    def plain(self) -> Aggregate:
        return self.total.model_copy(update={"where": None})

    @property
    def operand(self) -> Operand:
        return Rollup(path=path_of(self.route), total=self.total) if self.route else self.plain


Tallies = Iterator[Parse[Tally]]
Thresholds = Iterator[Parse[tuple[Tally, Condition]]]


def sequences(
    s: Sentence, at: int, step: Callable[[Phrases, int], Iterator[Parse[Phrases]]]
) -> Iterator[Parse[Phrases]]:
    """Every run of phrases from `at`. At each word only the cheaper ones are carried on."""
    waiting: dict[int, dict[Phrases, int]] = {at: {(): 0}}
    while waiting:
        place = min(waiting)
        for phrases, cost in sorted(waiting.pop(place).items(), key=itemgetter(1))[:_WIDTH]:
            yield Parse(phrases, place, cost)
            for more, end, extra in step(phrases, place) if place < s.size else ():
                known, longer = waiting.setdefault(end, {}), (*phrases, *more)
                if known.setdefault(longer, cost + extra) > cost + extra:
                    known[longer] = cost + extra


def noun_at(s: Sentence, at: int, end: int) -> Noun:
    word = s.words[at]
    return Noun(
        at, end, word.text != word.keys[0] and word.text[-1] == "s", s.has(at - 1, "definite")
    )


def modifier(
    s: Sentence, table: Table, before: Phrases, at: int, came_from: Table | None = None
) -> Filters:
    """One more thing said of a table's rows. No unnamed link goes back to `came_from`."""
    noun, last = noun_of(before), before[-1] if before else None
    if noun and noun.end == at and not noun.is_verb and s.text(noun.at) != "(":
        yield from identified(s, table, noun, at)
    for lead, start in _leads_to(s, table, at, noun):
        is_object = bool(noun and noun.is_verb and last is noun and not lead & DENIALS)
        pull = getattr(last, "attracts", "") if "comma" not in lead else ""
        led = lead | {"event"} if is_object else lead
        for found, end, cost in conditions(s, table, start, led, came_from):
            is_counted = isinstance(getattr(found.condition, "field", None), Rollup)
            if is_object and (is_counted or (found.bare and s.has(start, "size", "limit"))):
                continue  # "compraram mais de 500" may be one purchase or all of them
            # "Pedidos sem pagamento de ontem" may be yesterday's orders.
            is_free = found.bare and getattr(last, "lead", lead) & DENIALS and not label_of(table)
            cost += (pull == "all" and not is_free) or (pull == "named" and not found.bare)
            if found.bare and isinstance(last, Filter) and not lead & {"and", "comma"}:
                cost += GUESS * _is_theirs_too(s, table, last, start, lead)
            yield Parse(found, end, cost + _disagreement(s, noun, last, found))
        if isinstance(last, Filter) and "and" in lead and lead <= _REPEATING:
            yield from _another_value(s, table, last, start, lead)


def _is_theirs_too(s: Sentence, table: Table, last: Filter, at: int, lead: Lead) -> bool:
    """The related rows just named have dates or amounts, and nothing says which is meant."""
    rows, inner = table, cast(Condition | None, last.condition)
    while isinstance(inner, Exists):
        rows, inner = s.catalog[inner.exists], inner.where
    is_event = rows is not table and not label_of(rows)
    costs = (
        [cost for found, _, cost in conditions(s, rows, at, lead, table) if found.bare]
        if is_event
        else []
    )
    return min(costs, default=0) >= GUESS


def _another_value(s: Sentence, table: Table, last: Filter, at: int, lead: Lead) -> Filters:
    """ "Com pedidos em maio e em junho" asks for one in each month, or for one in either."""
    rows, source, inner, is_many = table, table, cast(Condition | None, last.condition), False
    while isinstance(inner, Exists) and not inner.negated and not last.lead & DENIALS:
        (link,) = s.catalog.follow(rows, (inner.hop,))
        rows, source, inner, is_many = link.target, rows, inner.where, is_many or not link.to_one
        for new, end, cost in (
            _own_conditions(s, rows, at, lead - DENIALS, source) if is_many else ()
        ):
            tests = (node for node, _ in walk(new.condition, "") if isinstance(node, Comparison))
            if all(test.operator in ("=", "IN", "BETWEEN") for test in tests):
                for old in (c for c in conjuncts(inner) if about(c) == about(new.condition)):
                    again = replaced(last.condition, old, new.condition)
                    for joint in (
                        [lead] if lead & DENIALS or s.holds("both") else [lead, frozenset({"or"})]
                    ):
                        yield Parse(Filter(again, joint), end, min(cost, 1) - 2)


def _leads_to(s: Sentence, table: Table, at: int, noun: Noun | None) -> Iterator[tuple[Lead, int]]:
    for lead, start, _ in openings(s, at):
        if "seja" in s.texts[at:start] and not lead & {"that", "and", "or", "nor", "not"}:
            continue  # "seja black, seja virtual" is either
        if noun is None or "ask" not in lead or lead & {"comma", "and"}:
            yield lead, start
        for again in s.senses(start, "table", table=table) if "or" in lead else ():
            yield from ((lead | more, n) for more, n, _ in openings(s, again.end))


def _disagreement(s: Sentence, noun: Noun | None, last: object, found: Filter) -> int:
    word = s.text(found.adjective) if found.adjective is not None else ""
    if noun is None or noun.is_verb or not is_adjective(word):
        return 0
    ours, theirs = gender(s.text(noun.at)), gender(word)
    is_other = bool(ours and theirs and ours != theirs)
    if is_other and isinstance(last, Filter) and "with" in last.lead and not found.lead:
        return GUESS  # in "contas com acordo encerrado" it is not the accounts that are closed
    return 2 * (is_other or word.endswith("s") != noun.plural)


@rule
def conditions(s: Sentence, table: Table, at: int, lead: Lead, came_from: Table | None) -> Filters:
    if at >= s.size or ("all" in lead and lead & PREPOSITIONS):
        return
    yield from _own_conditions(s, table, at, lead, came_from)
    if s.text(at) == "(":
        for inner, end, cost in described(s, table, Noun(at, at + 1, True), came_from):
            if inner and s.text(end) == ")":
                yield Parse(Filter(inner, lead), end + 1, cost)
    if s.holds("for") and not lead & {"will", "planned"}:
        yield from _from_and_to(s, table, at, lead)
    if lead & {"for", "will", "planned"}:
        return
    if s.signs[at] & {"table", "role", "verb", "used"}:
        yield from _of_related_rows(s, table, at, lead, came_from)
        yield from _after_own_verb(s, table, at, lead, came_from)
    is_led = not lead & {"of", "by", "per"} and (lead or s.senses(at, "verb", "measure"))
    if is_led and _names_other_rows(s, table, at):
        for (_, test), end, cost in thresholds(s, table, at, False):
            yield Parse(Filter(test, lead, attracts="all"), end, cost)


def _names_other_rows(s: Sentence, table: Table, at: int) -> bool:
    """Some later word is another table's, and is no column of this one."""
    for n in range(at, s.size):
        theirs = [
            m
            for m in s.matches[n]
            if m.sense.kind != "term" and (m.sense.table is not table or m.sense.link)
        ]
        if any(m.sense.kind != "column" or not s.senses(n, "column", table=table) for m in theirs):
            return True
    return s.holds("used", start=at)


def _from_and_to(s: Sentence, table: Table, at: int, lead: Lead) -> Filters:
    """ "De Guarulhos para Contagem", where the table has an origin and a destination."""
    is_from = "of" in lead and s.holds("for", start=at)
    side = "destino" if "for" in lead else "origem" if is_from else ""
    for column in (each for each in table.columns if side and is_called(each, side)):
        links = [k for k in s.catalog.links(table) if k.forward and column.name in k.on]
        found = [
            Parse(through((link.hop,), where), end, cost)
            for link in links
            for where, end, cost in _named_row(s, link, at)
            if where
        ]
        if column.type == "text" and not links:
            found = predicates(s, Subject.of(table, column), at)
        for test, end, cost in found:
            yield from when(not is_from or s.has(end, "for"), Parse(Filter(test, lead), end, cost))


def _named_row(s: Sentence, link: Link, at: int) -> Iterator[Parse[Condition | None]]:
    """The row at a link's far end, with its table's name or without."""
    named = (noun_at(s, at, m.end) for m in s.senses(at, "table", table=link.target))
    yield from (each for noun in named for each in described(s, link.target, noun, link.source))
    dates = {column.name for column in link.target.columns if column.type in TEMPORAL}
    for each in described(s, link.target, Noun(at - 1, at, False, True), link.source):
        # In "itens vendidos ontem" the day is not the product's.
        yield from when(each.value and not about(each.value) & dates, each)


@cache
def _finders(signs: frozenset[str]) -> list[Callable[[Sentence, Table, int, Lead], filters.Placed]]:
    return [bare.inside, *(finder for finder, firsts in _FINDERS if signs & firsts)]


def _own_conditions(
    s: Sentence, table: Table, at: int, lead: Lead, came_from: Table | None
) -> Filters:
    for finder in [bare.dates] if lead & {"for", "planned"} else _finders(frozenset(s.signs[at])):
        for (found, route), end, cost in finder(s, table, at, lead):
            is_back = route and any(link.target is came_from for link in route)
            # "Só com pix" and "com A e B" would say something of all the related rows.
            is_of_all = ("only" in lead or (found.listed and "with" in lead)) and not is_to_one(
                route
            )
            # "Não logam há 30 dias" is not the opposite of "logam há 30 dias".
            is_lapse = lead & DENIALS and s.holds("ago", start=at, end=end)
            if not (is_back or is_of_all or is_lapse):
                condition = through(path_of(route), found.condition)
                yield Parse(found.placed(condition, lead), end, cost)


def _of_related_rows(
    s: Sentence, table: Table, at: int, lead: Lead, came_from: Table | None
) -> Filters:
    linked = (*_by_noun(s, table, at, lead), *_by_deed(s, table, at, lead), *_by_verb(s, table, at))
    for (route, where), end, cost in (*linked, *_by_role(s, table, at, lead)):
        is_many = not is_to_one(route)
        if where is None and lead >= {"and", "of"}:
            continue  # "o total de consultas e de exames" asks for no row with exams
        if (route[0].target is came_from and came_from is not table) or (
            is_many and lead & {"only", "all"}
        ):
            continue
        if where and lead & DENIALS and s.holds("ago", start=at, end=end):
            if not (isinstance(where, Comparison) and where.operator in ("<=", "=")):
                continue
            where = where.model_copy(update={"operator": ">"})  # "não compram há 90 dias"
        cost += 2 * (where is None and not is_many and "of" in lead)
        # "Com consultas e exames" are two things that the first noun has.
        cost += 2 * (came_from is not None and bool(lead & {"and", "or"}) and is_many)
        attracts = "all" if where is None else "named" if is_many else ""
        yield Parse(Filter(through(path_of(route), where), lead, attracts=attracts), end, cost)


def _after_own_verb(
    s: Sentence, table: Table, at: int, lead: Lead, came_from: Table | None
) -> Filters:
    """In "pedidos comprados ontem" the verb says no more than "feitos"."""
    is_another = came_from and lead & (DENIALS | {"and", "or"})  # "e não compraram em junho"
    for sense, end, cost in s.senses(at, "verb", table=table) if not is_another else ():
        for more, start, _ in leads(s, end) if sense.link and not sense.link.hop.via else ():
            found = conditions(s, table, start, lead | more | {"event"}, came_from)
            yield from (each._replace(cost=each.cost + cost + 1) for each in found)


@rule
def described(
    s: Sentence, table: Table, noun: Noun, came_from: Table | None
) -> Iterator[Parse[Condition | None]]:
    """All that is said of a related noun, or between brackets."""
    is_bracketed = s.text(noun.at) == "("

    def step(before: Phrases, at: int) -> Iterator[Parse[Phrases]]:
        if before and s.text(noun.end) == "(" and not is_bracketed:
            return
        for found, end, cost in modifier(s, table, (noun, *before), at, came_from):
            if before or not found.lead & {"and", "or", "comma"}:
                yield Parse((found,), end, cost + 2 * ("comma" in found.lead and not is_bracketed))

    are_many = came_from and any(
        k.target is table and not k.to_one for k in s.catalog.links(came_from)
    )
    least: dict[int, int] = {}
    for phrases, end, cost in sequences(s, noun.end, step):
        said = every(Filter, phrases)
        # "Com endereços em SP e RJ" may ask for both, or for either. "Todos pagos" is not some.
        if cost <= least.setdefault(end, cost) + _SLACK and not (
            are_many and any(f.listed or "all" in f.lead for f in said)
        ):
            yield from (Parse(each, end, cost) for each in (combined(said) if said else [None]))


def _by_noun(s: Sentence, table: Table, at: int, lead: Lead) -> Linked:
    """ "Com pedidos cancelados", "do cliente 7", "que o cliente 7 fez"."""
    if "per" in lead and "event" not in lead and not is_participle(s.text(at - 2)):
        return  # it is what the rows are grouped by
    is_joined = lead & _JOINING or (lead & {"and", "or"} and s.holds("with", "without", end=at))
    for route, end, cost in nouns(s, table, at):
        noun = noun_at(s, at, end)
        needs_more = (
            lead & {"per", "by"} or (noun.definite and not noun.plural) or _is_a_given(route)
        )
        needs_more = needs_more or (len(route) > 1 and not s.senses(at, "table"))  # a distant role
        for where, after, extra in described(s, route[-1].target, noun, route[-1].source):
            if where or (s.text(end) != "(" and (lead & DENIALS or not needs_more)):
                ends = [after] if is_joined else _subject_ends(s, at, after, lead)
                yield from (Parse((route, where), n, cost + extra) for n in ends)


def _is_a_given(route: Route) -> bool:
    """Every row has one, so saying so selects nothing."""
    return all(k.to_one and all(k.source[name].required for name in k.on) for k in route)


def _subject_ends(s: Sentence, at: int, end: int, lead: Lead) -> Iterator[int]:
    """With no preposition, a related noun is the subject of a verb."""
    if lead & {"article", "that"}:
        for start in s.maybe(end, "filler") if not s.text(at - 1).startswith("cuj") else ():
            verbs = (*s.ends(start, "with"), *(match.end for match in s.senses(start, "verb")))
            yield from (after for after in verbs if not _opens_an_object(s, after))
        yield from when("that" in lead and s.holds("be", "with", start=at, end=end), end)


def _opens_an_object(s: Sentence, at: int) -> bool:
    """In "em que o gestor tem salário alto" it is the salary that he has, and not the row."""
    starts = (n for n in s.maybe(at, "article") if not is_participle(s.text(n)))
    return any(s.senses(n, "column", "table", "role") for n in starts)


def _by_deed(s: Sentence, table: Table, at: int, lead: Lead) -> Linked:
    """ "Que nunca compraram", "que compraram produtos da marca X"."""
    for route, end, cost in deeds(s, table, at) if not lead & {"of", "in", "by", "per"} else ():
        verb = Noun(at, end, True, is_verb=True)
        for where, after, extra in described(s, route[-1].target, verb, route[-1].source):
            yield from (Parse((route, where), n, cost + extra) for n in s.maybe(after, "anything"))


def _by_role(s: Sentence, table: Table, at: int, lead: Lead) -> Linked:
    """ "Que não são titulares de nenhuma turma": the rows play the role themselves."""
    for sense, end, cost in s.senses(at, "role", table=table) if "be" in lead else ():
        if sense.link and not lead & PREPOSITIONS:
            back = s.catalog.reverse(sense.link)
            starts = s.maybe(s.ends(end, "of", "in"), "none", "article")
            yield from (
                Parse(((back,), None), n, cost)
                for n in (end, *(e for b in starts for e in s.ends(b, "anything")))
            )
            for start in starts:
                for named in s.senses(start, "table", table=back.target):
                    found = described(s, back.target, noun_at(s, start, named.end), table)
                    yield from (Parse(((back,), w), n, cost + extra) for w, n, extra in found)


def _by_verb(s: Sentence, table: Table, at: int) -> Linked:
    """ "Revisados pela Ana": the verb picks one of the table's own links."""
    for sense, end, cost in s.senses(at, "verb", table=table):
        if (link := sense.link) is None:
            continue
        for start in s.maybe(end, "of", "in", "for", "by", "per", "article"):
            for where, after, extra in _named_row(s, link, start):
                yield from when(where, Parse(((link,), where), after, cost + extra))


@rule
def deeds(s: Sentence, table: Table, at: int) -> Iterator[Parse[Route]]:
    """A verb, as the way to the rows that record it."""
    for sense, end, cost in s.senses(at, "verb"):
        link, routes = sense.link, s.routes(table, sense.table)
        if link and link.target is table:
            routes = [(s.catalog.reverse(link),)]
        cost = 3 if s.senses(at, "term", "column", table=table) else cost
        starts = s.maybe(end, "article", "none")  # "abriram um chamado"
        ends = [end, *(m.end for n in starts for m in s.senses(n, "table", table=sense.table))]
        for route in filter(None, routes):
            is_record = link or not is_to_one(route) or not (route[1:] or route[0].forward)
            yield from (Parse(route, after, cost) for after in ends if is_record)
    # "Nunca usados", "mais usado": by whatever points to them.
    is_verbal = s.has(at - 1, "never", "not", "degree", "be") or s.has(at + 1, "size", "in")
    for end in s.ends(at, "used") if is_verbal else ():
        links = (k for k in s.catalog.links(table) if not (k.forward or k.to_one))
        yield from (Parse((link,), end, 1) for link in links if not s.matches[at])


def _routes_to_many(s: Sentence, table: Table, own: bool) -> Iterator[tuple[Table, Route]]:
    """With `own`, a total is over the table's own rows, as for "a marca com mais produtos"."""
    if own:
        yield table, ()
    for other in () if own else s.tables:
        yield from ((other, r) for r in s.routes(table, other) if not is_to_one(r))


def narrowed(s: Sentence, table: Table, tally: Tally, noun: Noun, cost: int = 0) -> Tallies:
    rows, source = (
        (tally.route[-1].target, tally.route[-1].source) if tally.route else (table, None)
    )
    for where, end, extra in described(s, rows, noun, source):
        total = tally.total.model_copy(update={"where": both(tally.total.where, where)})
        is_done = where or s.senses(end, "term", table=rows)
        for after in [end] if is_done else s.maybe(end, "created", "event"):
            yield Parse(Tally(tally.route, total), after, cost + extra)


@rule
def counted(s: Sentence, table: Table, at: int, own: bool) -> Tallies:
    """The rows that a count is of: "pedidos cancelados"."""
    named: list[Parse[Route]] = [each for each in nouns(s, table, at) if not is_to_one(each.value)]
    if own:
        named = [Parse((), end, cost) for _, end, cost in s.senses(at, "table", table=table)]
    for route, end, cost in named:
        yield from narrowed(s, table, Tally(route, COUNT), noun_at(s, at, end), cost)


@rule
def amounts(s: Sentence, table: Table, at: int, own: bool) -> Tallies:
    """ "Número de pedidos", "valor médio dos pedidos", "faturamento"."""
    for end in s.ends(at, "number_of", "total_of"):
        yield from counted(s, table, end, own)
    for start in s.ends(at + 1, "of") if s.text(at) == "data" and not own else ():
        yield from _latest(s, table, s.maybe(start, "own")[-1])
    is_total = s.holds("function", "number_of", start=at, end=at + 5) or s.senses(at, "measure")
    for rows, route in _routes_to_many(s, table, own) if is_total else ():
        for total, end, cost in totals(s, rows, at):
            tally, is_stated = (
                Tally(route, total),
                any(s.senses(n, "measure") for n in range(at, end)),
            )
            verb = Noun(at, end, True, is_verb=True)
            yield from narrowed(s, table, tally, verb, cost + 2 * (not (own or is_stated)))
            for start in s.maybe(end, "of", "in", "own", "article")[1:]:
                for _, after, extra in s.senses(start, "table", table=rows):
                    yield from narrowed(s, table, tally, noun_at(s, start, after), cost + extra)


def _latest(s: Sentence, table: Table, at: int) -> Tallies:
    """ "Último pedido", as its date."""
    for role, _, start in s.said(at, "first", "last"):
        for (route, counting), end, cost in counted(s, table, start, False):
            for found, _, extra in default_dates(s, route[-1].target, 0):
                changes = {"function": "max" if role == "last" else "min", "field": found.operand}
                is_plain = not (counting.where and found.operand in about(counting.where))
                if is_plain and not noun_at(s, start, end).plural:
                    yield Parse(
                        Tally(route, counting.model_copy(update=changes)), end, cost + extra
                    )


def added_up(s: Sentence, table: Table, at: int) -> Tallies:
    """A column of related rows, as one number for each row: "faltas", "valor em consultas"."""
    for rows, route in _routes_to_many(s, table, False) if s.senses(at, "column") else ():
        for column, end, cost in own_columns(s, rows, at):
            if is_amount(column, rows) and not is_a_serial_number(s, at, column):
                tally = Tally(route, Aggregate(function="sum", field=column.name))
                yield from narrowed(s, table, tally, Noun(at, end, True, is_verb=True), cost + 3)
                for start in s.maybe(end, "of", "in", "own")[1:]:
                    for _, after, extra in s.senses(start, "table", table=rows):
                        yield from narrowed(
                            s, table, tally, noun_at(s, start, after), cost + extra + 1
                        )


def acts_of(s: Sentence, table: Table, at: int, own: bool) -> list[Parse[Tally]]:
    """What a verb can be done more or less of: "gastaram", "compraram"."""
    if not (s.senses(at, "measure", "verb") or s.has(at, "used")):
        return []
    measured = [
        Parse(Tally(route, total), end, cost)
        for rows, route in _routes_to_many(s, table, own)
        for total, end, cost in measures(s, rows, at)
    ]
    done = deeds(s, table, at)
    if own:
        done = [Parse((), end, cost) for _, end, cost in s.senses(at, "verb", table=table)]
    return measured or [Parse(Tally(route, COUNT), end, cost + 1) for route, end, cost in done]


def objects_of(s: Sentence, table: Table, act: Tally, at: int) -> Tallies:
    """After "compraram mais": "vezes", or the things that were bought."""
    if act.total != COUNT:
        return
    rows = act.route[-1].target if act.route else table
    for end in (*s.ends(at, "times"), *(m.end for m in s.senses(at, "table", table=rows))):
        yield from narrowed(s, table, act, Noun(at, end, True, is_verb=True))
    for onward, end, cost in nouns(s, rows, at) if act.route else ():
        if onward[0].target is not act.route[-1].source:
            for after in s.maybe(end, "distinct"):
                whole = Tally((*act.route, *onward), COUNT)
                yield from narrowed(s, table, whole, noun_at(s, at, after), cost)


@rule
def thresholds(s: Sentence, table: Table, at: int, own: bool) -> Thresholds:
    """ "Mais de 10 pedidos", "faturamento acima de 5 mil", "gastaram mais de 500 em 2025"."""
    if not own:
        yield from (
            t for each in _latest(s, table, at) for t in _tested(s, table, each, each.end, None)
        )
        yield from _more_than(s, table, at)
        yield from _adding_up_to(s, table, at) if s.holds("add_up", start=at) else ()
    if not (s.tables[1:] or own) or not has_number(s, at, s.size):
        return
    for end in (
        _count_ends(s, table, at)
        if any(s.senses(n, "table", "role", "column") for n in range(at, s.size))
        else ()
    ):
        is_theirs = not (
            own or s.senses(end, "table") or s.senses(end, "column", "unit", table=table)
        )
        is_theirs &= not (s.has(end, "pieces") and label_of(table))  # a thing's may be its stock
        for each in (*counted(s, table, end, own), *(added_up(s, table, end) if is_theirs else ())):
            yield from _tested(s, table, each, at, end)
    for each in amounts(s, table, at, own):
        for (_, test), end, cost in _tested(s, table, each, each.end, None):
            # In "faturamento acima de 5 mil em maio" it is May's that is compared.
            for tally, after, extra in narrowed(
                s, table, each.value, Noun(at, end, True, is_verb=True)
            ):
                whole = replaced(test, cast(Node, each.value.operand), cast(Node, tally.operand))
                yield Parse((tally, whole), after, cost + extra + 1)
    yield from _done_so_much(s, table, at, own) if is_verb(s.text(at)) else ()


def _more_than(s: Sentence, table: Table, at: int) -> Thresholds:
    """ "Mais alunos do que vagas"."""
    for _, way, start in s.said(at, "degree"):
        for tally, end, cost in counted(s, table, start, False):
            for other, after, extra in (
                c
                for n in s.ends(end, "than")
                if "que" in s.texts[end:n]
                for c in own_columns(s, table, n)
            ):
                test = Comparison(
                    field=tally.operand, operator=">" if way == "down" else "<", other=other.name
                )
                yield from when(is_amount(other, table), Parse((tally, test), after, cost + extra))


def _adding_up_to(s: Sentence, table: Table, at: int) -> Thresholds:
    """ "Cujos pedidos somam mais de 900 de frete"."""
    for (route, counting), verb, cost in counted(s, table, at, False):
        rows = route[-1].target
        for start, end in (
            (n, e)
            for n in s.ends(s.maybe(verb, "that")[-1], "add_up")
            for e in _count_ends(s, table, n)
        ):
            named = [c for n in s.maybe(end, "of", "in") for c in own_columns(s, rows, n)]
            for column, after, extra in named or [
                Parse(c, end) for c in filter(None, [default_amount(rows)])
            ]:
                total = counting.model_copy(update={"function": "sum", "field": column.name})
                yield from _tested(
                    s, table, Parse(Tally(route, total), after, cost + extra), start, end
                )


def _done_so_much(s: Sentence, table: Table, at: int, own: bool) -> Thresholds:
    for act, after, cost in acts_of(s, table, at, own):
        start = s.maybe(after, "only")[-1]
        for end in _count_ends(s, table, start):
            verb = Noun(at, s.maybe(end, "pieces")[-1], True, is_verb=True)
            rest = (
                objects_of(s, table, act, end)
                if act.total == COUNT
                else narrowed(s, table, act, verb)
            )
            for each in rest:
                yield from _tested(s, table, each._replace(cost=each.cost + cost), start, end)


def _count_ends(s: Sentence, table: Table, at: int) -> set[int]:
    """Where "mais de 10" ends. "Um pedido" is any order, unless it is "só um"."""
    if not (s.has(at, "operator", "between") or has_number(s, at, at + 1)):
        return set()
    ends = {end for _, end, _ in predicates(s, Subject(table, _ANY_NUMBER, COUNT), at)}
    return ends - {at + 1} if s.has(at, "article") and not s.has(at - 1, "only") else ends


def _tested(
    s: Sentence, table: Table, found: Parse[Tally], at: int, stop: int | None
) -> Thresholds:
    """The predicate from `at`, which ends at `stop` if it comes ahead of its noun."""
    operand = found.value.operand
    for test, end, cost in predicates(
        s, Subject(table, column_of(operand, table, s.catalog), operand), at
    ):
        if stop in (None, end):
            yield Parse((found.value, test), max(end, found.end), found.cost + cost)
        if stop == end and getattr(test, "operator", "") == "=":  # "6 contatos ou mais"
            for _, operator, after in s.said(found.end, "bound"):
                bound = test.model_copy(update={"operator": operator})
                yield Parse((found.value, bound), after, found.cost + cost)
