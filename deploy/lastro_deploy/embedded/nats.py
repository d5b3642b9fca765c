"""An embedded nats-server with JetStream, on loopback."""

import shutil
import signal
import socket
from pathlib import Path

from lastro_deploy.embedded.binaries import nats_server, version_of
from lastro_deploy.folders import DataFolder, write_private
from lastro_deploy.ports import LOOPBACK, free_port
from lastro_deploy.processes import Server

_BOOT_ID = Path("/proc/sys/kernel/random/boot_id")
_RUNNING_SINCE = "running-since-boot"
_CONFIG = """\
listen: "{host}:{port}"
authorization {{ user: lastro, password: "{password}" }}
jetstream {{
  store_dir: "."
  {sync}
}}
ping_interval: "5s"
ping_max: 3
{more}
"""


class Nats(Server):
    stop_signal = orphan_signal = signal.SIGINT

    def __init__(self, folder: DataFolder, name: str = "nats", more_config: str = "") -> None:
        super().__init__(name, folder)
        self._more_config = more_config
        self._program = nats_server()
        self._port = free_port()
        self._password = folder.password("nats")

    @property
    def url(self) -> str:
        return f"nats://lastro:{self._password}@{LOOPBACK}:{self._port}"

    def start(self) -> None:
        home = self.folder.subfolder(self.name)
        # JetStream otherwise syncs every two minutes. Older servers refuse the setting.
        sync = "sync_interval: always" if version_of(self._program) >= (2, 10) else ""
        if not sync:
            self._drop_store_after_power_cut(home)
        access = {"host": LOOPBACK, "port": self._port, "password": self._password}
        config = _CONFIG.format(**access, sync=sync, more=self._more_config)
        write_private(home / "nats.conf", config)
        with self._open_log() as log:
            self._spawn([str(self._program), "-c", "nats.conf"], cwd=home, stdout=log, stderr=log)

    def wait_stopped(self) -> None:
        super().wait_stopped()
        if self.exit_code is not None:
            (self.folder.path / self.name / _RUNNING_SINCE).unlink(missing_ok=True)

    def _drop_store_after_power_cut(self, home: Path) -> None:
        """It may lack events that it acknowledged, whereas a new one is refilled with them all."""
        boot, mark = _BOOT_ID.read_text() if _BOOT_ID.exists() else "", home / _RUNNING_SINCE
        if mark.exists() and mark.read_text() != boot and (home / "jetstream").exists():
            shutil.rmtree(home / "jetstream")
        write_private(mark, boot)

    def is_ready(self) -> bool:
        try:
            with socket.create_connection((LOOPBACK, self._port), timeout=5) as connection:
                return connection.recv(4) == b"INFO"
        except OSError:
            return False
