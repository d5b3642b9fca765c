import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from lastro_contracts.envelope import Scope
from lastro_gateway.keys import KeyFile
from lastro_query_interpreter.catalog.loading import DEMO_CATALOG
from tests.console.visitor import Visitor
from tests.support.people import Gestor
from tests.support.stack import Stack
from tests.support.waiting import TIMEOUT

_QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]


def _chromium():
    names = [os.environ["CHROMIUM"]] if "CHROMIUM" in os.environ else ["chromium", "google-chrome"]
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    stop = pytest.fail if os.environ.get("CI") else pytest.skip
    return stop("no Chromium on PATH: run `make browser`, or name its program in CHROMIUM")


# Not for the session: Playwright runs an event loop, which other tests' loops cannot share.
@pytest.fixture(scope="module")
def browser():
    program = _chromium()
    expect.set_options(timeout=TIMEOUT * 1000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=_QUIET)
        yield browser
        browser.close()


@pytest.fixture
def visit(browser):
    """Opens browsers. The test fails on any console error or policy violation in them."""
    visitors = []

    def open_browser(stack, *, signed_in=True, **options):
        context = browser.new_context(base_url=stack.url, reduced_motion="reduce", **options)
        if signed_in and (bearer := stack.http.headers.get("Authorization")):
            context.add_init_script(f"localStorage['lastro.key'] = '{bearer.split()[1]}'")
        visitors.append(Visitor(context.new_page()))
        return visitors[-1]

    yield open_browser
    complaints = [complaint for visitor in visitors for complaint in visitor.complaints()]
    for visitor in visitors:
        visitor.page.context.close()
    assert complaints == []


@pytest.fixture
def visitor(visit, stack):
    return visit(stack)


@pytest.fixture(scope="session")
def keys(tmp_path_factory):
    return KeyFile(tmp_path_factory.mktemp("keys") / "keys.json")


@pytest.fixture(scope="session")
def quiet_stack(tmp_path_factory, keys):
    """Needs a key, and has no other suite's questions in its queue."""
    _, secret = keys.create("console", [Scope.ADMIN])
    env = {"LASTRO_KEYS_FILE": str(keys.path), "LASTRO_CATALOG": str(DEMO_CATALOG)}
    with Stack(tmp_path_factory.mktemp("quiet"), env=env) as stack:
        stack.http.headers["Authorization"] = f"Bearer {secret}"
        yield stack


@pytest.fixture
def quiet_gestor(quiet_stack):
    return Gestor(quiet_stack.http)
