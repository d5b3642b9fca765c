"""Doctors and gestores, as the public API sees them."""

import json
import os
import random
import re
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise
from uuid import uuid4

from websockets.sync.client import connect

from tests.support.waiting import TIMEOUT, eventually


def ok(response, status=200):
    assert response.status_code == status, response.text
    return response.json()


@cache
def _chance_of(test):
    return random.Random(test)


def invented_word():
    """Pronounceable, and far from any other, so that tests can share a stack.

    A test draws the same words on every run, alone or in the group that xdist names after "@".
    """
    chance = _chance_of(re.sub(r"@[\w.]+ ", " ", os.environ["PYTEST_CURRENT_TEST"]))
    return "".join(
        chance.choice("bdfgjklmptvxz") + chance.choice("aeiou") for _ in range(5)
    ).title()


@contextmanager
def socket(stack, path, **options):
    with connect(f"{stack.ws_url}{path}", **options) as connection:
        yield connection


def next_frame(connection):
    return json.loads(connection.recv(TIMEOUT))


@dataclass
class Doctor:
    http: object
    hospital_id: str | None = None
    id: str = field(default_factory=lambda: uuid4().hex)

    @property
    def path(self):
        return f"/api/v1/conversations/{self.id}/messages"

    def says(self, text, **fields):
        body = {"text": text, "hospital_id": self.hospital_id, **fields}
        return ok(self.http.post(self.path, json=body))

    def asks(self, text):
        """Say something that goes to the gestor, past any offer, and return the request's id."""
        reply = self.says(text)
        if reply["outcome"] == "clarify" and reply["sources"]:
            reply = self.says("não")
        (request_id,) = reply["help_request_ids"]
        return request_id

    def history(self):
        return ok(self.http.get(self.path))["items"]

    def late_messages(self):
        history = self.history()
        pairs = pairwise(history)
        return [m for before, m in pairs if before["author"] == m["author"] == "assistant"]

    def hears(self, words):
        """Wait for a late message with these words in it."""
        found = eventually(lambda: [m for m in self.late_messages() if words in m["text"].lower()])
        return found[-1]


@dataclass
class Gestor:
    http: object
    name: str = "gestora"

    def adds_hospital(self, name=None, aliases=()):
        body = {"name": name or f"Hospital {invented_word()}", "aliases": list(aliases)}
        return ok(self.http.post("/api/v1/hospitals", json=body), 201)

    def puts(self, hospital_id, attribute, value, **fields):
        path = f"/api/v1/hospitals/{hospital_id}/facts/{attribute}"
        return ok(self.http.put(path, json={"value": value, **fields}))

    def facts(self, hospital_id):
        items = ok(self.http.get(f"/api/v1/hospitals/{hospital_id}/facts"))["items"]
        return {fact["attribute"]: fact for fact in items}

    def request(self, request_id):
        return ok(self.http.get(f"/api/v1/help-requests/{request_id}"))

    def sends(self, request_id, text, **fields):
        body = {"text": text, "author": self.name, **fields}
        return ok(self.http.post(f"/api/v1/help-requests/{request_id}/answers", json=body), 202)

    def answers(self, request_id, text, **fields):
        """Answer, and wait until the answer has had all its effects."""
        return self.settled(self.sends(request_id, text, **fields))

    def corrects(self, answer, text):
        return self.settled(ok(self.http.patch(self._path(answer), json={"text": text}), 202))

    def retracts(self, answer):
        return self.settled(ok(self.http.delete(self._path(answer)), 202))

    def reviews(self, hospital_id, status="pending"):
        wanted = {"hospital_id": hospital_id, "status": status}
        return ok(self.http.get("/api/v1/reviews", params=wanted))["items"]

    def decides(self, review_id, verdict="approve", **fields):
        return ok(self.http.post(f"/api/v1/reviews/{review_id}/{verdict}", json=fields))

    def teaches(self, doctor, question, text):
        """Answer a doctor's question, and return the fact that they hear."""
        answer = self.answers(doctor.asks(question), text)
        assert answer["result"] == "learned", answer
        return doctor.late_messages()[-1]["sources"][0]

    def settled(self, answer):
        def finished():
            stored = self.request(answer["help_request_id"])["answers"]
            return [a for a in stored if a["id"] == answer["id"] and a["result"] != "pending"]

        return eventually(finished)[0]

    def _path(self, answer):
        return f"/api/v1/help-requests/{answer['help_request_id']}/answers/{answer['id']}"
