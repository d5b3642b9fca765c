"""A whole Lastro to talk to, for the suites that measure through the public API."""

import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from uuid import UUID, uuid4

from lastro_contracts.conversations import ChatMessage
from lastro_contracts.help import Answer, HelpRequest
from lastro_deploy.launcher import Launcher

_PATIENCE_SECONDS = 30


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


@dataclass(frozen=True)
class Gestor:
    stack: Launcher

    def add_hospital(self, name: str) -> str:
        response = self.stack.http.post("/api/v1/hospitals", json={"name": name})
        return str(response.raise_for_status().json()["id"])

    def answer(self, request_id: UUID, text: str) -> Answer:
        """Returns once the answer has had all its effects."""
        path = f"/api/v1/help-requests/{request_id}/answers"
        response = self.stack.http.post(path, json={"text": text, "author": "gestora"})
        return self._settled(Answer.model_validate_json(response.raise_for_status().content))

    def approve(self, answer: Answer) -> None:
        for review_id in answer.review_ids:
            self.stack.http.post(f"/api/v1/reviews/{review_id}/approve", json={}).raise_for_status()
        self._settled(answer)

    def _settled(self, answer: Answer) -> Answer:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while time.monotonic() < deadline:
            response = self.stack.http.get(f"/api/v1/help-requests/{answer.help_request_id}")
            request = HelpRequest.model_validate_json(response.raise_for_status().content)
            (now,) = (each for each in request.answers if each.id == answer.id)
            if (now.result, now.review_ids) != (answer.result, answer.review_ids):
                return now
            time.sleep(0.02)
        raise TimeoutError(f"the answer {answer.id} was not settled")
