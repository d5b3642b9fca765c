"""A failed reading in Portuguese, with suggestions that are known to work."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date
from itertools import chain, islice

from lastro_query_interpreter.catalog.inflection import is_participle
from lastro_query_interpreter.catalog.model import NUMERIC, Catalog, Table
from lastro_query_interpreter.language.failures import Unreadable
from lastro_query_interpreter.language.results import Refused
from lastro_query_interpreter.language.summary import (
    WORDING,
    agreeing,
    listing,
    name_of,
    prompt_for,
    rows_of,
)
from lastro_query_interpreter.plan import Plan, tables_of

_MOST_SUGGESTIONS = 3
_MOST_TRIED = 12
_MOST_NAMED = 8
_LONGEST_NAMED = 80


class Refuser:
    def __init__(
        self, catalog: Catalog, plan_of: Callable[[str, date | None], Plan | None]
    ) -> None:
        self._catalog, self._plan_of = catalog, plan_of
        self._examples: dict[str, tuple[str, ...]] = {}
        self._known = [rows_of(table) for table in catalog.tables[:_MOST_NAMED]]
        self._known += ["outras"] * (len(catalog.tables) > _MOST_NAMED)

    def refuse(self, failure: Unreadable, today: date | None = None) -> Refused:
        wording, table = WORDING["refusals"][failure.reason], failure.table
        words = tuple(word[:_LONGEST_NAMED] for word in dict.fromkeys(failure.words))[:_MOST_NAMED]
        offers = [prompt_for(plan, self._catalog) for plan in failure.offers]
        message = wording["message"].format(
            words=listing(f'"{word}"' for word in words),
            options=listing(failure.options[:_MOST_NAMED] or self._known),
            offers=listing(self._told_apart(offers, failure.offers), "or"),
            table=rows_of(table) if table else "",
            column=failure.column,
        )
        reread = (self._plan_of(offer, today) for offer in offers)
        working = [
            o
            for o, p in zip(offers, reread, strict=True)
            if p and prompt_for(p, self._catalog) == o
        ]
        is_unknown = wording.get("code", "").startswith("UNRECOGNIZED")
        return Refused(
            code=wording.get("code", "AMBIGUOUS_PROMPT"),
            message=message,
            suggestions=tuple(dict.fromkeys(working)) or self._suggestions(table),
            unknown_words=words if is_unknown else (),
            table=table.full_name if table else None,
            term=failure.term,
            unreadable=wording.get("retry", False),
        )

    def _told_apart(self, offers: list[str], plans: Sequence[Plan]) -> Iterator[str]:
        """Two readings may differ only in the tables that they pass through."""
        for offer, plan in zip(offers, plans, strict=True):
            tables = listing(rows_of(self._catalog[name]) for name in tables_of(plan)[1:-1])
            template = WORDING["operands"]["route"] if offers.count(offer) > 1 else "{offer}"
            yield template.format(offer=f"“{offer}”", tables=tables)

    def examples(self, table: Table) -> tuple[str, ...]:
        if table.full_name not in self._examples:
            tried = chain(islice(_examples(table), _MOST_TRIED), [f"10 {table.full_name}"])
            working = (prompt for prompt in tried if self._plan_of(prompt, None))
            self._examples[table.full_name] = tuple(islice(working, _MOST_SUGGESTIONS))
        return self._examples[table.full_name]

    def _suggestions(self, table: Table | None) -> tuple[str, ...]:
        if table:
            return self.examples(table)
        tables = self._catalog.tables[:_MOST_TRIED]
        return tuple(islice((e for t in tables for e in self.examples(t)[:1]), _MOST_SUGGESTIONS))


def _examples(table: Table) -> Iterator[str]:
    rows = rows_of(table)
    for column in (each for each in table.columns if not each.sensitive):
        terms = [term for code, terms in column.values.items() if code for term in terms or [code]]
        if adjective := next((t for t in terms if t.isalpha() and is_participle(t)), None):
            yield f"{rows} {agreeing(adjective, table)}"
        elif terms:
            yield f"{rows} com {name_of(column)} {terms[0]}"
        elif column.type in NUMERIC and (column.type == "money" or column.default):
            yield f"{rows} com {name_of(column)} acima de 100"
    yield f"quantidade de {rows}"
