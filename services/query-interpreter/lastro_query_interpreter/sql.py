"""A checked plan as one SELECT. Identifiers come from the catalog, quoted; values are bound.

A column is left bare wherever the catalog says enough about it, so that its index is used. No
result depends on the session's time zone.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date, time
from decimal import Decimal
from functools import lru_cache
from itertools import count
from typing import NamedTuple
from zoneinfo import ZoneInfo

from lastro_contracts.queries import DEFAULT_ROWS, MAX_ROWS
from lastro_portuguese.text import fold
from lastro_query_interpreter.catalog.fit import UUID
from lastro_query_interpreter.catalog.model import NUMERIC, TEMPORAL, Catalog, Column, Link, Table
from lastro_query_interpreter.catalog.operands import PERIODS, column_of
from lastro_query_interpreter.plan import (
    Aggregate,
    AllOf,
    AnyOf,
    Average,
    Comparison,
    Condition,
    Exists,
    Hop,
    Now,
    Operand,
    Order,
    Part,
    Plan,
    Product,
    Related,
    Rollup,
    Scalar,
    conjuncts,
    walk,
)

Bound = bool | int | str | Decimal | date | time

_BIGINT = range(-(2**63), 2**63)
_ACCENTED = "áàâãäéèêëíìîïóòôõöúùûüçñ"
_ACCENTED += _ACCENTED.upper()
_PLAIN = fold(_ACCENTED)
_UNACCENTED = str.maketrans(_ACCENTED, _PLAIN)
_EXTRACTED = {"month_of_year": "month", "day_of_month": "day", "weekday": "isodow"}
_NESTING = (Exists, Related, Rollup, Average)
_POSITIVE = {"!=": "=", "NOT IN": "IN", "NOT LIKE": "LIKE"}


class Output(NamedTuple):
    name: str
    source: Column | None
    """What its values are: masked if sensitive, and turned into reais if in cents."""


@dataclass(frozen=True)
class Statement:
    sql: str
    parameters: Sequence[Bound]
    outputs: Sequence[Output] = ()


def row_limit(plan: Plan, asked: int | None = None) -> int:
    """The smallest of what the prompt asked for, what the call asks for, and the ceiling."""
    wanted = [limit for limit in (plan.most_rows, asked) if limit] or [DEFAULT_ROWS]
    return min(*wanted, MAX_ROWS)


def render(plan: Plan, catalog: Catalog, limit: int, zone: ZoneInfo) -> Statement:
    is_lone = not any(type(node) in _NESTING for node, _ in walk(plan, plan.table))
    scope = _Scope(_Query(catalog, zone), catalog[plan.table], aliased=not is_lone)
    tested = (each for each in conjuncts(plan.where) if isinstance(each, Comparison))
    picked = (str(each.field) for each in tested if each.operator == "=" and each.value)
    scope.is_one_row = scope.table.identifies(tuple(picked))
    scope.fan_out(plan.group_by)
    own = plan.columns or scope.table.column_names
    shown = [*plan.group_by, *plan.aggregates] if plan.aggregates else [*own, *plan.extras]
    outputs = _outputs(shown, scope.table, catalog)
    cells = [_named(scope.value(each), out.name) for each, out in zip(shown, outputs, strict=True)]
    tests = [scope.test(plan.where)] if plan.where else []
    ranked = [key.field for key in plan.order if key.ranks and not plan.aggregates]
    tests += [f"{scope.value(each)} IS NOT NULL" for each in ranked if scope.is_nullable(each)]
    keys = [_sort_key(key, scope) for key in plan.order]
    if plan.shuffle is not None:
        key = scope.table.key
        row = ", ".join(scope.column(c.name) for c in ([key] if key else scope.table.columns))
        keys = [f"MD5(CONCAT({plan.shuffle}, {row}))"]
    groups = ", ".join(map(scope.value, plan.group_by))
    tail = f" GROUP BY {groups}" if groups else ""
    tail += f" HAVING {scope.test(plan.having)}" if plan.having else ""
    if plan.limit_per:
        per = ", ".join(map(scope.value, plan.limit_per))
        cells.append(f'ROW_NUMBER() OVER (PARTITION BY {per} ORDER BY {", ".join(keys)}) AS "#"')
        cells.append(f'DENSE_RANK() OVER (ORDER BY {per}) AS "##"')
        names = ", ".join(_quoted(output.name) for output in outputs)
        inner = scope.select(", ".join(cells), tests) + tail
        sql = f'SELECT {names} FROM ({inner}) AS "ranked" WHERE "#" <= {plan.limit}'
        keys = ['"##"', '"#"']
    else:
        distinct = "DISTINCT " if plan.distinct and not plan.aggregates else ""
        sql = scope.select(distinct + ", ".join(cells), tests) + tail
    sql += f" ORDER BY {', '.join(keys)}" if keys else ""
    return Statement(f"{sql} LIMIT {limit}", scope.query.parameters, outputs)


def render_probes(
    table: str, conditions: Sequence[Condition | None], catalog: Catalog, zone: ZoneInfo
) -> Statement:
    """One row that says, for each condition, whether any row satisfies it."""
    query, probes = _Query(catalog, zone), []
    for condition in conditions:
        scope = _Scope(query, catalog[table])
        tests = [scope.test(condition)] if condition else []
        probes.append(f"EXISTS({scope.select('1', tests)})")
    return Statement(f"SELECT {', '.join(probes)}", query.parameters)


def _outputs(shown: Sequence[Operand], table: Table, catalog: Catalog) -> list[Output]:
    outputs: dict[str, Output] = {}
    for operand in shown:
        column = column_of(operand, table, catalog)
        name = column.name
        if isinstance(operand, Related):
            link = catalog.follow(table, operand.path)[-1]
            role = next(iter(link.on)) if link.hop.via else link.target.name
            name = f"{role.removesuffix('_id')}_{name}"
        while name in outputs:
            name += "_"
        outputs[name] = Output(name, column)
    return list(outputs.values())


def _sort_key(key: Order, scope: "_Scope") -> str:
    """Missing values go last. Saying so where there are none would keep an index from use."""
    has_none = not scope.is_nullable(key.field) or (key.ranks and isinstance(key.field, str))
    direction = " DESC" if has_none else " DESC NULLS LAST"
    return scope.value(key.field) + (direction if key.descending else "")


@lru_cache(maxsize=4_096)
def _quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def _named(cell: str, name: str) -> str:
    return cell if cell == _quoted(name) else f"{cell} AS {_quoted(name)}"


def _folded(text: str) -> str:
    return f"TRANSLATE(LOWER({text}), '{_ACCENTED}', '{_PLAIN}')"


@dataclass
class _Query:
    """What the SELECTs of one statement share."""

    catalog: Catalog
    zone: ZoneInfo
    parameters: list[Bound] = field(default_factory=list)
    numbers: "count[int]" = field(default_factory=count)

    def alias(self) -> str:
        return f'"t{next(self.numbers)}"'

    def bind(self, value: Bound, kind: str = "") -> str:
        self.parameters.append(value)
        mark = f"${len(self.parameters)}"
        return f"CAST({mark} AS {kind})" if kind else mark

    def constant(self, column: Column, value: Scalar) -> str:
        if column.type in TEMPORAL:
            return self.bind(date.fromisoformat(str(value)), "DATE")
        if column.type == "time":
            return self.bind(time.fromisoformat(str(value)), "TIME")
        if column.type not in NUMERIC:
            return self.bind(value if isinstance(value, bool) else str(value))
        number = Decimal(str(value)) * (100 if column.cents else 1)
        # A whole number is bound as one, or an index on the column would go unused.
        if column.type == "integer" and number == int(number) and int(number) in _BIGINT:
            return self.bind(int(number), "BIGINT")
        return self.bind(number, "DECIMAL")


class _Scope:
    """One table in one SELECT, and what has been joined to it."""

    def __init__(self, query: _Query, table: Table, *, aliased: bool = True) -> None:
        self.query, self.table, self.catalog = query, table, query.catalog
        self.alias = query.alias() if aliased else None
        self.is_one_row = False
        self._joins: list[str] = []
        self._joined: dict[tuple[Hop, ...], _Scope] = {(): self}
        self._values: dict[Operand, str] = {}

    def select(self, cells: str, tests: Sequence[str] = ()) -> str:
        where = f" WHERE {' AND '.join(tests)}" if tests else ""
        return f"SELECT {cells} FROM {' '.join([self._source(), *self._joins])}{where}"

    def column(self, name: str) -> str:
        return f"{self.alias}.{_quoted(name)}" if self.alias else _quoted(name)

    def is_nullable(self, operand: Operand) -> bool:
        return not (isinstance(operand, str) and self.table[operand].required)

    def value(self, operand: Operand) -> str:
        """Always the same text for one operand, as GROUP BY needs."""
        if operand not in self._values:
            self._values[operand] = self._value(operand)
        return self._values[operand]

    def fan_out(self, keys: Sequence[Operand]) -> None:
        """Join the keys that have several values, so that a row is in each group only once."""
        paths: dict[tuple[Hop, ...], dict[Operand, Operand]] = {}
        for key in keys:
            related = key.of if isinstance(key, Part) else key
            if isinstance(related, Related):
                theirs = related.column
                part = Part(part=key.part, of=theirs) if isinstance(key, Part) else None
                paths.setdefault(related.path, {})[key] = part or theirs
        for path, wanted in paths.items():
            first, *rest = links = self.catalog.follow(self.table, path)
            if all(link.to_one for link in links):
                continue
            inner, alias = _Scope(self.query, first.target), self.query.alias()
            end = inner._join(tuple(link.hop for link in rest), "JOIN")
            cells = [f'{end.value(each)} AS "v{n}"' for n, each in enumerate(wanted.values())]
            rows = inner.select(f"DISTINCT {', '.join([*inner._keys(first), *cells])}")
            self._joins.append(f"JOIN ({rows}) AS {alias} ON {self._meets(first, alias)}")
            self._values |= {key: f'{alias}."v{n}"' for n, key in enumerate(wanted)}

    def test(self, condition: Condition) -> str:
        match condition:
            case AllOf(all=parts):
                return " AND ".join(map(self.test, parts))
            case AnyOf(any=parts):
                return f"({' OR '.join(map(self.test, parts))})"
            case Exists():
                (link,) = self.catalog.follow(self.table, (condition.hop,))
                inner = _Scope(self.query, link.target)
                tests = [inner.test(condition.where)] if condition.where else []
                rows = inner.select("1", [self._matches(link, inner), *tests])
                return f"{'NOT ' * condition.negated}EXISTS({rows})"
            case Comparison():
                return self._comparison(condition)

    def _source(self) -> str:
        name = ".".join(map(_quoted, filter(None, [self.table.schema_name, self.table.name])))
        return f"{name} AS {self.alias}" if self.alias else name

    def _kind(self, operand: Operand) -> Column:
        return column_of(operand, self.table, self.catalog)

    def _key(self, name: str, link: Link) -> str:
        """Any key can be written as text, while not any text is a number."""
        ends = [(link.source[ours], link.target[theirs]) for ours, theirs in link.on.items()]
        is_mixed = any((a.type == "text") != (b.type == "text") for a, b in ends)
        return f"CAST({self.column(name)} AS TEXT)" if is_mixed else self.column(name)

    def _matches(self, link: Link, other: "_Scope") -> str:
        pairs = link.on.items()
        return " AND ".join(f"{other._key(b, link)} = {self._key(a, link)}" for a, b in pairs)

    def _keys(self, link: Link) -> list[str]:
        """Selected at a link's far end, for `_meets` to join on."""
        return [f'{self._key(name, link)} AS "k{n}"' for n, name in enumerate(link.on.values())]

    def _meets(self, link: Link, alias: str) -> str:
        keys = enumerate(link.on)
        return " AND ".join(f'{alias}."k{n}" = {self._key(name, link)}' for n, name in keys)

    def _join(self, path: tuple[Hop, ...], join: str = "LEFT JOIN") -> "_Scope":
        if path not in self._joined:
            before = self._join(path[:-1], join)
            (link,) = self.catalog.follow(before.table, path[-1:])
            other = self._joined[path] = _Scope(self.query, link.target)
            other._joins = self._joins
            self._joins.append(f"{join} {other._source()} ON {before._matches(link, other)}")
        return self._joined[path]

    def _value(self, operand: Operand) -> str:
        match operand:
            case str():
                # A number stored as text would put 10 ahead of 9.
                casts = {"money": "DECIMAL", "number": "DECIMAL", "other": "TEXT"}
                kind = casts.get(self.table[operand].type)
                return f"CAST({self.column(operand)} AS {kind})" if kind else self.column(operand)
            case Related():
                return self._join(operand.path).value(operand.column)
            case Part():
                return self._part(operand)
            case Product():
                return " * ".join(map(self.value, operand.factors))
            case Aggregate():
                return self._aggregate(operand)
            case Rollup():
                return self._rollup(operand)
            case Average():
                return self._average(operand)
            case Now(minutes_ahead=minutes):
                return f"(NOW() + INTERVAL '{minutes} minutes')" if minutes else "NOW()"

    def _part(self, part: Part) -> str:
        moment = self._local(part.of)
        if part.part in PERIODS:
            return f"CAST(DATE_TRUNC('{part.part}', CAST({moment} AS TIMESTAMP)) AS DATE)"
        if part.part == "time":
            return f"CAST({moment} AS TIME)"
        unit = _EXTRACTED.get(part.part, part.part)
        return f"CAST(EXTRACT({unit.upper()} FROM {moment}) AS INTEGER)"

    def _local(self, operand: Operand) -> str:
        """A timestamp as the clock showed it in the configured zone."""
        column, value = self._kind(operand), self.value(operand)
        if column.type != "timestamp" or column.stored == "local":
            return value
        return f"(CAST({value} AS TIMESTAMPTZ) AT TIME ZONE '{self.query.zone.key}')"

    def _aggregate(self, total: Aggregate) -> str:
        operand = self.value(total.field) if total.field else "*"
        if total.field and self._kind(total.field).type == "text":
            operand = f"CAST({operand} AS TEXT)"
        function = total.function.upper()
        if total.function == "share":
            function = "SUM" if total.field else "COUNT"
        whole = f"{function}({'DISTINCT ' * total.distinct}{operand})"
        part = f"{whole} FILTER (WHERE {self.test(total.where)})" if total.where else whole
        if total.function != "share":
            return part
        base = whole if total.where else f"SUM({whole}) OVER ()"
        return f"ROUND(100.0 * COALESCE({part}, 0) / NULLIF({base}, 0), 2)"

    def _rollup(self, rollup: Rollup) -> str:
        first, *rest = links = self.catalog.follow(self.table, rollup.path)
        inner, alias = _Scope(self.query, links[-1].target), self.query.alias()
        keys = [] if rest else [inner._key(name, first) for name in first.on.values()]
        if rest:
            # Each pair of rows once, however many ways lead from one to the other.
            middle, bridge = _Scope(self.query, first.target), self.query.alias()
            end, last = middle._join(tuple(link.hop for link in rest[:-1]), "JOIN"), rest[-1]
            ends = [f'{end._key(name, last)} AS "e{n}"' for n, name in enumerate(last.on)]
            repeats = not all(link.from_one for link in links)
            pairs = middle.select("DISTINCT " * repeats + ", ".join([*middle._keys(first), *ends]))
            on = (
                f'{bridge}."e{n}" = {inner._key(c, last)}' for n, c in enumerate(last.on.values())
            )
            inner._joins.append(f"JOIN ({pairs}) AS {bridge} ON {' AND '.join(on)}")
            keys = [f'{bridge}."k{n}"' for n in range(len(first.on))]
        total = rollup.total
        value = inner.value(total.model_copy(update={"where": None}))
        tests = [inner.test(total.where)] if total.where else []
        if self.is_one_row:  # its rows are looked up, instead of adding up everyone's
            ours = (self._key(name, first) for name in first.on)
            tests += (f"{a} = {b}" for a, b in zip(keys, ours, strict=True))
        groups = ", ".join(str(n + 1) for n in range(len(keys)))
        cells = [*(f'{key} AS "k{n}"' for n, key in enumerate(keys)), f'{value} AS "v"']
        rows = inner.select(", ".join(cells), tests) + f" GROUP BY {groups}"
        join = "LEFT JOIN LATERAL" if self.is_one_row else "LEFT JOIN"
        self._joins.append(f"{join} ({rows}) AS {alias} ON {self._meets(first, alias)}")
        return f'COALESCE({alias}."v", 0)' if total.function in ("count", "sum") else f'{alias}."v"'

    def _average(self, average: Average) -> str:
        inner = _Scope(self.query, self.table)
        mean = f"AVG({inner.value(average.average)})"
        tests = [inner.test(average.where)] if average.where else []
        if average.within is None:
            return f"({inner.select(mean, tests)})"
        alias, key = self.query.alias(), average.within
        rows = inner.select(f'{inner.column(key)} AS "k", {mean} AS "v"', tests) + " GROUP BY 1"
        self._joins.append(f'LEFT JOIN ({rows}) AS {alias} ON {alias}."k" = {self.column(key)}')
        return f'{alias}."v"'

    def _comparison(self, test: Comparison) -> str:
        column, operator = self._kind(test.field), test.operator
        bare = self.column(test.field) if isinstance(test.field, str) else self.value(test.field)
        if operator in ("IS NULL", "IS NOT NULL"):
            return f"{bare} {operator}"
        if test.other is not None:
            return self._against(test.field, operator, test.other)
        positive = _POSITIVE.get(operator, operator)
        if column.type == "text":
            found = self._text(test, column, bare)
        elif column.type == "timestamp":
            found = self._days(bare, column, positive, test.values)
        else:
            values = [self.query.constant(column, value) for value in test.values]
            found = _compared(self.value(test.field), positive, values)
        found = found if positive == operator else f"NOT ({found})"
        keeps_missing = (positive != operator) != (positive != "LIKE" and "" in test.values)
        is_needed = keeps_missing and self.is_nullable(test.field)
        return f"({found} OR {bare} IS NULL)" if is_needed else found

    def _against(self, ours: Operand, operator: str, theirs: Operand) -> str:
        """Two operands in one unit: a timestamp by its day against a date, and cents as reais."""
        kinds = [self._kind(each) for each in (ours, theirs)]
        sides, are_alike = [], (kinds[0].type, kinds[0].stored) == (kinds[1].type, kinds[1].stored)
        for operand, kind in zip((ours, theirs), kinds, strict=True):
            side = self.value(operand) if are_alike else self._local(operand)
            if are_alike and kind.type == "timestamp" and kind.stored != "local":
                side = f"CAST({side} AS TIMESTAMPTZ)"
            if kind.type == "timestamp" and kinds[0].type != kinds[1].type:
                side = f"CAST({side} AS DATE)"
            if kind.type == "text":
                side = _folded(f"CAST({side} AS TEXT)")
            sides.append(f"{side} / 100.0" if kind.cents else side)
        return f" {operator} ".join(sides)

    def _days(self, bare: str, column: Column, operator: str, days: Sequence[Scalar]) -> str:
        """A day is the range between two midnights, which an index can serve."""
        moment = bare if column.stored == "local" else f"CAST({bare} AS TIMESTAMPTZ)"
        zone = "" if column.stored == "local" else f" AT TIME ZONE '{self.query.zone.key}'"
        marks = [self.query.constant(column, day) for day in days]
        starts = [f"CAST({mark} AS TIMESTAMP){zone}" for mark in marks]
        ends = [f"CAST({mark} + 1 AS TIMESTAMP){zone}" for mark in marks]
        if operator in ("<", "<=", ">", ">="):
            edge = starts[0] if operator in ("<", ">=") else ends[0]
            return f"{moment} {'<' if '<' in operator else '>='} {edge}"
        ranges = [(starts[0], ends[1])] if operator == "BETWEEN" else zip(starts, ends, strict=True)
        return f"({' OR '.join(f'{moment} >= {a} AND {moment} < {b}' for a, b in ranges)})"

    def _text(self, test: Comparison, column: Column, bare: str) -> str:
        operator, texts = _POSITIVE.get(test.operator, test.operator), list(map(str, test.values))
        as_text = f"CAST({bare} AS TEXT)"
        plain = [text.lower().translate(_UNACCENTED) for text in texts]
        is_equality = operator in ("=", "IN") and not test.by_name
        is_listed = not column.open and all(text in column.values for text in texts)
        is_caseless = not any(char.isalpha() for text in texts for char in text)
        operand = bare if column.stored and is_equality and "" not in texts else as_text
        if is_equality and all(UUID.fullmatch(text) for text in texts) and not is_listed:
            # Left untyped, it suits both a uuid and text.
            operand, operator, texts = bare, "IN", [*plain, *map(str.upper, plain)]
        elif is_caseless or (is_equality and is_listed):
            pass
        elif column.case and not test.by_name:
            texts = plain if column.case == "lower" else list(map(str.upper, plain))
        else:
            operand, texts = _folded(as_text), plain
        found = _compared(operand, operator, [self.query.bind(text) for text in texts])
        if not test.by_name:
            return found
        others = _Scope(self.query, self.table)
        exact = others.test(Comparison(field=test.field, operator="=", value=test.value))
        words = self.query.bind(r"(^|\W)" + re.sub(r"([^\w ])", r"\\\1", texts[0]) + r"($|\W)")
        return f"({found} OR NOT EXISTS({others.select('1', [exact])}) AND {operand} ~ {words})"


def _compared(operand: str, operator: str, values: Sequence[str]) -> str:
    if operator == "BETWEEN":
        return f"{operand} BETWEEN {values[0]} AND {values[1]}"
    if operator == "IN":
        return f"{operand} IN ({', '.join(values)})"
    return f"{operand} {operator} {values[0]}"
