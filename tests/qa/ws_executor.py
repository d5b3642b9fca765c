"""The WebSocket scenarios."""

import asyncio
import json
import re
import time
from datetime import datetime
from uuid import UUID

from websockets.asyncio.client import connect
from websockets.exceptions import InvalidStatus

from tests.qa.config import FRAME_TYPES, SOCKET_PATH
from tests.qa.outcomes import Throttled, expect

SIMPLE = "faturas vencidas"
AMBIGUOUS = "dados"

_BURST = 400
_GRACE_SECONDS = 15


def opened(target, path=SOCKET_PATH):
    url = target.url("ws", path)
    return connect(url, additional_headers=target.headers, proxy=None, max_queue=None)


async def exchange(socket, text):
    """The frames that one frame gets, up to the last."""
    await socket.send(text)
    frames = [json.loads(await socket.recv())]
    while frames[-1].get("status") not in ("ready", "error"):
        frames.append(json.loads(await socket.recv()))
    if frames[-1].get("code") == "RATE_LIMITED":
        raise Throttled
    return frames


async def ask(socket, prompt):
    return await exchange(socket, json.dumps({"prompt": prompt}))


async def frames_for(target, *prompts):
    async with opened(target) as socket:
        return [frame for prompt in prompts for frame in await ask(socket, prompt)]


async def still_works(socket):
    last = (await ask(socket, SIMPLE))[-1]
    expect(last["status"] == "ready", last)


def outline(frames):
    return " ".join(f["status"] if f["type"] == "status" else f["type"] for f in frames)


async def connects(target):
    async with opened(target) as socket:
        expect(socket.response.status_code == 101, socket.response.status_code)
        await still_works(socket)
        await asyncio.wait_for(await socket.ping(), 5)


async def rejects_a_wrong_path(target):
    try:
        async with opened(target, "/ws/query/nowhere"):
            expect(False, "the upgrade was accepted")
    except InvalidStatus as rejection:
        expect(rejection.response.status_code in (403, 404), rejection)


async def reconnects(target):
    first, second = [(await frames_for(target, SIMPLE))[-1] for _ in range(2)]
    expect(second["status"] == "ready", second)
    expect(first["session_id"] != second["session_id"], "two connections share a session")


async def streams_in_order(target):
    seen = outline(await frames_for(target, SIMPLE))
    expect(re.fullmatch("interpreting (chunk )+validating interpretation query ready", seen), seen)


async def streams_a_refusal(target):
    frames = await frames_for(target, AMBIGUOUS)
    expect(outline(frames) == "interpreting error", outline(frames))
    expect(frames[-1]["code"] == "AMBIGUOUS_PROMPT" and frames[-1]["suggestions"], frames[-1])


async def reports_each_phase(target):
    phases = [frame["status"] for frame in await frames_for(target, SIMPLE) if "status" in frame]
    expect(phases == ["interpreting", "validating", "ready"], phases)


async def reports_progress(target):
    chunks = {f["content"] for f in await frames_for(target, SIMPLE) if f["type"] == "chunk"}
    expect(len(chunks) >= 2, chunks)


async def ends_with_everything(target):
    last = (await frames_for(target, SIMPLE))[-1]
    expect(last["interpretation"]["filters"] and "SELECT" in last["query"]["sql"], last)


async def closes_when_idle(target):
    async with opened(target) as socket:
        await still_works(socket)
        started = time.monotonic()
        await asyncio.wait_for(socket.wait_closed(), target.idle_seconds + _GRACE_SECONDS)
    seconds = time.monotonic() - started
    expect(socket.close_code == 1000, f"closed with {socket.close_code}")
    if seconds < target.idle_seconds / 2:
        return f"closed after {seconds:.0f} s: if the server was set to, give --idle-seconds"
    return None


async def survives_bad_json(target):
    async with opened(target) as socket:
        (frame,) = await exchange(socket, "not-a-json")
        expect(frame["type"] == "error" and "JSON" in frame["message"].upper(), frame)
        await still_works(socket)


async def survives_a_disconnect(target):
    socket = await opened(target)
    await socket.send(json.dumps({"prompt": SIMPLE}))
    await socket.recv()
    socket.transport.abort()
    async with opened(target) as socket:
        await still_works(socket)


async def throttles(target):
    async with opened(target) as socket:
        await still_works(socket)
        # Blank prompts count against the limit too, and leave no stored queries behind.
        for _ in range(_BURST):
            await socket.send(json.dumps({"prompt": ""}))
        frames = [json.loads(await socket.recv()) for _ in range(_BURST)]
    throttled = [frame for frame in frames if frame["code"] == "RATE_LIMITED"]
    expect(all(frame["message"] for frame in throttled), "throttled without a message")
    return None if throttled else "not applicable: the server set no rate limit for this caller"


async def uses_known_types(target):
    types = {frame["type"] for frame in await frames_for(target, SIMPLE, AMBIGUOUS)}
    expect(types == FRAME_TYPES, types)


async def stamps_the_time(target):
    for frame in await frames_for(target, SIMPLE, AMBIGUOUS):
        expect(datetime.fromisoformat(frame["timestamp"]).tzinfo, frame["timestamp"])


async def keeps_one_session(target):
    sessions = {UUID(frame["session_id"]) for frame in await frames_for(target, SIMPLE, AMBIGUOUS)}
    expect(len(sessions) == 1, sessions)
