"""An embedded PostgreSQL, on loopback."""

import shutil
import signal
import subprocess
import sys
from pathlib import Path

from lastro_deploy.embedded.binaries import postgres_folder
from lastro_deploy.embedded.unprivileged import working_on
from lastro_deploy.errors import CommandError
from lastro_deploy.folders import DataFolder
from lastro_deploy.ports import LOOPBACK, free_port
from lastro_deploy.processes import Server, signal_when_orphaned

_LOCALE = "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8"
_SETTINGS = (
    f"listen_addresses={LOOPBACK}",
    "unix_socket_directories=",
    # Half the default: the system caches the same pages, and can take that memory back.
    "shared_buffers=64MB",
    # Statements and the details of errors would put people's messages in the log.
    "log_min_error_statement=panic",
    "log_error_verbosity=terse",
    "log_checkpoints=off",
)


class Postgres(Server):
    # A fast shutdown: SIGTERM would wait for every client to leave.
    stop_signal = orphan_signal = signal.SIGINT

    def __init__(self, folder: DataFolder, *, durable: bool = True) -> None:
        """Without `durable`, a power cut may corrupt the data: it is for throwaway databases."""
        super().__init__("postgres", folder)
        self._data = folder.path / "postgres"
        self._durable = durable
        self._programs = postgres_folder(self._major_version())
        self._port = free_port()
        self._password = folder.password(self.name)

    @property
    def url(self) -> str:
        return self.url_of("lastro")

    def url_of(self, database: str) -> str:
        return f"postgresql://lastro:{self._password}@{LOOPBACK}:{self._port}/{database}"

    def start(self) -> None:
        if not self._data.exists():
            self._create()
        previous = self.end_leftovers()
        if previous and self._status()[:1] == [str(previous)]:
            # It has ended, but PostgreSQL would take a zombie or a reused id for a live server.
            (self._data / "postmaster.pid").unlink()
        settings = [*_SETTINGS, f"port={self._port}", *([] if self._durable else ["fsync=off"])]
        with working_on(self._data, self._programs) as (data, options), self._open_log() as log:
            command = [str(self._programs / "postgres"), "-D", data, *(f"--{s}" for s in settings)]
            self._spawn(command, stdout=log, stderr=log, **options)

    def is_ready(self) -> bool:
        status = self._status()
        return status[:1] == [str(self.pid)] and status[-1].strip() == "ready"

    def _status(self) -> list[str]:
        try:
            return (self._data / "postmaster.pid").read_text(errors="replace").splitlines()
        except FileNotFoundError:
            return []

    def _major_version(self) -> int | None:
        if not self._data.exists():
            return None
        try:
            return int((self._data / "PG_VERSION").read_text())
        except (FileNotFoundError, ValueError) as error:
            raise CommandError(f"{self._data} is not a PostgreSQL data folder.") from error

    def _create(self) -> None:
        """Made aside and moved in, so that an interrupted first start leaves nothing half made."""
        draft = self._data.with_name("postgres.new")
        shutil.rmtree(draft, ignore_errors=True)
        draft.mkdir(mode=0o700)
        initdb = ["--username=lastro", "--encoding=UTF8", f"--locale={_LOCALE}", "--auth=reject"]
        self._run("initdb", draft, initdb if self._durable else [*initdb, "--no-sync"])
        (draft / "pg_hba.conf").write_text(f"host all all {LOOPBACK}/32 scram-sha-256\n")
        self._run(
            "postgres",
            draft,
            ["--exit_on_error=on", "--log_min_error_statement=panic", "postgres"],
            sql=f"ALTER ROLE lastro PASSWORD '{self._password}'\nCREATE DATABASE lastro\n",
        )
        draft.rename(self._data)

    def _run(self, program: str, folder: Path, arguments: list[str], sql: str = "") -> None:
        mode = ["--single"] if sql else []
        with working_on(folder, self._programs) as (data, options):
            done = subprocess.run(
                [str(self._programs / program), *mode, "-D", data, *arguments],
                input=sql,
                capture_output=True,
                text=True,
                preexec_fn=signal_when_orphaned(signal.SIGKILL),
                **options,
            )
        if done.returncode:
            raise CommandError(f"cannot create the database in {folder}: {done.stderr.strip()}")
