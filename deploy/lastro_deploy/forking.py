"""Services start as copies of `lastro up`, so their libraries are loaded once and kept once."""

import gc
import multiprocessing
import os
import runpy
import signal
import sys
from collections.abc import Mapping, Sequence
from importlib import import_module
from multiprocessing.process import BaseProcess

from lastro_contracts.envelope import Message
from lastro_contracts.registry import messages_of
from lastro_deploy.folders import DataFolder
from lastro_deploy.processes import Child, name_this_process, signal_when_orphaned

# What two or more services import. Importing them may open no connection and start no thread.
_SHARED = ("lastro_bus.service", "lastro_claude.client", "lastro_hospital.messages")
_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


def load_shared_libraries() -> None:
    for name in _SHARED:
        import_module(name)
    messages_of(Message)  # imports every contract
    # The collector writes to each object that it visits, which would copy its page in every child.
    gc.freeze()


class Forked(Child):
    """Runs as `python -m` would, with our output, but without starting Python again."""

    def __init__(
        self, name: str, folder: DataFolder, command: Sequence[str], env: Mapping[str, str]
    ) -> None:
        super().__init__(name, folder)
        self._command = command
        self._env = env
        self._fork: BaseProcess | None = None

    @property
    def pid(self) -> int | None:
        return self._fork.pid if self._fork else None

    @property
    def exit_code(self) -> int | None:
        return self._fork.exitcode if self._fork else None

    def start(self) -> None:
        with self._pid_file() as file:
            # Until the child has dropped our handlers, they would swallow a signal meant for it.
            signal.pthread_sigmask(signal.SIG_BLOCK, _STOP_SIGNALS)
            try:
                fork = multiprocessing.get_context("fork").Process(target=self._run, name=self.name)
                fork.start()
                self._fork = fork
            finally:
                signal.pthread_sigmask(signal.SIG_UNBLOCK, _STOP_SIGNALS)
            file.write(str(fork.pid))

    def _run(self) -> None:
        os.setsid()  # Ctrl-C then reaches the parent alone, which stops its children in order
        if ask := signal_when_orphaned(self.orphan_signal):
            ask()
        name_this_process(self.name)
        for number in _STOP_SIGNALS:
            if callable(signal.getsignal(number)):
                signal.signal(number, signal.SIG_DFL)
        signal.pthread_sigmask(signal.SIG_UNBLOCK, _STOP_SIGNALS)
        os.environ.update(self._env)
        sys.argv[:] = self._command
        runpy.run_module(self._command[0], run_name="__main__")
