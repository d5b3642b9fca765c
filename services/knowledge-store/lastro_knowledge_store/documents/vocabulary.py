"""The words that manuals and chats use, and those that an import says back."""

import re

from lastro_contracts.imports import RefusalCause
from lastro_knowledge_store.imports.findings import FileRefused
from lastro_portuguese.data import load_data

_DATA = load_data(__package__, "vocabulary.yaml")
_CAUSES = dict.fromkeys(("scan", "empty"), RefusalCause.NO_TEXT) | dict.fromkeys(
    ("too_long", "too_heavy", "long_chat"), RefusalCause.FILE_TOO_LARGE
)

GENERIC = frozenset(_DATA["manuals"].pop("generic").split())
CHAT_SOURCE: str = _DATA["chats"].pop("source")
CUES = {name: re.compile(it) for name, it in (_DATA["manuals"] | _DATA["chats"]).items()}
WARNINGS: dict[str, str] = _DATA["warnings"]


def refusal(key: str, **details: object) -> FileRefused:
    message = _DATA["file"][key].format(**details)
    return FileRefused(message, _CAUSES.get(key, RefusalCause.UNREADABLE_FILE))
