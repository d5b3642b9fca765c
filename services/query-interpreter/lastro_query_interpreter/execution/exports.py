"""An export is read once, from one snapshot. What one reply cannot hold waits here."""

from collections.abc import Sequence
from uuid import UUID, uuid4

from lastro_bus.work import Work
from lastro_contracts.problems import Unavailable
from lastro_contracts.queries import Batch, TakeBatch
from lastro_database.pool import Connection
from lastro_query_interpreter.execution.sheet import Row
from lastro_query_interpreter.wording import say


async def put_aside(db: Connection, batches: Sequence[list[Row]]) -> list[UUID]:
    by_id = {uuid4(): batch for batch in batches}
    for batch_id, batch in by_id.items():
        await db.execute("INSERT INTO export_batches (id, cells) VALUES ($1, $2)", batch_id, batch)
    return list(by_id)


async def take_batch(work: Work, request: TakeBatch) -> Batch:
    cells = await work.db.fetchval(
        "DELETE FROM export_batches WHERE id = $1 RETURNING cells", request.batch_id
    )
    if cells is None:
        raise Unavailable(say("export_lost"))
    return Batch(cells=cells)


async def forget_abandoned_batches(work: Work) -> None:
    await work.db.execute("DELETE FROM export_batches WHERE created_at < now() - interval '5 min'")
