"""Imports and exports through the public API and the command."""

import io
import json
import random

import pytest
from openpyxl import load_workbook

from tests.knowledge_store.imports.spreadsheets import imported, xlsx
from tests.support.people import Doctor, invented_word, ok


def totals(job):
    return [job["report"][total] for total in ("added", "changed", "unchanged", "refused")]


def found(stack, name):
    return ok(stack.http.get("/api/v1/hospitals", params={"q": name}))["items"]


def history(stack, hospital, attribute):
    path = f"/api/v1/hospitals/{hospital['id']}/facts/{attribute}/history"
    return [
        (each["version"], each["value"], each["cause"])
        for each in ok(stack.http.get(path))["items"]
    ]


def test_a_dry_run_shows_what_the_import_then_does_and_a_repeat_does_nothing(
    stack, gestor, hospital
):
    gestor.puts(hospital["id"], "wifi", "Tem wifi")
    gestor.puts(hospital["id"], "cafe", "Na copa")
    new = f"Hospital {invented_word()}"
    file = f"hospital;wifi;café\n{hospital['name']};não;Na copa\n{new};sim;\n"

    preview = imported(stack.http, file, dry_run=True)
    assert totals(preview) == [1, 1, 1, 0]
    assert preview["report"]["changes"][0]["previous"] == "Tem wifi"
    assert not found(stack, new)

    real = imported(stack.http, file, author="Marta")
    assert (real["status"], real["report"]) == ("done", preview["report"])
    wifi = gestor.facts(hospital["id"])["wifi"]
    assert (wifi["value"], wifi["available"], wifi["author"]) == ("Não tem wifi", False, "Marta")
    assert "Tem wifi" in Doctor(stack.http).says(f"tem wifi no {new}?")["text"]

    assert totals(imported(stack.http, file)) == [0, 0, 3, 0]
    assert history(stack, hospital, "wifi") == [
        (2, "Não tem wifi", "import"),
        (1, "Tem wifi", "put"),
    ]


def test_one_refused_row_keeps_the_whole_file_out(stack):
    new = f"Hospital {invented_word()}"
    job = imported(stack.http, f"hospital;atributo;valor\n{new};wifi;sim\n{new};piscina;sim\n")
    assert (job["status"], job["problem"]["code"]) == ("failed", "ROWS_REFUSED")
    assert totals(job) == [1, 0, 0, 1]
    assert not found(stack, new)


def test_an_unknown_column_reaches_doctors_once_it_is_chosen_and_from_then_on(stack, gestor):
    name, alias, title = f"Hospital {invented_word()}", invented_word(), invented_word()
    file = f"Nome;Sigla;Alimentação;{title};Margem\n{name};{alias};No refeitório;Sala 4;30%\n"
    assert imported(stack.http, file)["report"]["left_out"] == [title, "Margem"]
    [hospital] = found(stack, name)
    assert (hospital["aliases"], gestor.facts(hospital["id"]).keys()) == ([alias], {"refeicao"})

    result = stack.cli("facts", "import", "-", "--include", title, stdin=file)
    assert f"{title} → assunto novo" in result.stdout
    doctor = Doctor(stack.http, hospital["id"])
    assert "Sala 4" in doctor.says(f"tem {title}?")["text"]
    assert totals(imported(stack.http, file.replace("Sala 4", "Sala 9"))) == [0, 1, 1, 0]
    doctor.hears("sala 9")
    assert imported(stack.http, file, column=f"{title}=zepelim")["status"] == "failed"


def test_an_old_preview_does_not_replace_what_a_colleague_saved_since(stack, gestor, hospital):
    file = f"hospital;wifi;café\n{hospital['name']};sim;Na copa\n"
    preview = imported(stack.http, file, dry_run=True)
    gestor.puts(hospital["id"], "cafe", "Só de manhã")

    [refusal] = imported(stack.http, file, preview=preview["id"])["report"]["refusals"]
    assert (refusal["cause"], "Só de manhã" in refusal["message"]) == (
        "changed_since_preview",
        True,
    )
    assert gestor.facts(hospital["id"]).keys() == {"cafe"}

    preview = imported(stack.http, file, dry_run=True)
    assert totals(imported(stack.http, file, preview=preview["id"])) == [1, 1, 0, 0]


