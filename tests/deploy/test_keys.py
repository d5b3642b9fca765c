import pytest

from lastro_gateway.keys import KeyFile, find_key


def test_a_key_is_printed_once_listed_and_revoked_in_the_default_folder(lastro, tmp_path):
    secret = lastro("keys", "create", "whatsapp", "--scope", "chat,gestor").stdout.strip()
    file = KeyFile(tmp_path / "state" / "lastro" / "keys.json")
    assert find_key(file.records(), secret).scopes == ["chat", "gestor"]
    assert secret not in file.path.read_text()

    assert lastro("keys", "revoke", "whatsapp").returncode == 0
    assert find_key(file.records(), secret) is None
    assert lastro("keys", "list").stdout.split()[2:] == ["revoked", "chat,gestor", "whatsapp"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["create", "bot", "--scope", "root"], "“root” is not a scope"),
        (["create", " ", "--scope", "chat"], "the client's name"),
        (["revoke", "nobody"], "no active key"),
    ],
)
def test_a_mistake_is_named(lastro, arguments, cause):
    done = lastro("keys", *arguments)
    assert (done.returncode, done.stdout) == (1, "")
    assert cause in done.stderr


def test_a_damaged_keys_file_is_named_and_left_as_it_is(lastro, tmp_path):
    file = tmp_path / "elsewhere.json"
    file.write_text("{")
    done = lastro("keys", "create", "bot", "--scope", "chat", LASTRO_KEYS_FILE=str(file))
    assert f"{file} is not a keys file" in done.stderr
    assert file.read_text() == "{"
