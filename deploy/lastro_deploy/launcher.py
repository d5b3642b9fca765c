"""Runs a whole Lastro from a program: for tests, evaluations and benchmarks."""

import os
import signal
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Self

import httpx2

from lastro_deploy.errors import CommandError
from lastro_deploy.folders import Addresses, DataFolder
from lastro_deploy.ports import LOOPBACK, free_port, is_ready, local_url
from lastro_deploy.processes import python_module, signal_when_orphaned, wait_until

_START_SECONDS = 300  # a first start downloads the servers
_STOP_SECONDS = 60


class Launcher:
    """A `lastro up` subprocess on a free port, as a context manager.

    It takes no LASTRO_* setting from the environment but the cache folder, so that it never
    touches a real deployment's servers. It stops if the thread that started it ends.
    """

    def __init__(
        self,
        data_dir: Path,
        *,
        env: Mapping[str, str] | None = None,
        demo: bool = False,
        port: int | None = None,
        command: Sequence[str] = (),
    ) -> None:
        """`command` names another installation's `lastro`."""
        self.folder = DataFolder.at(data_dir)
        self.port = port or free_port()
        self.url = local_url(LOOPBACK, self.port)
        self.ws_url = self.url.replace("http", "ws", 1)
        self.command = list(command or python_module("lastro_cli"))
        self.env = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith("LASTRO_") or name == "LASTRO_CACHE_DIR"
        } | {"LASTRO_DATA_DIR": str(self.folder.path), "LASTRO_URL": self.url, **(env or {})}
        self._arguments = ["up", "--port", str(self.port), *(["--demo"] if demo else [])]

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_error: object) -> None:
        self.stop()

    def start(self) -> None:
        """Return once it is ready."""
        with self.folder.log_file("up").open("ab") as log:
            self.process = subprocess.Popen(
                [*self.command, *self._arguments],
                env=self.env,
                cwd=self.folder.path,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                preexec_fn=signal_when_orphaned(signal.SIGTERM),
            )
        self.http = httpx2.Client(base_url=self.url, timeout=30, trust_env=False)
        wait_until(lambda: self.process.poll() is not None or self.is_ready(), _START_SECONDS)
        if self.process.poll() is not None or not self.is_ready():
            self.stop()
            raise CommandError(f"Lastro did not start:\n{self.logs()[-4000:]}")

    def stop(self) -> int:
        """Return the exit code."""
        self.http.close()
        self.process.terminate()
        try:
            return self.process.wait(_STOP_SECONDS)
        finally:
            self.process.kill()

    def is_ready(self) -> bool:
        return is_ready(self.url)

    @property
    def nats_url(self) -> str:
        return self._addresses().nats_url

    @property
    def database_url(self) -> str:
        return self._addresses().database_url

    def logs(self) -> str:
        return self.folder.log_file("up").read_text(encoding="utf-8", errors="replace")

    def pid_of(self, name: str) -> int:
        """The latest process of a service, of `nats` or `postgres`, or of `up` itself."""
        file = self.folder.pid_file(name)
        wait_until(file.read_text, 5)  # empty for an instant during a restart
        return int(file.read_text())

    def _addresses(self) -> Addresses:
        if addresses := self.folder.addresses():
            return addresses
        raise CommandError(f"Lastro is not running on {self.folder.path}.")
