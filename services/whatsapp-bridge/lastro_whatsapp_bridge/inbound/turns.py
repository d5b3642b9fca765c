"""Makes turns of what a person wrote, and hands each to the dialogue-engine once."""

import logging
from collections.abc import Sequence
from datetime import datetime
from itertools import accumulate, takewhile
from uuid import UUID, uuid4

from lastro_contracts.base import MAX_TEXT_CHARS, Model
from lastro_contracts.problems import Conflict, Internal
from lastro_contracts.whatsapp import Contact, HearContact
from lastro_database.pool import Connection
from lastro_whatsapp_bridge import contacts
from lastro_whatsapp_bridge.bridge import Bridge
from lastro_whatsapp_bridge.contacts import Person
from lastro_whatsapp_bridge.inbound.payloads import Content, is_courtesy
from lastro_whatsapp_bridge.outbound import queue
from lastro_whatsapp_bridge.wording import say

log = logging.getLogger(__name__)

_JOINED = ("text", "file")
_THUMBS = {"👍": "yes", "👎": "no"}
_LONGEST_WAIT_IN_PAUSES = 4
_MESSAGE_AND_REPLY = 2


class Incoming(Model):
    position: int
    received_at: datetime
    content: Content
    turn: UUID | None


def next_turn(waiting: Sequence[Incoming]) -> list[Incoming]:
    """Texts and files in a row are one turn, as far as they fit. Anything else stands alone."""
    if begun := [it for it in waiting if it.turn]:
        return begun
    run = list(takewhile(lambda it: it.content.kind in _JOINED, waiting))
    sizes = accumulate(len(it.content.text) + 1 for it in run)
    fitting = [it for it, size in zip(run, sizes, strict=True) if size <= MAX_TEXT_CHARS]
    return fitting or [waiting[0]]


def seconds_to_wait(waiting: Sequence[Incoming], now: datetime, pause: float) -> float:
    """For the person to finish typing, and for messages that come out of order."""
    if any(it.turn for it in waiting) or all(it.content.kind == "tap" for it in waiting):
        return 0
    ages = [(now - it.received_at).total_seconds() for it in waiting]
    return max(0, min(pause - min(ages), _LONGEST_WAIT_IN_PAUSES * pause - max(ages)))


async def hand_on_next(bridge: Bridge, conversation_id: str) -> float | None:
    """Return the seconds until the next turn is due, or None if there is none."""
    async with bridge.store.writing() as work:
        person = await contacts.lock(work.db, conversation_id)
        if person is None or not (waiting := await _waiting(work.db, conversation_id)):
            return None
        if wait := seconds_to_wait(waiting, person.now, bridge.settings.whatsapp_quiet_seconds):
            return wait
        turn = next_turn(waiting)
        key, contents = turn[0].turn or uuid4(), [it.content for it in turn]
        mark = "UPDATE incoming SET turn = $2 WHERE position = ANY($1)"
        await work.db.execute(mark, [it.position for it in turn], key)
        text, notice = await _meaning(work.db, person, contents)

    seq = None
    if text:
        contact = Contact(
            conversation_id=conversation_id,
            name=person.name,
            phone=person.phone,
            must_be_listed=not bridge.settings.whatsapp_answer_strangers,
        )
        files = [it.attachment for it in contents if it.attachment]
        heard = HearContact(contact=contact, text=text, attachments=files, notice=notice)
        seq = await _tell(bridge, heard, key) or person.queued_seq + _MESSAGE_AND_REPLY
    async with bridge.store.writing() as work:
        await _finish(work.db, conversation_id, key, contents[0], seq)
    return 0 if len(waiting) > len(turn) else None


async def _tell(bridge: Bridge, request: HearContact, key: UUID) -> int | None:
    try:
        return (await bridge.store.bus.ask(request, idempotency_key=str(key))).seq
    except Conflict as conflict:
        # An earlier attempt was taken, and the person has changed their profile since.
        if conflict.problem.code != "IDEMPOTENCY_KEY_REUSED":
            raise
        return None
    except Internal:
        if request.notice:
            raise
        # A message that the assistant fails on is still stored, and holds up no later one.
        log.exception("whatsapp.turn_failed")
        return await _tell(bridge, request.model_copy(update={"notice": say("unreadable")}), key)


async def _meaning(
    db: Connection, person: Person, contents: Sequence[Content]
) -> tuple[str | None, str | None]:
    """What the person said, if anything; and our own reply, if it is not for the assistant."""
    first = contents[0]
    match first.kind:
        case "stop":
            return first.text, say("stopped")
        case "unreadable":
            return first.text, say("unreadable")
        case "come_back" if await queue.unsent(db, person.conversation_id):
            return None, None
        case "text" if person.stopped_at_seq and all(is_courtesy(it.text) for it in contents):
            return None, None  # thanks for stopping is no change of mind
        case "tap" | "reaction":
            # A "2" tapped on an older list would pick from the present one.
            offered = await queue.open_choices(db, person, first.target)
            if first.kind == "reaction":
                meant = _THUMBS.get(first.text[0])
                return next((it.text for it in offered.values() if it.kind == meant), None), None
            choice = offered.get(first.target)
            return (choice.text, None) if choice else (first.text, say("old_choice"))
    return "\n".join(it.text for it in contents), None


async def _waiting(db: Connection, conversation_id: str) -> list[Incoming]:
    rows = await db.fetch(
        """
        SELECT * FROM incoming WHERE conversation_id = $1
        ORDER BY turn IS NULL, sent_at, position LIMIT 1000
        """,
        conversation_id,
    )
    return [Incoming.model_validate(dict(row)) for row in rows]


async def _finish(
    db: Connection, conversation_id: str, key: UUID, first: Content, seq: int | None
) -> None:
    await contacts.lock(db, conversation_id)
    done = "DELETE FROM incoming WHERE conversation_id = $1 AND turn = $2 RETURNING true"
    if not await db.fetchval(done, conversation_id, key):
        return
    if seq:
        await contacts.mark_unread(db, conversation_id, seq)
    if seq or first.kind == "come_back":
        await db.execute(
            """
            UPDATE contacts SET turn_seq = coalesce($2, turn_seq),
                stopped_at_seq = CASE WHEN $3 THEN $2::int END
            WHERE conversation_id = $1
            """,
            conversation_id,
            seq,
            first.kind == "stop",
        )
