from tests.support.people import Doctor, Gestor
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
    assert file.stat().st_mode & 0o077 == 0

    (tmp_path / "new").mkdir()
    restored = Stack(tmp_path / "new")
    (tmp_path / "cut.dump").write_bytes(file.read_bytes()[:-2000])
    assert restored.cli("restore", tmp_path / "cut.dump").returncode == 1
    restore = restored.cli("restore", file)
    assert restore.returncode == 0, restore.stderr
    assert "already has" in restored.cli("restore", file).stderr

    with restored:
        assert Gestor(restored.http).settled(in_flight)["result"] == "learned"
        same_doctor = Doctor(restored.http, hospital["id"], doctor.id)
        told = [m["text"] for m in same_doctor.late_messages() if m["outcome"] == "answered"]
        assert [("gratuito" in text, "aberta" in text) for text in told] == [
            (True, False),
            (False, True),
        ]
        assert same_doctor.says("tem estacionamento?")["outcome"] == "answered"
