"""Finds the servers' programs, installing them into the cache folder on first use."""

import fcntl
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from lastro_deploy.errors import CommandError
from lastro_deploy.folders import cache_folder
from lastro_deploy.processes import python_module

POSTGRES_MAJOR = 17
"""For new data folders. An existing one keeps the version that made it."""

_OLDEST_POSTGRES = 14
_SYSTEM_POSTGRES = (
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    "opt/homebrew/opt/postgresql@*/bin",
    "usr/local/opt/postgresql@*/bin",
)


class InstallError(Exception):
    """One source could not provide a program. Another may."""


def postgres_folder(major: int | None = None) -> Path:
    """The folder of PostgreSQL's programs: of exactly `major`, or of any supported version."""
    wanted = major or POSTGRES_MAJOR
    try:
        return (
            _cached(f"postgresql-{wanted}", partial(_from_conda, f"postgresql {wanted}.*")) / "bin"
        )
    except InstallError as error:
        system = _system_postgres()
        version = major or max(system, default=0)
        if version in system:
            return system[version]
        raise CommandError(
            f"PostgreSQL {wanted} is not on this system, and conda-forge did not provide it "
            f"({error}). Install it, or set LASTRO_DATABASE_URL."
        ) from error


def psql() -> Path:
    """Any psql will do, so nothing is installed if there is one."""
    cached = sorted(cache_folder().glob("postgresql-*/bin/psql"))
    return Path(cached[-1] if cached else shutil.which("psql") or postgres_folder() / "psql")


def nats_server() -> Path:
    if on_path := shutil.which("nats-server"):
        return Path(on_path).absolute()
    try:
        return _cached("nats-server", _install_nats) / "bin" / "nats-server"
    except InstallError as error:
        raise CommandError(
            f"nats-server is not on PATH and could not be installed ({error}). "
            "Install it, or set LASTRO_NATS_URL."
        ) from error


def docker_compose() -> Path:
    """For checking compose.yaml, which needs no engine."""
    return _cached("docker-compose", partial(_from_conda, "docker-compose")) / "bin/docker-compose"


def version_of(program: Path) -> tuple[int, ...]:
    """Major and minor, or nothing if the program does not say."""
    said = subprocess.run([program, "--version"], capture_output=True, text=True).stdout
    found = re.search(r"(\d+)\.(\d+)", said)
    return tuple(map(int, found.groups())) if found else ()


def _system_postgres() -> dict[int, Path]:
    folders = [folder for pattern in _SYSTEM_POSTGRES for folder in Path("/").glob(pattern)]
    if on_path := shutil.which("postgres"):
        folders.append(Path(on_path).resolve().parent)
    return {
        version[0]: folder
        for folder in folders
        if (folder / "initdb").exists()
        and (version := version_of(folder / "postgres")) >= (_OLDEST_POSTGRES,)
    }


def _cached(name: str, install: Callable[[Path], None]) -> Path:
    """Install once. Of several first starts, one installs and the others wait for it."""
    prefix = cache_folder() / name
    # Conda packages record their prefix, so they cannot be installed aside and moved in.
    complete = prefix / ".complete"
    if complete.exists():
        return prefix
    try:
        _make_open_folder(prefix.parent)
        with prefix.with_name(f"{name}.lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not complete.exists():
                print(f"Installing {name} into {prefix} (first start only)", file=sys.stderr)
                shutil.rmtree(prefix, ignore_errors=True)
                install(prefix)
                complete.touch()
    except OSError as error:
        raise InstallError(f"{error}; LASTRO_CACHE_DIR chooses another folder") from error
    return prefix


def _make_open_folder(folder: Path) -> None:
    """Another user may have to run the programs. A folder that exists is left as it is."""
    with suppress(FileExistsError):
        folder.mkdir(parents=True)
        folder.chmod(0o755)


def _install_nats(prefix: Path) -> None:
    try:
        _from_conda("nats-server", prefix)
    except InstallError:
        if not shutil.which("apt-get"):
            raise
        _from_debian("nats-server", prefix)


def _from_conda(spec: str, prefix: Path) -> None:
    _run(python_module("lastro_deploy.embedded.conda", spec, str(prefix)))


def _from_debian(program: str, prefix: Path) -> None:
    """Unpack one program. With private lists, apt needs no root and changes nothing."""
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        (scratch / "lists" / "partial").mkdir(parents=True)
        apt = ["apt-get", "-qq", f"-oDir::State::Lists={name}/lists", f"-oDir::Cache={name}"]
        _run([*apt, "update"], scratch)
        _run([*apt, "download", program], scratch)
        _run(["dpkg-deb", "-x", str(next(scratch.glob("*.deb"))), "unpacked"], scratch)
        (prefix / "bin").mkdir(parents=True, exist_ok=True)
        shutil.copy(next(scratch.glob(f"unpacked/usr/*bin/{program}")), prefix / "bin")


def _run(command: list[str], cwd: Path | None = None) -> None:
    try:
        done = subprocess.run(
            command, cwd=cwd, capture_output=True, text=True, timeout=600, umask=0o022
        )
    except subprocess.TimeoutExpired as error:
        raise InstallError("the download timed out") from error
    if done.returncode:
        raise InstallError(" ".join(done.stderr.split())[-300:])