@pytest.mark.parametrize("edited", ["Não tem mais", "Inexistente", "Fechou, não existe mais"])
def test_an_edited_export_does_not_keep_the_old_yes(stack, gestor, hospital, edited):
    gestor.puts(hospital["id"], "estacionamento", "Gratuito", available=True)
    file = f"hospital;atributo;valor;disponivel\n{hospital['name']};estacionamento;{edited};sim\n"
    assert totals(imported(stack.http, file)) == [0, 1, 0, 0]
    assert gestor.facts(hospital["id"])["estacionamento"]["available"] is False
    assert totals(imported(stack.http, file)) == [0, 0, 1, 0]


def test_an_imported_fact_is_a_claim_like_any_other(stack, gestor, hospital):
    path = f"/api/v1/hospitals/{hospital['id']}/facts/estacionamento"
    gestor.puts(hospital["id"], "estacionamento", "Gratuito", source="medico")
    imported(stack.http, xlsx(("hospital", "estacionamento"), (hospital["name"], "Pago, R$ 20")))

    rival = gestor.puts(hospital["id"], "estacionamento", "Não tem", source="medico")
    assert (rival["value"], rival["version"], bool(rival["review_id"])) == ("Pago, R$ 20", 2, True)
    from_doctor = f"hospital;estacionamento;fonte\n{hospital['name']};Na rua;médico"
    assert imported(stack.http, from_doctor)["report"]["refused_by_cause"] == {"outranked": 1}

    undone = ok(stack.http.post(f"{path}/undo", json={"version": 2}))["fact"]
    assert (undone["value"], undone["source"], undone["version"]) == ("Gratuito", "medico", 3)

    ok(stack.http.delete(path))
    assert totals(imported(stack.http, from_doctor)) == [1, 0, 0, 0]
    assert history(stack, hospital, "estacionamento")[0] == (5, "Na rua", "import")


def test_an_import_answers_the_doctors_who_were_waiting(stack, gestor, hospital):
    doctor = Doctor(stack.http, hospital["id"])
    answered, left = doctor.asks("tem estacionamento?"), doctor.asks("tem wifi?")
    imported(stack.http, f"hospital;estacionamento\n{hospital['name']};não")
    doctor.hears("não tem estacionamento")
    assert [gestor.request(each)["status"] for each in (answered, left)] == ["answered", "open"]


def test_a_file_of_many_chunks_is_one_import_under_its_idempotency_key(stack, hospital):
    noise = random.Random(1).randbytes(300_000).hex("\n", 20_000).replace("\n", "\n;;")
    file = f"hospital;wifi;rascunho\n{hospital['name']};sim\n;;{noise}\n"
    key = {"Idempotency-Key": invented_word(), "Content-Type": "application/json"}
    first = imported(stack.http, file, key)
    assert totals(first) == [1, 0, 0, 0]
    assert imported(stack.http, file, key) == first
    assert stack.http.post("/api/v1/facts/import", content="x", headers=key).status_code == 409


@pytest.mark.parametrize(("size", "status"), [(0, 422), (20 * 2**20 + 1, 413)])
def test_an_empty_or_oversized_body_is_refused_at_once(stack, size, status):
    assert stack.http.post("/api/v1/facts/import", content=bytes(size)).status_code == status


AWKWARD = {
    "estacionamento": "=1+1",
    "refeicao": '+55 "onze"; doze,\ntreze',
    "vestiario": "-2º andar",
    "wifi": "@senha: Abc_x0041_123",
    "cafe": "'=já com apóstrofo",
    "descanso": "sim",
    "ar_condicionado": "#N/A",
    "horario_entrada": "7:00",
    "plantao_anterior": "Dra.\xa0Íris\r\n",
    "outro:farmac-noturn": "Fica no \x1b[31mtérreo",
}


