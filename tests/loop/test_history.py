import pytest

from tests.support.people import ok


@pytest.fixture
def path(hospital):
    return f"/api/v1/hospitals/{hospital['id']}/facts/estacionamento"


@pytest.fixture
def undo(gestor, path):
    def undo_as_announced():
        preview = ok(gestor.http.get(f"{path}/undo"))
        body = {"version": preview["version"], "author": "Marta"}
        fact = ok(gestor.http.post(f"{path}/undo", json=body))["fact"]
        assert (fact and fact["value"]) == preview["value"]
        return fact

    return undo_as_announced


def test_the_history_names_who_did_each_thing_and_undo_restores_precision(
    gestor, hospital, path, undo
):
    def precision():
        return ok(gestor.http.get("/api/v1/stats"))["precision"]

    gestor.puts(hospital["id"], "estacionamento", "Custa R$ 20", author="Rui")
    ok(gestor.http.post(f"{path}/confirm", json={"version": 1, "author": "Lia"}))
    before = precision()
    gestor.puts(hospital["id"], "estacionamento", "Custa R$ 200", author="Téo")
    ok(gestor.http.delete(path, params={"author": "Bia"}))
    assert precision() < before

    assert [undo()["value"], undo()["author"]] == ["Custa R$ 200", "Rui"]

    assert precision() == before
    history = ok(gestor.http.get(f"{path}/history"))["items"]
    assert [it["author"] for it in history] == ["Marta", "Marta", "Bia", "Téo", "Rui"]
    assert [it["author"] for it in history[-1]["confirmations"]] == ["Lia"]


def test_undo_brings_back_what_an_edit_or_a_retraction_took_away(gestor, doctor, undo):
    answer = gestor.answers(doctor.asks("tem estacionamento?"), "Tem, custa R$ 20")
    gestor.corrects(answer, "Tem, custa R$ 30")
    gestor.retracts(answer)

    assert undo()["value"] == "Tem, custa R$ 30"
    assert undo()["value"] == "Tem, custa R$ 20"
    assert "R$ 20" in doctor.says("tem estacionamento?")["text"]
    assert undo() is None


def test_nobody_writes_over_a_value_that_they_did_not_see(gestor, hospital, path):
    gestor.puts(hospital["id"], "estacionamento", "Custa R$ 20", author="Rui", version=0)

    problem = ok(gestor.http.put(path, json={"value": "Grátis", "version": 0}), 409)

    assert "Rui" in problem["message"]
    assert problem["details"] == {"current_version": 1, "value": "Custa R$ 20"}
    assert gestor.http.delete(path, params={"version": 0}).status_code == 409
    assert gestor.puts(hospital["id"], "estacionamento", "Grátis", version=1)["version"] == 2


def test_a_start_date_out_of_all_reason_is_refused(gestor, path):
    body = {"value": "Grátis", "valid_from": "9999-12-31T23:59:59-12:00"}
    assert "data de início" in ok(gestor.http.put(path, json=body), 422)["message"]


def test_the_mark_cannot_contradict_the_text(gestor, hospital, path):
    refused = gestor.http.put(path, json={"value": "Não tem estacionamento", "available": True})
    assert refused.status_code == 422

    answer = {"question": "O estacionamento é pago?", "available": True}
    assert gestor.puts(hospital["id"], "estacionamento", "Não, é de graça", **answer)["available"]


def test_a_value_with_a_start_date_waits_for_it_through_other_edits(sql, gestor, hospital, doctor):
    def puts(value, **fields):
        return gestor.puts(hospital["id"], "horario_entrada", value, **fields)

    puts("Entrada às 7h")
    puts("Entrada às 9h", valid_from="2099-02-01")
    puts("Entrada às 8h", valid_from="2099-02-01")
    fact = puts("Entrada às 10h", valid_from="2099-03-01")
    assert fact["value"].splitlines() == [
        "Entrada às 7h",
        "A partir de 01/02/2099: Entrada às 8h",
        "A partir de 01/03/2099: Entrada às 10h",
    ]
    edited = fact["value"].replace("7h", "7h30")
    fact = puts(edited, valid_from=fact["valid_from"])
    assert (fact["value"], fact["valid_from"]) == (edited, "2099-02-01T03:00:00Z")
    assert "7h30" in doctor.says("que horas eu entro?")["text"]

    sql(
        "UPDATE claims SET valid_from = now() WHERE scheduled AND valid_from < '2099-02-02'"
        f" AND hospital_id = '{hospital['id']}'"
    )

    told = doctor.hears("correção")["text"]
    assert ["7h30" in told, "às 8h" in told, "às 10h" in told] == [False, True, True]


def test_a_start_date_in_the_words_of_a_value_leaves_the_present_one(gestor, hospital, undo):
    gestor.puts(hospital["id"], "estacionamento", "Custa R$ 20")
    fact = gestor.puts(hospital["id"], "estacionamento", "A partir do mês que vem custa R$ 30")

    assert fact["value"] == "Custa R$ 20\nA partir do mês que vem custa R$ 30"
    assert fact["valid_from"]
    assert undo()["valid_from"] is None
    closed = "Não tem, a partir do mês que vem reabre"
    assert gestor.puts(hospital["id"], "estacionamento", closed)["value"] == closed
