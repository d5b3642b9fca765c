"""Stage 6: lexemes to conditions. Every lexeme is taken by a rule, or the reading fails on it."""

from collections.abc import Callable

from lastro_query_interpreter.catalog.model import NUMERIC, TEMPORAL, Column
from lastro_query_interpreter.checks.algebra import negate
from lastro_query_interpreter.language.comparisons import CONTAINS, Predicate, absent, like
from lastro_query_interpreter.language.cursor import Cursor
from lastro_query_interpreter.language.forms import is_finite_past, is_participle
from lastro_query_interpreter.language.grammar import IDLE, LINKS
from lastro_query_interpreter.language.lexicon import Lexicon, is_identifier
from lastro_query_interpreter.language.logic import Atom, combine
from lastro_query_interpreter.language.operands import read_text
from lastro_query_interpreter.language.phrases import Closeness
from lastro_query_interpreter.language.shape import ShapeReader, column_of
from lastro_query_interpreter.language.subjects import (
    belongs_inside,
    column_after_number,
    column_for_value,
)
from lastro_query_interpreter.language.tagging import Lexeme
from lastro_query_interpreter.language.vocabulary import Vocabulary
from lastro_query_interpreter.plan import Comparison, Condition, Exists, all_of

_DENIALS = ("not", "without", "nor", "except")
_MOST_NESTING = 6
_MOST_ATOMS = 40


