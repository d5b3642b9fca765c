"""The conditions that start with a word of the catalog: a term, or a column and what it holds."""

from collections.abc import Iterable, Iterator
from itertools import product

from lastro_query_interpreter.catalog.inflection import (
    is_finite_past,
    is_inflected,
    is_participle,
    is_verb,
)
from lastro_query_interpreter.catalog.model import NUMERIC, TEMPORAL, Link, Table
from lastro_query_interpreter.checks.algebra import negate
from lastro_query_interpreter.language.lexicon import is_deadline, label_of
from lastro_query_interpreter.language.literals import Subject
from lastro_query_interpreter.language.moments import against_now, clock, is_past
from lastro_query_interpreter.language.operands import (
    Reference,
    columns,
    implied_routes,
    is_amount,
    nouns,
    opens_a_comparison,
    own_columns,
)
from lastro_query_interpreter.language.predicates import predicates
from lastro_query_interpreter.language.routes import Route, is_to_one
from lastro_query_interpreter.language.sentence import Sentence, when
from lastro_query_interpreter.language.tree import DENIALS, GUESS, PREPOSITIONS, Filter, Lead, Parse
from lastro_query_interpreter.plan import Condition, all_of, any_of

Placed = Iterator[Parse[tuple[Filter, Route]]]
"""Filters, each with the way to the table that it is about."""


def terms(s: Sentence, table: Table, at: int, lead: Lead) -> Placed:
    """ "Cancelados", "do tipo virtual", "de SP"."""
    for start in _past_aspect(s, at) if "will" not in lead else ():
        word, is_adjective = s.text(start), not lead & PREPOSITIONS and start == at
        # "Que cada um realizou" is only a verb.
        extra = (start > at) + (is_finite_past(word) and s.has(start, "with"))
        for sense, end, cost in (
            s.senses(start, "term") if "never" not in lead or is_verb(word) else ()
        ):
            assert sense.condition is not None
            adjective = start if is_adjective else None
            found = Filter(
                sense.condition(s.today), adjective=adjective, inflected=is_inflected(word)
            )
            for route, distance in implied_routes(s, table, sense.table):
                is_name = sense.column is label_of(sense.table) and is_to_one(route)
                # "Clientes cancelados" are not those with a cancelled order.
                is_object = s.words[start].proper or bool(
                    "event" in lead and s.senses(at - 1, "verb")
                )
                is_state = (
                    (is_adjective and not is_object) or is_participle(word) or not sense.column
                )
                if not route or is_name or not is_state:
                    yield Parse((found, route), end, cost + extra + distance)
                if route and sense.column and (is_name or not is_state):  # "de SP ou RJ"
                    for test, after, _ in predicates(
                        s, Subject.of(sense.table, sense.column), start
                    ):
                        several = Filter(test, listed="e" in s.texts[end:after])
                        yield from when(
                            after > end, Parse((several, route), after, cost + distance)
                        )


def _past_aspect(s: Sentence, at: int) -> list[int]:
    return [at, *s.maybe(s.ends(at, "aspect"), "of")]


def named(s: Sentence, table: Table, at: int, lead: Lead) -> Placed:
    """ "Valor acima de 500", "entregues ontem", "sem telefone"."""
    later = (each for start in _past_aspect(s, at)[1:] for each in columns(s, table, start))
    flags = (each for each in later if each.value.column.type == "boolean")
    word = s.text(at)
    tested = set()
    for found, end, cost in sorted([*columns(s, table, at), *flags], key=lambda each: each.cost):
        if (found.implied and end in tested) or not _may_be_tested(s, found, at, lead):
            continue
        if found.implied and _is_shadowed(s, table, found, at, end):
            continue
        is_picked = s.senses(end - 1, "table") and s.has(end - 2, "definite") and end - at > 2
        if is_picked and s.text(end).isdigit() and is_amount(found.column, found.table):
            continue  # in "o estoque do produto 12" the number is the product's
        it = Subject.of(found.table, found.column)
        cost += s.has(at, "enrolled") and not label_of(table)
        is_flag = found.column.type == "boolean" and is_inflected(word)
        agrees = (is_verb(word) or is_flag) and not lead & PREPOSITIONS
        tests = _said_of(s, it, at, end, lead)
        # What is plainly said of its own column is not said of another, nor a phrase apart.
        is_compared = tests and opens_a_comparison(s, end)
        tested |= {end} if is_compared and not found.route else set()
        if not is_compared and (is_to_one(found.route) or not found.implied):
            shared = list(_shared_with_the_next(s, it, end)) if not found.route else []
            alone = _alone(s, it, at, end, lead)
            tests += [*shared, *(each._replace(cost=GUESS) if shared else each for each in alone)]
        for test, after, extra in tests:
            listed = "e" in s.texts[end:after] and getattr(test, "operator", "") == "IN"
            said = Filter(test, adjective=at if agrees else None, inflected=agrees, listed=listed)
            yield Parse((said, found.route), after, cost + extra)


