import os

import pytest

from lastro_bus.client import Bus
from lastro_bus.settings import BusSettings
from lastro_deploy.embedded.binaries import nats_server, postgres_folder
from lastro_deploy.embedded.postgres import Postgres
from lastro_deploy.folders import DataFolder
from tests.support.people import Doctor, Gestor
from tests.support.servers import fresh_backend, running
from tests.support.stack import Stack


def pytest_configure():
    """No test may reach the developer's own servers, keys or proxy."""
    if proxies := [name for name in os.environ if name.lower().endswith("_proxy")]:
        # The first download may need the proxy.
        postgres_folder()
        nats_server()
    settings = [name for name in os.environ if name.startswith(("ANTHROPIC_", "LASTRO_"))]
    for name in {*proxies, *settings} - {"LASTRO_CACHE_DIR"}:
        del os.environ[name]


@pytest.fixture(scope="session")
def postgres(tmp_path_factory):
    folder = DataFolder(tmp_path_factory.mktemp("postgres"))
    with running(Postgres(folder, durable=False)) as server:
        yield server


@pytest.fixture
def backend(postgres, tmp_path_factory):
    """An empty database and a NATS server, for one test."""
    with fresh_backend(postgres, DataFolder(tmp_path_factory.mktemp("nats"))) as backend:
        yield backend


@pytest.fixture
async def bus(backend):
    bus = Bus("test", BusSettings(nats_url=backend.nats_url))
    await bus.connect()
    yield bus
    await bus.stop()


@pytest.fixture(scope="session")
def stack(tmp_path_factory):
    """`lastro up --demo` with no keys, shared: bring your own hospitals and conversations."""
    with Stack(tmp_path_factory.mktemp("stack"), demo=True) as stack:
        yield stack


@pytest.fixture
def gestor(stack):
    return Gestor(stack.http)


@pytest.fixture
def hospital(gestor):
    return gestor.adds_hospital()


@pytest.fixture
def doctor(stack, hospital):
    return Doctor(stack.http, hospital["id"])


@pytest.fixture
def colleague(stack, hospital):
    return Doctor(stack.http, hospital["id"])


@pytest.fixture
def stranger(stack):
    """A doctor whose channel does not say which hospital."""
    return Doctor(stack.http)
