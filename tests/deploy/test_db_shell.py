from lastro_deploy.urls import split_password

COUNT = "SELECT count(*) >= 0 FROM conhecimento_hospitais"


def test_arguments_go_to_psql_and_the_facts_table_needs_no_schema(stack):
    assert stack.cli("db", "shell", "-At", "-c", COUNT).stdout == "t\n"


def test_sql_is_read_from_stdin_and_a_failure_shows_in_the_exit_code(stack):
    done = stack.cli("db", "shell", stdin="SELECT 'Jequitibá'; TABLE missing;")
    assert "Jequitibá" in done.stdout
    assert done.returncode != 0


def test_the_database_setting_needs_no_data_folder(lastro, backend):
    done = lastro("db", "shell", "-Atc", "SELECT current_database()", **backend.env)
    assert done.stdout.strip() == backend.database_url.rpartition("/")[2]


def test_the_password_stays_off_the_command_line():
    assert split_password("postgresql://u:p%2Fx@db/d") == ("postgresql://u@db/d", "p/x")
    assert split_password("postgres://db/d?password=p&user=u") == ("postgres://db/d?user=u", "p")
