"""What has been read so far about one table: in the whole request, a bracket or a relationship."""

from dataclasses import dataclass, field

from lastro_query_interpreter.catalog.model import Column, Table
from lastro_query_interpreter.language.atom import Atom
from lastro_query_interpreter.language.cursor import Cursor
from lastro_query_interpreter.language.forms import is_adjective
from lastro_query_interpreter.language.grammar import LINKS
from lastro_query_interpreter.language.lexeme import Lexeme
from lastro_query_interpreter.language.lexicon import Lexicon
from lastro_query_interpreter.language.shaping import ShapeReader
from lastro_query_interpreter.language.vocabulary import Vocabulary
from lastro_query_interpreter.plan import Comparison, Condition

_MOST_ATOMS = 40


@dataclass
class Clause:
    cursor: Cursor
    vocabulary: Vocabulary
    lexicon: Lexicon
    shapes: ShapeReader | None
    """A related table has no say in the shape of the answer."""
    depth: int = 0
    atoms: list[Atom] = field(default_factory=list)
    lead: set[str] = field(default_factory=set)
    """The roles of the words since the last condition."""
    denial: tuple[str, Lexeme] | None = None
    """A "não" or "sem" that still waits for its condition, with its role."""
    recent: Column | None = None
    choosing: bool = True
    """Whether a bare column here is something to show, as it is before the table's name."""
    has_named_table: bool = False

    @property
    def table(self) -> Table:
        return self.lexicon.table

    def inner(self, lexicon: Lexicon, shapes: ShapeReader | None) -> "Clause":
        return Clause(
            self.cursor,
            self.vocabulary,
            lexicon,
            shapes,
            self.depth + 1,
            choosing=False,
            has_named_table=True,
        )

    def after(self, *roles: str) -> bool:
        return not self.lead.isdisjoint(roles)

    def add(self, condition: Condition, first: Lexeme, *, is_term: bool = False) -> bool:
        """Records the condition that began at `first`. Answers True, for rules to return."""
        if len(self.atoms) == _MOST_ATOMS:
            raise self.cursor.fail("too long")
        denial = self.denial[0] if self.denial else None
        said = self.cursor.said(first, self.cursor.peek(-1))
        is_noun = is_term and not self.after(*LINKS - {"article"}) and _is_noun(first, condition)
        self.atoms.append(Atom(condition, said, self.lead, denial, is_term, is_noun))
        self.has_named_table |= first.holds_table
        self.lead, self.denial, self.choosing = set(), None, False
        return True

    def refuse_denial(self) -> None:
        """For places that a "não" cannot reach across."""
        if self.denial:
            raise self.cursor.fail("unclear", self.denial[1])


def _is_noun(word: Lexeme, condition: Condition) -> bool:
    """A stored code, such as "black", describes the row whatever its ending."""
    is_code = isinstance(condition, Comparison) and str(condition.value).lower() == word.text
    return not (is_code or is_adjective(word.text) or word.text.endswith(("s", "l", "ico", "ica")))
