import json
import os
import signal
import socket
import subprocess
import sys

import pytest

from lastro_contracts.operations import CORE_SERVICES
from lastro_deploy.ports import free_port
from lastro_deploy.serving import GATEWAY
from tests.support.servers import sql
from tests.support.stack import Stack
from tests.support.waiting import eventually

SERVICES = (GATEWAY, *CORE_SERVICES)
CHILDREN = (*SERVICES, "nats", "postgres")


def is_alive(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True)
    return state.stdout.strip()[:1] not in ("", "Z")


def hospitals(stack):
    response = stack.http.get("/api/v1/hospitals")
    assert response.status_code == 200
    return response.json()["items"]


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    """A stack to mistreat. Each test but the last leaves it running."""
    with Stack(tmp_path_factory.mktemp("own") / "meus dados", demo=True) as stack:
        yield stack


def test_the_demo_has_hospitals_and_no_facts(own):
    assert len(hospitals(own)) == 6
    assert own.http.get("/api/v1/facts").json()["items"] == []


def test_the_printed_request_works_as_it_is_printed(own):
    eventually(lambda: f"Lastro is ready at {own.url}" in own.logs())
    logs = own.logs()
    request = logs[logs.index("curl ") :].split("\n\n")[0]
    reply = subprocess.run(request, shell=True, capture_output=True, check=True).stdout
    assert json.loads(reply)["outcome"] == "escalated"


def test_every_service_logs_json_lines_and_a_channel_that_is_off_has_none(own):
    lines = [json.loads(line) for line in own.logs().splitlines() if line.startswith("{")]
    started = {line["service"] for line in lines if line["action"] == "service.started"}
    assert started == set(SERVICES)


@pytest.mark.slow  # it starts another Python
def test_libraries_that_only_an_upload_or_a_key_needs_are_not_loaded_at_the_start():
    wirings = ", ".join(f"lastro_{name.replace('-', '_')}.wiring" for name in SERVICES)
    program = [sys.executable, "-c", f"import sys, {wirings}; print(*sys.modules)"]
    loaded = subprocess.run(program, capture_output=True, text=True, check=True).stdout.split()
    assert not {"anthropic", "docx", "openpyxl", "pypdfium2", "sqlglot", "xlrd"} & set(loaded)


def test_two_stacks_run_side_by_side_and_share_nothing(own, stack):
    stack.http.post("/api/v1/hospitals", json={"name": "Hospital Lado a Lado"}).raise_for_status()
    assert "Hospital Lado a Lado" not in [hospital["name"] for hospital in hospitals(own)]


def test_a_data_folder_in_use_is_named_and_left_running(own):
    second = own.cli("up", "--port", free_port())
    assert second.returncode == 1
    assert f"{own.folder.path} is in use" in second.stderr
    assert str(own.process.pid) in second.stderr
    assert own.is_ready()
    assert own.database_url


@pytest.mark.parametrize("victims", [SERVICES, ("nats", "postgres")], ids=" ".join)
def test_whatever_is_killed_is_started_again(own, victims):
    before = hospitals(own)
    pids = {name: own.pid_of(name) for name in victims}
    for pid in pids.values():
        os.kill(pid, signal.SIGKILL)
    eventually(lambda: all(own.pid_of(name) != pid for name, pid in pids.items()))
    eventually(own.is_ready, timeout=60)
    assert eventually(lambda: hospitals(own)) == before


def test_it_starts_again_at_once_after_sigkill_with_the_same_data_and_no_orphans(own):
    before = hospitals(own)
    pids = [own.pid_of(name) for name in CHILDREN]
    own.process.kill()
    own.stop()
    own.start()
    assert hospitals(own) == before
    assert not any(map(is_alive, pids))


def test_no_child_outlives_a_stack_that_is_killed(own):
    pids = [own.pid_of(name) for name in CHILDREN]
    own.process.kill()
    eventually(lambda: not any(map(is_alive, pids)))
    own.stop()
    own.start()


def test_ctrl_c_ends_every_process_cleanly_and_no_credential_was_printed(own):
    pids = [own.pid_of(name) for name in CHILDREN]
    own.process.send_signal(signal.SIGINT)
    assert own.process.wait(60) == 0
    assert not any(map(is_alive, pids))
    assert "is shut down" in own.folder.log_file("postgres").read_text().splitlines()[-1]
    assert "is not running" in own.cli("db", "shell").stderr
    for server in ("nats", "postgres"):
        assert own.folder.password(server) not in own.logs()


def test_url_settings_win_over_the_embedded_servers(backend, tmp_path):
    with Stack(tmp_path, env=backend.env) as stack:
        assert hospitals(stack) == []
        assert stack.stop() == 0
    assert sql(backend.database_url, "SELECT count(*) FROM knowledge.conhecimento_hospitais") == "0"
    assert not (tmp_path / "postgres").exists()
    assert not (tmp_path / "nats").exists()


def test_a_service_that_cannot_start_ends_the_stack_with_its_reason(lastro, backend):
    done = lastro("up", "--port", free_port(), LASTRO_REQUEST_TIMEOUT="soon", **backend.env)
    assert done.returncode == 1
    assert "LASTRO_REQUEST_TIMEOUT" in done.stderr
    assert "Traceback" not in done.stderr


def test_a_port_in_use_is_named(lastro):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = lastro("up", "--port", port)
    assert done.returncode == 1
    assert f"port {port} is already in use" in done.stderr


def test_an_open_address_needs_keys(lastro):
    done = lastro("up", "--host", "0.0.0.0", "--port", free_port())
    assert done.returncode == 1
    assert "lastro keys create" in done.stderr


def test_a_file_is_not_a_data_folder(lastro, tmp_path):
    (tmp_path / "file").touch()
    done = lastro("up", "--data-dir", tmp_path / "file")
    assert f"cannot use {tmp_path / 'file'} as the data folder" in done.stderr