def hours(s: Sentence, table: Table, at: int, _lead: Lead) -> Placed:
    """ "Hora de abertura antes das 6"."""
    for found, end, cost in (c for n in s.ends(at, "time_of") for c in columns(s, table, n)):
        for start in s.maybe(end, "be") if found.column.type == "timestamp" else ():
            for test, after, _ in clock(s, Subject.of(found.table, found.column), start):
                yield Parse((Filter(test), found.route), after, cost)


def links(s: Sentence, table: Table, at: int, _lead: Lead) -> Placed:
    """Two keys to one table: "origem igual ao destino", "origem e destino diferentes"."""

    def keys_at(starts: Iterable[int]) -> Iterator[Parse[Link]]:
        found = (each for start in starts for each in nouns(s, table, start))
        return (
            Parse(r[0], n, c) for r, n, c in found if r[0].to_one and len(r) == len(r[0].on) == 1
        )

    for first, middle, cost in keys_at([at]):
        pairs = [
            (operator, second, end)
            for start in s.maybe(middle, "be", "not")
            for _, operator, after in s.said(start, "operator")
            for second, end, _ in keys_at(s.maybe(after, "than", "of", "article"))
        ]
        for second, after, _ in keys_at(s.maybe(s.ends(middle, "and"), "of", "article")):
            said = (p for n in s.maybe(after, "be", "not") for p in s.said(n, "operator"))
            pairs += ((operator, second, end) for _, operator, end in said)
        for operator, second, end in pairs:
            if operator in ("=", "!=") and second is not first and second.target is first.target:
                test = Subject.of(table, table[min(first.on)]).against(operator, min(second.on))
                is_denied = s.holds("not", start=at, end=end)
                yield Parse((Filter(negate(test) if is_denied else test), ()), end, cost)


def _may_be_tested(s: Sentence, found: Reference, at: int, lead: Lead) -> bool:
    column = found.column
    if "per" in lead and not is_participle(s.text(at - 2)):
        return False  # it is what the rows are grouped by
    if not found.implied:
        return True
    if column.type == "boolean" or (column.type in TEMPORAL and is_verb(s.text(at))):
        return False
    return is_to_one(found.route) or (column.type == "text" and column is not label_of(found.table))


def _is_shadowed(s: Sentence, table: Table, found: Reference, at: int, end: int) -> bool:
    """A product's "nome" is its own, unless one of its category's listed names follows."""
    is_own = any(m.end == end and not m.cost for m in s.senses(at, "column", table=table))
    later = (m for n in range(end, s.size) for m in s.senses(n, "term", table=found.table))
    return is_own and found.column.type == "text" and not any(later)


def _said_of(s: Sentence, it: Subject, at: int, end: int, lead: Lead) -> list[Parse[Condition]]:
    word = s.text(at)
    if s.has(at, "valid") and is_deadline(it.column) and s.text(end - 1) != "ate":
        return []  # "válidos hoje" are not those that expire today
    # "Da marca acme" names a brand, while "com email inválido" names no address.
    sure = bool(lead & {"of", "in"} or is_verb(word) or it.column.values)
    starts = (
        s.maybe(end, "by", "per", "for") if is_verb(word) and it.column.type == "text" else [end]
    )
    tests = [each for start in starts for each in predicates(s, it, start, sure)]
    if lead & DENIALS and it.column.type in TEMPORAL and is_past(it.column) and is_verb(word):
        if s.has(end, "of") and not s.holds("to", start=end):
            return []  # "não pagos de maio" are May's
        # Once denied, "entregues em maio" also holds of those that were never delivered.
        done = [*when(not it.column.required, it.test("IS NOT NULL"))]
        wider = [Parse(all_of([*done, test]), after, cost) for test, after, cost in tests]
        return [*wider, *(tests if s.has(end, "on_time", "late") else ())]
    states = [m.sense.condition for m in s.senses(at, "term", table=it.table) if m.end == end]
    if not (it.column.type in TEMPORAL and states and states[0] and is_participle(word)):
        return tests
    state = states[0](s.today)
    if is_past(it.column):
        # "Abertos há 30 dias" and "abertos de maio" may be those that are open still.
        is_lasting = s.has(end, "ago") or (s.has(end, "of") and not s.holds("to", start=end))
        lasting = (Parse(all_of([state, test]), after, cost) for test, after, cost in tests)
        return [*tests, *(lasting if is_lasting and it.column.required else ())]
    # "Vencidas em maio" are overdue still, and "estão vencidas hoje" says only that.
    if s.text(end) == "hoje" and s.text(at - 1) in ("esta", "estao"):
        return [Parse(state, end + 1)]
    return [Parse(all_of([state, test]), after, cost - 1) for test, after, cost in tests]


