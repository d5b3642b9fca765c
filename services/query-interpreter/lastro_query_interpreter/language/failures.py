"""Why a reading stopped. `refusals` turns it into words."""

from lastro_query_interpreter.catalog.model import Table


class Unreadable(Exception):
    """`reason` is a key of the refusals' wording, and `words` are the user's own."""

    def __init__(
        self,
        reason: str,
        *words: str,
        options: tuple[str, ...] = (),
        table: Table | None = None,
        column: str = "",
    ) -> None:
        super().__init__(reason)
        self.reason, self.words, self.options = reason, words, options
        self.table, self.column = table, column
        self.rewordings: tuple[str, ...] = ()
        """Requests close to the user's that may work."""
        self.is_teachable = False
        """Defining its one word would be enough."""
