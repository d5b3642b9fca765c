"""Two replicas of every service as separate processes, against servers outside them."""

import asyncio
import os
import shutil
import signal
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from pathlib import Path

from lastro_deploy.embedded.nats import Nats
from lastro_deploy.embedded.postgres import Postgres
from lastro_deploy.folders import DataFolder
from lastro_deploy.ports import LOOPBACK, free_port, is_ready, local_url
from lastro_deploy.processes import Child, Module, Server, wait_until
from lastro_deploy.serving import ALL_SERVICES, GATEWAY

REPLICAS = 2


class Cluster:
    def __init__(self, path: Path) -> None:
        self.folder = DataFolder(path)
        self.postgres, self.nats = Postgres(self.folder), Nats(self.folder)
        self.ports = [free_port() for _ in range(REPLICAS)]
        self.in_rotation = set(self.ports)
        """The gateways that a load balancer would be sending requests to."""
        self.replicas = {
            service: [self._replica(service, number) for number in range(REPLICAS)]
            for service in ALL_SERVICES
        }
        # One thread starts every child, since a child is ended when the thread that began it is.
        self._thread = ThreadPoolExecutor(1)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        replicas = [replica for each in self.replicas.values() for replica in each]
        try:
            for server in (self.postgres, self.nats):
                await self._do(server.start)
                await self._do(server.wait_ready)
            for replica in replicas:
                await self._do(replica.start)
            for replica in replicas:
                await self.wait_serving(replica, 1)
            yield
        finally:
            for replica in replicas:
                replica.ask_to_stop()
            for child in (*replicas, self.nats, self.postgres):
                await self._do(child.stop)
            self._thread.shutdown()

    async def kill(self, *children: Child) -> None:
        for child in children:
            assert child.pid is not None
            os.killpg(child.pid, signal.SIGKILL)
            await self._do(child.wait_stopped)

    async def stop(self, child: Child) -> None:
        await self._do(child.stop)

    async def start(self, *children: Child) -> None:
        """Return once a server accepts connections; a service has only been launched."""
        for child in children:
            await self._do(child.start)
            if isinstance(child, Server):
                await self._do(child.wait_ready)

    async def wait_serving(self, replica: Child, starts: int) -> None:
        await self._do(lambda: self._wait_started(replica, starts))

    async def wait_listening(self, port: int) -> None:
        await self._do(lambda: wait_until(lambda: is_ready(local_url(LOOPBACK, port)), 120))

    def times_started(self, replica: Child) -> int:
        return self.folder.log_file(replica.name).read_bytes().count(b'"service.started"')

    def delete_stream_store(self) -> None:
        shutil.rmtree(self.folder.path / "nats" / "jetstream")

    def _replica(self, service: str, number: int) -> Module:
        outside = {
            k: v for k, v in os.environ.items() if not k.startswith(("LASTRO_", "ANTHROPIC_"))
        }
        env = outside | {"LASTRO_NATS_URL": self.nats.url, "LASTRO_PORT": str(self.ports[number])}
        if service != GATEWAY:
            env["LASTRO_DATABASE_URL"] = self.postgres.url
        command = ("lastro_deploy", "serve", service)
        return Module(f"{service}-{number}", self.folder, command, env, own_log=True)

    def _wait_started(self, replica: Child, times: int) -> None:
        if not wait_until(lambda: self.times_started(replica) >= times, 120):
            raise RuntimeError(f"{replica.name} did not start: see {self.folder.path}/logs")

    async def _do(self, step: Callable[[], object]) -> None:
        await asyncio.get_running_loop().run_in_executor(self._thread, step)
