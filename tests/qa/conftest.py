import pytest

from tests.qa.config import Target
from tests.support.stack import Stack

IDLE_SECONDS = 3


def pytest_configure(config):
    config.addinivalue_line("markers", "critical: the QA plan's P0 scenarios")


@pytest.fixture(scope="package")
def qa_stack(tmp_path_factory):
    settings = {"LASTRO_QUERY_IDLE_SECONDS": str(IDLE_SECONDS), "LASTRO_RATE_LIMIT": "50"}
    with Stack(tmp_path_factory.mktemp("qa"), env=settings, demo=True) as stack:
        yield stack


@pytest.fixture(scope="package")
def target(qa_stack):
    return Target(qa_stack.url, idle_seconds=IDLE_SECONDS)
