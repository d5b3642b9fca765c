"""A whole Lastro, started as its users start it."""

import os
import signal
import subprocess
from contextlib import contextmanager

from lastro_deploy.launcher import Launcher


class Stack(Launcher):
    def __exit__(self, *error):
        super().__exit__(*error)
        held = [line for line in self.logs().splitlines() if "transaction.held_while" in line]
        assert not held, f"ask before `work.begin()`, in a deferred handler: {held[:5]}"

    @contextmanager
    def frozen(self, service):
        """The service is alive, so nothing restarts it, but it answers nothing."""
        pid = self.pid_of(service)
        os.kill(pid, signal.SIGSTOP)
        try:
            yield
        finally:
            os.kill(pid, signal.SIGCONT)

    def cli(self, *arguments, stdin="", env=None):
        """Run `lastro …` against this stack, and return the finished process."""
        return subprocess.run(
            [*self.command, *map(str, arguments)],
            env=self.env | (env or {}),
            input=stdin,
            capture_output=True,
            text=True,
            timeout=120,
        )
