"""A plan, said back in Portuguese: as a summary, or as a prompt that means just that."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from typing import Any

from lastro_portuguese.data import load_data
from lastro_portuguese.numbers import write_number
from lastro_portuguese.text import fold, upper_first
from lastro_query_interpreter.catalog.inflection import gender, plural, spelled_out
from lastro_query_interpreter.catalog.model import TEMPORAL, Catalog, Column, Link, Table
from lastro_query_interpreter.catalog.operands import column_of
from lastro_query_interpreter.plan import (
    Aggregate,
    AllOf,
    AnyOf,
    Average,
    Comparison,
    Condition,
    Exists,
    Now,
    Operand,
    Part,
    Plan,
    Product,
    Related,
    Rollup,
    Scalar,
)

WORDING: dict[str, Any] = load_data(__package__, "wording.yaml")

_SUMMARY, _WORDS, _OPERANDS = WORDING["summary"], WORDING["words"], WORDING["operands"]
_ADJECTIVE = re.compile(r"([\w-]+(?:[ai]d|iv|bert))[oa]s?")
_SIMPLE_PATTERN = re.compile(r"(%?)((?:\\.|[^\\%_])*)(%?)", re.DOTALL)


def listing(items: Iterable[str], joint: str = "and") -> str:
    *others, last = [*items] or [""]
    return f"{', '.join(others)} {_WORDS[joint]} {last}" if others else last


def name_of(entry: Table | Column) -> str:
    return entry.synonyms[0] if entry.synonyms else spelled_out(entry.name).removesuffix(" em")


@lru_cache(maxsize=1_024)
def rows_of(table: Table) -> str:
    """ "Cartões", "faturas fechadas", "animais de estimação"."""
    if not table.synonyms:
        return name_of(table)
    head, *rest = re.split(r"(?= (?:de|do|da|em|no|na|por|para) )", table.label, maxsplit=1)
    return " ".join(map(plural, head.split())) + "".join(rest)


def agreeing(term: str, table: Table) -> str:
    """An adjective as it is said of the table's rows: "ativas" for "contas"."""
    adjective = _ADJECTIVE.fullmatch(term)
    noun_gender = gender(fold(name_of(table).split()[0]))
    if not (adjective and noun_gender):
        return term
    return adjective[1] + ("as" if noun_gender == "feminine" else "os")


def summarise(plan: Plan, catalog: Catalog) -> str:
    return upper_first(_Voice(catalog, catalog[plan.table]).plan(plan)) + "."


def prompt_for(plan: Plan, catalog: Catalog) -> str:
    return _Voice(catalog, catalog[plan.table], is_prompt=True).plan(plan)


def describe(
    condition: Condition, table: Table, catalog: Catalog, *, is_prompt: bool = False
) -> str:
    """Reads on from the table's name: "com tipo igual a VIRTUAL"."""
    return _Voice(catalog, table, is_prompt).condition(condition)


def operand_name(operand: Operand, table: Table, catalog: Catalog) -> str:
    return _Voice(catalog, table).operand(operand)


def role_of(link: Link) -> str:
    """What the rows at its far end are called."""
    if link.roles:
        return link.roles[0]
    key = next(iter(link.on if link.forward else link.on.values()))
    role = " ".join(word for word in spelled_out(key).split() if word not in ("id", "cod"))
    if link.hop.via is None:
        return name_of(link.target) if link.to_one else rows_of(link.target)
    return role if link.forward else _OPERANDS["role"].format(table=rows_of(link.target), role=role)


