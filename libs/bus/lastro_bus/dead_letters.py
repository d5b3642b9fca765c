"""Events that could not be handled, kept whole until an operator replays or discards them."""

import logging
from collections.abc import Mapping
from typing import Any

from lastro_bus.inbox import handle_once
from lastro_bus.store import is_passing
from lastro_bus.telemetry import handling
from lastro_bus.work import Handler, Work
from lastro_contracts.base import Done, Page
from lastro_contracts.envelope import Event
from lastro_contracts.operations import DeadLetter, ListDeadLetters, ResolveDeadLetter
from lastro_contracts.problems import Conflict, NotFound
from lastro_database.paging import page_of, position
from lastro_database.pool import Record

log = logging.getLogger(__name__)


async def list_dead_letters(work: Work, request: ListDeadLetters) -> Page[DeadLetter]:
    def letter(row: Record) -> DeadLetter:
        shown = {"id": row["position"], "payload": row["payload"].decode(errors="replace")}
        return DeadLetter.model_validate({**row, **shown, "service": request.service})

    rows = await work.db.fetch(
        """
        SELECT position, subject, error, attempts, failed_at,
               substring(payload FOR 16384) AS payload
        FROM dead_letters WHERE position > $1 ORDER BY position LIMIT $2
        """,
        position(request.paging) or 0,
        request.paging.limit + 1,
    )
    return page_of(rows, request.paging, letter)


async def resolve_dead_letter(
    handlers: Mapping[type[Event], Handler[Any, None]], work: Work, request: ResolveDeadLetter
) -> Done:
    """The letter goes in the same transaction as its effect, so a failed replay keeps it."""
    row = await work.db.fetchrow("SELECT * FROM dead_letters WHERE position = $1", request.id)
    if row is None:
        raise NotFound(f"{request.service} não tem a mensagem retida {request.id}.")
    if request.replay:
        try:
            model = {event.subject(): event for event in handlers}[row["subject"]]
            event = model.model_validate_json(row["payload"])
            with handling("event", event):
                await handle_once(work, event, handlers[model])
        except Exception as error:
            if is_passing(error):
                raise
            log.exception("replay.failed", extra={"subject": row["subject"]})
            raise Conflict(
                f"A mensagem falhou de novo ({type(error).__name__}) e continua retida.",
                code="REPLAY_FAILED",
            ) from error
    await work.begin()
    await work.db.execute("DELETE FROM dead_letters WHERE position = $1", request.id)
    return Done()
