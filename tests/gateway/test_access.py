import json
import re
from uuid import uuid4

import pytest
from starlette.routing import WebSocketRoute
from websockets.exceptions import ConnectionClosed

from contracts.generate import openapi
from lastro_contracts.envelope import Scope
from lastro_contracts.problems import Throttled
from lastro_gateway.app import ROUTERS
from lastro_gateway.keys import KeyFile
from lastro_gateway.rate_limit import RateLimit
from tests.support.people import next_frame, ok, socket
from tests.support.stack import Stack

# Written out, so that a new route cannot be public, or in the wrong scope, by accident.
PUBLIC = re.compile(r"/(slack|whatsapp)/events|/health/(live|ready)")
SCOPES = [
    (r"/api/v1/me", None),
    (r"/api/v1/(concepts|lexicon|imports|documents).*", Scope.GESTOR),
    (r"/(api/v1|ws)/conversations.*", Scope.CHAT),
    (r"/(api/v1|ws)/(query|catalog/sources).*", Scope.QUERY),
    (r"/api/v1/catalog/terms.*", Scope.GESTOR),
    (r"/api/v1/(coverage|gaps|topics)", Scope.GESTOR),
    (r"/(api/v1|ws)/(inbox|doctors).*", Scope.GESTOR),
    (
        r"/api/v1/(help-requests|hospitals|facts|attributes|reviews|stats).*|/ws/events",
        Scope.GESTOR,
    ),
]

OPERATIONS = [
    (method.upper(), path)
    for path, methods in openapi()["paths"].items()
    for method in methods
    if not PUBLIC.fullmatch(path)
]
SOCKETS = [r.path for router in ROUTERS for r in router.routes if isinstance(r, WebSocketRoute)]


def scope_of(path):
    return next((scope for pattern, scope in SCOPES if re.fullmatch(pattern, path)), Scope.ADMIN)


def filled(path):
    return re.sub(r"\{\w+\}", lambda _: str(uuid4()), path)


def bearer(secret):
    return {"Authorization": f"Bearer {secret}"}


@pytest.fixture(scope="module")
def keys(tmp_path_factory):
    return KeyFile(tmp_path_factory.mktemp("keys") / "keys.json")


@pytest.fixture(scope="module")
def closed(tmp_path_factory, keys):
    keys.create("operator", [Scope.ADMIN])
    settings = {"LASTRO_KEYS_FILE": str(keys.path), "LASTRO_RATE_LIMIT": "0"}
    with Stack(tmp_path_factory.mktemp("closed"), env=settings) as stack:
        yield stack


def all_but(keys, scope):
    return keys.create("other", set(Scope) - {scope, Scope.ADMIN})[1]


@pytest.mark.parametrize(("method", "path"), OPERATIONS)
def test_every_route_needs_a_key_with_its_scope(closed, keys, method, path):
    def status(headers):
        return closed.http.request(method, filled(path), headers=headers, content=b"{").status_code

    scope = scope_of(path)
    assert status({}) == status(bearer("lastro_wrong")) == 401
    if scope:
        assert status(bearer(all_but(keys, scope))) == 403
    assert status(bearer(keys.create("right", [scope or Scope.CHAT])[1])) not in (401, 403, 500)


@pytest.mark.parametrize("path", SOCKETS)
def test_every_socket_needs_a_key_with_its_scope(closed, keys, path):
    wrong = all_but(keys, scope_of(path))
    for first_frame, headers, code in [
        ({"text": "oi"}, {}, "UNAUTHENTICATED"),
        ({"key": "lastro_wrong"}, {}, "UNAUTHENTICATED"),
        ({"key": wrong}, {}, "FORBIDDEN"),
        (None, bearer(wrong), "FORBIDDEN"),
    ]:
        with socket(closed, filled(path), additional_headers=headers) as connection:
            if first_frame:
                connection.send(json.dumps(first_frame))
            assert next_frame(connection)["code"] == code
            with pytest.raises(ConnectionClosed, match="1008"):
                next_frame(connection)


def test_a_conversation_belongs_to_the_client_that_began_it(closed, keys):
    mine, theirs = (keys.create(client, [Scope.CHAT])[1] for client in ("mine", "theirs"))
    path = "/api/v1/conversations/5511900000000/messages"
    ok(closed.http.post(path, json={"text": "oi"}, headers=bearer(mine)))

    ok(closed.http.get(path, headers=bearer(theirs)), 404)
    ok(closed.http.post(path, json={"text": "oi"}, headers=bearer(theirs)), 404)
    for secret, expected in [(theirs, "error"), (mine, "message")]:
        with socket(closed, "/ws/conversations/5511900000000") as connection:
            connection.send(json.dumps({"type": "auth", "key": secret}))
            assert next_frame(connection)["type"] == expected


def test_a_bridge_hears_only_its_own_clients_late_answers(closed, keys):
    admin = bearer(keys.create("operator", [Scope.ADMIN])[1])
    clients = {name: bearer(keys.create(name, [Scope.CHAT])[1]) for name in ("first", "second")}

    with socket(closed, "/ws/conversations", additional_headers=clients["second"]) as connection:
        for name, headers in clients.items():
            path = f"/api/v1/conversations/{name}/messages"
            reply = ok(
                closed.http.post(path, json={"text": "cadê meu pagamento?"}, headers=headers)
            )
            cancel = f"/api/v1/help-requests/{reply['help_request_ids'][0]}/cancel"
            ok(closed.http.post(cancel, headers=admin))

        assert next_frame(connection)["conversation_id"] == "second"


def test_a_revoked_key_stops_at_once_even_on_an_open_socket(closed, keys):
    record, secret = keys.create("leaving", [Scope.CHAT])
    with socket(
        closed, f"/ws/conversations/{uuid4()}", additional_headers=bearer(secret)
    ) as connection:
        connection.send("{}")
        assert next_frame(connection)["code"] == "VALIDATION_ERROR"

        keys.revoke(record.id)

        ok(closed.http.get("/api/v1/me", headers=bearer(secret)), 401)
        connection.send(json.dumps({"text": "oi"}))
        assert next_frame(connection)["code"] == "UNAUTHENTICATED"


def test_keys_are_stored_as_hashes_that_only_their_owner_can_read(keys):
    _, secret = keys.create("anyone", [Scope.CHAT])

    assert secret not in keys.path.read_text()
    assert keys.path.stat().st_mode & 0o077 == 0


def test_each_caller_has_its_own_allowance_and_it_refills():
    limit = RateLimit(per_second=2)
    limit.spend("busy", now=0)
    limit.spend("busy", now=0)

    with pytest.raises(Throttled) as refusal:
        limit.spend("busy", now=0.1)

    assert refusal.value.problem.details == {"retry_after": 1}
    limit.spend("quiet", now=0.1)
    limit.spend("busy", now=0.6)
