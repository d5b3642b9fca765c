"""How many rows are wanted, and which of their columns, counts or sums."""

from lastro_query_interpreter.catalog.model import NUMERIC, Column
from lastro_query_interpreter.language.cursor import Cursor
from lastro_query_interpreter.language.lexicon import Lexicon, is_identifier
from lastro_query_interpreter.language.naming import plain_column
from lastro_query_interpreter.language.ordering import OrderReader
from lastro_query_interpreter.language.shape import Shape
from lastro_query_interpreter.plan import Aggregate, Function


class ShapeReader:
    """Each rule moves the cursor and answers True, or leaves it and answers False."""

    def __init__(self, cursor: Cursor, lexicon: Lexicon) -> None:
        self._cursor, self._lexicon = cursor, lexicon
        self.shape = Shape()
        self.ordering = OrderReader(cursor, lexicon, self.shape)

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
        if counted.columns(self._lexicon.table) and counted.plays("rows"):
            return False  # "até 3 itens", where a column counts them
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
            else plain_column(self._cursor, self._lexicon, counted)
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
        column = plain_column(self._cursor, self._lexicon, cursor.peek())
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
            has_own = (
                found
                and plain_column(self._cursor, self._lexicon, following)
                and not following.table
            )
            if has_own or following.number:
                break
            found.append(cursor.peek(ahead).roles["function"])
            cursor.at += ahead + 1
            ahead = cursor.past("and", "comma")
        return found
