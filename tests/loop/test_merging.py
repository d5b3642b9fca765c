import asyncpg
import pytest

from lastro_contracts.knowledge import FactLearned
from tests.support.people import Doctor, invented_word, ok
from tests.support.waiting import eventually, eventually_async

API = "/api/v1"


def merge(gestor, old, into):
    body = {"into": into["id"], "author": "Marta"}
    return ok(gestor.http.post(f"{API}/hospitals/{old['id']}/merge", json=body))


def history(gestor, hospital, attribute):
    path = f"{API}/hospitals/{hospital['id']}/facts/{attribute}/history"
    return ok(gestor.http.get(path))["items"]


def is_answered(doctor, question, words):
    reply = doctor.says(question)
    return reply["outcome"] == "answered" and words in reply["text"]


@pytest.fixture
def duplicate(gestor):
    return gestor.adds_hospital(aliases=[invented_word()])


@pytest.fixture
def adds_attribute(gestor):
    def add(**fields):
        word = invented_word().lower()
        return ok(gestor.http.post(f"{API}/attributes", json={"name": word, **fields}), 201)["name"]

    return add


def test_a_merge_keeps_every_answer_and_puts_disagreements_to_review(
    stack, gestor, hospital, duplicate, doctor
):
    there, thing, other_thing = (
        Doctor(stack.http, duplicate["id"]),
        *(invented_word().lower() for _ in "12"),
    )
    gestor.teaches(doctor, f"tem {thing}?", "Tem, no térreo")
    gestor.teaches(there, f"tem {other_thing}?", "Tem, no 3º andar")
    for where, price in ((hospital, 20), (duplicate, 30)):
        gestor.puts(where["id"], "estacionamento", f"Custa R$ {price}")
        gestor.puts(where["id"], "cafe", "Tem café na copa")
    gestor.puts(hospital["id"], "wifi", "Rede antiga")
    gestor.puts(duplicate["id"], "wifi", "Rede Visitantes", author="Rui")
    ok(gestor.http.delete(f"{API}/hospitals/{hospital['id']}/facts/wifi"))
    assert is_answered(there, "tem estacionamento?", "R$ 30")

    merged = merge(gestor, duplicate, hospital)

    assert merged["aliases"] == [duplicate["name"], *duplicate["aliases"]]
    assert ok(gestor.http.get(f"{API}/hospitals/{duplicate['id']}")) == merged
    for person in (Doctor(stack.http, hospital["id"]), Doctor(stack.http, duplicate["id"])):
        assert is_answered(person, f"tem {thing}?", "térreo")
        assert is_answered(person, f"tem {other_thing}?", "3º andar")
        assert is_answered(person, "tem wifi?", "Visitantes")
    assert is_answered(Doctor(stack.http), f"tem café no {duplicate['name']}?", hospital["name"])
    assert [it["value"] for it in history(gestor, hospital, "wifi")] == [
        "Rede Visitantes",
        None,
        "Rede antiga",
    ]
    (review,) = gestor.reviews(hospital["id"])
    assert (review["reason"], review["value"], review["current_value"]) == (
        "merged",
        "Custa R$ 30",
        "Custa R$ 20",
    )
    latest = history(gestor, hospital, "estacionamento")[0]
    assert (latest["cause"], latest["author"]) == ("merge", "Marta")

    gestor.decides(review["id"], "reject")
    assert "R$ 20" in there.hears("correção")["text"]
    gestor.puts(hospital["id"], "outro:2", "Tem, no 4º andar")
    there.hears("4º andar")


def test_a_held_answer_follows_a_merge_and_shows_what_it_would_replace(gestor, hospital, duplicate):
    request_id = Doctor(gestor.http, duplicate["id"]).asks("tem vestiário?")
    gestor.answers(request_id, "Tem. A enfermeira Joana está de licença por depressão")
    gestor.puts(hospital["id"], "vestiario", "Fica no 2º andar")

    merge(gestor, duplicate, hospital)

    (review,) = gestor.reviews(hospital["id"])
    assert (review["reason"], review["current_value"]) == ("held", "Fica no 2º andar")


def test_open_requests_follow_a_merge_and_a_rename(stack, gestor, hospital, duplicate, doctor):
    there = Doctor(stack.http, duplicate["id"])
    kept, joined = doctor.asks("tem vestiário?"), there.asks("tem vestiário?")
    there.asks("tem wifi?")
    gestor.puts(hospital["id"], "wifi", "Rede Visitantes")

    merge(gestor, duplicate, hospital)

    there.hears("rede visitantes")
    assert gestor.request(joined)["status"] == "cancelled"
    assert gestor.request(kept)["waiting"] == 2
    name = f"Hospital {invented_word()}"
    ok(gestor.http.patch(f"{API}/hospitals/{hospital['id']}", json={"name": name}))
    eventually(lambda: gestor.request(kept)["hospital_name"] == name)
    gestor.answers(kept, "Tem, no 2º andar")
    assert name in there.hears("2º andar")["text"]


