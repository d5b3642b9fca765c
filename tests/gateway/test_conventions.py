from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import pytest
from websockets.exceptions import InvalidStatus

from tests.support.people import Doctor, invented_word, ok, socket

MESSAGES = "/api/v1/conversations/bad-input/messages"
JSON = {"Content-Type": "application/json"}


@pytest.mark.parametrize(
    ("method", "path", "options", "status", "cause"),
    [
        ("GET", "/nowhere", {}, 404, "rota"),
        ("DELETE", "/api/v1/stats", {}, 405, "método"),
        ("GET", f"/api/v1/help-requests/{uuid4()}", {}, 404, "pedido de ajuda"),
        ("GET", "/api/v1/help-requests/7", {}, 422, "link"),
        ("GET", "/api/v1/help-requests?status=lost", {}, 422, "status"),
        ("GET", "/api/v1/help-requests?limit=1001", {}, 422, "1000"),
        ("GET", "/api/v1/help-requests?cursor=x", {}, 422, "cursor"),
        ("GET", "/api/v1/conversations/a%00b/messages", {}, 422, "nulo"),
        ("POST", MESSAGES, {"json": {}}, 422, "text é obrigatório"),
        ("POST", MESSAGES, {"json": {"text": " \u200b"}}, 422, "branco"),
        ("POST", MESSAGES, {"json": {"text": "a" * 2001}}, 422, "2000"),
        ("POST", MESSAGES, {"content": b'{"text": "\\ud800"}', "headers": JSON}, 422, "Unicode"),
        ("POST", MESSAGES, {"content": b"{", "headers": JSON}, 422, "JSON"),
        ("POST", MESSAGES, {"content": b'{"text": "\xe9"}', "headers": JSON}, 400, "UTF-8"),
        ("POST", MESSAGES, {"data": {"text": "oi"}}, 422, "Content-Type"),
        ("POST", MESSAGES, {"content": b" " * 262_145, "headers": JSON}, 413, "256 KiB"),
        ("POST", MESSAGES, {"content": iter([b" " * 140_000] * 2)}, 413, "256 KiB"),
        ("GET", "/api/v1/stats", {"headers": {"Host": "evil.example"}}, 403, "Host"),
        ("GET", "/api/v1/stats", {"headers": {"Origin": "https://evil.example"}}, 403, "Origin"),
        ("GET", "/api/v1/stats", {"headers": {"Origin": "null"}}, 403, "Origin"),
        ("GET", "/api/v1/stats", {"headers": {"X-Forwarded-For": "203.0.113.9"}}, 403, "túnel"),
    ],
)
def test_every_error_has_one_shape_and_names_its_cause(stack, method, path, options, status, cause):
    problem = ok(stack.http.request(method, path, **options), status)

    assert problem.keys() == {"code", "message", "suggestions", "details"}
    assert cause in problem["message"]


@pytest.mark.parametrize(
    ("path", "body", "message", "field"),
    [
        (MESSAGES, {"text": " "}, "O texto não pode ficar em branco.", "text"),
        ("/api/v1/query/interpret", {"prompt": ""}, "O pedido não pode ficar em branco.", "prompt"),
        (
            "/api/v1/hospitals",
            {"name": "Sakura", "aliases": ["a" * 201]},
            "Cada apelido deve ter no máximo 200 caracteres.",
            "aliases.0",
        ),
        (
            "/api/v1/attributes",
            {"name": "Raio-X"},
            "O nome deve ter de 2 a 50 letras minúsculas sem acento, algarismos ou “_”, "
            "e começar por uma letra.",
            "name",
        ),
    ],
)
def test_a_typing_mistake_is_explained_in_a_persons_words(stack, path, body, message, field):
    problem = ok(stack.http.post(path, json=body), 422)

    assert problem["message"] == message
    assert list(problem["details"]["fields"]) == [field]


def test_another_sites_page_cannot_open_a_socket(stack):
    with (
        pytest.raises(InvalidStatus, match="403"),
        socket(stack, "/ws/events", origin="https://evil.example"),
    ):
        pass


def test_repeats_of_an_idempotency_key_have_one_effect(stack):
    doctor, headers = Doctor(stack.http), {"Idempotency-Key": str(uuid4())}

    def send(text):
        return stack.http.post(doctor.path, json={"text": text}, headers=headers)

    with ThreadPoolExecutor(4) as pool:
        replies = [ok(response) for response in pool.map(send, ["oi"] * 4)]

    assert replies == [replies[0]] * 4
    assert ok(send("outro texto"), 409)["code"] == "IDEMPOTENCY_KEY_REUSED"
    assert len(doctor.history()) == 2


def test_a_repeated_creation_returns_the_first_result(stack):
    request = {"json": {"name": invented_word()}, "headers": {"Idempotency-Key": str(uuid4())}}

    first, second = (ok(stack.http.post("/api/v1/hospitals", **request), 201) for _ in range(2))

    assert first == second


def test_concurrent_messages_get_consecutive_numbers_and_page_in_order(stack):
    doctor = Doctor(stack.http)
    with ThreadPoolExecutor(5) as pool:
        list(pool.map(doctor.says, ["oi"] * 5))

    first = ok(stack.http.get(doctor.path, params={"limit": 6}))
    rest = ok(stack.http.get(doctor.path, params={"limit": 6, "cursor": first["next"]}))

    assert [message["seq"] for message in first["items"] + rest["items"]] == list(range(1, 11))
    assert rest["next"] is None