@dataclass(frozen=True)
class _Voice:
    catalog: Catalog
    table: Table
    is_prompt: bool = False
    """It leaves out the remarks that a request would not have."""

    def plan(self, plan: Plan) -> str:
        shown = listing(map(self.operand, plan.aggregates or plan.columns))
        kind = "distinct" if plan.distinct and shown else "columns" if shown else "rows"
        is_bare = self.is_prompt and not (shown or plan.where)
        text: str = _SUMMARY["every" if is_bare else kind].format(
            table=rows_of(self.table), columns=shown
        )
        if self.is_prompt and len(plan.columns) == 1 and not (plan.distinct or plan.order):
            text = _SUMMARY["each"].format(table=name_of(self.table), columns=shown)
        if plan.where:
            text += f" {self.condition(plan.where)}"
        elif not self.is_prompt:
            text += _SUMMARY["all"]
        ranked = [key.field for key in plan.order]
        extras = [each for each in plan.extras if each not in (*ranked, *plan.limit_per)]
        order = (
            _SUMMARY["down" if k.descending else "up"].format(column=self.operand(k.field))
            for k in plan.order
        )
        clauses = {
            "extras": listing(map(self.operand, extras)),
            "group": listing(self._keys(plan.group_by)),
            "having": plan.having and self.condition(plan.having),
            "order": listing(order),
            "shuffle": plan.shuffle is not None,
            "limit_one" if plan.limit == 1 else "limit": plan.limit,
            "limit_per": listing(self._keys(plan.limit_per)),
        }
        return text + "".join(_SUMMARY[name].format(said) for name, said in clauses.items() if said)

    def condition(self, condition: Condition) -> str:
        def nested(part: Condition) -> str:
            text = self.condition(part)
            return f"({text})" if isinstance(part, AllOf | AnyOf) else text

        match condition:
            case AllOf():
                return listing(map(nested, condition.all))
            case AnyOf():
                return f" {_WORDS['or']} ".join(map(nested, condition.any))
            case Exists():
                (link,) = self.catalog.follow(self.table, (condition.hop,))
                text: str = WORDING["related"]["none" if condition.negated else "some"]
                where = condition.where
                if _is_junction(link.target) and isinstance(where, Exists) and not where.negated:
                    (link,), where = self.catalog.follow(link.target, (where.hop,)), where.where
                return text.format(table=role_of(link)) + self._of(link.target)._aside(where)
            case _:
                return self._comparison(condition)

    def operand(self, operand: Operand) -> str:
        match operand:
            case str():
                return name_of(self.table[operand])
            case Related(path=path, column=name):
                link = self.catalog.follow(self.table, path)[-1]
                return f"{name_of(link.target[name])} de {role_of(link)}"
            case Part(part="time") if self.is_prompt:
                return self.operand(operand.of)
            case Part():
                return f"{WORDING['parts'][operand.part]} de {self.operand(operand.of)}"
            case Now(minutes_ahead=minutes):
                count, unit = (minutes, "minutes") if minutes % 60 else (minutes // 60, "hours")
                key = "ahead" if minutes > 0 else "ago" if minutes else "now"
                return str(_OPERANDS[key].format(count=abs(count), unit=_OPERANDS[unit]))
            case Product():
                return " × ".join(map(self.operand, operand.factors))
            case Average():
                name, within = self.operand(operand.average), operand.within
                key = "average_within" if within else "average"
                key = "average_among" if operand.where else key
                return str(_OPERANDS[key].format(column=name, key=within and self.operand(within)))
            case Rollup(path=path, total=total):
                link = self.catalog.follow(self.table, path)[-1]
                other = self._of(link.target)
                name = other.operand(total.model_copy(update={"where": None}))
                rows = rows_of(link.target) if link.to_one and not link.hop.via else role_of(link)
                return f"{name} de {rows}{other._aside(total.where)}"
            case Aggregate(function=function, field=field):
                key = function + "_column" * (function in ("count", "share") and field is not None)
                template = WORDING["functions"]["count_distinct" if operand.distinct else key]
                template = _WORDS["number"] if self.is_prompt and key == "count" else template
                return str(template.format(column=field and self.operand(field))) + self._aside(
                    operand.where
                )

    def _of(self, table: Table) -> "_Voice":
        return _Voice(self.catalog, table, self.is_prompt)

    def _aside(self, where: Condition | None) -> str:
        return f" ({self.condition(where)})" if where else ""

    def _keys(self, keys: tuple[Operand, ...]) -> list[str]:
        """A related row's id and its name are one key."""
        if not keys:
            return []
        links = [self.catalog.follow(self.table, k.path) for k in keys if isinstance(k, Related)]
        ids = {name for route in links for name in route[0].on}
        return [self.operand(key) for key in keys if key not in ids]

    def _comparison(self, test: Comparison) -> str:
        column, name = column_of(test.field, self.table, self.catalog), self.operand(test.field)
        if "LIKE" in test.operator:
            return _pattern(test, name)
        key: str = test.operator
        if key in ("=", "!=") and isinstance(test.value, bool):
            key = "true" if test.value == (key == "=") else "false"
        elif key in ("=", "!=") and test.value == "":
            key = "empty" if key == "=" else "filled"
        elif test.by_name and key == "=":
            key = "called" if self.is_prompt else "by_name"
        is_dated = column.type in TEMPORAL | {"time"} and key in WORDING["dates"]
        joint = {"IN": "or", "NOT IN": "nor"}.get(key, "and")
        values = listing((self._value(each, column, test.field) for each in test.values), joint)
        template = WORDING["dates" if is_dated else "comparisons"][key]
        return str(
            template.format(column=name, value=self.operand(test.other) if test.other else values)
        )

    def _value(self, value: Scalar, column: Column, field: Operand) -> str:
        if value == "":
            return str(_WORDS["empty"])
        if terms := column.values.get(str(value)):
            is_plain = self.is_prompt or fold(terms[0]) == fold(str(value))
            return terms[0] if is_plain else f"{terms[0]} ({value})"
        if isinstance(field, Part) and field.part == "weekday":
            return str(WORDING["weekdays"][(int(value) - 1) % 7])
        if column.type in TEMPORAL:
            return f"{date.fromisoformat(str(value)):%d/%m/%Y}"
        if isinstance(value, str | bool):
            return str(value) if column.type == "time" else f'"{value}"'
        is_id = column.type == "integer" and (
            "id" in spelled_out(column.name).split() or column.unique
        )
        return str(value) if is_id else write_number(value, money=column.type == "money")


def _is_junction(table: Table) -> bool:
    keys = {name for link in table.relationships for name in link.on}
    return len(table.relationships) == 2 and all(column.name in keys for column in table.columns)


def _pattern(test: Comparison, name: str) -> str:
    parts = _SIMPLE_PATTERN.fullmatch(str(test.value))
    template = WORDING["patterns"].get(f"{parts[1]}{{}}{parts[3]}") if parts else None
    text = re.sub(r"\\(.)", r"\1", parts[2]) if parts and template else test.value
    denial = _WORDS["not"] if test.operator == "NOT LIKE" else ""
    return str(
        (template or WORDING["patterns"]["other"]).format(column=name, denial=denial, value=text)
    )
