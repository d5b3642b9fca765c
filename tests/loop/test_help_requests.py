from concurrent.futures import ThreadPoolExecutor

from tests.support.people import Doctor, ok
from tests.support.waiting import eventually


def test_the_same_question_is_one_request_and_everyone_is_told(stack, gestor, hospital):
    doctors = [Doctor(stack.http, hospital["id"]) for _ in range(6)]
    wordings = ["tem estacionamento?", "tem onde estacionar"] * 3
    with ThreadPoolExecutor(6) as pool:
        (request_id,) = set(pool.map(Doctor.asks, doctors, wordings))
    assert gestor.request(request_id)["waiting"] == 6

    gestor.answers(request_id, "tem, gratuito")

    for doctor in doctors:
        assert ["gratuito" in message["text"] for message in doctor.late_messages()] == [True]


def test_personal_matters_are_never_merged(doctor, colleague):
    assert doctor.asks("quando cai meu pagamento?") != colleague.asks("quando cai meu pagamento?")


def test_a_promise_to_find_out_keeps_the_request_open(gestor, hospital, doctor):
    request_id = doctor.asks("tem wifi?")

    assert gestor.answers(request_id, "vou ver")["result"] == "nothing"
    assert gestor.request(request_id)["status"] == "open"
    assert doctor.hears("vou ver")["help_request_ids"] == [request_id]

    gestor.answers(request_id, "tem sim")
    assert gestor.request(request_id)["status"] == "answered"
    assert gestor.facts(hospital["id"])["wifi"]["available"] is True


def test_an_answer_for_one_person_reaches_the_first_asker_alone(
    gestor, hospital, doctor, colleague
):
    request_id = doctor.asks("que horas eu entro?")
    colleague.says("que horas eu entro?")

    gestor.answers(request_id, "amanhã ele pode entrar às 9h, combinei só pra ele")

    assert doctor.hears("9h")["outcome"] == "answered"
    assert colleague.late_messages() == []
    assert gestor.facts(hospital["id"]) == {}
    request = gestor.request(request_id)
    assert (request["status"], request["waiting"]) == ("open", 1)

    gestor.answers(request_id, "a entrada é às 7h")
    colleague.hears("7h")
    assert len(doctor.late_messages()) == 1


def test_an_opinion_reaches_the_doctor_and_teaches_nothing(gestor, hospital, doctor):
    answer = gestor.answers(doctor.asks("a comida de lá é boa?"), "eu acho ótima")

    assert answer["result"] == "nothing"
    assert [source["kind"] for source in doctor.hears("ótima")["sources"]] == ["gestor"]
    assert gestor.facts(hospital["id"]) == {}


def test_reply_text_goes_at_once_as_written_and_only_once(gestor, hospital, doctor):
    request_id = doctor.asks("tem wifi?")

    sent = gestor.sends(request_id, "tem, rede aberta", reply_text="Tem sim, doutora!")
    assert [message["text"] for message in doctor.late_messages()] == ["Tem sim, doutora!"]

    assert gestor.settled(sent)["result"] == "learned"
    assert len(doctor.late_messages()) == 1
    assert gestor.request(request_id)["status"] == "answered"


def test_a_fact_from_elsewhere_closes_only_the_requests_it_answers(
    gestor, hospital, doctor, colleague
):
    exists, price = (
        doctor.asks("tem estacionamento?"),
        colleague.asks("quanto custa o estacionamento?"),
    )

    gestor.puts(hospital["id"], "estacionamento", "Tem estacionamento no subsolo", available=True)

    doctor.hears("subsolo")
    assert [gestor.request(id_)["status"] for id_ in (exists, price)] == ["answered", "open"]


def test_one_answer_to_two_requests_tells_each_fact_once(gestor, doctor):
    wifi, coffee = doctor.asks("tem wifi?"), doctor.asks("tem café?")

    gestor.answers(wifi, "tem wifi sim, e tem café na copa")

    eventually(lambda: gestor.request(coffee)["status"] == "answered")
    cited = [
        s["attribute"] for m in doctor.late_messages() for s in m["sources"] if "attribute" in s
    ]
    assert sorted(cited) == ["cafe", "wifi"]


def test_a_cancelled_request_tells_the_doctor_and_still_takes_a_late_answer(stack, gestor, doctor):
    request_id = doctor.asks("tem wifi?")

    assert (
        ok(stack.http.post(f"/api/v1/help-requests/{request_id}/cancel"))["status"] == "cancelled"
    )
    assert doctor.hears("encerrou")["outcome"] == "unknown"

    assert gestor.answers(request_id, "tem, rede aberta")["result"] == "learned"
    doctor.hears("aberta")
    assert stack.http.post(f"/api/v1/help-requests/{request_id}/cancel").status_code == 409


def test_an_edit_corrects_everyone_who_heard_the_old_answer(gestor, hospital, doctor, colleague):
    answer = gestor.answers(doctor.asks("tem estacionamento?"), "tem, custa R$ 20")
    assert "20" in colleague.says("tem estacionamento?")["text"]

    assert gestor.corrects(answer, "tem, custa R$ 30")["revision"] == 2

    assert "20" not in gestor.facts(hospital["id"])["estacionamento"]["value"]
    for person in (doctor, colleague):
        assert "30" in person.hears("correção")["text"]


def test_a_retraction_takes_the_fact_back_and_asks_again(gestor, hospital, doctor, colleague):
    request_id = doctor.asks("tem estacionamento?")
    answer = gestor.answers(request_id, "tem, gratuito")
    colleague.says("tem estacionamento?")

    gestor.retracts(answer)

    assert gestor.facts(hospital["id"]) == {}
    assert gestor.request(request_id)["status"] == "open"
    assert doctor.hears("desconsidere")["help_request_ids"] == [request_id]
    colleague.hears("desconsidere")


