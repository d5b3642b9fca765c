"""What is said of one column: "acima de 800", "entre março e maio", "que contém 'Silva'"."""

import re
from datetime import date
from typing import cast

from lastro_query_interpreter.catalog.model import NUMERIC, TEMPORAL, Column
from lastro_query_interpreter.checks.algebra import negate
from lastro_query_interpreter.language.cursor import Cursor
from lastro_query_interpreter.language.grammar import LINKS
from lastro_query_interpreter.language.lexicon import Lexicon
from lastro_query_interpreter.language.operands import (
    Operand,
    is_roughly_ago,
    is_year,
    range_ends,
    read_code,
    read_operand,
)
from lastro_query_interpreter.language.strays import is_an_afterthought
from lastro_query_interpreter.language.texts import read_text
from lastro_query_interpreter.plan import Comparison, Condition, Operator, Scalar, any_of

CONTAINS = "%{}%"

_EXTREMES = {"maximo": "<=", "maxima": "<=", "minimo": ">=", "minima": ">="}
_SIGNS: dict[str, Operator] = {"zero": "=", "positive": ">", "negative": "<"}


def absent(column: Column) -> Comparison:
    if "" in column.values:
        return Comparison(field=column.name, operator="=", value="")
    return Comparison(field=column.name, operator="IS NULL")


def like(column: Column, shape: str, text: str) -> Comparison:
    escaped = re.sub(r"[\\%_]", r"\\\g<0>", text)
    return Comparison(field=column.name, operator="LIKE", value=shape.replace("{}", escaped))


