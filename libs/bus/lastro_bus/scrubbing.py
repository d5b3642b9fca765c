"""Takes one person's traces out of a stored message."""

import json
import re
import unicodedata
from datetime import datetime
from typing import Any

from lastro_contracts.erasure import ERASED, Tombstone, digest

_PROSE = {
    *("question", "questions", "gist", "label", "text", "told", "known", "learned", "reason"),
    *("relay", "value", "current_value", "addition", "notice"),
}
# From its first hyphen, since a search skips quickly to a pattern that opens with a literal.
_UUID = re.compile(r"-(?<=([0-9a-f]{8})-)((?:[0-9a-f]{4}-){3}[0-9a-f]{12})")
_CONVERSATION = re.compile(r'"conversation_id": ?("(?:[^"\\]|\\["\\/bfnrt]|\\u[0-9a-fA-F]{4})*")')
_WORD = re.compile(r"[^\W\d_]+")
# A phrase is a whole field, or is quoted in one: alone on a line, in quotes, or as a label.
_PHRASE_START = re.compile(r"^|(?<=[“(\n])|(?<=: )|(?<=obre )")
_PHRASE_END = re.compile(r"\Z|(?=[”):\n]| \()")


def markers_in(payload: str) -> set[str]:
    people = (json.loads(quoted, strict=False) for quoted in _CONVERSATION.findall(payload))
    return {*map("-".join, _UUID.findall(payload)), *map(digest, people)}


def name_digest(word: str, tombstone: Tombstone) -> str:
    return digest(
        unicodedata.normalize("NFD", word).encode("ascii", "ignore").decode() or word, tombstone.id
    )


class Scrubber:
    def __init__(self, tombstone: Tombstone) -> None:
        self._tombstone = tombstone
        self._own = set(map(str, tombstone.own_ids))
        self._ids = self._own | set(map(str, tombstone.shared_ids | tombstone.answer_ids))
        self.markers = self._ids | {tombstone.person, *map(str, tombstone.hospital_ids)}
        """A message with none of these in it is not about the person."""

    def scrub(self, payload: str) -> str | None:
        """None for a message that is theirs alone; else the message, without their words."""
        found = markers_in(payload) & self.markers
        if not found:
            return payload
        is_to_them = bool(found & self._ids)
        try:
            message = dict(json.loads(payload))
        except (ValueError, TypeError):
            return None if is_to_them or self._tombstone.person in found else payload
        if self._tombstone.person in found and not self._is_later(message):
            return None
        # A fact is everyone's, whoever's question led to it.
        if found & self._own and "fact" not in message:
            return None
        if not is_to_them and '"label":' not in payload:
            return payload
        reworded = self.reword(message, names=is_to_them)
        if reworded == message:
            return payload
        return json.dumps(reworded, ensure_ascii=False, separators=(",", ":"))

    def reword(self, value: Any, field: str = "text", *, names: bool) -> Any:
        """`names` is for answers to the person: anywhere else, the name is someone else's."""
        match value:
            case dict():
                return {key: self.reword(inner, key, names=names) for key, inner in value.items()}
            case list():
                return [self.reword(inner, field, names=names) for inner in value]
            case str() if field in _PROSE:
                text = self._without_phrases(value)
                return self.without_names(text) if names else text
        return value

    def without_names(self, text: str) -> str:
        def unnamed(word: re.Match[str]) -> str:
            is_theirs = name_digest(word[0], self._tombstone) in self._tombstone.names
            return ERASED if is_theirs else word[0]

        return _WORD.sub(unnamed, text)

    def _without_phrases(self, text: str) -> str:
        ends = [end.start() for end in _PHRASE_END.finditer(text)][::-1]
        pieces, done = [], 0
        for start in (found.start() for found in _PHRASE_START.finditer(text)):
            for end in (end for end in ends if end > start >= done):
                phrase = text[start:end]
                new = self._tombstone.phrases.get(digest(phrase.lower(), self._tombstone.id))
                if new is not None:
                    pieces += [text[done:start], phrase if new.lower() == phrase.lower() else new]
                    done = end
        return "".join([*pieces, text[done:]])

    def _is_later(self, message: dict[str, Any]) -> bool:
        try:
            at = message["meta"]["at"] if "meta" in message else message["created_at"]
            return datetime.fromisoformat(at) > self._tombstone.at
        except (KeyError, TypeError, ValueError):
            return False
