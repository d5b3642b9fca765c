"""Slack's layout blocks. Every word goes in `plain_text`, where no mention or link comes alive."""

import hashlib
import json
from dataclasses import dataclass
from enum import StrEnum
from html import escape
from typing import Any, Literal

Block = dict[str, Any]

_HEADER_CHARS = 150
_SECTION_CHARS = 3_000
_FALLBACK_CHARS = 750  # escaping may make it five times as long, and an update takes 4,000


class Action(StrEnum):
    UNDO = "undo"
    APPROVE = "approve"
    REJECT = "reject"
    DISMISS = "dismiss"


@dataclass(frozen=True)
class Message:
    summary: str
    """What a notification shows."""
    blocks: list[Block]
    thread_ts: str | None = None
    broadcast: bool = False
    """Also show this reply in the channel."""
    is_open: bool = False
    """Whether it waits for a gestor."""
    takes_answers: bool = False
    """Whether its thread is worth reading back for what was missed."""

    @property
    def fallback(self) -> str:
        return escape(clip(self.summary, _FALLBACK_CHARS), quote=False)

    @property
    def fingerprint(self) -> str:
        return hashlib.sha256(json.dumps([self.summary, self.blocks]).encode()).hexdigest()


def clip(text: str, limit: int) -> str:
    """Counts in UTF-16, the stricter of the ways in which Slack may count."""
    units = text.encode("utf-16-le")
    if len(units) <= 2 * limit:
        return text
    return units[: 2 * (limit - 1)].decode("utf-16-le", errors="ignore") + "…"


def _plain(text: str, limit: int = _SECTION_CHARS) -> Block:
    return {"type": "plain_text", "text": clip(text, limit), "emoji": False}


def header(text: str) -> Block:
    return {"type": "header", "text": _plain(text, _HEADER_CHARS)}


def section(text: str, accessory: Block | None = None) -> Block:
    block = {"type": "section", "text": _plain(text)}
    return {**block, "accessory": accessory} if accessory else block


def footnote(text: str) -> Block:
    return {"type": "context", "elements": [_plain(text)]}


def actions(*buttons: Block) -> Block:
    return {"type": "actions", "elements": list(buttons)}


def button(
    action: Action, label: str, value: object, style: Literal["primary", "danger"] | None = None
) -> Block:
    block = {"type": "button", "action_id": action, "text": _plain(label), "value": str(value)}
    return {**block, "style": style} if style else block
