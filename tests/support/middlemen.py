"""What may stand between Lastro and PostgreSQL: a network that goes silent, and PgBouncer."""

import asyncio
import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from lastro_deploy.ports import LOOPBACK, free_port
from tests.support.waiting import eventually


def at_port(url, port):
    return url.replace(f":{urlsplit(url).port}/", f":{port}/")


class Wire:
    """Passes bytes on until it is `cut`. From then on it takes them, and closes nothing."""

    def __init__(self, port):
        self.url = None
        self._port = port
        self._is_cut = False
        self._cuts = 0
        self._ends = []

    def cut(self):
        self._is_cut = True
        self._cuts += 1

    def mend(self):
        """For new connections only, as after a failover."""
        self._is_cut = False

    async def carry(self, reader, writer):
        self._ends.append(writer)
        if not self._is_cut:
            far_reader, far_writer = await asyncio.open_connection(LOOPBACK, self._port)
            self._ends.append(far_writer)
            await asyncio.gather(self._pump(reader, far_writer), self._pump(far_reader, writer))

    async def _pump(self, reader, writer):
        cuts = self._cuts
        with suppress(ConnectionError):
            while (data := await reader.read(65536)) and cuts == self._cuts:
                writer.write(data)
        if cuts == self._cuts:
            writer.close()

    def close(self):
        for end in self._ends:
            end.close()


@asynccontextmanager
async def wire_to(url):
    wire = Wire(urlsplit(url).port)
    server = await asyncio.start_server(wire.carry, LOOPBACK, 0)
    wire.url = at_port(url, server.sockets[0].getsockname()[1])
    try:
        yield wire
    finally:
        server.close()
        wire.close()


@contextmanager
def pgbouncer(url, **settings):
    """Yield the URL of the same database through a PgBouncer of our own."""
    program = shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin")
    if not program:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs `make pgbouncer`")
    server, port = urlsplit(url), free_port()
    # Not under pytest's folders, which only their owner may enter: PgBouncer refuses to be root.
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        folder.chmod(0o755)
        settings |= {"listen_addr": LOOPBACK, "listen_port": port, "unix_socket_dir": ""}
        settings |= {"auth_type": "scram-sha-256", "auth_file": folder / "users"}
        (folder / "users").write_text(f'"{server.username}" "{server.password}"\n')
        (folder / "ini").write_text(
            f"[databases]\n* = host={LOOPBACK} port={server.port}\n[pgbouncer]\n"
            + "".join(f"{name} = {value}\n" for name, value in settings.items())
        )
        user = ["--user=nobody"] if os.geteuid() == 0 else []
        with subprocess.Popen([program, "--quiet", *user, folder / "ini"]) as process:
            try:
                eventually(lambda: _listens(port))
                yield at_port(url, port)
            finally:
                process.kill()


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex((LOOPBACK, port)) == 0