def _shared_with_the_next(s: Sentence, it: Subject, at: int) -> Iterator[Parse[Condition]]:
    """ "Com início e fim em 2026". But "com desconto e valor acima de 100" may be any discount."""
    kinds = TEMPORAL if it.column.type in TEMPORAL else NUMERIC
    cost = 0 if it.column.required and kinds is TEMPORAL else GUESS
    for joint, _, start in s.said(at, "and", "or") if it.column.type in kinds else ():
        for other, middle, _ in own_columns(s, it.table, start):
            if other.type in kinds and other is not it.column and not is_verb(s.text(start)):
                theirs = predicates(s, Subject.of(it.table, other), middle)
                for (first, end, _), (second, after, _) in product(
                    predicates(s, it, middle), theirs
                ):
                    both = (any_of if joint == "or" else all_of)([first, second])
                    yield from when(end == after, Parse(both, end, cost))


def _alone(s: Sentence, it: Subject, at: int, end: int, lead: Lead) -> list[Parse[Condition]]:
    """A column with no value: "com telefone", "sem estoque", "ativos", "já devolvidos"."""
    column, word = it.column, s.text(at)
    if column.type == "boolean":
        return [Parse(it.test("=", True), end)]
    if column.type in TEMPORAL and (is_verb(word) or s.has(end - 1, "passed")):
        return [Parse(test, end, 2) for test in _has_happened(s, it, at, end)]
    is_link = any(column.name in link.on for link in it.table.relationships) and s.has(
        end, "in", "of"
    )
    if column.type in TEMPORAL and s.text(at - 2) == "fora":
        return []  # "fora do prazo" has one
    if not _is_had(s, at, end, lead) or column is it.table.key or is_link:
        return []
    if is_amount(column, it.table):
        present = it.test("IS NOT NULL")
        either = [Parse(present, end, 1), Parse(all_of([present, it.test("!=", 0)]), end, 1)]
        return [Parse(it.test(">", 0), end, 1)] if column.required else either
    filled = it.test("!=", "") if column.type == "text" else it.test("IS NOT NULL")
    return [*when(lead & DENIALS or not column.required, Parse(filled, end, 1))]


def _has_happened(s: Sentence, it: Subject, at: int, end: int) -> Iterator[Condition]:
    """ "Já devolvidos", "com o contrato vencido"."""
    word = s.text(at)
    if any(match.end == end for match in s.senses(at, "term", table=it.table)):
        return
    if is_deadline(it.column):
        yield from when(end > at + 1 and s.has(end - 1, "passed"), against_now(s, it, "<"))
    elif it.column.required and s.has(end, "and", "or"):
        return  # "criados e resolvidos ontem" share their date
    elif is_participle(word) or is_finite_past(word):
        is_sure = is_past(it.column) or it.column.default or not it.column.required
        yield it.test("IS NOT NULL") if is_sure else it.test("<=", str(s.today))


def _is_had(s: Sentence, at: int, end: int, lead: Lead) -> bool:
    """ "Com telefone" asks that there be one, and "com o telefone" that it be shown."""
    if s.has(at, "aspect") and s.has(end, "of"):
        return False
    if "article" in lead and not lead & DENIALS and (s.has(at - 1, "definite") or end < s.size):
        return False
    is_joined = lead & {"and", "or"} and s.holds("with", "without", end=at)
    return bool(lead & {"with", "without", "nor"} or is_joined)
