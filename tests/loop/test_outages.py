import os
import signal

from tests.support.waiting import eventually


def test_unread_text_is_announced_and_never_relayed(stack, gestor, doctor):
    request_id = doctor.asks("tem wifi?")

    with stack.frozen("extractor"):
        answer = gestor.sends(request_id, "tem, rede aberta")
        assert "aberta" not in doctor.hears("já respondeu")["text"]
        assert gestor.request(request_id)["answers"][0]["result"] == "pending"

    assert gestor.settled(answer)["result"] == "learned"
    assert ["aberta" in message["text"] for message in doctor.late_messages()] == [False, True]


def test_a_dead_knowledge_store_is_an_error_and_never_an_i_do_not_know(
    stack, gestor, hospital, doctor
):
    gestor.puts(hospital["id"], "wifi", "Tem wifi", available=True)

    os.kill(stack.pid_of("knowledge-store"), signal.SIGKILL)
    response = stack.http.post(
        doctor.path, json={"text": "tem wifi?", "hospital_id": hospital["id"]}
    )

    eventually(lambda: stack.http.get("/health/ready").status_code == 200)
    assert (response.status_code, response.headers["retry-after"]) == (503, "1")
    assert doctor.says("tem wifi?")["seq"] == 2
