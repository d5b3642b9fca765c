import pytest

from lastro_database.migrations import MigrationError
from lastro_deploy.errors import CommandError
from lastro_deploy.ports import free_port
from lastro_deploy.serving import explain
from lastro_deploy.urls import check_server_urls


def complaint(done):
    assert done.returncode == 1
    assert "s3cret" not in done.stdout + done.stderr
    (line,) = done.stderr.splitlines()
    return line


def test_an_unknown_service_lists_the_known_ones(lastro):
    assert "gateway, dialogue-engine" in complaint(lastro("serve", "gatway"))


def test_missing_and_bad_settings_are_all_named_and_their_values_are_not(lastro):
    line = complaint(lastro("serve", "extractor", LASTRO_LOG_LEVEL="s3cret"))
    assert "LASTRO_NATS_URL is not set" in line
    assert "LASTRO_DATABASE_URL is not set" in line
    assert "LASTRO_LOG_LEVEL" in line


def test_an_unreachable_database_is_named(lastro, backend):
    env = backend.env | {"LASTRO_DATABASE_URL": f"postgresql://u:s3cret@127.0.0.1:{free_port()}/d"}
    assert "cannot reach PostgreSQL" in complaint(lastro("serve", "extractor", **env))


def test_a_wrong_database_password_is_named(lastro, backend):
    url = f"postgresql://lastro:s3cret@{backend.database_url.split('@')[1]}"
    done = lastro("serve", "extractor", **backend.env | {"LASTRO_DATABASE_URL": url})
    assert "password authentication failed" in complaint(done)


def test_a_changed_migration_is_explained_and_a_fault_of_ours_is_not_hidden():
    assert "0001_x.sql" in explain(MigrationError("0001_x.sql has changed"))
    assert explain(KeyError("bug")) is None


@pytest.mark.parametrize(
    ("name", "url"),
    [
        ("DATABASE", "postgresql://u:s3cret/x@db/lastro"),
        ("DATABASE", "postgresql://u:s3cret#x@db/lastro"),
        ("DATABASE", "postgresql://u:x@s3cret@db/lastro"),
        ("DATABASE", "mysql://u:s3cret@db/lastro"),
        ("DATABASE", "host=db password=s3cret"),
        ("NATS", "http://u:s3cret@bus:4222"),
        ("NATS", "nats://u:s3cret"),
    ],
)
def test_a_malformed_url_is_refused_without_being_repeated(name, url):
    with pytest.raises(CommandError, match=f"LASTRO_{name}_URL") as refusal:
        check_server_urls({f"LASTRO_{name}_URL": url})
    assert "s3cret" not in str(refusal.value)


@pytest.mark.parametrize(
    ("name", "url"),
    [
        ("DATABASE", "postgres://u:p%2Fx@db-1:5432,db-2:5433/lastro?sslmode=require"),
        ("DATABASE", "postgresql:///lastro?host=/run/postgresql"),
        ("DATABASE", "postgresql://u@[::1]:5432"),
        ("NATS", "nats://u:p@a:4222,tls://token@b"),
        ("NATS", "localhost:4222"),
    ],
)
def test_the_usual_forms_of_url_are_accepted(name, url):
    assert check_server_urls({f"LASTRO_{name}_URL": url}) is None
