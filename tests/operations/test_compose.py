"""No container is run. The file is validated, and its commands run as plain processes."""

import json
import os
import re
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import httpx2
import pytest

from lastro_bus.roster import configured_services
from lastro_contracts.operations import BRIDGES, CORE_SERVICES
from lastro_deploy.embedded.binaries import docker_compose, nats_server, version_of
from lastro_deploy.ports import free_port, is_ready
from lastro_deploy.serving import ALL_SERVICES
from tests.support.people import Doctor, Gestor
from tests.support.waiting import eventually

ROOT = Path(__file__).parents[2]
# NATS would read this one as a number, but for the quotes that the file puts around it.
SECRETS = {"NATS_PASSWORD": "12e45k7", "POSTGRES_PASSWORD": "unused"}


def compose_config(env):
    command = [docker_compose(), "--env-file", os.devnull, "config", "--format", "json"]
    return subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True)


@pytest.fixture(scope="module")
def services():
    config = compose_config(SECRETS)
    assert config.returncode == 0, config.stderr
    return json.loads(config.stdout)["services"]


@pytest.mark.parametrize("missing", SECRETS)
def test_no_secret_has_a_default(missing):
    config = compose_config({name: value for name, value in SECRETS.items() if name != missing})

    assert config.returncode != 0
    assert missing in config.stderr


def test_everything_is_watched_and_restarted_and_only_the_gateway_is_published(services):
    assert services.keys() == {"nats", "postgres", *ALL_SERVICES}
    assert [name for name, service in services.items() if "ports" in service] == ["gateway"]
    for service in services.values():
        assert service["restart"] == "unless-stopped"
        assert service["healthcheck"]["test"]
        assert "container_name" not in service  # which would forbid --scale


@pytest.mark.parametrize("channel", [None, "slack", "whatsapp"])
def test_only_the_channel_that_has_a_token_gets_a_container(channel):
    token = {"slack": "LASTRO_SLACK_BOT_TOKEN", "whatsapp": "LASTRO_WHATSAPP_TOKEN"}.get(channel)
    services = json.loads(compose_config(SECRETS | {token or "UNUSED": "x"}).stdout)["services"]

    started = [name for name in BRIDGES if services[name]["deploy"]["replicas"]]
    assert started == ([f"{channel}-bridge"] if channel else [])
    for name in ("gateway", "dialogue-engine"):
        assert configured_services(services[name]["environment"]) == (*CORE_SERVICES, *started)


@pytest.fixture
def spawn(tmp_path):
    with ExitStack() as stack:

        def spawn(command, env):
            process = stack.enter_context(subprocess.Popen(command, env=env, cwd=tmp_path))
            stack.callback(process.terminate)

        yield spawn


def nats_config(port, store):
    config = (ROOT / "deploy/nats.conf").read_text()
    config = (
        config.replace("4222", str(port)).replace("8222", str(free_port())).replace("/data", store)
    )
    assert "sync_interval: always" in config
    return config if version_of(nats_server()) >= (2, 10) else config.replace("sync_interval", "#")


def test_the_same_commands_and_settings_run_the_loop(services, backend, spawn, tmp_path):
    nats_port, port = free_port(), free_port()
    (tmp_path / "nats.conf").write_text(nats_config(nats_port, str(tmp_path)))
    spawn([nats_server(), "--config", "nats.conf"], services["nats"]["environment"])

    def environment(name):
        given = json.dumps(services[name]["environment"])
        given = re.sub(r'postgresql://[^"]+', backend.database_url, given)
        given = given.replace("@nats:4222", f"@127.0.0.1:{nats_port}").replace("8000", str(port))
        given = re.sub("/tmp/|/var/lib/lastro/", f"{tmp_path}/{name}-", given)
        path = f"{Path(sys.executable).parent}:{os.defpath}"
        return json.loads(given.replace("0.0.0.0", "127.0.0.1")) | {"PATH": path}

    def is_healthy(name):
        form, *test = (part.replace("$$", "$") for part in services[name]["healthcheck"]["test"])
        command = ["sh", "-c", *test] if form == "CMD-SHELL" else test
        return subprocess.run(command, env=environment(name), capture_output=True).returncode == 0

    assert not any(map(is_healthy, ALL_SERVICES))
    creation = ["lastro", "keys", "create", "operator", "--scope", "admin"]
    printed = subprocess.check_output(creation, env=environment("gateway"), text=True)
    for name in ALL_SERVICES:
        spawn(["lastro", *services[name]["command"]], environment(name))
    url = f"http://127.0.0.1:{port}"
    eventually(lambda: is_ready(url), timeout=120)
    eventually(lambda: all(map(is_healthy, ALL_SERVICES)))

    key = re.search(r"lastro_\S+", printed)[0]
    with httpx2.Client(
        base_url=url, headers={"Authorization": f"Bearer {key}"}, timeout=30
    ) as http:
        gestor = Gestor(http)
        doctor = Doctor(http, gestor.adds_hospital()["id"])
        assert gestor.answers(doctor.asks("tem wifi?"), "tem sim")["client"] == "operator"
        assert doctor.says("tem wifi?")["outcome"] == "answered"
