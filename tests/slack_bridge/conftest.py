import subprocess
from contextlib import contextmanager
from dataclasses import dataclass

import pytest
from anyio.from_thread import start_blocking_portal

from lastro_slack_bridge.settings import SlackSettings
from lastro_slack_bridge.wiring import build
from tests.support.fake_slack import GESTOR, FakeSlack
from tests.support.people import Doctor, Gestor, ok
from tests.support.servers import sql
from tests.support.stack import Stack
from tests.support.waiting import eventually

QUICK = {
    "slack_pace_seconds": 0.02,
    "slack_digest_seconds": 0.5,
    "slack_teachers": f"{GESTOR}, U0OUTRA",
}


def as_env(settings):
    return {f"LASTRO_{name.upper()}": str(value) for name, value in settings.items()}


@dataclass
class Case:
    """One doctor's question at a hospital of its own, and its post."""

    world: "World"
    hospital: dict
    doctor: Doctor
    request_id: str

    @property
    def post(self):
        return self.world.slack.sees(self.hospital["name"])

    def posts(self):
        return self.world.slack.posts(self.hospital["name"])

    def thread(self, words=""):
        return self.world.slack.posts(words, self.post)

    def sees(self, words):
        return self.world.slack.sees(words, self.post)

    def replies(self, text, **fields):
        return self.world.slack.replies(self.post, text, **fields)

    def request(self):
        return self.world.gestor.request(self.request_id)

    def answers(self):
        return [(answer["text"], answer["revision"]) for answer in self.request()["answers"]]

    def facts(self):
        return self.world.gestor.facts(self.hospital["id"])


@dataclass
class World:
    """A whole Lastro, and its Slack."""

    stack: Stack
    slack: FakeSlack

    @property
    def gestor(self):
        return Gestor(self.stack.http)

    def asks(self, question="tem estacionamento?", name=None):
        hospital = self.gestor.adds_hospital(name)
        doctor = Doctor(self.stack.http, hospital["id"])
        return Case(self, hospital, doctor, doctor.asks(question))

    def warnings(self):
        services = ok(self.stack.http.get("/api/v1/admin/status"))["services"]
        return next(each["problems"] for each in services if each["service"] == "slack-bridge")

    def sql(self, statement):
        return sql(self.stack.database_url, statement)

    def waits_until_idle(self):
        """Every reply and click heard has had its effect, and every due post is sent."""
        pending = """
            SELECT (SELECT count(*) FROM slack.posts WHERE position IS NOT NULL)
                + (SELECT count(*) FROM slack.clicks WHERE NOT done)
                + (SELECT count(*) FROM slack.outbox WHERE published_to IS NULL)
                + (SELECT count(*) FROM slack.replies r JOIN slack.threads p ON p.ts = r.thread_ts
                   WHERE revision > relayed_revision)
        """
        eventually(lambda: self.sql(pending) == "0")

    @contextmanager
    def bridge(self, **settings):
        """One more replica, in a thread: a process would take most of a test's time to start."""
        service = build(SlackSettings(**self._bridge_settings | settings))
        with (
            start_blocking_portal() as portal,
            portal.wrap_async_context_manager(service.running()),
        ):
            yield

    def turns_held(self):
        return self.sql("SELECT name FROM slack.chores WHERE holder IS NOT NULL")

    @contextmanager
    def doomed_bridge(self):
        """One more replica, which is killed at the end of the block."""
        command = [*self.stack.command, "serve", "slack-bridge"]
        with subprocess.Popen(command, env=self.stack.env | as_env(self._bridge_settings)) as child:
            try:
                yield
            finally:
                child.kill()

    @property
    def _bridge_settings(self):
        servers = {"nats_url": self.stack.nats_url, "database_url": self.stack.database_url}
        return self.slack.settings | QUICK | servers


@contextmanager
def _world(folder, transport, *, configured):
    with FakeSlack(transport) as slack:
        settings = slack.settings | QUICK if configured else {"channels": "slack"}
        with Stack(folder, env=as_env(settings)) as stack:
            if transport == "http":
                slack.events_url = f"{stack.url}/slack/events"
            yield World(stack, slack)


@pytest.fixture(scope="package")
def over_socket(tmp_path_factory):
    with _world(tmp_path_factory.mktemp("socket"), "socket", configured=True) as world:
        yield world


@pytest.fixture(scope="package")
def over_http(tmp_path_factory):
    with _world(tmp_path_factory.mktemp("http"), "http", configured=True) as world:
        yield world


@pytest.fixture(params=["over_socket", "over_http"])
def either(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def world(over_socket):
    yield over_socket
    over_socket.slack.api.faults.clear()


@pytest.fixture(scope="module")
def unlinked(tmp_path_factory):
    """A Lastro with no Slack settings, beside which a test starts bridges that have them."""
    with _world(tmp_path_factory.mktemp("unlinked"), "socket", configured=False) as world:
        yield world
