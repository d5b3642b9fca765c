"""Where Lastro keeps things on disk."""

import fcntl
import json
import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import IO, Any, Self

from lastro_deploy.errors import CommandError


def cache_folder() -> Path:
    """Holds the servers' binaries, for every data folder of this user."""
    if chosen := os.environ.get("LASTRO_CACHE_DIR"):
        return Path(chosen).expanduser().absolute()
    if os.geteuid() == 0:
        # PostgreSQL will run as another user, who cannot enter root's home.
        return Path("/var/cache/lastro")
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "lastro"


def try_lock(file: IO[Any]) -> bool:
    """The lock lasts until every process that has this file open has ended, however it ends."""
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


def write_private(path: Path, text: str) -> None:
    """Replace a file at once, with one that only its owner can read."""
    draft = path.with_name(f"{path.name}.new")
    descriptor = os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600)
    with os.fdopen(descriptor, "w", encoding="utf-8") as file:
        file.write(text)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)


@dataclass(frozen=True)
class Addresses:
    """Where a running `lastro up` can be reached. The servers' URLs hold credentials."""

    url: str
    nats_url: str
    database_url: str
    keys_file: str | None = None
    """None from a release that did not say."""


@dataclass(frozen=True)
class DataFolder:
    path: Path

    @classmethod
    def at(cls, path: Path | None) -> Self:
        """The given folder, or this user's default one."""
        if path is None:
            state = os.environ.get("XDG_STATE_HOME") or Path.home() / ".local" / "state"
            path = Path(state) / "lastro"
        return cls(path.expanduser().absolute())

    @property
    def keys_file(self) -> Path:
        chosen = os.environ.get("LASTRO_KEYS_FILE")
        return Path(chosen).expanduser().absolute() if chosen else self.path / "keys.json"

    def pid_file(self, name: str) -> Path:
        return self.subfolder("run") / f"{name}.pid"

    def log_file(self, name: str) -> Path:
        return self.subfolder("logs") / f"{name}.log"

    def subfolder(self, name: str) -> Path:
        self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
        (self.path / name).mkdir(mode=0o700, exist_ok=True)
        return self.path / name

    def password(self, server: str) -> str:
        """Generated on first use."""
        file = self.subfolder("secrets") / server
        if not file.exists():
            write_private(file, secrets.token_hex(24))
        return file.read_text().strip()

    @contextmanager
    def claimed(self) -> Iterator[None]:
        """Keep every other `lastro up` out of this folder."""
        try:
            claim = self.pid_file("up").open("a+")
        except OSError as error:
            raise CommandError(
                f"cannot use {self.path} as the data folder: {error.strerror}. "
                "Choose another with --data-dir."
            ) from error
        with claim:
            if not try_lock(claim):
                raise CommandError(
                    f"the data folder {self.path} is in use by another `lastro up` "
                    f"(process {self.pid_file('up').read_text()}). "
                    "Stop it, or choose another folder with --data-dir."
                )
            claim.truncate(0)
            claim.write(str(os.getpid()))
            claim.flush()
            os.register_at_fork(after_in_child=claim.close)  # the claim ends with this process
            self._addresses_file.unlink(missing_ok=True)
            try:
                yield
            finally:
                self._addresses_file.unlink(missing_ok=True)

    def publish(self, addresses: Addresses) -> None:
        write_private(self._addresses_file, json.dumps(asdict(addresses)))

    def addresses(self) -> Addresses | None:
        """None unless a `lastro up` is running here, with its servers started."""
        try:
            addresses = Addresses(**json.loads(self._addresses_file.read_text()))
        except FileNotFoundError:
            return None
        with self.pid_file("up").open() as claim:
            return None if try_lock(claim) else addresses

    @property
    def _addresses_file(self) -> Path:
        return self.path / "run" / "addresses.json"
