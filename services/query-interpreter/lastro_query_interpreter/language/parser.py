"""A whole request: its noun, and which phrases may come ahead of it and after it."""

from collections.abc import Iterator
from dataclasses import dataclass

from lastro_query_interpreter.catalog.model import TEMPORAL, Link, Table
from lastro_query_interpreter.catalog.operands import column_of
from lastro_query_interpreter.language import arrangement, outputs
from lastro_query_interpreter.language.clauses import (
    Tally,
    amounts,
    described,
    modifier,
    noun_at,
    sequences,
    thresholds,
)
from lastro_query_interpreter.language.identifiers import identified, is_bare_id
from lastro_query_interpreter.language.leads import leads, openings
from lastro_query_interpreter.language.logic import about
from lastro_query_interpreter.language.operands import columns, keys, nouns
from lastro_query_interpreter.language.periods import YEAR
from lastro_query_interpreter.language.rankings import rankings
from lastro_query_interpreter.language.routes import path_of
from lastro_query_interpreter.language.sentence import Sentence, when
from lastro_query_interpreter.language.tree import (
    DENIALS,
    Filter,
    Found,
    Group,
    Having,
    Lead,
    Limit,
    Mark,
    Noun,
    Parse,
    Phrase,
    Phrases,
    Show,
    Sort,
    Total,
    Unfilter,
    every,
    marks_of,
    noun_of,
    one,
)
from lastro_query_interpreter.plan import (
    Comparison,
    Condition,
    Exists,
    Operand,
    Order,
    Part,
    Related,
    conjuncts,
    through,
)

_CLOSING = frozenset(
    {"filler", "comma", "ask", "be", "with", "created", "event", "that", "closing"}
)
_OPENING = frozenset(
    {"filler", "comma", "ask", "be", "that", "article", "all", "and", "of", "in", "only"}
)
_FAR = 5
_DISTINCT = Mark("distinct")
_MARKS = ("first", "last", "next", "top", "random", "distinct", "again", "those", "also")
# What each kind of phrase can start with. No other word is tried for it.
_OPEN_OUTPUTS = frozenset({
    "column", "measure", "count", "number_of", "spread", "quantity", "total_of", "how_much",
    "function", "share", "amount", "showing", "own", "field", "day",
})  # fmt: skip
_OPEN_ARRANGEMENTS = frozenset({
    *_MARKS, "every", "each", "grouped", "direction", "order", "limit", "degree", "extreme",
    "figure", "verb", "measure", "used",
})  # fmt: skip
_OPEN_KEYS = _OPEN_OUTPUTS | {"table", "role", "unit"}


def requests(s: Sentence, table: Table, *, headless: bool) -> Found:
    """Each way to read all the words as being about one table. `headless` ones do not name it."""
    for phrases, at, cost in sequences(s, 0, _Parser(s, table, headless).step):
        s.furthest = max(s.furthest, at)
        if _may_close(s, table, at) and (headless or noun_of(phrases)):
            yield Parse(phrases, s.size, cost)


def _may_close(s: Sentence, table: Table, at: int) -> bool:
    """What is left may close a request: "quantos pedidos temos?", but not "pedidos com"."""
    if at == s.size:
        return True
    rest = [lead for lead, end, _ in leads(s, at) if end == s.size]
    if not rest or s.text(s.size - 1) in ("com", "que"):
        return False
    # "Realizados" may be a state that the catalog does not know, as "feitos" is not.
    is_state = s.holds("event", start=at) and not any(w.startswith("feit") for w in s.texts[at:])
    if is_state and any(column.values for column in table.columns):
        return False
    closing = _CLOSING | {"none", "article"} if s.holds("without", "not", end=at) else _CLOSING
    return any(lead <= closing for lead in rest)


