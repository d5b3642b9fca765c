"""What a request wants back: columns, counts and sums, order and how many rows."""

from dataclasses import dataclass, field

from lastro_query_interpreter.catalog.model import NUMERIC, TEMPORAL, Column
from lastro_query_interpreter.language.cursor import Cursor
from lastro_query_interpreter.language.lexeme import Lexeme
from lastro_query_interpreter.language.lexicon import Lexicon, is_identifier
from lastro_query_interpreter.language.naming import column_of, scale_column
from lastro_query_interpreter.language.phrases import Closeness, content
from lastro_query_interpreter.plan import Aggregate, Condition, Function, Order, Plan


@dataclass
class Shape:
    columns: list[str] = field(default_factory=list)
    aggregates: list[Aggregate] = field(default_factory=list)
    group_by: list[str] = field(default_factory=list)
    order: list[Order] = field(default_factory=list)
    distinct: bool = False
    limit: int | None = None
    wants_one: bool = False
    """A superlative in the singular: "a fatura mais cara"."""

    def plan(self, table: str, where: Condition | None) -> Plan:
        columns = [name for name in self.columns if name not in self.group_by]
        return Plan(
            table=table,
            where=where,
            columns=tuple(dict.fromkeys(columns)),
            distinct=self.distinct and bool(columns),
            aggregates=tuple(dict.fromkeys(self.aggregates)),
            group_by=tuple(dict.fromkeys(self.group_by)),
            order=tuple(self.order),
            limit=1 if self.limit is None and self.wants_one else self.limit,
        )


