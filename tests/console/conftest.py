import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.console.visitor import Visitor
from tests.support.people import Gestor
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

    def open_browser(stack, **options):
        visitors.append(Visitor(browser.new_context(base_url=stack.url, **options).new_page()))
        return visitors[-1]

    yield open_browser
    complaints = [complaint for visitor in visitors for complaint in visitor.complaints()]
    for visitor in visitors:
        visitor.page.context.close()
    assert complaints == []


@pytest.fixture
def visitor(visit, stack):
    return visit(stack)


@pytest.fixture
def gestor(stack):
    return Gestor(stack.http)


@pytest.fixture
def hospital(gestor):
    return gestor.adds_hospital()
