"""A whole Lastro, started as its users start it."""

import subprocess

from lastro_deploy.launcher import Launcher


class Stack(Launcher):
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