def test_a_removed_hospital_leaves_only_what_holds_everywhere(
    stack, gestor, hospital, duplicate, doctor
):
    there, thing = Doctor(stack.http, duplicate["id"]), invented_word().lower()
    rule = {"question": f"Precisa de {thing}?", "value": "Precisa, sempre", "agency_wide": True}
    ok(gestor.http.post(f"{API}/hospitals/{duplicate['id']}/facts", json=rule), 201)
    gestor.puts(duplicate["id"], "wifi", "Rede Visitantes")
    assert is_answered(there, "tem wifi?", "Visitantes")
    assert is_answered(doctor, f"precisa de {thing}?", "sempre")
    waiting = there.asks("tem vestiário?")

    ok(gestor.http.delete(f"{API}/hospitals/{duplicate['id']}"))

    there.hears("cadastro foi removido")
    assert gestor.request(waiting)["status"] == "cancelled"
    assert there.says("tem wifi?")["outcome"] == "clarify"
    assert gestor.http.get(f"{API}/hospitals/{duplicate['id']}").status_code == 404
    (source,) = Doctor(stack.http, hospital["id"]).says(f"precisa de {thing}?")["sources"]
    ok(gestor.http.delete(f"{API}/hospitals/{source['hospital_id']}/facts/{source['attribute']}"))
    doctor.hears("desconsidere")


def test_a_doctor_given_a_rule_hears_of_the_exception_at_their_hospital_alone(
    stack, gestor, hospital, duplicate, doctor, adds_attribute
):
    name, there = adds_attribute(), Doctor(stack.http, duplicate["id"])
    gestor.puts(hospital["id"], name, "Fica na portaria", agency_wide=True)
    assert is_answered(doctor, f"tem {name}?", "portaria")
    assert is_answered(there, f"tem {name}?", "portaria")

    gestor.puts(hospital["id"], name, "Fica no subsolo")
    doctor.hears("subsolo")
    assert is_answered(there, f"tem {name}?", "portaria")
    gestor.puts(duplicate["id"], name, "Fica no anexo")

    assert [there.hears("exceção")] == there.late_messages()
    assert len(doctor.late_messages()) == 1
    ok(gestor.http.delete(f"{API}/hospitals/{hospital['id']}/facts/{name}:2"))


def test_a_rule_is_not_offered_beside_its_exception(gestor, hospital, duplicate, doctor):
    question = f"Precisa de {invented_word()} {invented_word()}?"
    for where, value in ((duplicate, "Em todos os hospitais precisa"), (hospital, "Aqui, nunca")):
        answer = {"question": question, "value": value}
        ok(gestor.http.post(f"{API}/hospitals/{where['id']}/facts", json=answer), 201)

    reply = doctor.says(question.replace("?", " plastificado?"))

    ok(gestor.http.delete(f"{API}/hospitals/{duplicate['id']}/facts/outro:1"))
    assert [source["value"] for source in reply["sources"]] == ["Aqui, nunca"]


def test_answers_follow_an_attribute_that_is_added_renamed_merged_and_removed(
    stack, gestor, hospital, duplicate, doctor, adds_attribute
):
    thing, there = invented_word().lower(), Doctor(stack.http, duplicate["id"])
    gestor.teaches(doctor, f"tem {thing}?", "Tem, no térreo")
    there.asks(f"tem {thing}?")

    def both_are_answered(title=thing):
        taught = is_answered(Doctor(stack.http, hospital["id"]), f"tem {thing}?", "térreo")
        return taught and is_answered(Doctor(stack.http, duplicate["id"]), f"tem {title}?", "anexo")

    adds_attribute(name=thing)
    assert list(gestor.facts(hospital["id"])) == [thing]
    gestor.puts(duplicate["id"], thing, "Fica no anexo")
    there.hears("anexo")
    assert both_are_answered()

    renamed = {"name": f"{thing}_2", "label": invented_word()}
    ok(gestor.http.patch(f"{API}/attributes/{thing}", json=renamed))
    assert list(gestor.facts(duplicate["id"])) == [renamed["name"]]
    assert both_are_answered()

    other = adds_attribute()
    ok(gestor.http.post(f"{API}/attributes/{renamed['name']}/merge", json={"into": other}))
    assert both_are_answered()

    ok(gestor.http.delete(f"{API}/attributes/{other}"))
    assert both_are_answered(title=other)
    (name,) = gestor.facts(duplicate["id"])
    gestor.puts(duplicate["id"], name, "Fica no 5º andar")
    there.hears("5º andar")
    assert gestor.http.delete(f"{API}/attributes/wifi").status_code == 409


