"""Slack's layout blocks. Every word goes in `plain_text`, where no mention or link comes alive."""

import hashlib
import json
from dataclasses import dataclass
from enum import StrEnum
from html import escape
from typing import Any, Literal

from lastro_contracts.base import MAX_TEXT_CHARS

Block = dict[str, Any]

_HEADER_CHARS = 150
_SECTION_CHARS = 3_000
_LONG_TEXT_CHARS = 7_000  # a message's blocks take about 13,000 in all
_FALLBACK_CHARS = 750  # escaping may make it five times as long, and an update takes 4,000


class Action(StrEnum):
    UNDO = "undo"
    APPROVE = "approve"
    REJECT = "reject"
    ASKER_ONLY = "asker_only"
    EDIT = "edit"
    SAVE = "save"
    """Submits the form that `EDIT` opens."""
    REUSE = "reuse"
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


def sections(text: str) -> list[Block]:
    """For a text that must be read whole, and may not fit in one."""
    text, blocks = clip(text, _LONG_TEXT_CHARS), []
    while (part := clip(text, _SECTION_CHARS)) != text:
        blocks.append(section(part[:-1]))
        text = text[len(part) - 1 :]
    return [*blocks, section(text)]


def footnote(text: str) -> Block:
    return {"type": "context", "elements": [_plain(text)]}


def actions(*buttons: Block) -> Block:
    return {"type": "actions", "elements": list(buttons)}


def button(
    action: Action, label: str, value: object, style: Literal["primary", "danger"] | None = None
) -> Block:
    block = {"type": "button", "action_id": action, "text": _plain(label), "value": str(value)}
    return {**block, "style": style} if style else block


def text_input(name: str, label: str, value: str | None) -> Block:
    element = {
        "type": "plain_text_input",
        "action_id": name,
        "multiline": True,
        "max_length": MAX_TEXT_CHARS,
        **({"initial_value": value} if value else {}),
    }
    return {"type": "input", "block_id": name, "label": _plain(label), "element": element}


def modal(
    action: Action, metadata: str, title: str, submit: str, close: str, blocks: list[Block]
) -> Block:
    return {
        "type": "modal",
        "callback_id": action,
        "private_metadata": metadata,
        "title": _plain(title),
        "submit": _plain(submit),
        "close": _plain(close),
        "blocks": blocks,
    }
