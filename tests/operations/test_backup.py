from uuid import uuid4

import pytest

from lastro_contracts.envelope import Scope
from lastro_contracts.problems import Unauthenticated
from lastro_deploy.backup_keys import append_keys, restoring_keys
from lastro_gateway.access import Access
from lastro_gateway.keys import KeyFile, find_key
from lastro_gateway.settings import GatewaySettings
from tests.support.people import Doctor, Gestor
from tests.support.servers import sql
from tests.support.stack import Stack


def test_a_backup_restores_facts_history_and_work_in_flight(
    stack, gestor, hospital, doctor, tmp_path
):
    file = tmp_path / "lastro.dump"
    gestor.answers(doctor.asks("tem estacionamento?"), "tem, gratuito")
    waiting = doctor.asks("tem wifi?")
    with stack.frozen("extractor"):
        in_flight = gestor.sends(waiting, "tem, rede aberta")
        backup = stack.cli("backup", file)
    assert backup.returncode == 0, backup.stderr
    assert "no API keys" not in backup.stdout
    assert file.stat().st_mode & 0o077 == 0

    (tmp_path / "new").mkdir()
    restored = Stack(tmp_path / "new")
    (tmp_path / "cut.dump").write_bytes(file.read_bytes()[:-2000])
    assert restored.cli("restore", tmp_path / "cut.dump").returncode == 1
    restore = restored.cli("restore", file)
    assert restore.returncode == 0, restore.stderr
    assert "already has" in restored.cli("restore", file).stderr

    with restored:
        assert restored.cli("status").returncode == 0
        assert Gestor(restored.http).settled(in_flight)["result"] == "learned"
        same_doctor = Doctor(restored.http, hospital["id"], doctor.id)
        told = [m["text"] for m in same_doctor.late_messages() if m["outcome"] == "answered"]
        assert [("gratuito" in text, "aberta" in text) for text in told] == [
            (True, False),
            (False, True),
        ]
        assert same_doctor.says("tem estacionamento?")["outcome"] == "answered"


@pytest.fixture
def round_trip(stack, postgres, tmp_path):
    """Back up with some settings, and restore. Returns the restored keys, and what was said."""
    database = f"test_{uuid4().hex}"
    sql(postgres.url, f"CREATE DATABASE {database}")

    def round_trip(**settings):
        file, restored = tmp_path / "lastro.dump", Stack(tmp_path / "new")
        source = {"LASTRO_DATA_DIR": "", "XDG_STATE_HOME": str(tmp_path), **settings}
        backup = stack.cli("backup", file, env=source | {"LASTRO_DATABASE_URL": stack.database_url})
        assert backup.returncode == 0, backup.stderr
        restore = restored.cli(
            "restore", file, env={"LASTRO_DATABASE_URL": postgres.url_of(database)}
        )
        assert restore.returncode == 0, restore.stderr
        settings = GatewaySettings(nats_url="unused", keys_file=restored.folder.keys_file)
        return Access(settings), restore.stdout

    yield round_trip
    sql(postgres.url, f"DROP DATABASE {database}")


def test_a_backup_comes_back_with_its_keys(round_trip, tmp_path):
    keys = KeyFile(tmp_path / "keys.json")
    (_, kept), (_, revoked) = (keys.create(name, [Scope.CHAT]) for name in ("whatsapp", "old"))
    keys.revoke("old")

    access, _ = round_trip(LASTRO_KEYS_FILE=str(keys.path))

    assert access.identify(kept, Scope.CHAT).client == "whatsapp"
    for secret in (None, revoked):
        with pytest.raises(Unauthenticated):
            access.identify(secret, None)


def test_a_backup_that_cannot_say_whether_there_were_keys_comes_back_closed(round_trip):
    access, said = round_trip()

    assert access.needs_key
    assert "lastro keys create" in said


def test_a_restore_revives_no_key_that_has_since_been_revoked(tmp_path):
    keys, backup = KeyFile(tmp_path / "keys.json"), tmp_path / "lastro.dump"
    _, secret = keys.create("whatsapp", [Scope.CHAT])
    append_keys(backup, keys.records())
    keys.revoke("whatsapp")

    with restoring_keys(backup, keys.path):
        assert find_key(keys.records(), secret) is None
