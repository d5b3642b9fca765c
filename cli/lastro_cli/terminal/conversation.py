"""One conversation, over a connection that may drop, with nothing lost or repeated."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from urllib.parse import quote
from uuid import uuid4

from lastro_cli.client import Client
from lastro_cli.terminal.failures import is_passing
from lastro_cli.terminal.sockets import Sockets, frames_of
from lastro_contracts.conversations import ChatMessage
from lastro_deploy.errors import CommandError

PATIENCE_SECONDS = 60
_PAUSE_SECONDS = 1


@dataclass(frozen=True)
class Conversation:
    client: Client
    sockets: Sockets
    id: str

    @property
    def path(self) -> str:
        return f"/api/v1/conversations/{quote(self.id, safe='')}/messages"

    def say(self, utterance: dict[str, str]) -> ChatMessage:
        """Return the reply. It goes over HTTP, where an Idempotency-Key makes a retry safe."""
        headers = {"Idempotency-Key": str(uuid4())}
        deadline = time.monotonic() + PATIENCE_SECONDS
        while True:
            try:
                reply = self.client.json("POST", self.path, json=utterance, headers=headers)
                return ChatMessage.model_validate(reply)
            except CommandError as error:
                if not is_passing(error) or time.monotonic() > deadline:
                    raise
            time.sleep(_PAUSE_SECONDS)

    def messages(self, on_connection: Callable[[bool], None]) -> Iterator[ChatMessage]:
        """Every message, past and future. After a drop it goes on from the last one."""
        after = 0
        while True:
            try:
                path = f"/ws/conversations/{quote(self.id, safe='')}?after={after}"
                with self.sockets.open(path) as connection:
                    on_connection(True)
                    for frame in frames_of(connection):
                        if frame["type"] == "message":
                            message = ChatMessage.model_validate(frame["message"])
                            after = message.seq
                            yield message
            except CommandError as error:
                if not is_passing(error):
                    raise
            on_connection(False)
            time.sleep(_PAUSE_SECONDS)
