"""A reply as WhatsApp's messages, within its limits."""

import re
from collections.abc import Sequence
from typing import Any

from lastro_contracts.conversations import ChatMessage, Choice
from lastro_whatsapp_bridge.wording import say

Payload = dict[str, Any]

_TEXT, _BODY = 4096, 1024
_BUTTONS, _BUTTON_TITLE = 3, 20
_ROWS, _ROW_TITLE, _ROW_DESCRIPTION = 10, 24, 72
_HINT = 120
# A word with a pair of marks in it, such as the password *Sol*24, would lose them.
_MARKED_WORD = re.compile(r"(?<!\S)(?=[^\s`]*?(?<![^\W_])([*_~])[^\s`]+\1)[^\s`]+(?!\S)")


def _length(text: str) -> int:
    """An emoji counts as two, in case Meta counts so."""
    return len(text.encode("utf-16-le")) // 2


def _head(text: str, limit: int) -> str:
    return text.encode("utf-16-le")[: 2 * limit].decode("utf-16-le", errors="ignore")


def _shortened(text: str, limit: int) -> str:
    text = " ".join(text.split())
    return text if _length(text) <= limit else f"{_head(text, limit - 1).rstrip()}…"


def split(text: str, limit: int) -> list[str]:
    """Cut between paragraphs if that wastes little, or else between lines, or words."""
    pieces = []
    while _length(text) > limit:
        head = _head(text, limit)
        gaps = (head.rfind(gap, len(head) // 2) for gap in ("\n\n", "\n", " "))
        cut = next((at for at in gaps if at > 0), len(head))
        pieces.append(text[:cut].rstrip())
        text = text[cut:].lstrip()
    return [piece for piece in (*pieces, text) if piece]


def choice_id(seq: int, index: int) -> str:
    return f"{seq}:{index}"


def payloads_of(message: ChatMessage) -> list[Payload]:
    # A gestor who writes to the doctor means their *bold*.
    text = message.text if message.sender else _MARKED_WORD.sub(r"```\g<0>```", message.text)
    pieces = split(text, _TEXT)
    if not 0 < len(message.choices) <= _ROWS:
        return [_text(piece) for piece in pieces]
    body = pieces.pop() if _length(pieces[-1]) <= _BODY else say("choose")
    return [*map(_text, pieces), _interactive(body, message.seq, message.choices)]


def invitation(template: str, held: Payload) -> Payload:
    """Its one parameter is how the held message begins, on one line, as Meta requires."""
    text = held["text"]["body"] if "text" in held else held["interactive"]["body"]["text"]
    hint = _shortened(text.partition(":\n")[0], _HINT)
    components = [{"type": "body", "parameters": [{"type": "text", "text": hint}]}]
    named = {"name": template, "language": {"code": "pt_BR"}, "components": components}
    return {"type": "template", "template": named}


def _text(body: str) -> Payload:
    return {"type": "text", "text": {"body": body, "preview_url": False}}


def _interactive(body: str, seq: int, choices: Sequence[Choice]) -> Payload:
    by_id = {choice_id(seq, index): choice for index, choice in enumerate(choices)}
    short = {it.label for it in choices if _length(it.label) <= _BUTTON_TITLE}
    action: Payload
    if len(short) == len(choices) <= _BUTTONS:
        buttons = ({"id": key, "title": it.label} for key, it in by_id.items())
        kind, action = "button", {"buttons": [{"type": "reply", "reply": it} for it in buttons]}
    else:
        rows = [_row(key, it) for key, it in by_id.items()]
        kind, action = "list", {"button": say("open_list"), "sections": [{"rows": rows}]}
    interactive = {"type": kind, "body": {"text": body}, "action": action}
    return {"type": "interactive", "interactive": interactive}


def _row(key: str, choice: Choice) -> Payload:
    """Numbered as in the text, since two long names may be cut to the same words."""
    title = f"{choice.text}. {choice.label}" if choice.text.isdecimal() else choice.label
    row = {"id": key, "title": _shortened(title, _ROW_TITLE)}
    is_cut = row["title"] != title
    return row | {"description": _shortened(choice.label, _ROW_DESCRIPTION)} if is_cut else row
