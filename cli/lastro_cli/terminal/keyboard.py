"""Where the chat's lines come from: a person at a prompt, or a pipe."""

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

from prompt_toolkit import PromptSession
from prompt_toolkit.auto_suggest import AutoSuggestFromHistory
from prompt_toolkit.completion import WordCompleter
from prompt_toolkit.history import FileHistory, History, InMemoryHistory
from prompt_toolkit.patch_stdout import patch_stdout

from lastro_cli.terminal.messages import USER_PROMPT
from lastro_cli.terminal.screen import open_console, plain
from lastro_deploy.errors import CommandError
from lastro_tables.decoding import TYPED, decode
from lastro_tables.errors import TableError


class Pipe:
    is_interactive = False

    def sharing_screen(self) -> AbstractContextManager[None]:
        return nullcontext()

    def lines(self) -> Iterator[str]:
        try:
            yield from (decode(line, TYPED) for line in sys.stdin.buffer)
        except TableError as error:
            raise CommandError("standard input is not text. Send it as UTF-8.") from error

    def interrupt(self, error: Exception) -> None:
        """Nobody is kept waiting: the next line meets the same error."""


class Keyboard:
    is_interactive = True

    def __init__(self, commands: Iterable[str]) -> None:
        self._session: PromptSession[str] = PromptSession(
            [("bold", USER_PROMPT)],
            history=_history(),
            auto_suggest=AutoSuggestFromHistory(),
            completer=WordCompleter(list(commands), sentence=True),
            complete_while_typing=False,
            reserve_space_for_menu=0,
        )

    def sharing_screen(self) -> AbstractContextManager[None]:
        """Inside it, whatever is printed goes above the prompt and leaves the typing alone."""
        return patch_stdout(raw=True)

    def lines(self) -> Iterator[str]:
        """Ctrl-C drops the line being typed. Ctrl-D leaves, as does Ctrl-C on an empty line."""
        while True:
            try:
                yield self._session.prompt()
            except KeyboardInterrupt:
                if not self._session.default_buffer.text:
                    return
            except EOFError:
                return

    def interrupt(self, error: Exception) -> None:
        """From another thread, make `lines` raise."""
        app = self._session.app
        if app.is_running and app.loop:
            app.loop.call_soon_threadsafe(lambda: app.exit(exception=error))


def _history() -> History:
    state = Path(os.environ.get("XDG_STATE_HOME") or Path.home() / ".local" / "state")
    file = state / "lastro-chat" / "history"
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.touch(mode=0o600)
    except OSError as error:
        open_console(stderr=True).print(plain(f"O histórico não será guardado: {error}", "dim"))
        return InMemoryHistory()
    return FileHistory(file)
