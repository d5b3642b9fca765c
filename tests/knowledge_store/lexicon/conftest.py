from dataclasses import dataclass

import pytest

from lastro_bus.client import Bus
from lastro_bus.settings import BusSettings
from tests.support.people import ok
from tests.support.stack import Stack


@dataclass
class Lexicon:
    """The lexicon routes of a running stack."""

    stack: Stack

    @property
    def http(self):
        return self.stack.http

    def get(self, term, **params):
        return self.http.get(f"/api/v1/concepts/terms/{term}", params=params)

    def concept(self, term, **params):
        return ok(self.get(term, **params))

    def definition(self, term):
        response = self.get(term)
        return None if response.status_code == 404 else ok(response)["sense"]["definition"]

    def links(self, term, **params):
        links = self.concept(term, **params)["links"]
        return [(link["relation"]["type"], link["outgoing"], link["term"]) for link in links]

    def define(self, term, definition, **fields):
        body = {"term": term, "definition": definition, **fields}
        return ok(self.http.post("/api/v1/concepts", json=body), 201)

    def relate(self, subject, kind, object_, **fields):
        body = {"subject": subject, "type": kind, "object": object_, **fields}
        return ok(self.http.post("/api/v1/concepts/relations", json=body), 201)

    def path(self, start, end, **params):
        params |= {"start": start, "end": end}
        return ok(self.http.get("/api/v1/concepts/path", params=params))

    def graph(self, term, **params):
        return ok(self.http.get("/api/v1/concepts/graph", params={"term": term, **params}))

    def sources(self):
        return {s["name"]: s for s in ok(self.http.get("/api/v1/lexicon/sources"))["items"]}

    def begin(self, name, tier="modern"):
        source = {"name": name, "tier": tier, "title": name, "credit": "Dados de teste."}
        started = ok(self.http.post("/api/v1/lexicon/imports", json=source), 201)
        return f"/api/v1/lexicon/imports/{started['id']}"

    def load(self, name, tier="modern", **chunk):
        path = self.begin(name, tier)
        ok(self.http.put(f"{path}/chunks/0", json=chunk))
        return ok(self.http.post(f"{path}/activate", json={"chunks": 1}))


@pytest.fixture(scope="session")
def own_stack(tmp_path_factory):
    """Not the shared one: these tests load dictionaries, which change what every word means."""
    with Stack(tmp_path_factory.mktemp("lexicon")) as stack:
        yield stack


@pytest.fixture
def lexicon(own_stack):
    lexicon = Lexicon(own_stack)
    yield lexicon
    for name in lexicon.sources().keys() - {"team", "starter"}:
        ok(lexicon.http.delete(f"/api/v1/lexicon/sources/{name}"))


@pytest.fixture
async def lexicon_bus(own_stack):
    bus = Bus("test", BusSettings(nats_url=own_stack.nats_url))
    await bus.connect()
    yield bus
    await bus.stop()
