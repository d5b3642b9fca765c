"""Takes one person's traces out of a stored message."""

import json
from typing import Any

from lastro_contracts.erasure import Traces

_QUESTION_FIELDS = {"question", "questions", "gist"}


class Scrubber:
    def __init__(self, traces: Traces) -> None:
        conversation = json.dumps(traces.conversation_id, ensure_ascii=False)
        self._own = [f'"conversation_id":{conversation}', *map(str, traces.own_ids)]
        self._rewordings = traces.rewordings
        self.markers = [*self._own, *map(str, traces.shared_ids)]
        """A message with none of these in it is not about the person."""

    def scrub(self, payload: str) -> str | None:
        """None for a message that is theirs alone; else the message, without their words."""
        if any(marker in payload for marker in self._own):
            return None
        if not any(marker in payload for marker in self.markers):
            return payload
        try:
            message = json.loads(payload)
        except ValueError:
            return None  # it is about them, and cannot be edited
        reworded = self._reword(message, "")
        if reworded == message:
            return payload
        return json.dumps(reworded, ensure_ascii=False, separators=(",", ":"))

    def _reword(self, value: Any, field: str) -> Any:
        match value:
            case dict():
                return {key: self._reword(inner, key) for key, inner in value.items()}
            case list():
                return [self._reword(inner, field) for inner in value]
            case str() if field in _QUESTION_FIELDS:
                return self._rewordings.get(value, value)
        return value
