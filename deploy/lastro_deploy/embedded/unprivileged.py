"""Running PostgreSQL, which refuses to run as root, when we are root."""

import os
import pwd
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from lastro_deploy.errors import CommandError

_DESCRIPTORS = Path("/proc/self/fd")


@contextmanager
def working_on(data: Path, programs: Path) -> Iterator[tuple[str, dict[str, Any]]]:
    """Yield the path by which a child reaches `data`, and the `Popen` options that it needs."""
    options: dict[str, Any] = {"cwd": "/", "env": {"PATH": os.defpath, "LC_ALL": "C"}}
    if os.geteuid() != 0:
        yield str(data), options
        return
    uid, gid = _hand_over(data)
    options |= {"user": uid, "group": gid, "extra_groups": []}
    _require_reachable(programs, uid, gid, "LASTRO_CACHE_DIR")
    if not _DESCRIPTORS.is_dir():
        _require_reachable(data, uid, gid, "--data-dir")
        yield str(data), options
        return
    # Given the folder already open, the child need not cross parents that are closed to it,
    # such as root's home, and nobody's permissions have to change.
    descriptor = os.open(data, os.O_RDONLY | os.O_DIRECTORY)
    try:
        yield f"{_DESCRIPTORS}/{descriptor}", options | {"pass_fds": (descriptor,)}
    finally:
        os.close(descriptor)


def _hand_over(data: Path) -> tuple[int, int]:
    """The owner of the folder, which is first given to an existing account if it is root's."""
    if data.stat().st_uid == 0:
        account = _account()
        for path in (*data.rglob("*"), data):
            os.chown(path, account.pw_uid, account.pw_gid, follow_symlinks=False)
    status = data.stat()
    return status.st_uid, status.st_gid


def _account() -> pwd.struct_passwd:
    for name in ("postgres", "nobody"):
        try:
            return pwd.getpwnam(name)
        except KeyError:
            continue
    raise CommandError(
        "PostgreSQL refuses to run as root, and there is no `postgres` or `nobody` account. "
        "Run Lastro as another user, or set LASTRO_DATABASE_URL."
    )


def _require_reachable(path: Path, uid: int, gid: int, setting: str) -> None:
    for parent in path.resolve().parents:
        status = parent.stat()
        may_enter = 0o100 if status.st_uid == uid else 0o010 if status.st_gid == gid else 0o001
        if not status.st_mode & may_enter:
            raise CommandError(
                f"PostgreSQL refuses to run as root, and the user that runs it (uid {uid}) "
                f"cannot enter {parent} to reach {path}. Choose another folder with {setting}."
            )