@dataclass(frozen=True)
class _Parser:
    s: Sentence
    table: Table
    headless: bool

    def step(self, before: Phrases, at: int) -> Found:
        """Each phrase that can come next."""
        s, is_after = self.s, self.headless or bool(noun_of(before))
        yield from self._filters(before, at, is_after)
        for lead, start, _ in openings(s, at):
            if lead & DENIALS or "or" in lead:
                continue
            signs = s.signs[start]
            if not is_after:
                yield from self._nouns(before, start, lead)
            if signs & _OPEN_OUTPUTS or (is_after and signs & {"table", "role"}):
                yield from self._outputs(before, start, lead, is_after)
            is_led = lead & {"per", "by", "in"} or ("with" in lead and s.holds("degree", "extreme"))
            if (is_led and signs & _OPEN_KEYS) or signs & _OPEN_ARRANGEMENTS:
                yield from self._arrangement(before, start, lead, is_after)
            if signs & {"unfilter", "indifferent"} or (s.previous and "remove" in signs):
                yield from self._unfilters(start)

    def _filters(self, before: Phrases, at: int, is_after: bool) -> Found:
        s = self.s
        if self.headless and not every(Filter, before) and not every(Show, before):
            for start in s.maybe(at, "ask", "filler", "article", "and", "again"):
                if start < s.size and (s.words[start].kind == "code" or is_bare_id(s)):
                    yield from (one(*each) for each in identified(s, self.table, None, start))
        if before and isinstance(before[-1], Total) and s.has(at, "size"):
            return  # "faturamento acima de mil" is said of the total, and not of each row
        if is_after:
            is_shown = bool(before) and isinstance(before[-1], Show)  # "canal app" is one phrase
            for found, end, cost in modifier(s, self.table, before, at):
                if found.lead or not is_shown:
                    yield Parse((found,), end, cost)
        elif s.has(s.maybe(at, "filler", "comma")[-1], "in", "of") and not every(Total, before):
            # Ahead of the noun, only a phrase that is set apart: "em maio, quantos pedidos".
            for found, end, cost in modifier(s, self.table, before, at):
                yield from when(s.has(end, "comma", "count", "ask"), one(found, end, cost + 1))

    def _nouns(self, before: Phrases, at: int, lead: Lead) -> Found:
        s = self.s
        if self._may_name(before, at, lead):
            for start in s.maybe(at, "each"):
                for sense, end, cost in s.senses(start, "table", "role", table=self.table):
                    noun = noun_at(s, start, end)
                    if sense.link:
                        yield from (
                            Parse(p, n, c + cost) for p, n, c in self._role(noun, sense.link)
                        )
                    else:
                        yield one(noun, end, cost)
            is_key = s.signs[at] & _OPEN_KEYS and not s.senses(at, "table")
            if is_key and not every(Total, before) and not every(Show, before):
                yield from self._key_as_noun(at)

    def _may_name(self, before: Phrases, at: int, lead: Lead) -> bool:
        last = next((each for each in reversed(before) if each != _DISTINCT), None)
        if "and" in lead and last and not isinstance(last, Mark):
            return False
        if not isinstance(last, Show | Total):
            # "Os de contas ativas" are something else's rows.
            is_others = self.s.has(at - 1, "of") and self.s.text(at - 2) in ("o", "a", "os", "as")
            return lead <= _OPENING and not is_others
        total = last.aggregate if isinstance(last, Total) else None
        joining = {
            "of",
            "in",
            "with",
            "by",
            "comma",
            *when(total and total.function == "avg", "per"),
        }
        is_verbal = self.s.holds("how_much", end=at) and total is None  # "quanto custa o"
        is_counted = total is not None and (total.field is None or self.s.has(at - 2, "total_of"))
        is_joined = bool(lead & joining) or is_verbal or is_counted
        return is_joined and lead <= _OPENING | joining | {"event"}

    def _role(self, noun: Noun, link: Link) -> Found:
        """ "Subcategorias de Moda", "o gestor do funcionário 7"."""
        s, back = self.s, (self.s.catalog.reverse(link).hop,)
        yield Parse((noun, Filter(through(back, None))), noun.end, 2 + 2 * s.has(noun.end, "of"))
        for start in s.ends(noun.end, "of"):
            named = (noun_at(s, start, m.end) for m in s.senses(start, "table", table=link.source))
            for owner in (*named, Noun(start - 1, start, False, True)):
                for where, end, cost in described(s, link.source, owner, self.table):
                    # "Condutores de Recife" live there, wherever their broker does.
                    cost += _FAR * (isinstance(where, Exists) and not s.senses(start, "table"))
                    yield from when(where, Parse((noun, Filter(through(back, where))), end, cost))

    def _key_as_noun(self, at: int) -> Found:
        """ "A marca com mais produtos", "meses com mais de 50 pedidos"."""
        s = self.s
        for named, end, cost in keys(s, self.table, at):
            owners = (m.end for n in s.ends(end, "of") for m in s.senses(n, "table"))
            for lead, start, _ in (each for n in (end, *owners) for each in openings(s, n)):
                if lead <= {"with", "that", "in", "be", "filler", "article", "per"}:
                    for (tally, phrase), after, extra in self._of_groups(start, lead):
                        where = map(Filter, filter(None, [tally.total.where, self._has(named[0])]))
                        phrases = noun_at(s, at, end), Group(named), Total(tally.plain), phrase
                        yield Parse((*phrases, *where), after, cost + extra + 1)

    def _has(self, key: Operand) -> Condition | None:
        """The rows with no brand are no brand's."""
        field = key.of if isinstance(key, Part) else key
        links = self.s.catalog.follow(self.table, field.path) if isinstance(field, Related) else []
        is_optional = any(not link.source[name].required for link in links for name in link.on)
        is_needed = is_optional or not column_of(field, self.table, self.s.catalog).required
        is_one = all(link.to_one for link in links)
        return Comparison(field=field, operator="IS NOT NULL") if is_needed and is_one else None

    def _of_groups(self, at: int, lead: Lead) -> Iterator[Parse[tuple[Tally, Phrase]]]:
        s, table = self.s, self.table
        ranked = rankings(s, table, at, True)
        if "per" in lead:
            ranked = [Parse((t, True), end, cost) for t, end, cost in amounts(s, table, at, True)]
        for (tally, is_down), end, cost in ranked:
            order = Order(field=tally.plain, descending=is_down, ranks=True)
            yield Parse((tally, Sort(order)), end, cost)
        for (tally, test), end, cost in thresholds(s, table, at, True):
            yield Parse((tally, Having(test)), end, cost)

    def _outputs(self, before: Phrases, at: int, lead: Lead, is_after: bool) -> Found:
        s, table, last = self.s, self.table, before[-1] if before else None
        is_named, is_joined = bool(noun_of(before)), bool(lead & {"and", "comma"})
        if is_after and ("with" in lead or not isinstance(last, Show)):
            yield from outputs.extras(s, table, at, lead)
            yield from outputs.after_the_noun(s, table, at, lead) if is_named else ()
        if not lead <= _OPENING or (isinstance(last, Show | Total) and not is_joined):
            return
        if not is_named or "comma" in lead or s.has(at, "count"):
            yield from outputs.summed(s, table, at)
        if is_joined or not is_named:
            yield from outputs.another_function(s, before, at)
        is_listing = isinstance(last, Show) and not last.extra
        is_asked = not is_named or ("comma" in lead and lead & {"ask", "only"}) or is_listing
        is_free = (
            last is None
            or isinstance(last, Mark)
            or (
                (is_joined or not lead & {"of", "in"})
                and not (isinstance(last, Limit) and not is_joined)
            )
        )
        if is_asked and is_free:
            for found in outputs.shown(s, table, at):
                is_own = all(
                    isinstance(o, str) for each in every(Show, found.value) for o in each.operands
                )
                yield from when(is_own or s.previous or not self.headless, found)

    def _arrangement(self, before: Phrases, at: int, lead: Lead, is_after: bool) -> Found:
        s, table = self.s, self.table
        if not lead & {"only", "all", "will"}:
            yield from arrangement.groups(s, table, at)
        if lead <= _OPENING | {"per"}:
            yield from arrangement.orders(s, table, at)
        if lead <= _OPENING:
            # "Da última campanha" says nothing of the order of these rows.
            marks = _MARKS[3:] if is_after and lead & {"of", "in"} else _MARKS
            yield from (one(Mark(role), end) for role, _, end in s.said(at, *marks))
            is_resized = s.previous and (lead & {"only", "ask"} or s.previous.limit)
            is_count = not (lead & {"in", "of"} or s.has(at, "to") or YEAR.fullmatch(s.text(at)))
            is_expected = not is_after or bool(self.headless and is_resized and is_count)
            yield from (
                arrangement.limits(s, at, is_expected=is_expected)
                if not every(Limit, before)
                else ()
            )
        # In "pedidos dos produtos mais caros" it is not the orders that are dearest.
        if before and getattr(before[-1], "attracts", "") == "all" and not lead:
            return
        if lead <= _OPENING | {"with"} and s.holds("degree", "extreme", start=at):
            yield from arrangement.superlatives(s, table, at, is_after)
            yield from (
                arrangement.by_their_column(s, table, at) if is_after and "with" in lead else ()
            )
        if lead & {"per", "by", "in"} and (
            "top" in marks_of(before) or any(isinstance(each, Limit | Sort) for each in before)
        ):
            yield from arrangement.by_an_amount(s, table, at)

    def _unfilters(self, at: int) -> Found:
        """ "Tanto faz o canal", "tira o filtro de data"."""
        s, table = self.s, self.table
        for start in s.maybe(
            s.ends(at, "unfilter", "indifferent", "remove"), "of", "article", "per"
        ):
            is_named = s.has(at, "unfilter", "indifferent")
            tested = about(s.previous.where) if s.previous and s.previous.where else frozenset()
            for found, end, cost in columns(s, table, start):
                null = Comparison(field=found.column.name, operator="IS NULL")
                names = about(through(path_of(found.route), null))
                is_term = s.senses(start, "term", table=table)
                yield from when(
                    is_named or (names <= tested and not is_term),
                    one(Unfilter(names), end, cost - 1),
                )
            for route, end, cost in nouns(s, table, start) if is_named else ():
                yield one(Unfilter(frozenset({route[0].hop, *route[0].on})), end, cost)
            for end in s.ends(start, "day") if is_named else ():
                dated = frozenset(c.name for c in table.columns if c.type in TEMPORAL)
                yield one(Unfilter(dated), end, -1)
            for sense, end, cost in s.senses(start, "term", table=table):
                assert sense.condition is not None
                test = sense.condition(s.today)
                # "Tira os do app" leaves them out, unless they are all that there is.
                is_all = s.previous and s.has(at, "remove") and test in conjuncts(s.previous.where)
                if is_all or s.has(at, "unfilter"):
                    yield one(Unfilter(about(test)), end, cost - 1)
