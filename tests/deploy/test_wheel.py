"""The wheel holds everything that the checkout's packages hold, and runs the main job alone."""

import os
import shutil
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

import pytest

from tests.support.stack import Stack
from tests.support.waiting import eventually

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def unpacked(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    uv = shutil.which("uv") or ROOT / ".tools" / "bin" / "uv"
    subprocess.run([uv, "build", "--quiet", "--wheel", "--out-dir", folder, ROOT], check=True)
    with zipfile.ZipFile(next(folder.glob("*.whl"))) as wheel:
        wheel.extractall(folder / "site")
    return folder / "site"


def test_the_wheel_has_every_file_of_every_package(unpacked):
    packages = [
        package
        for parent in ("cli", "contracts", "demo", "deploy", "libs/*", "services/*")
        for package in ROOT.glob(f"{parent}/lastro_*")
    ]
    files = [
        file.relative_to(package.parent)
        for package in packages
        for file in package.rglob("*.*")
        if "__pycache__" not in file.parts and not file.name.startswith(".")
    ]
    assert files
    assert [file for file in files if not (unpacked / file).exists()] == []


def test_the_wheel_learns_a_fact_with_the_checkout_out_of_reach(unpacked, tmp_path):
    # The interpreter behind the virtual environment sees none of its editable installs.
    python = Path(sys.executable).resolve()
    path = os.pathsep.join([str(unpacked), sysconfig.get_path("purelib")])
    command = [str(python), "-m", "lastro_cli"]
    question = {"text": "O Hospital Jequitibá tem estacionamento?"}
    with Stack(tmp_path, demo=True, command=command, env={"PYTHONPATH": path}) as stack:

        def ask(doctor):
            return stack.http.post(f"/api/v1/conversations/{doctor}/messages", json=question).json()

        (request_id,) = ask("first")["help_request_ids"]
        request = f"/api/v1/help-requests/{request_id}"
        answer = {"text": "Tem sim, é gratuito", "author": "gestor"}
        stack.http.post(f"{request}/answers", json=answer).raise_for_status()
        eventually(lambda: stack.http.get(request).json()["answers"][0]["result"] == "learned")
        assert ask("second")["outcome"] == "answered"
