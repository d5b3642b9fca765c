"""The manual names only what exists, leaves out no route or setting, and its walk-through works."""

import json
import os
import re
import subprocess
from importlib import import_module
from pathlib import Path

import pytest

from lastro_bus.settings import Settings
from lastro_deploy.serving import ALL_SERVICES
from tests.support.stack import Stack

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
NOT_OURS = re.compile(r"\.(?!ci$)|__pycache__|node_modules")
EXAMPLES_THAT_ARE_NOT_PATHS = {"logs/", "n/a", "America/Sao_Paulo", ".venv/bin/lastro"}

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def anchors(page):
    titles = re.findall(r"^#+ (.*)", prose(page), flags=re.MULTILINE)
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


@pytest.fixture(scope="module")
def tree():
    paths = []
    for folder, folders, files in os.walk(ROOT):
        folders[:] = [name for name in folders if not NOT_OURS.match(name)]
        paths += [Path(folder, name).as_posix() for name in folders + files]
    return paths


@each_page
def test_every_relative_link_leads_somewhere(page):
    def is_broken(name, anchor):
        target = page.parent / name if name else page
        return not target.exists() or (anchor and anchor not in anchors(target))

    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page))

    assert [link for link in links if is_broken(*link)] == []


@each_page
def test_every_path_exists(page, tree):
    """A page may name a file by the end of its path, as in `routing/router.py`."""
    names = set(re.findall(r"`(\.?\w[\w./-]*)`", prose(page))) - EXAMPLES_THAT_ARE_NOT_PATHS
    paths = {name.rstrip("/") for name in names if re.search(r"/|\.(py|yaml|js|toml)$", name)}

    assert {path for path in paths if not any(it.endswith(f"/{path}") for it in tree)} == set()


def test_the_api_page_lists_exactly_the_routes():
    def route(method, path):
        return method.upper(), re.sub(r"{\w+}", "{}", path.removeprefix("/api/v1"))

    listed, path = set(), ""
    rows = re.findall(r"\| ([A-Z, ]+) \| (`/.*?) \|", prose(ROOT / "docs" / "api.md"))
    for methods, cell in rows:
        for written in re.findall(r"`(.*?)`", cell):
            path = written.replace("…", path.rpartition("/")[0])
            listed |= {route(method, path) for method in methods.split(", ")}
    served = json.loads((ROOT / "contracts" / "openapi.json").read_text(encoding="utf-8"))["paths"]

    assert listed == {route(method, path) for path in served for method in served[path]}


@pytest.mark.parametrize("service", ALL_SERVICES)
def test_every_setting_is_described(service):
    module = import_module(f"lastro_{service.replace('-', '_')}.settings")
    forms = [
        it for it in vars(module).values() if isinstance(it, type) and issubclass(it, Settings)
    ]
    names = {
        re.sub("^(slack|whatsapp)_", "", name).upper()
        for form in forms
        for name in form.model_fields
    }
    described = set(re.findall(r"`(?:LASTRO_)?([A-Z_]+)`", "".join(map(prose, PAGES))))

    assert names
    assert names - described == set()


@pytest.fixture
def first_run(tmp_path):
    with Stack(tmp_path / "lastro", demo=True) as stack:
        yield stack


def test_the_readmes_walk_through_teaches_payday_and_gets_it_back(first_run, tmp_path):
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    script = re.findall(r"```sh\n(.*?)```", readme, flags=re.DOTALL)[1]
    facts = f"{first_run.url}/api/v1/facts"
    stand_ins = {
        "localhost:8000": first_run.url,
        "/tmp/reply": str(tmp_path / "reply"),
        ".venv/bin/lastro": " ".join(first_run.command),
        # A busy machine may need longer.
        "sleep 2": f"until curl -s {facts} | grep -q 'dia 15'; do sleep 1; done",
    }
    for written, used in stand_ins.items():
        script = script.replace(written, used)

    run = subprocess.run(
        ["sh", "-ec", script], env=first_run.env, capture_output=True, text=True, timeout=120
    )

    assert run.returncode == 0, run.stderr
    first, _, second, *table = run.stdout.splitlines()
    assert json.loads(first)["outcome"] == "escalated"
    assert json.loads(second)["outcome"] == "answered"
    assert "No dia 15 do mês seguinte" in json.loads(second)["text"]
    assert "dia_pagamento" in "".join(table)
