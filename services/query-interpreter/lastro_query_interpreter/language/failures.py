"""Why a request was not read."""

from collections.abc import Sequence

from lastro_query_interpreter.catalog.model import Table
from lastro_query_interpreter.plan import Plan


class Unreadable(Exception):
    """`reason` is a key of the refusals' wording, and `words` are those that it names."""

    def __init__(
        self,
        reason: str,
        *words: str,
        table: Table | None = None,
        column: str = "",
        options: Sequence[str] = (),
        offers: Sequence[Plan] = (),
        term: str | None = None,
    ) -> None:
        super().__init__(reason)
        self.reason, self.words, self.table, self.column = reason, words, table, column
        self.options, self.offers, self.term = options, offers, term
