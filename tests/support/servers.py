"""Real PostgreSQL and NATS servers for tests."""

import subprocess
from contextlib import contextmanager
from dataclasses import dataclass
from uuid import uuid4

from lastro_deploy.embedded.binaries import psql
from lastro_deploy.embedded.nats import Nats
from lastro_deploy.embedded.postgres import Postgres


@contextmanager
def running(server):
    server.start()
    try:
        server.wait_ready()
        yield server
    finally:
        server.stop()


def sql(url, statement):
    command = [psql(), "-XAtq", "-v", "ON_ERROR_STOP=1", "-c", statement, url]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


@dataclass(frozen=True)
class Backend:
    nats: Nats
    """This test's own: `stop()`, `start()` and `wait_ready()` stage an outage."""
    database_url: str

    @property
    def nats_url(self):
        return self.nats.url

    @property
    def settings(self):
        """For any `ServiceSettings`: `Settings(**backend.settings)`."""
        return {"nats_url": self.nats_url, "database_url": self.database_url}

    @property
    def env(self):
        """The same, for a process."""
        return {f"LASTRO_{name.upper()}": value for name, value in self.settings.items()}


@contextmanager
def fresh_backend(postgres: Postgres, folder):
    database = f"test_{uuid4().hex}"
    sql(postgres.url, f"CREATE DATABASE {database}")
    try:
        with running(Nats(folder)) as nats:
            yield Backend(nats, postgres.url_of(database))
    finally:
        sql(postgres.url, f"DROP DATABASE {database} WITH (FORCE)")
