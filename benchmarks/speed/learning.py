"""The asynchronous half: from a gestor's answer to the doctor's socket."""

import asyncio
import json
import resource
import time
from contextlib import AsyncExitStack, closing
from statistics import quantiles

from websockets.asyncio.client import ClientConnection, connect

from benchmarks.client import Connection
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
