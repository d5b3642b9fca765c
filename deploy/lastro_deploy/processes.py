"""Child processes that do not outlive us."""

import ctypes
import math
import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Any

from lastro_deploy.errors import CommandError
from lastro_deploy.folders import DataFolder, try_lock

_PR_SET_PDEATHSIG = 1
_PR_SET_NAME = 15
_STOP_SECONDS = 15
_LEFTOVER_SECONDS = 5


def python_module(module: str, *arguments: str) -> list[str]:
    """The command that runs a module here, whatever files the current folder holds."""
    return [sys.executable, "-P", "-m", module, *arguments]


def signal_when_orphaned(number: int) -> Callable[[], None] | None:
    """A `preexec_fn` that has Linux signal the child when the thread that started it ends."""
    if sys.platform != "linux":
        return None
    prctl = ctypes.CDLL(None).prctl

    def ask() -> None:
        prctl(_PR_SET_PDEATHSIG, int(number))

    return ask


def name_this_process(name: str) -> None:
    """For `top` and `ps -e`."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_NAME, name.encode())


def wait_until(condition: Callable[[], object], seconds: float) -> bool:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.02)
    return True


class Child:
    """A named process of a data folder, which can be started again after it ends.

    It inherits a lock on its pid file. A lock that is still held is therefore proof that an
    earlier run is alive, which a process id alone never is.
    """

    stop_signal = signal.SIGTERM
    orphan_signal = signal.SIGKILL

    def __init__(self, name: str, folder: DataFolder) -> None:
        self.name = name
        self.folder = folder
        self._process: subprocess.Popen[bytes] | None = None

    def start(self) -> None:
        raise NotImplementedError

    @property
    def pid(self) -> int | None:
        return self._process.pid if self._process else None

    @property
    def exit_code(self) -> int | None:
        """None while it runs, and before it has started. Negative for a signal."""
        return self._process.poll() if self._process else None

    def ask_to_stop(self) -> None:
        if self.pid and self.exit_code is None:
            os.kill(self.pid, self.stop_signal)

    def wait_stopped(self) -> None:
        if self.pid and not wait_until(lambda: self.exit_code is not None, _STOP_SECONDS):
            os.killpg(self.pid, signal.SIGKILL)
            wait_until(lambda: self.exit_code is not None, math.inf)

    def stop(self) -> None:
        self.ask_to_stop()
        self.wait_stopped()

    def end_leftovers(self) -> int | None:
        """Make sure that the previous run is over, and return the process id that it had."""
        with self.folder.pid_file(self.name).open("a+") as file:
            file.seek(0)
            pid = int(file.read() or 0) or None
            for number in (self.orphan_signal, signal.SIGKILL):
                if pid and not try_lock(file):
                    with suppress(ProcessLookupError):
                        os.killpg(pid, number)
                if wait_until(lambda: try_lock(file), _LEFTOVER_SECONDS):
                    return pid
        raise CommandError(f"an earlier {self.name} (process {pid}) still holds {file.name}.")

    @property
    def _log_file(self) -> Path:
        return self.folder.log_file(self.name)

    def _open_log(self) -> IO[bytes]:
        return self._log_file.open("ab")

    @contextmanager
    def _pid_file(self) -> Iterator[IO[str]]:
        """Empty and locked, for the new process to inherit."""
        self.end_leftovers()
        with self.folder.pid_file(self.name).open("w") as file:
            try_lock(file)
            yield file

    def _spawn(self, command: list[str], *, pass_fds: tuple[int, ...] = (), **options: Any) -> None:
        with self._pid_file() as file:
            self._process = subprocess.Popen(
                command,
                stdin=subprocess.DEVNULL,
                pass_fds=(file.fileno(), *pass_fds),
                # Ctrl-C then reaches us alone, and we stop the children in order.
                start_new_session=True,
                preexec_fn=signal_when_orphaned(self.orphan_signal),
                **options,
            )
            file.write(str(self._process.pid))


class Server(Child):
    """A child that others connect to. It keeps its address when it is started again."""

    @property
    def url(self) -> str:
        raise NotImplementedError

    def is_ready(self) -> bool:
        raise NotImplementedError

    def wait_ready(self, seconds: float = 120) -> None:
        wait_until(lambda: self.exit_code is not None or self.is_ready(), seconds)
        if self.exit_code is not None or not self.is_ready():
            last = self._log_file.read_text(errors="replace").splitlines()[-5:]
            raise CommandError(
                "\n".join([f"{self.name} did not start. The end of {self._log_file}:", *last])
            )