def changes_are_handled(hospital):
    return f"""
        SELECT bool_and(event_id IN (SELECT event_id FROM dialogue.inbox)) FROM knowledge.outbox
        WHERE subject = '{FactLearned.subject()}' AND payload LIKE '%{hospital["id"]}%'
    """


async def test_a_change_is_told_though_it_overtakes_the_news_of_a_rename(
    stack, gestor, hospital, doctor, adds_attribute
):
    name, theirs = adds_attribute(), f"conversation_id = '{doctor.id}'"
    gestor.puts(hospital["id"], name, "Fica na portaria")
    async with asyncpg.create_pool(stack.database_url, min_size=2, max_size=2) as pool:
        await eventually_async(lambda: pool.fetchval(changes_are_handled(hospital)))
        assert is_answered(doctor, f"tem {name}?", "portaria")
        await pool.execute(f"UPDATE dialogue.citations SET check_at = NULL WHERE {theirs}")

        async with pool.acquire() as db, db.transaction():
            # The rename's handler waits on this lock.
            await db.execute(f"SELECT FROM dialogue.citations WHERE {theirs} FOR UPDATE")
            ok(gestor.http.patch(f"{API}/attributes/{name}", json={"name": f"{name}_2"}))
            gestor.puts(hospital["id"], f"{name}_2", "Fica no subsolo")
            await eventually_async(lambda: pool.fetchval(changes_are_handled(hospital)))

    assert "subsolo" in doctor.hears("correção")["text"]


async def test_nobody_is_corrected_over_an_answer_that_was_only_set_aside(
    stack, gestor, hospital, doctor
):
    gestor.teaches(doctor, "tem onde deixar a moto?", "Moto fica no portão 3")
    is_checked = f"""
        SELECT ({changes_are_handled(hospital)}) AND bool_and(check_at IS NULL)
        FROM dialogue.citations WHERE conversation_id = '{doctor.id}'
    """
    async with (
        asyncpg.create_pool(stack.database_url, min_size=2, max_size=2) as pool,
        pool.acquire() as db,
        db.transaction(),
    ):
        # The handler of the move waits on this lock.
        await db.execute(
            "SELECT FROM dialogue.help_requests WHERE hospital_id = $1 FOR NO KEY UPDATE",
            hospital["id"],
        )
        gestor.puts(hospital["id"], "estacionamento", "Para carros, no subsolo")
        await eventually_async(lambda: pool.fetchval(is_checked))

    [aside] = gestor.facts(hospital["id"]).keys() - {"estacionamento"}
    gestor.puts(hospital["id"], aside, "Moto fica no portão 4")
    doctor.hears("portão 4")
    assert not [it for it in doctor.late_messages() if "subsolo" in it["text"]]


def test_another_name_for_a_topic_hides_nothing_and_can_be_taken_back(
    gestor, hospital, duplicate, doctor, adds_attribute
):
    gestor.puts(hospital["id"], "wifi", "Rede Visitantes")
    name = adds_attribute(label="Wi-Fi")
    gestor.puts(duplicate["id"], name, "Rede Médicos")
    assert is_answered(doctor, "tem wifi?", "Visitantes")
    gestor.puts(hospital["id"], name, "Rede Nova")
    doctor.hears("rede nova")
    assert list(gestor.facts(hospital["id"])) == ["wifi"]

    ok(gestor.http.delete(f"{API}/attributes/{name}"))

    assert gestor.facts(duplicate["id"])["wifi"]["value"] == "Rede Médicos"


def test_gaps_are_what_is_answered_elsewhere_until_they_are_filled_in(
    gestor, hospital, duplicate, doctor
):
    def missing():
        (gaps,) = ok(gestor.http.get(f"{API}/gaps", params={"hospital_id": hospital["id"]}))[
            "items"
        ]
        return [it["question"] for it in gaps["missing"]]

    gestor.teaches(Doctor(gestor.http, duplicate["id"]), "tem vestiário?", "Tem, no térreo")
    question = missing()[0]
    path, answer = (
        f"{API}/hospitals/{hospital['id']}/facts",
        {"question": question, "value": "Fica no anexo"},
    )

    ok(gestor.http.post(path, json=answer), 201)

    assert question not in missing()
    assert is_answered(doctor, question, "anexo")
    assert ok(gestor.http.post(path, json=answer), 409)["code"] == "ALREADY_ANSWERED"
