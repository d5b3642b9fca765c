import os
import subprocess

import pytest

from lastro_deploy.processes import python_module


@pytest.fixture
def lastro(tmp_path):
    """Runs the command with nothing started, and with a default data folder of its own."""

    def run(*arguments, **env):
        return subprocess.run(
            python_module("lastro_cli", *map(str, arguments)),
            env=os.environ | {"XDG_STATE_HOME": str(tmp_path / "state"), **env},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=120,
        )

    return run
