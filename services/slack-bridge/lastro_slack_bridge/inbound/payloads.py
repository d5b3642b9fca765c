"""Picks out of Slack's payloads what matters: people's replies, deletions and clicks."""

from typing import Annotated, Any

from pydantic import StringConstraints

from lastro_contracts.base import Model
from lastro_slack_bridge.outbound.blocks import Action

Ts = Annotated[str, StringConstraints(pattern=r"^[0-9]{1,11}\.[0-9]{1,9}$")]
Id = Annotated[str, StringConstraints(pattern=r"^[\w./-]{1,100}$")]

_SPOKEN = (None, "thread_broadcast", "file_share")
TOMBSTONE = "tombstone"
"""What a deleted message becomes, under the same `ts`, if it has replies."""


class Reply(Model):
    """A reply in a thread, as it stood at `changed_ts`."""

    ts: Ts
    changed_ts: Ts
    text: str | None
    """Null if it was deleted."""
    thread_ts: Ts | None = None
    author: Id | None = None


class Deletion(Model):
    ts: Ts
    has_thread: bool


class Click(Model):
    author: Id
    action: Action
    value: Annotated[str, StringConstraints(pattern=r"^[^\x00]{1,400}$")]
    action_ts: Id
    message_ts: Ts
    trigger_id: Id | None = None
    text: str | None = None
    """What was written in a form, as `question` is."""
    question: str | None = None


class _Stamp(Model):
    ts: Ts


class _Message(Model):
    ts: Ts
    subtype: str | None = None
    thread_ts: Ts | None = None
    user: str | None = None
    bot_id: str | None = None
    text: str | None = None
    edited: _Stamp | None = None


class _Event(_Message):
    message: _Message | None = None
    deleted_ts: Ts | None = None


class _Named(Model):
    id: str


class _Container(Model):
    message_ts: str


class _Pressed(Model):
    action_id: str
    value: str = ""
    action_ts: str = "0"


class _Interaction(Model):
    user: _Named
    channel: _Named
    container: _Container
    actions: list[_Pressed]
    trigger_id: str | None = None


class _Typed(Model):
    value: str | None = None


class _State(Model):
    values: dict[str, dict[str, _Typed]]


class _View(_Named):
    callback_id: str
    private_metadata: str
    state: _State


class _Submission(Model):
    user: _Named
    view: _View


def _event_in(payload: dict[str, Any], channel: str) -> _Event | None:
    raw = payload.get("event") if payload.get("type") == "event_callback" else None
    if not isinstance(raw, dict) or raw.get("type") != "message" or raw.get("channel") != channel:
        return None
    return _Event.model_validate(raw)


def deletion_in(payload: dict[str, Any], channel: str) -> Deletion | None:
    match _event_in(payload, channel):
        case _Event(subtype="message_deleted", deleted_ts=str(ts)):
            return Deletion(ts=ts, has_thread=False)
        case _Event(message=_Message(subtype=subtype, ts=ts)) if subtype == TOMBSTONE:
            return Deletion(ts=ts, has_thread=True)
    return None


def reply_in(payload: dict[str, Any], channel: str) -> Reply | None:
    if (event := _event_in(payload, channel)) is None:
        return None
    if event.subtype == "message_deleted" and event.deleted_ts:
        return Reply(ts=event.deleted_ts, changed_ts=event.ts, text=None)
    if event.subtype == "message_changed" and event.message:
        return _as_reply(event.message, event.ts)
    return _as_reply(event, event.ts)


def replies_in(thread: list[dict[str, Any]]) -> list[Reply]:
    messages = [_Message.model_validate(raw) for raw in thread]
    replies = [_as_reply(message, (message.edited or message).ts) for message in messages]
    return [reply for reply in replies if reply]


def _as_reply(message: _Message, changed_ts: str) -> Reply | None:
    # A modern app's posts, ours included, have no subtype: only `bot_id` gives them away.
    is_spoken = message.subtype in _SPOKEN and message.user and not message.bot_id
    if not is_spoken or message.thread_ts in (None, message.ts):
        return None
    return Reply(
        ts=message.ts,
        changed_ts=changed_ts,
        text=(message.text or "").replace("\x00", ""),
        thread_ts=message.thread_ts,
        author=message.user,
    )


def clicks_in(payload: dict[str, Any], channel: str) -> list[Click]:
    if payload.get("type") == "view_submission":
        return _submitted(_Submission.model_validate(payload))
    if payload.get("type") != "block_actions":
        return []
    interaction = _Interaction.model_validate(payload)
    return [
        Click(
            author=interaction.user.id,
            action=Action(pressed.action_id),
            value=pressed.value,
            action_ts=pressed.action_ts,
            message_ts=interaction.container.message_ts,
            trigger_id=interaction.trigger_id,
        )
        for pressed in interaction.actions
        if interaction.channel.id == channel and pressed.action_id in tuple(Action)
    ]


def _submitted(submission: _Submission) -> list[Click]:
    view = submission.view
    if view.callback_id != Action.SAVE:
        return []
    review_id, _, message_ts = view.private_metadata.partition("/")
    typed = {
        name: (field.value or "").replace("\x00", "").strip()
        for block in view.state.values.values()
        for name, field in block.items()
    }
    click = Click(
        author=submission.user.id,
        action=Action.SAVE,
        value=review_id,
        action_ts=view.id,  # a form is submitted once
        message_ts=message_ts,
        text=typed.get("text"),
        question=typed.get("question"),
    )
    return [click]
