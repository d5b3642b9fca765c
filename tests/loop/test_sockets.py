import json

from tests.support.people import next_frame, socket


def frame_about(connection, is_wanted):
    while not is_wanted(frame := next_frame(connection)):
        pass
    return frame


def test_a_conversation_is_replayed_and_then_pushed(stack, gestor, doctor):
    doctor.says("bom dia")
    with socket(stack, f"/ws/conversations/{doctor.id}?after=1") as connection:
        assert next_frame(connection)["message"]["seq"] == 2

        connection.send(json.dumps({"text": "tem wifi?", "hospital_id": doctor.hospital_id}))
        said, reply = (next_frame(connection)["message"] for _ in range(2))
        assert (said["author"], reply["outcome"]) == ("user", "escalated")

        gestor.sends(reply["help_request_ids"][0], "tem, rede aberta")
        late = next_frame(connection)
        assert (late["type"], late["message"]["seq"]) == ("message", 5)

        doctor.says("obrigado")
        assert next_frame(connection)["message"]["text"] == "obrigado"


def test_a_bad_frame_gets_an_error_and_the_socket_stays_open(stack, doctor):
    with socket(stack, f"/ws/conversations/{doctor.id}") as connection:
        for frame in ("não é json", "[]", '{"text": " "}', '{"text": "a\\u0000"}'):
            connection.send(frame)
            assert next_frame(connection)["type"] == "error"

        connection.send(json.dumps({"text": "oi"}))
        assert next_frame(connection)["message"]["text"] == "oi"


def test_a_bridge_gets_late_answers_and_resumes_from_its_cursor(stack, gestor, doctor):
    def is_ours(frame):
        return frame["conversation_id"] == doctor.id

    wifi, coffee = doctor.asks("tem wifi?"), doctor.asks("tem café?")
    with socket(stack, "/ws/conversations") as connection:
        gestor.answers(wifi, "tem, rede aberta")
        first = frame_about(connection, is_ours)
    gestor.answers(coffee, "tem na copa")

    with socket(stack, f"/ws/conversations?after={first['cursor']}") as connection:
        assert "copa" in frame_about(connection, is_ours)["message"]["text"]


def test_events_are_pushed_by_type(stack, gestor, hospital, doctor):
    with socket(stack, "/ws/events?types=fact.learned") as connection:
        gestor.answers(doctor.asks("tem wifi?"), "tem sim")
        frame = frame_about(
            connection, lambda f: f["data"]["fact"]["hospital_id"] == hospital["id"]
        )

    assert frame.keys() == {"type", "id", "cursor", "timestamp", "data"}
    assert frame["type"] == "fact.learned"


def test_a_cursor_that_cannot_be_used_gets_a_resync(stack):
    with socket(stack, "/ws/events?after=long-gone.7") as connection:
        assert next_frame(connection)["type"] == "resync"


def test_an_unknown_event_type_is_named(stack):
    with socket(stack, "/ws/events?types=fact.lerned") as connection:
        error = next_frame(connection)

    assert "fact.lerned" in error["message"]
    assert "fact.learned" in error["suggestions"]
