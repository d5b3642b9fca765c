"""A failed reading in Portuguese, with suggestions that are known to work."""

from collections.abc import Callable, Iterator
from itertools import chain, islice

from lastro_query_interpreter.catalog.model import NUMERIC, Catalog, Table
from lastro_query_interpreter.language.failures import Unreadable
from lastro_query_interpreter.language.forms import is_participle
from lastro_query_interpreter.language.phrases import content
from lastro_query_interpreter.language.results import Refused
from lastro_query_interpreter.language.summary import WORDING, agreeing, listing, rows_of

_MOST_SUGGESTIONS = 3
_MOST_TRIED = 12
_MOST_NAMED = 8
_LONGEST_NAMED = 80
_LONGEST_TERM = 3


class Refuser:
    def __init__(self, catalog: Catalog, works: Callable[[str], bool]) -> None:
        self._catalog, self._works = catalog, works
        self._examples: dict[str, tuple[str, ...]] = {}
        self._known = [rows_of(table) for table in catalog.tables[:_MOST_NAMED]]
        self._known += ["outras"] * (len(catalog.tables) > _MOST_NAMED)

    def refuse(self, failure: Unreadable, *, suggest: bool = True) -> Refused:
        wording, table = WORDING["refusals"][failure.reason], failure.table
        words = tuple(word[:_LONGEST_NAMED] for word in dict.fromkeys(failure.words))[:_MOST_NAMED]
        joint = "or" if failure.reason.startswith("which") else "and"
        message = wording["message"].format(
            words=listing(f'"{word}"' for word in words),
            options=listing(failure.options[:_MOST_NAMED] or self._known, joint),
            table=rows_of(table) if table else "",
            column=failure.column,
        )
        is_unknown = "code" in wording and wording["code"].startswith("UNRECOGNIZED")
        return Refused(
            code=wording.get("code", "AMBIGUOUS_PROMPT"),
            message=message,
            suggestions=self._suggestions(failure) if suggest else (),
            unknown_words=words if is_unknown else (),
            table=table.full_name if table else None,
            term=words[0]
            if failure.is_teachable and len(content(words[0])) <= _LONGEST_TERM
            else None,
            unreadable=wording.get("retry", False),
        )

    def _suggestions(self, failure: Unreadable) -> tuple[str, ...]:
        """First the user's own request, mended; then examples."""
        mended = filter(self._works, failure.rewordings[:_MOST_SUGGESTIONS])
        if failure.table:
            examples: Iterator[str] = iter(self._examples_of(failure.table))
        else:
            tables = self._catalog.tables[:_MOST_TRIED]
            examples = (example for table in tables for example in self._examples_of(table)[:1])
        return tuple(dict.fromkeys(islice(chain(mended, examples), _MOST_SUGGESTIONS)))

    def _examples_of(self, table: Table) -> tuple[str, ...]:
        if table.full_name not in self._examples:
            working = filter(self._works, islice(_examples(table), _MOST_TRIED))
            found = tuple(islice(working, _MOST_SUGGESTIONS))
            self._examples[table.full_name] = found or tuple(
                filter(self._works, [f"10 {table.full_name}"])
            )
        return self._examples[table.full_name]


def _examples(table: Table) -> Iterator[str]:
    rows = rows_of(table)
    for column in table.columns:
        terms = [term for code, terms in column.values.items() if code for term in terms]
        if adjective := next(
            (term for term in terms if " " not in term and is_participle(term)), None
        ):
            yield f"{rows} {agreeing(adjective, table)}"
        elif terms:
            yield f"{rows} com {column.label} {terms[0]}"
        elif column.type in NUMERIC and column.synonyms and column.label != "id":
            yield f"{rows} com {column.label} acima de 100"
    yield f"quantidade de {rows}"
