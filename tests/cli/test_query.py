import csv
import io
import json

import pytest

from lastro_cli.client import Refused
from lastro_cli.terminal.failures import exit_code_of
from lastro_cli.terminal.screen import harmless_json
from lastro_contracts.problems import Problem
from lastro_deploy.ports import free_port

STOLEN = "cartões bloqueados por roubo"


def test_a_table_json_and_csv_hold_the_same_rows(stack):
    table, as_json, as_csv = (
        stack.cli("query", STOLEN, "--limit", 2, *form) for form in ([], ["--json"], ["--csv"])
    )
    assert [each.returncode for each in (table, as_json, as_csv)] == [0, 0, 0]
    result = json.loads(as_json.stdout)
    first = result["columns"][0]
    keys = [str(row[first]) for row in result["rows"]]
    assert [row[first] for row in csv.DictReader(io.StringIO(as_csv.stdout))] == keys
    assert [line.split()[0] for line in table.stdout.splitlines()[2:]] == keys
    assert (len(keys), result["is_partial"]) == (2, True)
    assert result["summary"] in table.stderr


def test_the_sql_can_be_seen_without_running_it(stack):
    before = stack.http.get("/api/v1/executions").json()
    result = stack.cli("query", STOLEN, "--sql")
    assert result.stdout.startswith("SELECT")
    assert '"R"' in result.stdout
    assert stack.http.get("/api/v1/executions").json() == before


@pytest.mark.parametrize(("prompt", "rows"), [(STOLEN, 500), (f"3 {STOLEN}", 3)])
def test_the_sql_has_the_limit_that_a_run_would_have(stack, prompt, rows):
    sql = stack.cli("query", prompt, "--sql", "--limit", 500).stdout.splitlines()[0]
    assert sql.endswith(f" LIMIT {rows}")


@pytest.mark.parametrize("form", ["--json", "--csv"])
def test_no_rows_has_an_exit_code_of_its_own(stack, form):
    assert stack.cli("query", "faturas acima de R$ 90.000.000", form).returncode == 3


def test_a_refusal_is_json_too(stack):
    result = stack.cli("query", "qual a capital da França?", "--json")
    assert result.returncode == 4
    assert json.loads(result.stdout)["message"] in result.stderr


def test_a_gateway_that_is_not_there_has_an_exit_code_of_its_own(stack):
    result = stack.cli("query", STOLEN, "--url", f"http://127.0.0.1:{free_port()}")
    assert (result.returncode, result.stdout) == (6, "")


@pytest.mark.parametrize(("status", "code"), [(401, 5), (403, 5), (409, 1), (500, 1), (503, 6)])
def test_neither_a_key_nor_an_outage_passes_for_a_refused_request(status, code):
    assert exit_code_of(Refused(status, Problem(code="X", message="x"))) == code


def test_the_chat_shows_the_phases_then_a_table(stack):
    result = stack.cli("chat", stdin=f"/consulta {STOLEN}\n/sql\n")
    marks = ("interpretando", "validando", "executando", "───", "SELECT")
    places = [result.stdout.index(mark) for mark in marks]
    assert places == sorted(places)


def test_the_chat_draws_the_rows_of_a_plain_request(stack):
    result = stack.cli("chat", stdin=STOLEN)
    assert "───" in result.stdout
    assert "fonte: catálogo" in result.stdout


def test_json_keeps_its_data_and_holds_no_terminal_escape():
    value = {"ação": "\x1b[2J\x9b2J\u202e"}
    assert json.loads(harmless_json(value)) == value
    assert harmless_json(value).replace("\n", "").isprintable()
