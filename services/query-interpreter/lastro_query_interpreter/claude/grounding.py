"""Whether Claude's plan says all that the prompt says, and only that."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date

from lastro_portuguese.data import load_data
from lastro_portuguese.stems import stem
from lastro_portuguese.text import words
from lastro_query_interpreter.catalog.model import Catalog, Table
from lastro_query_interpreter.catalog.operands import column_of
from lastro_query_interpreter.catalog.values import condition_of
from lastro_query_interpreter.claude.form import RequestForm
from lastro_query_interpreter.language.results import LearnedTerm, Refused
from lastro_query_interpreter.plan import Comparison, Plan, Related, tables_of, walk
from lastro_query_interpreter.terms.vocabulary import Edition

_NEVER_FILLER = frozenset(load_data(__package__, "words.yaml")["never_filler"])

_Meaning = tuple[str, set[str]]
"""A phrase of the catalog, and the columns that it is about."""


def fault_in(
    form: RequestForm, plan: Plan, prompt: str, refused: Refused, edition: Edition, today: date
) -> str | None:
    """The name of the first rule that the form breaks."""
    said = set(words(prompt))
    tested = _words_of([*(check.words for check in form.checks()), *form.shape.words])
    cited = tested | set(words(form.table_words))
    weighty = {word for word in said if word in _NEVER_FILLER or not word.isalpha()}
    catalog = edition.interpreter.catalog
    meanings = [m for t in tables_of(plan) for m in _meanings(catalog[t], edition.terms, today)]
    rules = {
        "not_understood": not form.not_understood,
        "asks_nothing": bool(form.replaces) or plan != Plan(table=plan.table),
        "invented_words": cited <= said and all(words(check.words) for check in form.checks()),
        "words_left_out": said <= cited | _words_of(form.filler),
        "operator_left_out": weighty <= tested,
        "unknown_term_left_out": set(words(refused.term or "")) <= cited,
        "known_term_left_out": _uses_every_phrase(plan, prompt, meanings),
        "invented_value": not _invents_text(plan, catalog, said),
    }
    return next((name for name, holds in rules.items() if not holds), None)


def disregarded(form: RequestForm, refused: Refused) -> list[str]:
    """The words that the grammar does not know and that Claude took for filler."""
    filler = _words_of(form.filler)
    return [word for word in refused.unknown_words if set(words(word)) & filler]


def _words_of(texts: Iterable[str]) -> set[str]:
    return {word for text in texts for word in words(text)}


def _spelled(text: str) -> str:
    return f" {' '.join(map(stem, words(text)))} "


def _meanings(table: Table, terms: Sequence[LearnedTerm], today: date) -> Iterator[_Meaning]:
    for column in table.columns:
        for phrase in (term for terms in column.values.values() for term in terms):
            yield phrase, {column.name}
        if column.type == "boolean":
            yield from ((phrase, {column.name}) for phrase in column.synonyms)
    for named in table.conditions:
        columns = _columns_tested(condition_of(named, table, today))
        yield from ((phrase, columns) for phrase in named.terms)
    for term in terms:
        if term.table == table.full_name:
            yield term.term, _columns_tested(term.where)


def _columns_tested(part: object) -> set[str]:
    fields = (node.field for node, _ in walk(part, "") if isinstance(node, Comparison))
    return {field.column if isinstance(field, Related) else str(field) for field in fields}


def _uses_every_phrase(plan: Plan, prompt: str, meanings: Sequence[_Meaning]) -> bool:
    """A phrase that the catalog defines must show in the plan, whatever Claude says it cited."""
    used = _columns_tested(plan) | {
        each for each in (*plan.columns, *plan.group_by) if isinstance(each, str)
    }
    spelled = _spelled(prompt)
    found = [(key, columns) for p, columns in meanings if (key := _spelled(p)) in spelled]
    honoured = [phrase for phrase, columns in found if columns <= used]
    return all(any(phrase in longer for longer in honoured) for phrase, _ in found)


def _invents_text(plan: Plan, catalog: Catalog, said: set[str]) -> bool:
    """A code is the catalog's, and any other text is the user's own."""
    return any(
        value not in column.values and not set(words(str(value))) <= said
        for test, table in walk(plan, plan.table)
        if isinstance(test, Comparison)
        if (column := column_of(test.field, catalog[table], catalog)).type == "text"
        for value in test.values
    )
