from dataclasses import dataclass

import pytest

from tests.support.people import Doctor, Gestor, invented_word, ok


@dataclass
class Glossary:
    http: object

    def defines(self, definition="coisa de teste", term=None, **fields):
        term = term or invented_word().lower()
        body = {"term": term, "definition": definition, **fields}
        ok(self.http.post("/api/v1/concepts", json=body), 201)
        return term

    def relates(self, subject, kind, other):
        body = {"subject": subject, "type": kind, "object": other}
        ok(self.http.post("/api/v1/concepts/relations", json=body), 201)


@pytest.fixture
def person(stack):
    return Doctor(stack.http)


@pytest.fixture
def gestor(stack):
    return Gestor(stack.http)


@pytest.fixture
def glossary(stack):
    return Glossary(stack.http)