class Clause:
    """Reads what is said about one table: the whole request, a bracket, or a related table."""

    def __init__(
        self,
        cursor: Cursor,
        vocabulary: Vocabulary,
        lexicon: Lexicon,
        shapes: ShapeReader | None,
        depth: int = 0,
    ) -> None:
        self._cursor, self._vocabulary, self._lexicon = cursor, vocabulary, lexicon
        self._table, self._shapes, self._depth = lexicon.table, shapes, depth
        self._atoms: list[Atom] = []
        self._lead: set[str] = set()
        self._denial: tuple[str, Lexeme] | None = None
        self._recent: Column | None = None
        self._choosing = depth == 0
        """Whether a bare column here is something to show, as it is before the table's name."""
        self._has_named_table = depth > 0

    def read(self, goes_on: Callable[[], bool] = lambda: True) -> Condition | None:
        cursor = self._cursor
        rules = (
            self._plain_link, self._shape, self._column, self._term, self._table_name,
            self._related_table, self._name_after_value, self._value, self._name, self._deny,
            self._bracket, self._idle_word,
        )  # fmt: skip
        if self._depth > _MOST_NESTING:
            raise cursor.fail("too long")
        while not cursor.done and goes_on():
            if not any(rule() for rule in rules):
                raise cursor.fail("unknown" if cursor.peek().is_foreign else "unclear")
        if self._denial:
            raise cursor.fail("unclear", self._denial[1])
        if "or" in self._lead and self._atoms:
            raise cursor.fail("unclear", next(x for x in reversed(cursor.lexemes) if x.plays("or")))
        return combine(self._atoms, self._table)

    def _add(
        self, condition: Condition, first: Lexeme, *, is_term: bool = False, denied: bool = False
    ) -> bool:
        denial = self._denial[0] if self._denial else None
        if denied and denial:
            raise self._cursor.fail("unclear", first)
        if len(self._atoms) == _MOST_ATOMS:
            raise self._cursor.fail("too long")
        said = self._cursor.said(first, self._cursor.peek(-1))
        self._atoms.append(Atom(condition, said, self._lead, "not" if denied else denial, is_term))
        self._has_named_table |= first.holds_table
        self._lead, self._denial, self._choosing = set(), None, False
        return True

    def _plain_link(self) -> bool:
        lexeme = self._cursor.peek()
        if not lexeme.plays(*LINKS) or lexeme.number or lexeme.hits or lexeme.table:
            return False
        self._lead.update(role for role in self._cursor.take().roles if role in LINKS)
        if lexeme.plays("with", "that") and (
            self._has_named_table or self._atoms or lexeme.text == "com"
        ):
            self._choosing = False
        return True

    def _shape(self) -> bool:
        shapes, lexeme = self._shapes, self._cursor.peek()
        if shapes is None or not (lexeme.roles or lexeme.number or lexeme.text == "limite"):
            return False
        may_limit = (
            not self._has_named_table
            or lexeme.plays("first", "limit", "operator")
            or not self._lead & {"of", "with", "in"}
        )
        found = (
            (may_limit and shapes.limit())
            or shapes.count()
            or (self._choosing and shapes.aggregate())
            or shapes.order()
            or shapes.superlative()
        )
        if found and self._denial:
            raise self._cursor.fail("unclear", self._denial[1])
        return found

    def _column(self) -> bool:
        cursor, lexeme = self._cursor, self._cursor.peek()
        column = column_of(cursor, lexeme, self._lexicon) if lexeme.hits else None
        if column is None or (lexeme.kind == "quoted" and not cursor.peek(1).plays("operator")):
            return False
        if lexeme.table is self._table and not self._has_named_table and column.type != "text":
            return False
        start, terms = cursor.at, lexeme.terms(self._table)
        is_loose = lexeme.columns(self._table)[0].closeness == Closeness.ROOT
        if terms and is_loose and column.type not in TEMPORAL:
            return False
        cursor.take()
        if self._introduces_term(column) and not terms and not lexeme.table:
            self._recent = column
            self._lead.add("column")
            return True
        warily = (self._choosing and not self._lead & {"by", "in"}) or lexeme.table is not None
        is_shown_name = (
            self._choosing and lexeme.holds_table and not lexeme.table and column.type == "text"
        )
        predicate = Predicate(cursor, self._lexicon, column)
        is_compared = cursor.upcoming().plays("operator")
        test = None if is_shown_name and not is_compared else predicate.read(warily=warily)
        if test is None:
            if terms or lexeme.table or not self._bare_column(lexeme, column):
                cursor.at = start
                return False
            return True
        if terms and is_loose and is_participle(lexeme.text):
            # "Vencidas em março" says both that they are overdue and when they fell due.
            test = all_of([terms[0].meaning.condition(cursor.today), test])
        cursor.doubts += ["inflection"] * is_loose
        self._recent = column
        self._pass_repeated(column)
        return self._add(test, lexeme, denied=predicate.negated, is_term=column.type == "boolean")

    def _introduces_term(self, column: Column) -> bool:
        """ "Status" in "com status de nova": the term that follows says it all."""
        cursor = self._cursor
        ahead = cursor.past("not", "named")
        if cursor.peek(ahead).roles.get("operator") in ("=", "!=") or (
            cursor.peek(ahead).text == "e" and not self._choosing
        ):
            ahead = cursor.past(ahead=ahead + 1)
        terms = cursor.peek(ahead).terms(self._table)
        if (
            not terms
            or column.type == "boolean"
            or (
                cursor.peek(ahead).columns(self._table)
                and cursor.peek(ahead).kind != "quoted"
                and not any(h.meaning.column == column.name for h in terms)
            )
        ):
            return False
        if self._choosing and "of" in cursor.peek().roles and not self._lead & {"in", "by"}:
            return False
        is_own = any(hit.meaning.column == column.name for hit in terms)
        is_named = any(hit.meaning.column is None for hit in terms) and bool(column.values)
        if is_own and column.open:
            return False
        return is_own or (
            cursor.peek(ahead).kind != "quoted" and (is_named or cursor.peek(-1).plays("aspect"))
        )

    def _bare_column(self, lexeme: Lexeme, column: Column) -> bool:
        """A column with no value is shown, grouped or sorted by, or asked to be present."""
        cursor, shapes = self._cursor, self._shapes
        following = cursor.upcoming("field")
        if shapes and not self._denial:
            if "per" in self._lead or ("by" in self._lead and shapes.shape.aggregates):
                shapes.shape.group_by.append(column.name)
                self._lead -= {"by"}
                return True
            is_listed = cursor.peek().plays("of", "and", "comma") and not self._lead & {"of", "by"}
            if self._choosing and (not lexeme.is_person or is_listed or "shown" in self._lead):
                if not (cursor.peek().plays("scale") and shapes.superlative(column)):
                    shapes.show(column)
                self._lead = {"shown"}
                self._has_named_table |= lexeme.holds_table
                return True
            ahead = cursor.past()
            if cursor.peek(ahead).plays("scale", "function"):
                cursor.at += ahead
                return shapes.superlative(column)
        is_asked = "with" in self._lead or (self._denial and self._denial[0] in ("without", "nor"))
        goes_on = following.is_unknown or following.plays("operator", "between") or following.number
        if (
            not is_asked
            or goes_on
            or (lexeme.is_person and following.hits)
            or following.kind == "quoted"
        ):
            return False
        if column.type in NUMERIC and not is_identifier(column):
            raise cursor.fail("zero or missing", lexeme)
        return self._add(negate(absent(column)), lexeme)

    def _pass_repeated(self, column: Column) -> None:
        """The end of "20 anos de idade" or "4 ou mais cilindros"."""
        cursor = self._cursor
        ahead = int(cursor.peek().text in ("de", "em", "como"))
        hits = cursor.peek(ahead).columns(self._table)
        following = cursor.upcoming(ahead=ahead + 1)
        has_value = following.number or following.period or following.plays("operator", "between")
        if (
            column.type in NUMERIC
            and not has_value
            and any(h.meaning.column is column for h in hits)
        ):
            cursor.at += ahead + 1

    def _term(self) -> bool:
        cursor, lexeme = self._cursor, self._cursor.peek()
        hits = lexeme.terms(self._table)
        if not hits or lexeme.table is self._table:
            return False
        columns = lexeme.columns(self._table)
        if (
            hits[0].closeness == Closeness.ROOT
            and columns
            and columns[0].closeness > Closeness.ROOT
        ):
            return False  # "vencimento" is the date, and never "vencida"
        after = (
            column_of(cursor, cursor.peek(2), self._lexicon)
            if cursor.peek(1).text == "como"
            else None
        )
        if after and any(hit.meaning.column == after.name for hit in hits):
            self._recent = after
        else:
            after = None
        own = [hit for hit in hits if self._recent and hit.meaning.column == self._recent.name]
        hits = own if own and (after or self._lead & {"column", "or", "comma", "nor"}) else hits
        meanings = {hit.meaning.condition(cursor.today) for hit in hits}
        if len(meanings) > 1:
            names = dict.fromkeys(hit.meaning.column for hit in hits)
            raise cursor.fail("which column", lexeme, *(self._table[n].label for n in names if n))
        if (
            cursor.peek(-1).is_person
            and hits[0].meaning.column is None
            and is_finite_past(lexeme.text)
        ):
            raise cursor.fail("unclear", cursor.peek(-1))  # "que o cliente bloqueou" says who did
        cursor.doubts += ["inflection"] * (hits[0].closeness == Closeness.ROOT)
        cursor.learned += filter(None, [hits[0].meaning.learned])
        cursor.at += 3 if after else 1
        if "column" in self._lead:
            self._lead -= {"and"} if cursor.peek(-2).text == "e" and cursor.peek(-3).hits else set()
        was_choosing = self._choosing and not self._has_named_table
        self._add(meanings.pop(), lexeme, is_term=True)
        self._choosing = was_choosing and cursor.peek().plays("comma")
        return True

    def _table_name(self) -> bool:
        cursor, lexeme = self._cursor, self._cursor.peek()
        if lexeme.table is not self._table:
            return False
        if (
            self._denial
            and self._denial[0] != "except"
            and not (self._has_named_table and "be" in self._lead)
        ):
            raise cursor.fail("unclear", self._denial[1])  # "não tem cartão roubado?" asks for one
        if "per" in self._lead:
            if self._shapes and self._shapes.shape.aggregates:
                raise cursor.fail("unclear")
            self._lead.remove("per")
        cursor.take()
        self._lead = (
            self._lead & {"and", "or", "comma", "stop", "article", "but"} if self._atoms else set()
        ) | {"table"}
        self._has_named_table, self._choosing = True, False
        return True

    def _related_table(self) -> bool:
        cursor, noun = self._cursor, self._cursor.peek()
        if noun.table is None:
            return False
        if noun.table.full_name not in self._vocabulary.catalog.joins(self._table.full_name):
            raise cursor.fail("unrelated")
        last = self._atoms[-1] if self._atoms else None
        goes_on = (
            last
            and isinstance(last.condition, Exists)
            and not last.denial
            and self._lead & {"and", "or"}
        )
        is_linked = self._lead & {"with", "of", "in", "by"} or self._denial or goes_on
        if not is_linked or not self._has_named_table or "per" in self._lead:
            raise cursor.fail("two tables")
        cursor.take()
        inner = self._vocabulary.lexicon(noun.table)
        clause = Clause(cursor, self._vocabulary, inner, None, self._depth + 1)
        clause._lead.add("table")
        where = clause.read(lambda: belongs_inside(cursor, noun, inner, self._lexicon))
        if where is None and cursor.upcoming().plays("scale", "function"):
            raise cursor.fail("unclear", cursor.upcoming())
        if where is None and self._lead & {"with", "of", "in", "by"} == {"of"} and not self._denial:
            if cursor.upcoming().table:
                raise cursor.fail("scope", cursor.upcoming())
            return True  # "faturas de cartão" describes, and does not select
        return self._add(Exists(exists=noun.table.full_name, where=where), noun)

    def _name_after_value(self) -> bool:
        """ "Tem 'Silva' no nome", "com Recife como destino"."""
        cursor, first, start = self._cursor, self._cursor.peek(), self._cursor.at
        shape = first.roles.get("operator", "")
        if "{}" in shape or first.plays("piece"):
            cursor.take()
            cursor.skip_links("piece")
        text = read_text(cursor, any_word=cursor.at > start) if not cursor.peek().number else None
        link = cursor.peek()
        if text is not None and link.text in ("como", "em", "no", "na", "nos", "nas"):
            cursor.skip_links("own", "field")
            column = column_of(cursor, cursor.peek(), self._lexicon)
            if (
                column
                and column.type == "text"
                and not cursor.peek().table
                and cursor.upcoming(ahead=1).kind != "quoted"
            ):
                cursor.take()
                if link.text == "como":
                    return self._add(Comparison(field=column.name, operator="=", value=text), first)
                return self._add(like(column, shape if "{}" in shape else CONTAINS, text), first)
        cursor.at = start
        return False

    def _value(self) -> bool:
        """A comparison that names no column first: "acima de 800", "com 4 cilindros"."""
        cursor, first = self._cursor, self._cursor.peek()
        if not (
            first.number
            or first.period
            or first.plays("operator", "between", "scale", "day", "amount")
        ):
            return False
        ahead = cursor.past("operator", "between", "scale", "day", "amount")
        value = cursor.peek(ahead)
        if not (value.number or value.period):
            return self._compared_term() or self._pattern_on_recent()
        if value.number and (cursor.peek(ahead + 1).table or cursor.peek(ahead + 1).plays("rows")):
            if first.roles.get("operator") == ">=" and value.number.value == 1:
                cursor.at += ahead + 1  # "pelo menos uma fatura"
                return True
            if not column_after_number(cursor, self._lexicon, ahead):
                raise cursor.fail("unclear", value)
        is_chained = self._atoms and self._recent and self._recent.name in self._atoms[-1].subject
        column = column_for_value(
            cursor, self._lexicon, self._recent if is_chained else None, self._lead
        )
        test = Predicate(cursor, self._lexicon, column).read() if column else None
        if column is None or test is None:
            following = cursor.peek(ahead + 1)
            if following.is_unknown:
                raise cursor.fail("unknown", following)
            raise cursor.fail("no column", value)
        self._recent = column
        self._pass_repeated(column)
        return self._add(test, first)

    def _compared_term(self) -> bool:
        """ "Igual a" adds nothing to a term, and "diferente de" denies it."""
        cursor = self._cursor
        operator = cursor.peek().roles.get("operator")
        if operator not in ("=", "!=") or not cursor.upcoming(ahead=1).terms(self._table):
            return False
        if operator == "!=":
            if self._denial:
                raise cursor.fail("unclear")
            self._denial = ("except" if "column" in self._lead else "not", cursor.peek())
            self._lead.add("different")
        cursor.take()
        return True

    def _pattern_on_recent(self) -> bool:
        """The second half of "nome começa com A e termina com Z"."""
        cursor, first = self._cursor, self._cursor.peek()
        is_pattern = "{}" in first.roles.get("operator", "")
        column = self._recent if self._lead & {"and", "or", "nor"} else None
        test = Predicate(cursor, self._lexicon, column).read() if is_pattern and column else None
        return test is not None and self._add(test, first)

    def _name(self) -> bool:
        """A row called by its name: "o museu 'Plaza'", "o cantor chamado Joe"."""
        cursor, first = self._cursor, self._cursor.peek()
        is_beside = cursor.peek(-1).table is self._table
        is_owner = (
            "shown" in self._lead and not self._has_named_table and not self._lead & {"in", "by"}
        )
        if not (first.plays("named") or is_beside or is_owner) or (
            first.roles and not first.plays("named")
        ):
            return False
        column = self._lexicon.name()
        raw = first.words[0].raw
        if first.kind == "digits":
            column = self._lexicon.named("id") if is_beside and self._depth == 0 else None
        elif (raw.isupper() and len(raw) <= 4) or first.kind == "code":
            column = self._lexicon.named("código", "sigla")
        if column is None or first.period:
            return False
        test = Predicate(cursor, self._lexicon, column).read()
        cursor.doubts += ["implied column"] * (test is not None)
        return test is not None and self._add(test, first)

    def _deny(self) -> bool:
        cursor, lexeme = self._cursor, self._cursor.peek()
        role = next((role for role in _DENIALS if role in lexeme.roles), None)
        if lexeme.plays("none"):
            is_echo = self._denial or (self._atoms and self._atoms[-1].denial and not self._lead)
            role = None if is_echo else "without"
            if is_echo:
                cursor.take()
                return True
        if role is None:
            return False
        if self._denial and not (role == "nor" and self._denial[0] in ("not", "without")):
            raise cursor.fail("unclear")
        if role == "nor":
            self._lead |= {"and", "nor"}
        self._lead -= {"be", "with"}
        self._lead |= {"except"} if role == "except" else set()
        self._denial, self._choosing = (role, cursor.take()), False
        return True

    def _bracket(self) -> bool:
        cursor, first = self._cursor, self._cursor.peek()
        if not first.plays("open"):
            return False
        cursor.take()
        clause = Clause(cursor, self._vocabulary, self._lexicon, self._shapes, self._depth + 1)
        clause._recent = self._recent
        inside = clause.read(lambda: not cursor.peek().plays("close"))
        if not cursor.accept("close"):
            raise cursor.fail("unclear", first)
        return inside is None or self._add(inside, first)

    def _idle_word(self) -> bool:
        cursor, lexeme = self._cursor, self._cursor.peek()
        if lexeme.plays("and", "or", "comma", "stop"):
            return self._joint()
        following = cursor.upcoming("not", "operator", "and", ahead=1)
        is_idle = (
            lexeme.plays(*IDLE, "per", "distinct")
            or (lexeme.is_person and not ("by" in self._lead and self._atoms))
            or (lexeme.plays("aspect") and bool(following.terms(self._table)))
            or (
                lexeme.plays("event")
                and bool(
                    following.number
                    or following.period
                    or following.plays("day", "between")
                    or following.hits
                )
            )
        )
        is_predicate = (
            lexeme.plays("ask") and cursor.peek(-1).text == "que" and self._has_named_table
        )
        if not is_idle or (
            is_predicate and not lexeme.text.startswith(("exist", "ha", "temos", "precis"))
        ):
            return False
        if self._denial and lexeme.plays("ask", "only", "filler") and not lexeme.plays("article"):
            raise cursor.fail("unclear", self._denial[1])  # "não precisa ser black"
        if self._shapes and lexeme.plays("distinct"):
            self._shapes.shape.distinct = True
        if self._depth == 0 and (
            lexeme.plays("ask", "own")
            or (
                lexeme.plays("only", "field")
                and not self._lead & {"with", "that"}
                and not self._denial
            )
        ):
            self._choosing = lexeme.plays("ask", "own") or self._choosing or lexeme.plays("only")
        self._lead.update(role for role in cursor.take().roles if role in ("per", "event"))
        self._lead.update(["filler"] if is_participle(lexeme.text) else [])
        return True

    def _joint(self) -> bool:
        lexeme = self._cursor.peek()
        role = next(role for role in ("or", "and", "comma", "stop") if role in lexeme.roles)
        if self._denial and not ("column" in self._lead and lexeme.text == "e"):
            raise self._cursor.fail("unclear", self._denial[1])  # "black não, só platinum"
        if role == "or" and (not self._atoms or self._lead & {"that", "and"}):
            if "with" in self._lead and self._cursor.peek(1).plays("without"):
                raise self._cursor.fail("unclear")
            role = "either"
        elif role == "or" and "with" in self._lead:
            raise self._cursor.fail("unclear")  # "com ou sem"
        self._lead = (self._lead - {"by", "with", "of", "in", "be"}) | {role}
        self._lead |= {"but"} if lexeme.text in ("mas", "porem", "so") else set()
        self._cursor.take()
        return True
