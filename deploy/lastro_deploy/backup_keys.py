"""The API keys' part of a backup. With no keys everyone is admin, so not knowing means closed.

The keys' hashes follow the dump in the same file, where pg_restore does not look.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pydantic import TypeAdapter

from lastro_deploy.errors import CommandError
from lastro_deploy.folders import DataFolder, write_private
from lastro_deploy.key_file import opened_key_file
from lastro_gateway.keys import KeyRecord

Keys = list[KeyRecord] | None
"""Empty for an installation that has none, and None if that is not known."""

_JSON = TypeAdapter(dict[str, list[KeyRecord]])
_MARK = b" bytes of Lastro's API keys\n"
_DIGITS = 10


def keys_guarding(url: str, data_dir: Path | None) -> Keys:
    """Only the `lastro up` that runs on this database can vouch that it has no keys."""
    folder = DataFolder.at(data_dir)
    running = folder.addresses()
    if running and running.database_url == url:
        if running.keys_file:
            return _read(Path(running.keys_file))
    elif not (data_dir or os.environ.get("LASTRO_KEYS_FILE")):
        return None  # the default folder may be another installation's
    return _read(folder.keys_file) or None


def append_keys(backup: Path, keys: Keys) -> None:
    if keys is not None:
        text = _JSON.dump_json({"keys": keys})
        with backup.open("ab") as file:
            file.write(text + b"%0*d" % (_DIGITS, len(text)) + _MARK)


@contextmanager
def restoring_keys(backup: Path, target: Path) -> Iterator[str]:
    """Close the door before the data comes in, and undo that if it does not. Yields a note."""
    keys = _keys_in(backup)
    if _read(target):
        yield f"The keys in {target} were kept."  # they know of later revocations
    elif keys == []:
        yield "Like the original, it has no API keys."
    else:
        note = _write(target, keys) if keys else _close(target)
        try:
            yield note
        except BaseException:
            if target.exists():
                target.unlink()
            raise


def _read(path: Path) -> list[KeyRecord]:
    with opened_key_file(path) as file:
        return file.records()


def _keys_in(backup: Path) -> Keys:
    with backup.open("rb") as file:
        end = file.seek(max(backup.stat().st_size - _DIGITS - len(_MARK), 0))
        size, mark = file.read(_DIGITS), file.read()
        if mark != _MARK:
            return None
        try:
            file.seek(end - int(size))
            return _JSON.validate_json(file.read(int(size)))["keys"]
        except (OSError, ValueError, KeyError) as error:
            raise CommandError(f"{backup} is damaged: its keys cannot be read.") from error


def _write(target: Path, keys: list[KeyRecord]) -> str:
    with opened_key_file(target):
        target.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        write_private(target, _JSON.dump_json({"keys": keys}, indent=2).decode())
    return f"Its API keys are in {target}. Revoke again any that were revoked after the backup."


def _close(target: Path) -> str:
    """A revoked key lets nobody in, and makes every caller need one."""
    advice = "Copy the original's keys.json {}, or run `lastro keys create`."
    if not os.access(next(folder for folder in target.parents if folder.exists()), os.W_OK):
        # As in a service's container. No gateway runs on this folder, and one that listens
        # beyond loopback refuses to start without keys.
        return f"The backup has no API keys. {advice.format('to the gateway')}"
    with opened_key_file(target) as file:
        file.revoke(file.create("closed by restore", [])[0].id)
    return (
        "The backup does not say whether there were API keys, so every caller now needs one. "
        f"{advice.format(f'over {target}')} If there were none, delete that file."
    )
