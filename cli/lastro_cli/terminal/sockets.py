"""The gateway's sockets, as streams of frames."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

from lastro_cli.client import Refused, Unreachable
from lastro_contracts.problems import Problem
from lastro_deploy.ports import is_loopback

Frame = dict[str, Any]

_PING_SECONDS = 10
_STATUSES = {
    "UNAUTHENTICATED": 401,
    "FORBIDDEN": 403,
    "RATE_LIMITED": 429,
    "UNAVAILABLE": 503,
    "INTERNAL_ERROR": 500,
    "CATALOG_NOT_CONFIGURED": 409,
}


@dataclass(frozen=True)
class Sockets:
    url: str
    key: str | None

    @contextmanager
    def open(self, path: str) -> Iterator[ClientConnection]:
        """Raises `Unreachable` if it cannot connect, and if the connection drops."""
        parts = urlsplit(self.url)
        scheme = "wss" if parts.scheme == "https" else "ws"
        key = (self.key or "").strip()
        try:
            with connect(
                f"{scheme}://{parts.netloc}{parts.path.rstrip('/')}{path}",
                additional_headers={"Authorization": f"Bearer {key}"} if key else None,
                proxy=None if is_loopback(parts.hostname or "") else True,
                ping_interval=_PING_SECONDS,
                ping_timeout=_PING_SECONDS,
                close_timeout=1,
            ) as connection:
                yield connection
        except BrokenPipeError:  # our own output's: the library reports its socket's otherwise
            raise
        except (OSError, WebSocketException) as error:
            raise Unreachable(f"the connection to Lastro failed: {error}") from error


def frames_of(connection: ClientConnection, timeout: float | None = None) -> Iterator[Frame]:
    """Ends only by raising: an error frame as `Refused`, as over HTTP."""
    while True:
        frame = json.loads(connection.recv(timeout))
        if frame["type"] == "error":
            problem = Problem.model_validate(frame)
            raise Refused(_STATUSES.get(problem.code, 400), problem)
        yield frame
