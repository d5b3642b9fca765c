"""The asynchronous half: from a gestor's answer to the doctor's socket."""

import asyncio
import json
import random
import resource
import time
from contextlib import AsyncExitStack, closing
from itertools import count
from statistics import median, quantiles
from typing import Self

from websockets.asyncio.client import ClientConnection, connect

from benchmarks.client import Connection
from benchmarks.speed.data import invented_word
from lastro_deploy.launcher import Launcher

_DOCTORS_PER_HOSPITAL = 20


async def _ask(api: Connection, conversation: str, hospital_id: str) -> str:
    asked = {"text": "tem estacionamento?", "hospital_id": hospital_id}
    reply = (await api.post(f"/api/v1/conversations/{conversation}/messages", asked)).json()
    return str(reply["help_request_ids"][0])


async def _add_hospital(api: Connection, name: str) -> str:
    return str((await api.post("/api/v1/hospitals", {"name": name})).json()["id"])


async def _answer(api: Connection, request_id: str, price: int) -> None:
    said = {"text": f"Tem sim, custa R$ {price}", "author": "gestora"}
    (await api.post(f"/api/v1/help-requests/{request_id}/answers", said)).json()


async def _hear_fact(socket: ClientConnection) -> None:
    async for frame in socket:
        if any(source["kind"] == "fact" for source in json.loads(frame)["message"]["sources"]):
            return
    raise RuntimeError("the socket closed before its answer came")


def _listen(stack: Launcher, conversation: str) -> connect:
    return connect(f"{stack.ws_url}/ws/conversations/{conversation}?after=2", proxy=None)


async def answer_to_doctor_p95_ms(stack: Launcher, answers: int) -> float:
    taken = []
    with closing(Connection(stack.port)) as api:
        for number in range(answers):
            hospital_id = await _add_hospital(api, f"Hospital Volta {number}")
            request_id = await _ask(api, f"loop{number}", hospital_id)
            async with _listen(stack, f"loop{number}") as socket:
                await asyncio.sleep(0.05)  # no gestor answers before the question's events are done
                started = time.perf_counter()
                await _answer(api, request_id, number + 1)
                await asyncio.wait_for(_hear_fact(socket), 30)
                taken.append(time.perf_counter() - started)
    return quantiles(taken, n=20)[-1] * 1000


class _Thread:
    """A help request that its gestor keeps adding to, and the doctor who hears each addition."""

    def __init__(self, stack: Launcher, api: Connection, name: str) -> None:
        self._stack, self._api, self._name = stack, api, name
        self._blocks = count(100)

    async def open(self, opened: AsyncExitStack) -> Self:
        self._hospital_id = await _add_hospital(self._api, f"Hospital {self._name.title()}")
        self._request_id = await _ask(self._api, self._name, self._hospital_id)
        self._socket = await opened.enter_async_context(_listen(self._stack, self._name))
        await _answer(self._api, self._request_id, 10)
        await asyncio.wait_for(_hear_fact(self._socket), 30)
        return self

    async def add(self) -> float:
        """Seconds until the doctor has heard it."""
        await asyncio.sleep(0.05)  # until the events of the one before are done
        place, started = f"bloco {next(self._blocks)}", time.perf_counter()
        said = {"text": f"e também tem vaga no {place}", "author": "gestora"}
        (await self._api.post(f"/api/v1/help-requests/{self._request_id}/answers", said)).json()
        async with asyncio.timeout(30):
            while place not in json.loads(await self._socket.recv())["message"]["text"]:
                continue
        return time.perf_counter() - started

    async def require_lines(self, lines: int) -> None:
        path = f"/api/v1/hospitals/{self._hospital_id}/facts"
        [fact] = (await self._api.get(path)).json()["items"]
        if len(fact["value"].splitlines()) != lines:
            raise RuntimeError(f"the fact should have {lines} lines: {fact['value'][:500]}")


async def addition_ms(stack: Launcher, additions: int) -> tuple[float, float]:
    """A fact's first addition and its last, each the median of 21 that take turns."""
    chance, pairs = random.Random(4), []
    async with AsyncExitStack() as opened:
        api = opened.enter_context(closing(Connection(stack.port)))
        long = await _Thread(stack, api, invented_word(chance)).open(opened)
        for _ in range(additions - 11):
            await long.add()
        for _ in range(21):
            new = await _Thread(stack, api, invented_word(chance)).open(opened)
            pairs.append((await new.add(), await long.add()))
        await long.require_lines(additions + 11)
    first, last = (median(taken) * 1000 for taken in zip(*pairs, strict=True))
    return first, last


def allow_many_sockets() -> None:
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 65_536), most))


async def sockets_that_hear(stack: Launcher, doctors: int) -> int:
    """Open a socket for each waiting doctor, answer them all, and count who is told."""
    async with AsyncExitStack() as opened:
        api = opened.enter_context(closing(Connection(stack.port)))
        requests, sockets = set(), []
        for number in range(doctors):
            if number % _DOCTORS_PER_HOSPITAL == 0:
                hospital_id = await _add_hospital(api, f"Hospital Fila {number}")
            requests.add(await _ask(api, f"many{number}", hospital_id))
            sockets.append(await opened.enter_async_context(_listen(stack, f"many{number}")))
        hearing = [asyncio.create_task(_hear_fact(socket)) for socket in sockets]
        for request_id in requests:
            await _answer(api, request_id, 10)
        heard, deaf = await asyncio.wait(hearing, timeout=120)
        for task in deaf:
            task.cancel()
        return sum(task.exception() is None for task in heard)
