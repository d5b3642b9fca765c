"""The floor: FastAPI → one FastStream request → one committed insert, and nothing else.

Run as `python -m benchmarks.speed.relay front|back`, on the servers of the stack under test.
"""

import asyncio
import os
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import asyncpg
import uvicorn
import uvloop
from fastapi import FastAPI
from faststream.nats import NatsBroker
from pydantic import BaseModel

_SUBJECT = "bench.relay"


class Note(BaseModel):
    text: str


class Receipt(BaseModel):
    id: int


async def back(broker: NatsBroker) -> None:
    pool = await asyncpg.create_pool(os.environ["LASTRO_DATABASE_URL"], min_size=8, max_size=8)
    await pool.execute("CREATE TABLE IF NOT EXISTS notes (id bigserial PRIMARY KEY, text text)")

    @broker.subscriber(_SUBJECT, max_workers=64)
    async def store(note: Note) -> Receipt:
        insert = "INSERT INTO notes (text) VALUES ($1) RETURNING id"
        return Receipt(id=await pool.fetchval(insert, note.text))

    await broker.start()
    await asyncio.Event().wait()


async def front(broker: NatsBroker) -> None:
    @asynccontextmanager
    async def connected(_app: FastAPI) -> AsyncIterator[None]:
        async with broker:
            yield

    app = FastAPI(lifespan=connected)

    @app.post("/notes")
    async def relay(note: Note) -> Receipt:
        return Receipt.model_validate_json((await broker.request(note, _SUBJECT, timeout=5)).body)

    port = int(os.environ["LASTRO_PORT"])
    await uvicorn.Server(
        uvicorn.Config(app, port=port, log_level="critical", timeout_keep_alive=600)
    ).serve()


if __name__ == "__main__":
    half = {"front": front, "back": back}[sys.argv[1]]
    uvloop.run(half(NatsBroker(os.environ["LASTRO_NATS_URL"], logger=None)))
