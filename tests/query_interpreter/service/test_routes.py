"""The query routes and socket, on the demo's data."""

import csv
import io
import json
from random import Random
from uuid import uuid4

import pytest

from lastro_gateway.spreadsheets import inert
from tests.qa.test_cases import SUCCESSFUL_PROMPTS
from tests.support.people import next_frame, ok, socket

INTERPRET = "/api/v1/query/interpret"


def interpret(stack, prompt, **fields):
    return ok(stack.http.post(INTERPRET, json={"prompt": prompt, **fields}))


def execute(stack, prompt, **options):
    query_id = interpret(stack, prompt)["query"]["id"]
    return stack.http.post(f"/api/v1/query/{query_id}/execute", **options)


def filters_of(interpretation):
    return {(f["field"], f["operator"], f["value"]) for f in interpretation["filters"]}


def test_every_successful_qa_scenario_has_rows_in_the_demo(stack):
    empty = [p for p in SUCCESSFUL_PROMPTS if not ok(execute(stack, p, json={"limit": 1}))["rows"]]

    assert empty == []


def test_every_example_in_the_sources_works(stack):
    sources = ok(stack.http.get("/api/v1/catalog/sources"))["items"]
    (cards,) = (source for source in sources if source["name"] == "cartão")
    (block,) = (column for column in cards["columns"] if column["name"] == "block_code")

    assert len(sources) == 4
    assert any(value["value"] == "R" and "roubado" in value["terms"] for value in block["values"])
    assert cards["examples"]
    for example in (example for source in sources for example in source["examples"]):
        interpret(stack, example)


def test_a_stored_query_reads_back_as_it_was_given(stack):
    given = interpret(stack, "contas ativas com faturas vencidas")

    assert ok(stack.http.get(f"/api/v1/query/{given['query']['id']}")) == given
    assert not given["filters_complete"]
    assert given["where"]["all"][1]["exists"]["table_name"] == "credit.invoice"
    assert ok(stack.http.get(f"/api/v1/query/{uuid4()}"), 404)["code"] == "QUERY_NOT_FOUND"


def test_an_exclusion_is_listed_as_inequalities_and_keeps_rows_with_no_code(stack):
    prompt = "contas sem acordo"
    codes = {row["block_code"] for row in ok(execute(stack, prompt))["rows"]}

    assert filters_of(interpret(stack, prompt)) == {("block_code", "!=", code) for code in "HY"}
    assert codes >= {None, ""}
    assert not codes & {"H", "Y"}


@pytest.mark.parametrize(
    ("prompt", "body", "count", "is_partial"),
    [
        ("cartões ativos", None, 100, True),
        ("cartões de crédito ou débito", {"limit": 1_000}, 1_000, True),
        ("5 cartões ativos", {"limit": 50}, 5, False),
        ("5 cartões ativos", {"limit": 2}, 2, True),
        ("quantos cartões ativos", {}, 1, False),
    ],
)
def test_the_smallest_limit_holds(stack, prompt, body, count, is_partial):
    result = ok(execute(stack, prompt, json=body))

    assert (len(result["rows"]), result["row_count"]) == (count, count)
    assert result["is_partial"] is is_partial


@pytest.mark.parametrize("limit", [0, 1_001, "muitas"])
def test_a_limit_out_of_range_is_named(stack, limit):
    assert "limite" in ok(execute(stack, "contas ativas", json={"limit": limit}), 422)["message"]


def test_an_empty_result_names_the_filter_that_emptied_it(stack):
    alone = ok(execute(stack, "faturas abertas com valor acima de R$ 9.000.000"))
    together = ok(execute(stack, "faturas vencidas com vencimento depois de hoje"))

    assert alone["rows"] == together["rows"] == []
    assert "9.000.000" in alone["notice"]
    assert "abert" not in alone["notice"]
    assert together["notice"].startswith("Há linhas com")


@pytest.mark.parametrize(
    "asking", [{"params": {"format": "csv"}}, {"headers": {"Accept": "text/csv"}}]
)
def test_csv_is_masked_like_json(stack, asking):
    response = execute(stack, "contas ativas", json={"limit": 3}, **asking)

    rows = list(csv.DictReader(io.StringIO(response.text)))
    assert [(row["status"], row["document_number"]) for row in rows] == [("A", "***")] * 3
    assert response.headers["x-is-partial"] == "true"


@pytest.mark.parametrize("text", ["=1+1", "+55 11", "-x", "@a", "  =1", "\t1", "＝1"])
def test_text_never_becomes_a_formula_and_numbers_stay_numbers(text):
    assert inert(text) == f"'{text}"
    assert [inert(cell) for cell in (-1.5, None, True, "a=b")] == ["-1.5", "", "true", "a=b"]


def test_a_repeat_with_the_same_key_is_one_query_and_one_audit_record(stack):
    def twice(path, **options):
        key = {"Idempotency-Key": str(uuid4())}
        first, second = (ok(stack.http.post(path, headers=key, **options)) for _ in range(2))
        assert first == second
        return first

    query_id = twice(INTERPRET, json={"prompt": "contas com CPF 00012345678"})["query"]["id"]
    twice(f"/api/v1/query/{query_id}/execute")

    audited = ok(stack.http.get("/api/v1/executions"))["items"]
    (record,) = (each for each in audited if each["query_id"] == query_id)
    assert (record["client"], record["row_count"]) == ("local", 0)
    assert "12345678" not in json.dumps(record)


def test_a_socket_refines_its_last_query_even_after_a_refusal(stack):
    def ask(prompt):
        connection.send(json.dumps({"prompt": prompt}))
        while (frame := next_frame(connection)).get("status") not in ("ready", "error"):
            pass
        return frame

    with socket(stack, "/ws/query/interpret") as connection:
        ask("cartões virtuais")
        assert ask("apague os cartões")["code"] == "WRITE_NOT_ALLOWED"
        refined = ask("agora só os black")["interpretation"]
        fresh = ask("faturas abertas")["interpretation"]

    assert filters_of(refined) == {("type", "=", "VIRTUAL"), ("variant", "=", "BLACK")}
    assert filters_of(fresh) == {("status", "=", "OPEN")}


def test_no_text_causes_a_5xx(stack):
    rng = Random(11)
    openings = [
        "cartões",
        "contas com",
        "faturas com valor",
        "quantas faturas",
        "cartões com bin",
        "",
    ]
    pieces = [
        *" ".join(SUCCESSFUL_PROMPTS).split(),
        *["não", "sem", "ou", "e", "exceto", "entre", "acima de", "contém", "ordenado por", "por"],
        *["soma", "id", "vencimento", "em", "últimos", "dias", "mês passado", "agora só", "mil"],
        *["0", "-1", "1e400", "9" * 40, "R$ 1.000,5", "31/02/2026", "01/01/0001", "9999", "²", "٣"],
        *[
            "'",
            '"',
            "'a%_\\'",
            "{x}",
            "$1",
            ";",
            "--",
            "(",
            "🙏",
            "\u202e",
            "\0",
            "\ud800",
            "ç" * 300,
        ],
    ]
    for _ in range(200):
        prompt = " ".join([rng.choice(openings), *rng.choices(pieces, k=rng.randint(1, 3))])
        response = stack.http.post(
            INTERPRET,
            content=json.dumps({"prompt": prompt}),
            headers={"Content-Type": "application/json"},
        )
        assert response.status_code in (200, 400, 422), ascii(prompt)
        if response.status_code == 200:
            run = stack.http.post(f"/api/v1/query/{response.json()['id']}/execute")
            assert run.status_code == 200, ascii(prompt)
