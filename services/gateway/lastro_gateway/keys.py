"""API keys: a file of hashes that `lastro keys` writes and the gateway reads."""

import fcntl
import hashlib
import hmac
import os
import secrets
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

from pydantic import AwareDatetime

from lastro_contracts.base import Model, Name
from lastro_contracts.envelope import Scope
from lastro_contracts.problems import NotFound


class KeyRecord(Model):
    id: str
    client: Name
    scopes: list[Scope]
    sha256: str
    """A key is 256 random bits, so a slow password hash would add nothing."""
    created_at: AwareDatetime
    revoked_at: AwareDatetime | None = None


class _Contents(Model):
    keys: list[KeyRecord]


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def find_key(records: Iterable[KeyRecord], secret: str) -> KeyRecord | None:
    """Compares with every record, in constant time, whichever of them matches."""
    digest = _digest(secret)
    matches = [record for record in records if hmac.compare_digest(record.sha256, digest)]
    return next((record for record in matches if record.revoked_at is None), None)


class KeyFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._stamp: tuple[int, int, int] | None = None
        self._records: list[KeyRecord] = []

    def records(self) -> list[KeyRecord]:
        """Every key, revoked ones too. The file is read again whenever it has changed."""
        try:
            status = self.path.stat()
        except FileNotFoundError:
            return []
        stamp = (status.st_ino, status.st_mtime_ns, status.st_size)
        if stamp != self._stamp:
            self._records = _Contents.model_validate_json(self.path.read_bytes()).keys
            self._stamp = stamp
        return self._records

    def create(self, client: str, scopes: Iterable[Scope]) -> tuple[KeyRecord, str]:
        """Return the record and the key itself, which is stored nowhere."""
        secret = f"lastro_{secrets.token_urlsafe(32)}"
        record = KeyRecord(
            id=secrets.token_hex(4),
            client=client,
            scopes=sorted(set(scopes)),
            sha256=_digest(secret),
            created_at=datetime.now(UTC),
        )
        with self._editing() as records:
            records.append(record)
        return record, secret

    def revoke(self, id_or_client: str) -> list[KeyRecord]:
        """Revoke one key by its id, or all of a client's."""
        revoked = []
        with self._editing() as records:
            for index, record in enumerate(records):
                if record.revoked_at is None and id_or_client in (record.id, record.client):
                    records[index] = record.model_copy(update={"revoked_at": datetime.now(UTC)})
                    revoked.append(records[index])
            if not revoked:
                raise NotFound(f"Nenhuma chave ativa tem o id ou o cliente “{id_or_client}”.")
        return revoked

    @contextmanager
    def _editing(self) -> Iterator[list[KeyRecord]]:
        """One writer at a time; a reader sees the old file or the new, never a part."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with self.path.with_suffix(".lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            records = list(self.records())
            yield records
            draft = self.path.with_suffix(".new")
            draft.touch(mode=0o600)
            with draft.open("w", encoding="utf-8") as file:
                file.write(_Contents(keys=records).model_dump_json(indent=2))
                file.flush()
                os.fsync(file.fileno())
            draft.replace(self.path)