def test_a_closed_request_does_not_escalate_again_from_old_context(gestor, doctor):
    gestor.answers(doctor.asks("tem wifi?"), "acho que sim")

    assert doctor.says("obrigado")["help_request_ids"] == []


def test_one_askers_words_are_never_quoted_to_another(gestor, doctor, colleague):
    request_id = doctor.asks("sou a Dra Ana e estou grávida, tem estacionamento?")
    assert colleague.asks("tem estacionamento?") == request_id

    gestor.answers(request_id, "vou ver")
    gestor.answers(request_id, "tem, gratuito")

    assert len(colleague.late_messages()) == 2
    assert "grávida" not in str(colleague.history())


def test_the_reply_text_of_a_correction_goes_to_those_who_heard(stack, gestor, doctor, colleague):
    request_id = doctor.asks("que horas eu entro?")
    colleague.says("que horas eu entro?")
    answer = gestor.answers(request_id, "só pra ele, pode entrar às 9h")

    change = {"text": "só pra ele, pode entrar às 10h", "reply_text": "Você pode entrar às 10h"}
    path = f"/api/v1/help-requests/{request_id}/answers/{answer['id']}"
    gestor.settled(ok(stack.http.patch(path, json=change), 202))

    assert doctor.late_messages()[-1]["text"] == change["reply_text"]
    assert (colleague.late_messages(), gestor.request(request_id)["status"]) == ([], "open")


def test_retracting_one_answer_takes_back_nothing_that_another_backs(gestor, doctor):
    request_id = doctor.asks("tem estacionamento?")
    wrong = gestor.answers(request_id, "tem, custa R$ 20")
    gestor.answers(request_id, "tem, custa R$ 30")

    gestor.retracts(wrong)

    assert "30" in doctor.late_messages()[-1]["text"]
    assert gestor.request(request_id)["status"] == "answered"


def test_an_answer_about_something_else_leaves_the_request_open(gestor, doctor):
    request_id = doctor.asks("tem estacionamento?")

    assert gestor.answers(request_id, "O refeitório fica no segundo andar")["result"] == "learned"

    assert gestor.request(request_id)["status"] == "open"


def test_a_confirmed_fact_goes_with_the_answer_that_gave_it(stack, gestor, hospital, doctor):
    answer = gestor.answers(doctor.asks("tem wifi?"), "tem sim")
    ok(
        stack.http.post(
            f"/api/v1/hospitals/{hospital['id']}/facts/wifi/confirm", json={"version": 1}
        )
    )

    gestor.retracts(answer)

    assert gestor.facts(hospital["id"]) == {}


def test_a_cosmetic_edit_of_an_old_answer_leaves_a_newer_fact_alone(gestor, hospital, doctor):
    answer = gestor.answers(doctor.asks("tem estacionamento?"), "tem, custa R$ 20")
    gestor.puts(hospital["id"], "estacionamento", "Estacionamento a R$ 35")

    gestor.corrects(answer, "tem, custa R$ 20.")

    assert gestor.facts(hospital["id"])["estacionamento"]["value"] == "Estacionamento a R$ 35"


def test_a_question_of_any_length_and_script_can_wait(doctor):
    words = " ".join(chr(0x4E00 + 7 * n) * 2 + chr(0x6000 + 13 * n) * 5 for n in range(200))

    assert doctor.says(f"tem estacionamento para {words}")["outcome"] == "escalated"


def test_a_hospital_with_more_facts_than_fit_in_a_message_is_still_answered(
    gestor, hospital, doctor
):
    gestor.puts(hospital["id"], "wifi", "Tem wifi")
    for number in range(70):
        gestor.puts(hospital["id"], f"outro:assunto{number}", "😀" * 2000)

    assert doctor.says("tem wifi?")["outcome"] == "answered"


def test_asking_for_news_opens_no_request_and_keeps_the_subject(gestor, doctor):
    request_id = doctor.asks("tem estacionamento?")

    news = doctor.says("e aí, alguma novidade?")

    assert news["help_request_ids"] == [request_id]
    assert "tem estacionamento?" in news["text"]
    assert gestor.request(doctor.asks("é coberto?"))["attribute"] == "estacionamento"


def test_a_doctor_hears_that_both_parts_of_a_message_went_on(doctor):
    reply = doctor.says("tem wifi? e preciso trocar meu plantão de sábado")

    assert len(reply["help_request_ids"]) == len(reply["text"].splitlines()) == 2


def test_a_bare_guess_says_which_way_round_the_question_was_put(gestor, doctor, colleague):
    request_id = doctor.asks("preciso levar marmita?")
    assert colleague.asks("tem refeição?") == request_id

    gestor.answers(request_id, "acho que sim")

    assert "perguntou “preciso levar marmita?”" in colleague.hears("acho que sim")["text"]


def test_requests_can_be_paged_from_the_newest(stack, hospital, doctor):
    asked = [doctor.asks(text) for text in ("tem wifi?", "tem café?", "tem vestiário?")]
    query = {"hospital_id": hospital["id"], "newest_first": True, "limit": 2}

    first = stack.http.get("/api/v1/help-requests", params=query).json()
    rest = stack.http.get("/api/v1/help-requests", params=query | {"cursor": first["next"]}).json()

    assert [each["id"] for each in first["items"] + rest["items"]] == asked[::-1]
