"""The stages, in order: from a text to a plan that has yet to be checked."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date

from lastro_portuguese.text import compose
from lastro_query_interpreter.catalog.model import Table
from lastro_query_interpreter.language.clause import Clause
from lastro_query_interpreter.language.courtesy import polite_denials
from lastro_query_interpreter.language.cursor import Cursor
from lastro_query_interpreter.language.failures import Unreadable
from lastro_query_interpreter.language.grammar import Sentence
from lastro_query_interpreter.language.lexeme import Lexeme
from lastro_query_interpreter.language.parser import parse
from lastro_query_interpreter.language.purposes import purposes
from lastro_query_interpreter.language.results import Correction
from lastro_query_interpreter.language.scanning import Word, scan
from lastro_query_interpreter.language.shaping import ShapeReader
from lastro_query_interpreter.language.spacing import respace
from lastro_query_interpreter.language.spelling import mend, mend_grammar, mend_purposes
from lastro_query_interpreter.language.summary import agreeing, rows_of
from lastro_query_interpreter.language.tables import Mention, implied, mentions
from lastro_query_interpreter.language.tagging import Tagger
from lastro_query_interpreter.language.tickets import tickets
from lastro_query_interpreter.language.unknowns import (
    refuse_other_rows,
    unknown_phrases,
    with_unknown_words,
)
from lastro_query_interpreter.language.vocabulary import Vocabulary
from lastro_query_interpreter.language.writes import refuse_writes
from lastro_query_interpreter.plan import Comparison, Plan, leaves

_MOST_TABLES = 4


@dataclass(frozen=True)
class Reading:
    plan: Plan
    doubts: tuple[str, ...]
    corrections: tuple[Correction, ...]
    purposes: tuple[str, ...]
    learned: tuple[str, ...]


class Request:
    """A text whose tables are found and whose purposes are set aside. Raises Unreadable."""

    def __init__(
        self, text: str, vocabulary: Vocabulary, today: date, words: list[Word] | None = None
    ) -> None:
        self.text, self._vocabulary, self._today = compose(text), vocabulary, today
        sentence = Sentence(scan(self.text) if words is None else words)
        sentence, self._respaced = respace(sentence, vocabulary)
        sentence = mend(sentence, vocabulary.table_speller, vocabulary.knows_whole)
        self.sentence = mend_purposes(sentence, vocabulary.knows)
        self.named = mentions(self.sentence, vocabulary)
        self._purposes: list[Sentence] = []
        self._set_aside(purposes(self.sentence, self.named, vocabulary.fillers))
        self._set_aside(tickets(self.sentence, self.named, vocabulary))
        self._leave_out(polite_denials(self.sentence, self.named))
        refuse_writes(self.sentence, self.named, vocabulary)

    def read(self, table: Table | None = None) -> Reading:
        """As a request about `table`, or about the one that it names or implies."""
        if table:
            return self._read(table)
        if not self.named:
            return self._read_implied()
        if rivals := self.named[0].rivals:
            names = tuple(each.full_name for each in (self.named[0].table, *rivals))
            raise Unreadable("which table", self._said(self.named[0]), options=names)
        try:
            return self._read(self.named[0].table)
        except Unreadable:
            # "O país da companhia": the first name may be a column of the second.
            if len(self.named) > 1 and self._is_column_of(self.named[0], self.named[1].table):
                return self._read(self.named[1].table)
            raise

    def _set_aside(self, spans: list[range]) -> None:
        self._purposes += [Sentence(self.sentence.words[span.start : span.stop]) for span in spans]
        self._leave_out({n for span in spans for n in span})

    def _leave_out(self, places: set[int]) -> None:
        if places:
            words = enumerate(self.sentence.words)
            self.sentence = Sentence([word for n, word in words if n not in places])
            self.named = mentions(self.sentence, self._vocabulary)

    def _read(self, table: Table, *doubts: str) -> Reading:
        vocabulary = self._vocabulary
        others = {m.table.full_name: m.table for m in self.named if m.table is not table}
        tables = [table, *others.values()][:_MOST_TABLES]
        sentence = self.sentence
        for each in tables:
            sentence = mend(sentence, vocabulary.speller(each), self._is_known)
        sentence = mend_grammar(sentence, self._is_known)
        lexicons = [vocabulary.lexicon(each) for each in tables]
        named = self.named if sentence is self.sentence else mentions(sentence, vocabulary)
        lexemes = Tagger(lexicons, named, vocabulary.fillers, self._today).tag(sentence)
        cursor = Cursor(self.text, lexemes, self._today)
        shapes = ShapeReader(cursor, lexicons[0])
        try:
            where = parse(Clause(cursor, vocabulary, lexicons[0], shapes))
            plan = shapes.shape.plan(table.full_name, where)
            self._refuse_hidden_conditions(plan, table)
        except Unreadable as failure:
            raise with_unknown_words(failure, cursor, table) from None
        mended = [w for w in sentence.words if w.corrected and w.start not in cursor.verbatim]
        typos = (Correction(typed=w.raw, read_as=vocabulary.accented(w.text)) for w in mended)
        return Reading(
            plan,
            (*doubts, *cursor.doubts, *["purpose"] * len(self._purposes)),
            (*self._respaced, *typos),
            tuple(self.text[each.words[0].start : each.words[-1].end] for each in self._purposes),
            tuple(dict.fromkeys(cursor.learned)),
        )

    def _read_implied(self) -> Reading:
        vocabulary = self._vocabulary
        self.sentence = mend(self.sentence, vocabulary.owner_speller, vocabulary.knows)
        owners, places = implied(self.sentence, vocabulary)
        if len(owners) == 1:
            refuse_other_rows(self.sentence, places[0], vocabulary)
            try:
                return self._read(vocabulary.catalog[next(iter(owners))], "implied table")
            except Unreadable as failure:
                if failure.reason != "unknown":
                    raise
                raise Unreadable("unknown table", *failure.words) from None
        lexemes = Tagger([], [], vocabulary.fillers, self._today).tag(
            mend_grammar(self.sentence, vocabulary.knows)
        )
        known = {self.sentence.words[n].start for n in places}
        cursor = Cursor(
            self.text, [x for x in lexemes if x.words[0].start not in known], self._today
        )
        if unknown := list(unknown_phrases(cursor)):
            raise Unreadable("unknown table", *unknown)
        if foreign := [cursor.said(lexeme) for lexeme in cursor.lexemes if lexeme.plays("named")]:
            raise Unreadable("unknown table", *foreign)
        if not owners:
            raise Unreadable("vague")
        tables = [table for table in vocabulary.catalog.tables if table.full_name in owners]
        said = self.text[self.sentence.words[places[0]].start : self.sentence.words[places[-1]].end]
        question = Unreadable("which table", said, options=tuple(map(rows_of, tables)))
        question.rewordings = tuple(f"{rows_of(each)} {agreeing(said, each)}" for each in tables)
        raise question

    def _is_known(self, word: Word) -> bool:
        return word.corrected or self._vocabulary.knows(word) or self._vocabulary.knows_root(word)

    def _said(self, mention: Mention) -> str:
        words = self.sentence.words
        return self.text[words[mention.start].start : words[mention.end - 1].end]

    def _is_column_of(self, mention: Mention, table: Table) -> bool:
        hits = self._vocabulary.lexicon(table).index.match(self.sentence, mention.start)
        before = self._vocabulary.lexicon(table).index.match(
            self.sentence, max(mention.start - 2, 0)
        )
        return table is not mention.table and any(
            hit.end >= mention.end for hit in (*hits, *before)
        )

    def _refuse_hidden_conditions(self, plan: Plan, table: Table) -> None:
        """A term in a purpose may be a condition, unless the request settles its column."""
        settled = {test.field for test in leaves(plan.where) if isinstance(test, Comparison)}
        tagger = Tagger([self._vocabulary.lexicon(table)], [], set(), self._today)
        for purpose in self._purposes:
            for lexeme in tagger.tag(
                mend(purpose, self._vocabulary.speller(table), self._is_known)
            ):
                if not set(self._fields(lexeme, table)) <= settled:
                    raise Unreadable(
                        "purpose", self.text[lexeme.words[0].start : lexeme.words[-1].end]
                    )

    def _fields(self, lexeme: Lexeme, table: Table) -> Iterator[str]:
        for term in lexeme.terms(table):
            tests = leaves(term.meaning.condition(self._today))
            yield from (test.field for test in tests if isinstance(test, Comparison))
        columns = (hit.meaning.column for hit in lexeme.columns(table))
        yield from (column.name for column in columns if column.type == "boolean")
