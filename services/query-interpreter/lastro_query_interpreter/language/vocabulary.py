"""A whole catalog's words, indexed once. A table's own lexicon is built when it is first used."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property

from lastro_query_interpreter.catalog.model import Catalog, Table
from lastro_query_interpreter.language.forms import is_inflected, plural
from lastro_query_interpreter.language.lexicon import Lexicon, TermSense, senses, table_names
from lastro_query_interpreter.language.phrases import PhraseIndex, content
from lastro_query_interpreter.language.scanning import Word
from lastro_query_interpreter.language.spelling import Speller


class Vocabulary:
    def __init__(
        self, catalog: Catalog, learned: Sequence[tuple[str, str, TermSense]] = ()
    ) -> None:
        """Each of `learned` is a table's full name, a term and its sense."""
        self.catalog = catalog
        self.tables: PhraseIndex[Table] = PhraseIndex()
        self.owners: PhraseIndex[frozenset[str]] = PhraseIndex()
        """Each term and column name, with the tables that have it."""
        self.fillers = {word.keys[0] for phrase in catalog.fillers for word in content(phrase)}
        self._learned: dict[str, list[tuple[str, TermSense]]] = defaultdict(list)
        self._lexicons: dict[str, Lexicon] = {}
        self._spellers: dict[str, Speller] = {}
        for table_name, term, sense in learned:
            self._learned[table_name].append((term, sense))
        self._forms: set[str] = set()
        self._singulars: set[str] = set()
        self._roots: set[str] = set()
        self._jargon = {word.keys[1] for _, term, _ in learned for word in content(term)}
        self._spellings: dict[str, str] = {}
        self._index_tables()
        self._index_owners()

    def knows(self, word: Word) -> bool:
        return word.keys[1] in self._forms or word.keys[0] in self.fillers

    def knows_whole(self, word: Word) -> bool:
        """ "Faturs" has the form of "fatura", but a table's name must have its last vowel."""
        is_cut = word.keys[0] == word.keys[1] and word.keys[0] not in self._singulars
        return self.knows(word) and not (is_cut and word.keys[0] not in self.fillers)

    def spells(self, word: Word) -> bool:
        """The catalog has that very word, in either number or gender."""
        is_inflected_like = word.keys[1] in self._forms and word.keys[0].endswith(("a", "o"))
        return word.text in self._spellings or is_inflected_like

    def knows_root(self, word: Word) -> bool:
        """ "Vencem" is no typo where the catalog has "vence"."""
        return word.root in self._roots and is_inflected(word.text)

    def is_jargon(self, word: Word) -> bool:
        """The catalog writes it as an acronym or an identifier, or a gestor taught it."""
        return word.keys[1] in self._jargon

    def accented(self, text: str) -> str:
        """A folded word as the catalog spells it."""
        return self._spellings.get(text, text)

    def lexicon(self, table: Table) -> Lexicon:
        name = table.full_name
        if name not in self._lexicons:
            self._lexicons[name] = Lexicon(table, self._learned.get(name, ()))
        return self._lexicons[name]

    def speller(self, table: Table) -> Speller:
        if table.full_name not in self._spellers:
            self._spellers[table.full_name] = Speller.inflecting(self.lexicon(table).index.words)
        return self._spellers[table.full_name]

    @cached_property
    def table_speller(self) -> Speller:
        return Speller.inflecting(self.tables.words)

    @cached_property
    def owner_speller(self) -> Speller:
        return Speller.inflecting(self.owners.words)

    def _index_tables(self) -> None:
        for table in self.catalog.tables:
            for phrase in filter(None, map(content, sorted(table_names(table)))):
                self.tables.add(phrase, table)
                self._note(phrase)

    def _index_owners(self) -> None:
        owners: dict[tuple[str, ...], tuple[tuple[Word, ...], set[str]]] = {}
        for table in self.catalog.tables:
            learned = [content(term) for term, _ in self._learned.get(table.full_name, ())]
            for phrase in (*(phrase for phrase, _ in senses(table)), *learned):
                forms = tuple(word.keys[1] for word in phrase)
                owners.setdefault(forms, (phrase, set()))[1].add(table.full_name)
        for phrase, tables in owners.values():
            self.owners.add(phrase, frozenset(tables))
            self._note(phrase)

    def _note(self, phrase: tuple[Word, ...]) -> None:
        for word in phrase:
            self._forms.add(word.keys[1])
            self._singulars.add(word.keys[0])
            self._roots.add(word.root)
            if word.raw.isupper() or "_" in word.raw or word.raw[1:] != word.raw[1:].lower():
                self._jargon.add(word.keys[1])
            self._spellings.setdefault(word.text, word.raw.lower())
            self._spellings.setdefault(plural(word.text), plural(word.raw.lower()))
