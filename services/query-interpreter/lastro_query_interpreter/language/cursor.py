"""A place in the lexemes, and what the reading has had to assume so far."""

from collections.abc import Sequence
from datetime import date

from lastro_query_interpreter.language.failures import Unreadable
from lastro_query_interpreter.language.grammar import LINKS
from lastro_query_interpreter.language.lexeme import Lexeme

_END = Lexeme()


class Cursor:
    def __init__(self, text: str, lexemes: Sequence[Lexeme], today: date) -> None:
        self.lexemes, self.today = lexemes, today
        self.at = 0
        self.doubts: list[str] = []
        self.learned: list[str] = []
        self.verbatim: set[int] = set()
        """The offsets of words taken as values, just as they were typed."""
        self._text = text

    @property
    def done(self) -> bool:
        return self.at >= len(self.lexemes)

    def peek(self, ahead: int = 0) -> Lexeme:
        index = self.at + ahead
        return self.lexemes[index] if 0 <= index < len(self.lexemes) else _END

    def past(self, *roles: str, ahead: int = 0) -> int:
        """How far ahead the next lexeme is that is neither a link nor of these roles."""
        while self._is_skippable(self.peek(ahead), (*LINKS, *roles)):
            ahead += 1
        return ahead

    def upcoming(self, *roles: str, ahead: int = 0) -> Lexeme:
        return self.peek(self.past(*roles, ahead=ahead))

    def take(self) -> Lexeme:
        self.at += 1
        return self.peek(-1)

    def accept(self, *roles: str) -> Lexeme | None:
        return self.take() if self.peek().plays(*roles) else None

    def skip_links(self, *roles: str) -> None:
        self.at += self.past(*roles)

    def said(self, first: Lexeme, last: Lexeme | None = None) -> str:
        """The user's own text, from one lexeme to another."""
        return self._text[first.words[0].start : (last or first).words[-1].end]

    def fail(self, reason: str, lexeme: Lexeme | None = None, *options: str) -> Unreadable:
        lexeme = lexeme or self.peek()
        return Unreadable(
            reason, self.said(lexeme if lexeme.words else self.lexemes[-1]), options=options
        )

    @staticmethod
    def _is_skippable(lexeme: Lexeme, roles: Sequence[str]) -> bool:
        return lexeme.plays(*roles) and not (lexeme.number or lexeme.hits or lexeme.table)