class ShapeReader:
    """Each rule moves the cursor and answers True, or leaves it and answers False."""

    def __init__(self, cursor: Cursor, lexicon: Lexicon) -> None:
        self._cursor, self._lexicon = cursor, lexicon
        self.shape = Shape()

    def limit(self) -> bool:
        """ "10 cartões", "os 5 primeiros", "top 3", "no máximo 20 linhas"."""
        cursor = self._cursor
        opener = cursor.peek()
        is_announced = opener.plays("first", "limit") or (
            opener.text == "limite" and not opener.hits
        )
        is_capped = opener.roles.get("operator") in ("<=", "=")
        ahead = int(is_announced or is_capped)
        number = cursor.peek(ahead).number
        if number is None or number.money or number.value % 1 or self.shape.limit is not None:
            return False
        if cursor.peek(ahead).kind == "code":
            return False  # "a 2ª fatura" is not two of them
        counted = cursor.peek(ahead + 1)
        counts_rows = counted.plays("rows", "first") or counted.table is self._lexicon.table
        counts_rows = (
            counts_rows or counted.plays("scale") or counted.text in ("maiores", "menores")
        )
        is_alone = counted.kind in ("end", "mark") or counted.plays("again", "filler")
        if not (is_announced or counts_rows or (is_alone and self._follows_request())):
            return False
        self.shape.limit = int(number.value)
        cursor.at += ahead + 1 + counted.plays("first")
        return True

    def count(self) -> bool:
        cursor = self._cursor
        counted = cursor.upcoming("distinct", "count", "field", ahead=1)
        is_total = cursor.peek().text == "total" and counted.table is self._lexicon.table
        if not (cursor.peek().plays("count") or is_total) or (
            cursor.peek().hits and not counted.table
        ):
            return False
        cursor.take()
        column = (
            None
            if counted.table or (counted.holds_table and not counted.hits)
            else self._plain_column(counted)
        )
        if column is None or column.type == "boolean":
            self.shape.aggregates.append(Aggregate(function="count"))
            return True
        cursor.skip_links("distinct", "count", "field")
        cursor.take()
        if (
            column.type in NUMERIC
            and not is_identifier(column)
            and not cursor.peek().plays("distinct")
        ):
            self.shape.columns.append(column.name)  # "quantos cilindros tem"
        else:
            self.shape.aggregates.append(
                Aggregate(function="count", field=column.name, distinct=True)
            )
        return True

    def aggregate(self) -> bool:
        """ "A média e o máximo da idade", "a soma das faturas"."""
        cursor, start = self._cursor, self._cursor.at
        cursor.at += (
            cursor.peek().plays("amount")
            and cursor.peek(1).plays("function")
            and not cursor.peek().hits
        )
        functions = self._functions()
        if not functions:
            cursor.at = start
            return False
        cursor.skip_links("amount")
        column = self._plain_column(cursor.peek())
        if column and not cursor.peek().table:
            cursor.take()
            functions += self._trailing_functions()
        elif cursor.peek().table is self._lexicon.table and set(functions) <= {"sum", "avg"}:
            column = self._lexicon.amount()
        else:
            column = None
        if column is None:
            cursor.at = start
            return False
        self.shape.aggregates += [Aggregate(function=f, field=column.name) for f in functions]
        return True

    def show(self, column: Column) -> None:
        """A column that has just been named, perhaps as "idade média"."""
        if functions := self._trailing_functions():
            self.shape.aggregates += [Aggregate(function=f, field=column.name) for f in functions]
        else:
            self.shape.columns.append(column.name)

    def order(self) -> bool:
        cursor = self._cursor
        if not cursor.peek().plays("order", "direction"):
            return False
        opener, direction = cursor.peek(), self._direction()
        cursor.skip_links("order", "field", "own", "rows", "filler")
        if not self._plain_column(cursor.peek()):
            if cursor.peek().plays("scale"):
                return True
            self._order_by_default(opener, direction)
        while column := self._plain_column(cursor.peek()):
            cursor.take()
            descending = (self._direction() or direction) == "down"
            self.shape.order.append(Order(field=column.name, descending=descending))
            if not (
                cursor.peek().plays("and", "comma") and self._is_last_key(cursor.past(ahead=1))
            ):
                break
            cursor.take()
            cursor.skip_links()
        return True

    def superlative(self, column: Column | None = None) -> bool:
        """ "Mais caras", "com o maior valor", or, after `column`, "valor mais alto"."""
        cursor, lexeme = self._cursor, self._cursor.peek()
        if scale := lexeme.roles.get("scale"):
            high, length = scale.high, 1
            column = column or self._last_order_key(lexeme) or scale_column(scale, self._lexicon)
        elif lexeme.roles.get("function") in ("max", "min"):
            high, length = lexeme.roles["function"] == "max", 1
            ahead = cursor.past("count", "amount", ahead=1)
            if column is None and (column := self._plain_column(cursor.peek(ahead))):
                length = ahead + 1
            elif column is None and cursor.peek(1).table is self._lexicon.table:
                column = self._lexicon.amount()
        else:
            return False
        following = cursor.upcoming(ahead=length)
        if column is None or following.number or following.period or following.plays("function"):
            return False
        if column.type not in NUMERIC | TEMPORAL and column not in self._lexicon.times:
            return False
        cursor.at += length
        is_sweep = following.plays("scale") or following.text == "primeiro"
        cursor.at += cursor.past() + 1 if is_sweep else 0
        self.shape.order = [each for each in self.shape.order if each.field != column.name]
        self.shape.wants_one = not (is_sweep or self.shape.order or self._is_plural(lexeme))
        self.shape.order.append(Order(field=column.name, descending=high))
        return True

    def _plain_column(self, lexeme: Lexeme) -> Column | None:
        """A column, named by a noun and not by a word that is also a term."""
        hits = lexeme.columns(self._lexicon.table)
        if not hits or (lexeme.terms(self._lexicon.table) and hits[0].closeness == Closeness.ROOT):
            return None
        return column_of(self._cursor, lexeme, self._lexicon)

    def _follows_request(self) -> bool:
        before = self._cursor.peek(-1)
        return before.plays("only", "ask") or before.text in ("uns", "umas")

    def _functions(self) -> list[Function]:
        cursor, found = self._cursor, []
        while cursor.peek().plays("function"):
            found.append(cursor.take().roles["function"])
            ahead = cursor.past("and", "comma")
            if cursor.peek(ahead).plays("function") and cursor.peek().plays("and", "comma"):
                cursor.at += ahead
        return found

    def _trailing_functions(self) -> list[Function]:
        """Those after a column, short of one that has a column of its own."""
        cursor, ahead = self._cursor, 0
        found: list[Function] = []
        while cursor.peek(ahead).plays("function"):
            following = cursor.upcoming(ahead=ahead + 1)
            has_own = found and self._plain_column(following) and not following.table
            if has_own or following.number:
                break
            found.append(cursor.peek(ahead).roles["function"])
            cursor.at += ahead + 1
            ahead = cursor.past("and", "comma")
        return found

    def _direction(self) -> str | None:
        cursor = self._cursor
        ahead = cursor.past("order", "comma")
        if not cursor.peek(ahead).plays("direction"):
            return None
        cursor.at += ahead
        return str(cursor.take().roles["direction"])

    def _order_by_default(self, opener: Lexeme, direction: str | None) -> None:
        shown = self.shape.columns
        column = self._lexicon.table[shown[0]] if len(shown) == 1 else None
        column = column or (self._lexicon.amount(money=True) if opener.plays("direction") else None)
        if column is None:
            raise self._cursor.fail("unclear", opener)
        self.shape.order.append(Order(field=column.name, descending=direction == "down"))

    def _is_last_key(self, ahead: int) -> bool:
        """Whether a column after "e" is one more sort key, and not the start of a condition."""
        following = self._cursor.upcoming(ahead=ahead + 1)
        ends = following.kind == "end" or following.plays(
            "direction", "order", "and", "comma", "stop"
        )
        return ends and self._plain_column(self._cursor.peek(ahead)) is not None

    def _last_order_key(self, lexeme: Lexeme) -> Column | None:
        is_direction = self.shape.order and self._cursor.peek(-1).plays("of")
        return self._lexicon.table[self.shape.order[-1].field] if is_direction else None

    def _is_plural(self, adjective: Lexeme) -> bool:
        if adjective.words[-1].text.endswith("s"):
            return True
        table = self._lexicon.table
        noun = next((each.text for each in self._cursor.lexemes if each.table is table), "")
        singulars = {word.text for name in table.synonyms for word in content(name)}
        return not adjective.plays("scale") and noun.endswith("s") and noun not in singulars
