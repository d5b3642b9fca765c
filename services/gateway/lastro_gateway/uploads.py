"""A request's body, handed to the knowledge-store in pieces that fit in a message."""

import hashlib

from fastapi import Request

from lastro_contracts.imports import CHUNK_BYTES, StageFileChunk
from lastro_contracts.problems import Invalid
from lastro_gateway.routing import bus_of

FILE_SCHEMA = {"schema": {"type": "string", "format": "binary"}}


async def stage_body(request: Request) -> str:
    """Returns the digest that the file goes by."""
    file = await request.body()
    if not file:
        raise Invalid("O arquivo está vazio. Envie-o como o corpo do pedido.")
    digest = hashlib.sha256(file).hexdigest()
    for number, start in enumerate(range(0, len(file), CHUNK_BYTES)):
        content = file[start : start + CHUNK_BYTES]
        await bus_of(request).ask(StageFileChunk(digest=digest, number=number, content=content))
    return digest
