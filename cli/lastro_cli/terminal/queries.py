"""Requests for data, inside the chat."""

import json
from dataclasses import dataclass
from uuid import UUID

from rich.console import Console

from lastro_cli.client import Client
from lastro_cli.terminal.messages import speech
from lastro_cli.terminal.rows import execute, extent_of, table_of
from lastro_cli.terminal.screen import plain
from lastro_cli.terminal.sockets import Sockets, frames_of
from lastro_contracts.queries import Interpretation

_PHASES = {"interpreting": "interpretando…", "validating": "validando…"}
_ROWS_SHOWN = 20
_FRAME_SECONDS = 60


@dataclass
class Queries:
    client: Client
    sockets: Sockets
    console: Console
    last: Interpretation | None = None
    """The query that a follow-up refines."""
    _sql: str | None = None

    def ask(self, prompt: str) -> None:
        """Show each phase as it happens, and then the rows."""
        request = {"prompt": prompt, "previous": self.last and str(self.last.query.id)}
        # A socket for each prompt, since the gateway closes idle ones.
        with self.sockets.open("/ws/query/interpret") as connection:
            connection.send(json.dumps(request))
            for frame in frames_of(connection, _FRAME_SECONDS):
                if frame.get("status") == "ready":
                    break
                if step := frame.get("content") or _PHASES.get(frame.get("status", "")):
                    self._step(step)
        self._step("executando…")
        self._run(Interpretation.model_validate(frame["interpretation"]))

    def show(self, query_id: UUID) -> None:
        """The rows of a query that the assistant made."""
        stored = self.client.json("GET", f"/api/v1/query/{query_id}")
        self._run(Interpretation.model_validate(stored))

    def show_sql(self) -> None:
        self.console.print(plain(self._sql or "Ainda não há consulta."))

    def _step(self, text: str) -> None:
        self.console.print(plain(f"  · {text.strip()}", "dim"))

    def _run(self, interpretation: Interpretation) -> None:
        self.last, self._sql = interpretation, interpretation.query.sql
        result = execute(self.client, interpretation.query.id, _ROWS_SHOWN)
        self._sql = result.sql
        table = table_of(result, interpretation, self.console.width)
        for part in (speech(interpretation.summary), *table, extent_of(result)):
            self.console.print(part)
