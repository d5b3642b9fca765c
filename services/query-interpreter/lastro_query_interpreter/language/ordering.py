"""The order of the rows: "por vencimento decrescente", "as mais caras"."""

from lastro_query_interpreter.catalog.model import NUMERIC, TEMPORAL, Column
from lastro_query_interpreter.language.cursor import Cursor
from lastro_query_interpreter.language.lexeme import Lexeme
from lastro_query_interpreter.language.lexicon import Lexicon
from lastro_query_interpreter.language.naming import plain_column, scale_column
from lastro_query_interpreter.language.phrases import content
from lastro_query_interpreter.language.shape import Shape
from lastro_query_interpreter.plan import Order


class OrderReader:
    """Each rule moves the cursor and answers True, or leaves it and answers False."""

    def __init__(self, cursor: Cursor, lexicon: Lexicon, shape: Shape) -> None:
        self._cursor, self._lexicon, self.shape = cursor, lexicon, shape

    def order(self) -> bool:
        cursor = self._cursor
        if not cursor.peek().plays("order", "direction"):
            return False
        opener, direction = cursor.peek(), self._direction()
        cursor.skip_links("order", "field", "own", "rows", "filler")
        if not plain_column(self._cursor, self._lexicon, cursor.peek()):
            if cursor.peek().plays("scale"):
                return True
            self._order_by_default(opener, direction)
        while column := plain_column(self._cursor, self._lexicon, cursor.peek()):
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
            if column is None and (
                column := plain_column(self._cursor, self._lexicon, cursor.peek(ahead))
            ):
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
        return (
            ends and plain_column(self._cursor, self._lexicon, self._cursor.peek(ahead)) is not None
        )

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
