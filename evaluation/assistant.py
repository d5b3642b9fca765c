"""A whole Lastro to talk to, for the suites that measure through the public API."""

import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from uuid import uuid4

from lastro_contracts.conversations import ChatMessage
from lastro_deploy.launcher import Launcher


@contextmanager
def running_demo(lexicon: Path | None) -> Iterator[Launcher]:
    settings = {"LASTRO_RATE_LIMIT": "0", "ANTHROPIC_API_KEY": ""}
    with TemporaryDirectory() as folder, Launcher(Path(folder), env=settings, demo=True) as stack:
        if lexicon:
            command = [*stack.command, "lexicon", "import", str(lexicon.resolve())]
            subprocess.run(command, env=stack.env, check=True, stdout=subprocess.DEVNULL)
        yield stack


@dataclass(frozen=True)
class Chat:
    stack: Launcher
    id: str = field(default_factory=lambda: uuid4().hex)

    def say(self, text: str, hospital_id: str | None = None) -> ChatMessage:
        path = f"/api/v1/conversations/{self.id}/messages"
        response = self.stack.http.post(path, json={"text": text, "hospital_id": hospital_id})
        return ChatMessage.model_validate_json(response.raise_for_status().content)
