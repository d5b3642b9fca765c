"""Backup and restore. PostgreSQL is the record, so a backup is a dump of it, and the keys."""

import asyncio
import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import nats
from nats.js.errors import NotFoundError

from lastro_bus.client import NATS_FAILURES
from lastro_bus.stream import STREAM
from lastro_deploy.backup_keys import Keys, append_keys, restoring_keys
from lastro_deploy.embedded.binaries import postgres_folder, psql
from lastro_deploy.embedded.postgres import Postgres
from lastro_deploy.errors import CommandError
from lastro_deploy.folders import DataFolder
from lastro_deploy.urls import check_server_urls, split_password

_SERVICE_SCHEMAS = "SELECT schemaname FROM pg_tables WHERE tablename = 'dead_letters'"
_FORGET_PUBLISHING = (
    'UPDATE "{schema}".outbox SET published_to = NULL, lost = true WHERE published_to IS NOT NULL'
)


def write_backup(url: str, keys: Keys, file: Path) -> None:
    draft = file.with_name(f"{file.name}.part")
    try:
        draft.touch(mode=0o600)
        schemas = [f"--schema={name}" for name in _query(url, _SERVICE_SCHEMAS)]
        if not schemas:
            raise CommandError("this database has none of Lastro's data.")
        _run(_tool("pg_dump", url), url, "--format=custom", "--extension=*", *schemas, "-f", draft)
        append_keys(draft, keys)
        draft.replace(file)
    except OSError as error:
        raise CommandError(f"cannot write {file}: {error.strerror}.") from error
    finally:
        draft.unlink(missing_ok=True)


def restore_backup(file: Path, folder: DataFolder) -> str:
    """Return what the operator should know of the keys."""
    check_server_urls(os.environ)
    with _target_database(folder) as url:
        if _query(url, _SERVICE_SCHEMAS):
            raise CommandError(
                "this database already has Lastro's data. Restore into a new --data-dir, "
                "or into an empty database."
            )
        # An old stream would hold events from after the backup, and count earlier ones as handled.
        # A new one is refilled from the restored outboxes, and the inboxes drop the repeats.
        _drop_stream(folder)
        whole = ("--single-transaction", "--no-owner", "--no-privileges")
        with restoring_keys(file, folder.keys_file) as note:
            _run(_tool("pg_restore", url), url, *whole, file.absolute())
        # In case the old stream was out of our reach, and lives on.
        for schema in _query(url, _SERVICE_SCHEMAS):
            _query(url, _FORGET_PUBLISHING.format(schema=schema))
        return note


@contextmanager
def _target_database(folder: DataFolder) -> Iterator[str]:
    if url := os.environ.get("LASTRO_DATABASE_URL"):
        yield url
        return
    with folder.claimed():
        server = Postgres(folder)
        try:
            server.start()
            server.wait_ready()
            yield server.url
        finally:
            server.stop()


def _drop_stream(folder: DataFolder) -> None:
    if url := os.environ.get("LASTRO_NATS_URL"):
        try:
            asyncio.run(_delete_stream(url))
        except NATS_FAILURES as error:
            raise CommandError(f"cannot reach NATS at LASTRO_NATS_URL: {error!r}") from error
    elif (folder.path / "nats").exists():
        shutil.rmtree(folder.path / "nats")


async def _delete_stream(url: str) -> None:
    async with await nats.connect(url.split(","), max_reconnect_attempts=1) as client:
        with suppress(NotFoundError):
            await client.jetstream().delete_stream(STREAM)


def _tool(name: str, url: str) -> Path:
    """Of the server's own major version: an older one refuses, and a newer one may not restore."""
    [version] = _query(url, "SHOW server_version_num")
    major = int(version) // 10_000
    installed = Path(f"/usr/lib/postgresql/{major}/bin", name)
    return installed if installed.exists() else postgres_folder(major) / name


def _query(url: str, sql: str) -> list[str]:
    return _run(psql(), url, "-XAt", "-c", sql).split()


def _run(program: Path, url: str, *arguments: str | Path) -> str:
    address, password = split_password(url)
    done = subprocess.run(
        [program, f"--dbname={address}", *arguments],
        env=os.environ | ({"PGPASSWORD": password} if password else {}),
        capture_output=True,
        text=True,
    )
    if done.returncode:
        raise CommandError(done.stderr.strip())
    return done.stdout
