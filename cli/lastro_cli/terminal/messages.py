"""How a message and its sources look in the chat."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any

from rich.console import RenderableType
from rich.padding import Padding
from rich.text import Text

from lastro_cli.terminal.screen import plain
from lastro_contracts.conversations import ChatMessage, Source

USER_PROMPT = "você › "

_ORIGINS = {"gestor": "gestor", "medico": "médico", "sistema": "sistema"}


def describe(message: ChatMessage, *, is_late: bool = False) -> Iterator[RenderableType]:
    if message.author == "user":
        yield Text.assemble((USER_PROMPT, "bold"), plain(message.text))
        return
    yield speech(message.text, is_late=is_late)
    yield from sources_of(message)


def speech(text: str, *, is_late: bool = False) -> Text:
    name = ("Lastro (aviso) › ", "bold yellow") if is_late else ("Lastro › ", "bold cyan")
    # Indented, so that no line of a text can pass for the start of another message.
    return Text.assemble(name, plain(text.replace("\n", "\n  ")))


def sources_of(message: ChatMessage) -> Iterator[RenderableType]:
    for line in dict.fromkeys(map(_citation, message.sources)):
        yield Padding(
            plain(f"↳ fonte: {' '.join(line.split())}", "dim"), (0, 0, 0, 2), expand=False
        )


def _citation(source: Source) -> str:
    fields: dict[str, Any] = source.model_dump()
    match source.kind:
        case "fact":
            day = f"{datetime.fromisoformat(fields['updated_at']).astimezone():%d/%m/%Y}"
            who = _signature(_ORIGINS[fields["source"]], fields["author"])
            place = "todos os hospitais" if fields.get("agency_wide") else fields["hospital_name"]
            question = fields.get("question") and f"“{fields['question']}”"
            return _joined(place, fields.get("label"), question, who, day)
        case "gestor":
            return _joined("resposta do gestor", fields.get("author"))
        case "catalog":
            return _joined("catálogo", fields.get("table_name"))
    origin = fields.get("origin") or {}
    return _joined(origin.get("title") or "glossário", origin.get("year"))


def _signature(role: str, author: str | None) -> str:
    """Someone who gave no name in the console signs as "Gestor"."""
    return f"{role} {author}" if author and author.casefold() != role else role


def _joined(*parts: object) -> str:
    return " · ".join(str(part) for part in parts if part)
