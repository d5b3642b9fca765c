"""Two replicas of every service as separate processes, against servers outside them."""

import asyncio
import os
import shutil
import signal
import subprocess
import time
from collections.abc import AsyncIterator, Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path

from benchmarks.drill.nats_cluster import nats_nodes
from lastro_deploy.embedded.postgres import Postgres
from lastro_deploy.folders import DataFolder
from lastro_deploy.ports import LOOPBACK, free_port, is_ready, local_url
from lastro_deploy.processes import Child, Server, python_module, wait_until
from lastro_deploy.serving import ALL_SERVICES, GATEWAY

REPLICAS = 2


def _signal(pids: list[int], number: int) -> None:
    for pid in pids:
        with suppress(ProcessLookupError):
            os.kill(pid, number)


class Replica(Child):
    """A `lastro serve` with its own log file."""

    def __init__(self, service: str, number: int, folder: DataFolder, env: dict[str, str]) -> None:
        super().__init__(f"{service}-{number}", folder)
        self._command = python_module("lastro_cli", "serve", service)
        self._env = env

    def start(self) -> None:
        with self._open_log() as log:
            self._spawn(self._command, env=self._env, stdout=log, stderr=log)


class Cluster:
    def __init__(self, path: Path, nats_count: int, settings: Mapping[str, str]) -> None:
        self._settings = settings
        self.folder = DataFolder(path)
        self.postgres = Postgres(self.folder)
        self.nats = nats_nodes(self.folder, nats_count)
        self.nats_urls = [node.url for node in self.nats]
        self.ports = [free_port() for _ in range(REPLICAS)]
        self.in_rotation = set(self.ports)
        """The gateways that a load balancer would be sending requests to."""
        self.kills: list[tuple[str, float]] = []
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
            await self.start(self.postgres, *self.nats)
            for replica in replicas:
                await self._do(replica.start)
            for replica in replicas:
                await self.wait_serving(replica, 1)
            yield
        finally:
            for replica in replicas:
                replica.ask_to_stop()
            for child in (*replicas, *self.nats, self.postgres):
                await self._do(child.stop)
            self._thread.shutdown()

    async def kill(self, *children: Child) -> None:
        for child in children:
            assert child.pid is not None
            os.killpg(child.pid, signal.SIGKILL)
            self.kills.append((child.name, time.monotonic()))
            await self._do(child.wait_stopped)

    @contextmanager
    def frozen(self, child: Child) -> Iterator[None]:
        """It and its own children keep their connections open, and answer nothing."""
        assert child.pid is not None
        os.kill(child.pid, signal.SIGSTOP)
        found = subprocess.run(["pgrep", "-P", str(child.pid)], capture_output=True).stdout
        family = [child.pid, *map(int, found.split())]
        try:
            _signal(family, signal.SIGSTOP)
            yield
        finally:
            _signal(family, signal.SIGCONT)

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
        for node in self.nats:
            shutil.rmtree(self.folder.path / node.name / "jetstream")

    def _replica(self, service: str, number: int) -> Replica:
        outside = {
            k: v for k, v in os.environ.items() if not k.startswith(("LASTRO_", "ANTHROPIC_"))
        }
        nats_url = ",".join(self.nats_urls)
        env = outside | {"LASTRO_NATS_URL": nats_url, "LASTRO_PORT": str(self.ports[number])}
        env |= {f"LASTRO_{name.upper()}": value for name, value in self._settings.items()}
        if service != GATEWAY:
            env["LASTRO_DATABASE_URL"] = self.postgres.url
        return Replica(service, number, self.folder, env)

    def _wait_started(self, replica: Child, times: int) -> None:
        if not wait_until(lambda: self.times_started(replica) >= times, 120):
            raise RuntimeError(f"{replica.name} did not start: see {self.folder.path}/logs")

    async def _do(self, step: Callable[[], object]) -> None:
        await asyncio.get_running_loop().run_in_executor(self._thread, step)
