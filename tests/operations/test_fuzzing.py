"""Requests generated from the OpenAPI document, valid and not, never cause a 5xx."""

import subprocess
import sys
from pathlib import Path

from tests.support.stack import Stack


def test_no_generated_request_causes_a_server_error(tmp_path):
    with Stack(tmp_path / "data", demo=True) as stack:
        command = [
            *(Path(sys.executable).with_name("schemathesis"), "run", f"{stack.url}/openapi.json"),
            *("--checks=not_a_server_error", "--phases=coverage,fuzzing", "--max-examples=15"),
            *("--seed=1", "--generation-database=none", "--suppress-health-check=all"),
            "--exclude-path=/metrics",  # it takes no input, and half a second
        ]
        run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    assert run.returncode == 0, run.stdout[-8000:]