class Predicate:
    """Reads one predicate from the cursor, and leaves it where it was if there is none."""

    def __init__(self, cursor: Cursor, lexicon: Lexicon, column: Column) -> None:
        self._cursor, self._lexicon, self._column = cursor, lexicon, column
        self._passed: set[str] = set()
        self.negated = False

    def read(self, *, warily: bool = False, operator: str | None = None) -> Condition | None:
        """The test, before `negated` is applied.

        `warily` is for a column that may be only something to show: in "o nome do cantor 'X'"
        it has no predicate.
        """
        cursor, start = self._cursor, self._cursor.at
        self._skip(tables=not warily)
        if self._column.type == "boolean":
            return self._truth(start)
        if not self._is_code() and cursor.accept("not"):
            self.negated = True
            self._skip()
        operator = operator or self._operator()
        if warily and operator is None and cursor.at > start and self._column.type == "text":
            cursor.at = start
            return None
        if (test := self._presence(operator) or self._range() or self._values(operator)) is None:
            cursor.at = start
        return test

    def _is_code(self) -> bool:
        start = self._cursor.at
        found = read_code(self._cursor, self._column)
        self._cursor.at = start
        return found is not None

    def _skip(self, *, tables: bool = False) -> None:
        """Passes links, and words that only say the column again: "no dia", "do aeroporto"."""
        cursor, column = self._cursor, self._column
        is_time = column in self._lexicon.times
        roles = [*LINKS, "piece", "only", *(("day", "event") if is_time else ("amount",))]
        if is_time and cursor.peek().text == "." and cursor.peek(-1).hits:
            cursor.take()  # "venc. em"
        while not (cursor.done or self._is_code()):
            lexeme = cursor.peek()
            if lexeme.number or lexeme.terms(self._lexicon.table):
                return
            names = {hit.meaning.column.name for hit in lexeme.columns(self._lexicon.table)}
            is_link = lexeme.plays(*roles) and (
                not names or column.name in names or lexeme.plays("day")
            )
            is_table = tables and lexeme.table is self._lexicon.table
            if not (is_link or is_table or (not lexeme.roles and self._repeats_column())):
                return
            self._passed.update(cursor.take().roles)

    def _repeats_column(self) -> bool:
        words = self._cursor.peek().words
        return all(word.root in self._lexicon.roots_of(self._column) for word in words)

    def _operator(self) -> str | None:
        cursor = self._cursor
        lexeme = cursor.peek()
        if scale := lexeme.roles.get("scale"):
            operator = ">" if scale.high else "<"
        elif lexeme.text in _EXTREMES and self._is_limit(cursor.past(ahead=1)):
            operator = _EXTREMES[lexeme.text]  # "preço máximo de 500"
        elif (operator := "=" if lexeme.plays("named") else lexeme.roles.get("operator", "")) == "":
            is_copula = lexeme.text == "e" and cursor.peek(1).kind in ("quoted", "digits")
            if is_copula or (lexeme.text == "e" and cursor.peek(1).plays("operator")):
                cursor.take()  # "é", typed without its accent
                return self._operator()
            return None
        cursor.take()
        self._skip()
        if operator == "=" and cursor.peek().plays("operator"):
            return self._operator()
        return operator

    def _is_limit(self, ahead: int) -> bool:
        """A number, and not a count of rows: "o preço máximo de 3 produtos"."""
        return bool(self._cursor.peek(ahead).number) and not self._cursor.peek(ahead + 1).table

    def _truth(self, start: int) -> Condition:
        """A boolean column says "true" by being named."""
        cursor = self._cursor
        operator = self._operator()
        denied = bool(cursor.accept("not"))
        self._skip()
        word = {"1": "true", "0": "false"}.get(cursor.peek().text) or cursor.peek().roles.get(
            "truth"
        )
        is_answer = denied and cursor.peek(-2).text == ":" and cursor.peek().kind in ("end", "mark")
        if operator in (None, "=", "!=") and (word or (denied and operator) or is_answer):
            cursor.at += bool(word)
            value = (word != "false") ^ denied ^ (operator == "!=")
        else:
            cursor.at, value = start, True
        return self._test("=", value)

    def _presence(self, operator: str | None) -> Condition | None:
        kind = self._cursor.peek().roles.get("presence")
        if kind is None or operator not in (None, "=", "!="):
            return None
        if kind in _SIGNS and self._column.type not in NUMERIC:
            return None
        self._cursor.take()
        if kind in _SIGNS:
            test = self._test(_SIGNS[kind], 0)
        elif kind == "null":
            test = Comparison(field=self._column.name, operator="IS NULL")
        elif kind == "empty" and self._column.type == "text":
            test = self._test("=", "")
        else:
            test = absent(self._column)
        return negate(test) if (kind == "filled") ^ (operator == "!=") else test

    def _range(self) -> Condition | None:
        """ "Entre A e B" or "de A a B"."""
        cursor, start = self._cursor, self._cursor.at
        opener = cursor.accept("between", "outside")
        # "Entre os" is otherwise a link: "entre os 100 e os 200".
        is_between = bool(opener) or any(
            cursor.peek(-n).text == "entre" for n in (1, 2) if cursor.peek(-n).plays("in")
        )
        is_open_to_range = not cursor.peek(-1).plays("operator") and not cursor.peek(-2).plays(
            "operator"
        )
        self._skip()
        low = self._operand() if is_between or is_open_to_range else None
        if low and cursor.peek().plays("to") and (is_between or cursor.peek().text != "e"):
            cursor.take()
            self._skip()
            if high := self._operand():
                self._inclusive()
                test = self._test("BETWEEN", range_ends(low, high))
                return negate(test) if opener and opener.plays("outside") else test
        cursor.at = start
        return None

    def _values(self, operator: str | None) -> Condition | None:
        cursor = self._cursor
        is_piece = operator is None and self._column.type == "text" and not self._column.values
        if is_piece and self._passed & {"with", "piece"} and cursor.peek().kind == "quoted":
            operator = CONTAINS
        if operator and "{}" in operator:
            return self._patterns(operator)
        if operator in ("=", "!=") and not cursor.peek(-1).plays("open") and cursor.accept("open"):
            listed = self._values(operator)  # "in (A, B)"
            return listed if cursor.accept("close") else None
        first = self._operand(any_word=operator in ("=", "!="))
        if first is None:
            return None
        if operator is None and (bound := self._bound()):
            return self._compare(bound, first)
        if operator not in (None, "=", "!="):
            closed = operator + "=" * (self._inclusive() and "=" not in operator)
            return self._compare(cast(Operator, closed), first)
        if cursor.peek(-2).text in ("uns", "umas") and self._column.type in NUMERIC:
            raise cursor.fail("unclear", cursor.peek(-2))  # "de uns 100 reais" is no exact value
        either = any_of(self._compare("=", operand) for operand in self._list_from(first))
        return negate(either) if operator == "!=" else either

    def _list_from(self, first: Operand) -> list[Operand]:
        cursor, operands = self._cursor, [first]
        while more := self._next_in_list():
            if is_an_afterthought(cursor, operands[-1].source):
                raise cursor.fail("unclear", more.source)
            operands.append(more)
        if any(o.source.period and o.source.period.yearless for o in operands) and any(
            is_year(o.source) for o in operands
        ):
            raise cursor.fail("unclear", operands[-1].source)  # "em 2027, em maio"
        return operands

    def _patterns(self, shape: str) -> Condition | None:
        cursor, tests = self._cursor, []
        while (text := read_text(cursor, any_word=True)) is not None:
            tests.append(like(self._column, shape, text))
            following = cursor.peek(1)
            is_name = following.is_unknown and following.words[0].proper
            is_joined = cursor.peek().plays("or", *["nor"] * self.negated)
            if not (is_joined and (is_name or following.kind in ("quoted", "digits", "code"))):
                break
            cursor.take()
        return any_of(tests) if tests else None

    def _operand(self, *, any_word: bool = False) -> Operand | None:
        return read_operand(self._cursor, self._lexicon, self._column, any_word=any_word)

    def _inclusive(self) -> bool:
        """Passes "inclusive", unless it opens something else: "inclusive as fechadas"."""
        cursor = self._cursor
        ahead = int(cursor.peek().plays("comma", "open"))
        following = cursor.peek(ahead + 1)
        if not (cursor.peek(ahead).plays("inclusive") and following.kind in ("end", "mark")):
            return False
        cursor.at += ahead + 1 + (cursor.peek().plays("open") and following.plays("close"))
        return True

    def _bound(self) -> Operator | None:
        """ "Ou mais", unless it opens another comparison: "ou mais de 500"."""
        cursor = self._cursor
        following = cursor.upcoming("day", ahead=1)
        if cursor.peek().plays("bound") and not (following.number or following.period):
            return cast(Operator, cursor.take().roles["bound"])
        return None

    def _next_in_list(self) -> Operand | None:
        """No row has two values in one column, so "1, 2 e 3" can only be alternatives.

        Terms are left for the sentence to join: "abertas e vencidas" is a contradiction.
        """
        cursor, start = self._cursor, self._cursor.at
        joint = cursor.accept("or", "comma", "and", *["nor"] * self.negated)
        is_courtesy = joint and joint.plays("comma") and cursor.peek().is_only_filler
        if (
            joint
            and not cursor.peek().plays("with", "that")
            and not (is_courtesy and not self._is_code())
        ):
            self._skip()
            is_term = cursor.peek().terms(self._lexicon.table) and not self._is_code()
            operand = None if is_term and not joint.plays("or", "nor") else self._operand()
            following = cursor.peek()
            starts_more = (
                following.plays("bound", "rows")
                or following.table
                or following.text in ("a", "ate")
            )
            has_own_column = (
                following.columns(self._lexicon.table)
                and not following.has_terms
                and not self._repeats_column()
            )
            if operand and not starts_more and not has_own_column:
                return operand
        cursor.at = start
        return None

    def _compare(self, operator: Operator, operand: Operand) -> Condition:
        is_endless = self._column.type in TEMPORAL and operand.low == str(date.min)
        if is_endless and operator != "=":
            raise self._cursor.fail("unclear", operand.source)
        if operator == "=" and is_roughly_ago(operand):
            raise self._cursor.fail("unclear", operand.source)
        if operator == "=" and operand.low != operand.high:
            ends = (operand.low, operand.high)
            return self._test("<=", operand.high) if is_endless else self._test("BETWEEN", ends)
        return self._test(operator, operand.high if operator in (">", "<=") else operand.low)

    def _test(self, operator: Operator, value: Scalar | tuple[Scalar, ...]) -> Comparison:
        return Comparison(field=self._column.name, operator=operator, value=value)
