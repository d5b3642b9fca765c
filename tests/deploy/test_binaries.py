import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from lastro_deploy.embedded import binaries
from lastro_deploy.embedded.postgres import Postgres
from lastro_deploy.errors import CommandError
from lastro_deploy.folders import DataFolder


@pytest.fixture(autouse=True)
def empty_cache(monkeypatch, tmp_path):
    monkeypatch.setenv("LASTRO_CACHE_DIR", str(tmp_path / "cache"))


@pytest.fixture
def only_the_system(monkeypatch):
    def unavailable(_spec, _prefix):
        raise binaries.InstallError("no network")

    monkeypatch.setattr(binaries, "_from_conda", unavailable)
    monkeypatch.setattr(binaries, "_system_postgres", lambda: {15: Path("15"), 16: Path("16")})


def test_first_starts_at_the_same_time_install_once_and_all_wait_for_it(monkeypatch):
    installs = []

    def install(spec, prefix):
        installs.append(spec)
        time.sleep(0.1)
        (prefix / "bin").mkdir(parents=True)

    monkeypatch.setattr(binaries, "_from_conda", install)
    with ThreadPoolExecutor() as pool:
        assert all(pool.map(lambda _: binaries.postgres_folder().is_dir(), range(4)))
    assert installs == ["postgresql 17.*"]


def test_without_conda_forge_a_new_folder_takes_the_systems_newest(only_the_system):
    assert binaries.postgres_folder() == Path("16")
    assert binaries.postgres_folder(15) == Path("15")


def test_a_data_folder_is_never_opened_by_another_major_version(only_the_system, tmp_path):
    (tmp_path / "postgres").mkdir()
    (tmp_path / "postgres" / "PG_VERSION").write_text("14\n")
    with pytest.raises(CommandError, match=r"PostgreSQL 14 is not on this system.*no network"):
        Postgres(DataFolder(tmp_path))
