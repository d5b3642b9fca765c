"""Prints a conversation's messages as they arrive, from a thread of its own."""

from collections.abc import Callable
from threading import Condition, Thread
from uuid import UUID

from rich.console import Console

from lastro_cli.terminal.conversation import PATIENCE_SECONDS, Conversation
from lastro_cli.terminal.messages import describe, sources_of
from lastro_cli.terminal.queries import Queries
from lastro_cli.terminal.screen import open_console, plain
from lastro_contracts.conversations import ChatMessage, Outcome
from lastro_deploy.errors import CommandError


class Transcript:
    def __init__(self, conversation: Conversation, queries: Queries, console: Console) -> None:
        self._conversation = conversation
        self._queries = queries
        self._console = console
        self._changed = Condition()
        self._last: ChatMessage | None = None
        self._ours: str | None = None
        """What we have just said, until it comes back."""
        self._is_ours_shown = False
        self._awaits_reply = False
        self._unanswered = 0
        self._is_connected = True
        self._is_closed = False
        self._failure: Exception | None = None

    def start(self, on_failure: Callable[[Exception], None]) -> None:
        Thread(target=self._listen, args=[on_failure], daemon=True).start()

    def close(self) -> None:
        with self._changed:
            self._is_closed = True

    def expect(self, text: str, *, is_on_screen: bool) -> None:
        with self._changed:
            self._ours, self._is_ours_shown = text, is_on_screen

    def wait_for(self, seq: int) -> None:
        if not self._wait(lambda: (self._last.seq if self._last else 0) >= seq, PATIENCE_SECONDS):
            raise CommandError("Lastro has the message, but its socket does not deliver the reply.")

    def wait_for_late_answers(self, seconds: float) -> bool:
        """Return whether they all came."""
        return self._wait(lambda: not self._unanswered, seconds)

    def _wait(self, is_over: Callable[[], bool], seconds: float) -> bool:
        with self._changed:
            in_time = self._changed.wait_for(lambda: bool(self._failure) or is_over(), seconds)
        if self._failure:
            raise self._failure
        return in_time

    def _listen(self, on_failure: Callable[[Exception], None]) -> None:
        try:
            for message in self._conversation.messages(self._show_connection):
                with self._changed:
                    if self._is_closed:
                        return
                    self._take(message)
                    self._changed.notify_all()
        except Exception as error:  # noqa: BLE001 (the main thread raises it)
            with self._changed:
                self._failure = error
                self._changed.notify_all()
            on_failure(error)

    def _show_connection(self, is_connected: bool) -> None:
        with self._changed:
            if is_connected != self._is_connected and not self._is_closed:
                news = "Conexão restabelecida." if is_connected else "Sem conexão. Reconectando…"
                open_console(stderr=True).print(plain(news, "yellow"))
            self._is_connected = is_connected

    def _take(self, message: ChatMessage) -> None:
        previous, self._last = self._last, message
        if message.author == "user":
            self._awaits_reply = message.text == self._ours
            if self._awaits_reply:
                self._ours = None
            if not (self._awaits_reply and self._is_ours_shown):
                self._console.print(*describe(message))
            return
        is_late = previous is not None and previous.author == "assistant"
        if not is_late:
            self._unanswered += len(message.help_request_ids)
        elif message.outcome is not Outcome.ESCALATED:
            self._unanswered = max(0, self._unanswered - 1)
        # Old queries are not run again just to be drawn.
        as_table = self._awaits_reply and not is_late and self._draw_rows(message)
        for part in sources_of(message) if as_table else describe(message, is_late=is_late):
            self._console.print(part)
        self._console.print()

    def _draw_rows(self, message: ChatMessage) -> bool:
        query_id = next((s.model_dump().get("query_id") for s in message.sources), None)
        if query_id:
            try:
                self._queries.show(UUID(query_id))
                return True
            except CommandError as error:
                self._console.print(plain(f"Não consegui montar a tabela: {error}", "red"))
        return False
