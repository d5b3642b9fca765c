"""A pytest plugin: which tests share a worker, and which need no server."""

import gc
import re
from pathlib import Path

import pytest

TESTS = Path(__file__).parents[1]

# Every server keeps its data in a temporary folder, so a test that is given none starts none.
# `either` picks its stack only once it runs.
_LEAD_TO_A_SERVER = {"tmp_path_factory", "browser", "either"}
_UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")


def pytest_make_parametrize_id(val, argname):
    """Workers must agree on the tests' names, and each draws its own UUIDs."""
    return argname if isinstance(val, str) and _UUID.search(val) else None


def pytest_addoption(parser):
    parser.addoption("--fast", action="store_true", help="only the tests that need no server")


@pytest.hookimpl(tryfirst=True)  # before xdist reads the groups
def pytest_collection_modifyitems(config, items):
    if config.getoption("fast"):
        config.hook.pytest_deselected(items=[item for item in items if _is_slow(item)])
        items[:] = [item for item in items if not _is_slow(item)]
    for item in items:
        item.add_marker(pytest.mark.xdist_group(_group_of(item.path)))


def pytest_collection_finish():
    """What is imported lives to the end, and walking it at each collection costs seconds."""
    gc.freeze()


def _is_slow(item):
    return item.get_closest_marker("slow") or not _LEAD_TO_A_SERVER.isdisjoint(item.fixturenames)


def _group_of(file):
    """A folder with fixtures of its own goes to one worker, so that its stacks start once."""
    folders = (folder for folder in file.parents if TESTS in folder.parents)
    together = next((folder for folder in folders if (folder / "conftest.py").exists()), file)
    return ".".join(together.relative_to(TESTS).with_suffix("").parts)