@pytest.mark.parametrize("form", ["csv", "xlsx"])
def test_an_export_has_no_formula_and_imports_back_unchanged(stack, gestor, form, tmp_path):
    hospital = gestor.adds_hospital(f"={invented_word()}")
    for attribute, value in AWKWARD.items():
        gestor.puts(hospital["id"], attribute, value, source="sistema")
    file = tmp_path / f"fatos.{form}"
    assert stack.cli("facts", "export", file).returncode == 0
    if form == "xlsx":
        cells = [
            cell for row in load_workbook(io.BytesIO(file.read_bytes())).active for cell in row
        ]
        assert {cell.data_type for cell in cells if cell.value} == {"s"}
        assert "=1+1" in [cell.value for cell in cells]
    else:
        assert f'"\'{hospital["name"]}","estacionamento","\'=1+1"' in file.read_text("utf-8-sig")

    job = json.loads(stack.cli("facts", "import", file, "--json").stdout)
    added, changed, unchanged, refused = totals(job)
    assert (added, changed, refused) == (0, 0, 0), job
    assert unchanged >= len(AWKWARD)


def test_an_exported_answer_keeps_its_question_wherever_it_is_imported(stack, gestor, hospital):
    gestor.answers(Doctor(stack.http, hospital["id"]).asks("o contrato é PJ?"), "sim")
    [(attribute, fact)] = gestor.facts(hospital["id"]).items()
    header, *rows = stack.http.get("/api/v1/facts/export").content.decode().splitlines()
    [row] = [row for row in rows if hospital["name"] in row]
    assert totals(imported(stack.http, f"{header}\n{row}")) == [0, 0, 1, 0]

    other = gestor.adds_hospital()
    gestor.puts(other["id"], attribute, "não", question="tem carteira assinada?")
    moved = f"{header}\n{row.replace(hospital['name'], other['name'])}"
    assert totals(imported(stack.http, moved)) == [1, 0, 0, 0]
    assert totals(imported(stack.http, moved)) == [0, 0, 1, 0]
    assert {(each["question"], each["value"]) for each in gestor.facts(other["id"]).values()} == {
        ("tem carteira assinada?", "não"),
        (fact["question"], "sim"),
    }
    assert Doctor(stack.http, other["id"]).says("o contrato é PJ?")["outcome"] == "answered"


def test_the_command_names_each_refused_row_and_fails(stack, hospital):
    file = f"hospital;atributo;valor\n{hospital['name']};[red]wifii;sim\n"
    ascii_locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    result = stack.cli("facts", "import", "-", "--dry-run", stdin=file, env=ascii_locale)
    assert result.returncode == 4
    assert "linha 2: O atributo “[red]wifii” não existe" in result.stdout


def test_confirming_a_value_since_retracted_protects_no_other(stack, gestor, hospital, doctor):
    answer = gestor.answers(doctor.asks("tem estacionamento?"), "tem, gratuito")
    path = f"/api/v1/hospitals/{hospital['id']}/facts/estacionamento/confirm"
    ok(stack.http.post(path, json={"version": 1}))
    gestor.retracts(answer)
    gestor.puts(hospital["id"], "estacionamento", "R$ 10", source="medico")

    imported(stack.http, f"hospital;estacionamento;fonte\n{hospital['name']};R$ 15;médico")

    assert gestor.facts(hospital["id"])["estacionamento"]["value"] == "R$ 15"


def test_the_command_does_not_call_a_bare_header_an_import(stack):
    result = stack.cli("facts", "import", "-", stdin="hospital;atributo;valor\n")
    assert result.stdout.endswith("Não há o que importar.\n")


def test_the_command_refuses_a_file_past_the_limit_as_the_gateway_would(stack):
    result = stack.cli("facts", "import", "-", stdin="a" * (20 * 2**20 + 1))
    assert (result.returncode, "over the limit" in result.stderr) == (4, True)


def test_an_export_is_not_written_under_another_formats_name(stack, tmp_path):
    assert stack.cli("facts", "export", tmp_path / "fatos.xls").returncode == 2
    assert list(tmp_path.iterdir()) == []
