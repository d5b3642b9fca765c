"""Whether Claude's plan says all that the prompt says, and only that."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date

from lastro_portuguese.data import load_data
from lastro_portuguese.dates import DATE_WORDS
from lastro_portuguese.numbers import NUMBER_WORDS
from lastro_portuguese.stems import stem
from lastro_portuguese.text import words
from lastro_query_interpreter.catalog.model import Catalog, Column, Table
from lastro_query_interpreter.catalog.operands import column_of
from lastro_query_interpreter.catalog.values import condition_of
from lastro_query_interpreter.claude.form import Check, RequestForm
from lastro_query_interpreter.language.results import LearnedTerm, Refused
from lastro_query_interpreter.plan import Comparison, Plan, Related, Scalar, tables_of, walk
from lastro_query_interpreter.terms.vocabulary import Edition

_NEVER_FILLER = frozenset(load_data(__package__, "words.yaml")["never_filler"])
_FIGURES = DATE_WORDS | NUMBER_WORDS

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


def is_a_guess(
    form: RequestForm, plan: Plan, prompt: str, refused: Refused, edition: Edition, today: date
) -> bool:
    """Whether it gives a word a meaning that neither the catalog nor a gestor did."""
    catalog, said = edition.interpreter.catalog, set(words(prompt))
    terms = edition.interpreter.terms_in(prompt, today)
    named = {code for table, test in terms for code in _codes(test, table, catalog)}
    is_unnamed = any(
        (column, value) not in named and not (value and set(words(str(value))) <= said)
        for column, value in _codes(plan, plan.table, catalog)
    )
    unknown = _words_of(refused.unknown_words)
    return bool(refused.term) or is_unnamed or any(_defines(c, unknown) for c in form.checks())


def _codes(part: object, table: str, catalog: Catalog) -> Iterator[tuple[Column, Scalar]]:
    for test, owner in walk(part, table):
        if isinstance(test, Comparison):
            column = column_of(test.field, catalog[owner], catalog)
            if column.type == "boolean" or column.values:
                yield from ((column, value) for value in test.values)


def _defines(check: Check, unknown: set[str]) -> bool:
    """An unknown word may lead to a figure, or be the text sought. Alone, it is jargon."""
    cited = set(words(check.words))
    has_figure = cited & _FIGURES or not all(word.isalpha() for word in cited)
    return bool(cited & unknown - _words_of(check.constants)) and not has_figure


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
