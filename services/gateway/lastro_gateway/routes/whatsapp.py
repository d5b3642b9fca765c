"""WhatsApp's webhook. Meta holds no API key: its signature is its credential."""

import hashlib
import hmac
import json
import logging
from collections.abc import Iterator
from typing import Any

from fastapi import APIRouter, Request
from fastapi.responses import PlainTextResponse
from pydantic import Field, SecretStr

from lastro_contracts.base import MAX_MESSAGE_BYTES, Done, Model
from lastro_contracts.problems import Forbidden, NotFound, Problem, Rejected, Unauthenticated
from lastro_contracts.whatsapp import ReceiveWhatsAppUpdates
from lastro_gateway.routing import bus_of, with_bounded_body

log = logging.getLogger(__name__)

PATH = "/whatsapp/events"

_MAX_BODY_BYTES = 4 * 1024 * 1024  # Meta sends up to 3 MB
_BATCH_BYTES = MAX_MESSAGE_BYTES * 3 // 4

router = APIRouter(
    tags=["whatsapp"],
    responses={status: {"model": Problem, "description": "A problem"} for status in ("4XX", 503)},
)

Value = dict[str, Any]


class _Change(Model):
    field: str
    value: Value


class _Entry(Model):
    changes: list[_Change] = Field(default_factory=list)


class _Notification(Model):
    entry: list[_Entry] = Field(default_factory=list)


@router.get(PATH, response_class=PlainTextResponse)
async def verify_whatsapp_address(request: Request) -> PlainTextResponse:
    """Meta's check of the address: `hub.challenge` comes back if `hub.verify_token` is ours."""
    token = _required(request.app.state.settings.whatsapp_verify_token, "VERIFY_TOKEN")
    given = request.query_params
    is_ours = hmac.compare_digest(token, given.get("hub.verify_token", "").encode())
    if not is_ours or given.get("hub.mode") != "subscribe":
        raise Forbidden("O token não confere com LASTRO_WHATSAPP_VERIFY_TOKEN.")
    headers = {"X-Content-Type-Options": "nosniff"}
    return PlainTextResponse(given.get("hub.challenge", ""), headers=headers)


@router.post(PATH)
async def receive_from_whatsapp(request: Request) -> Done:
    """Messages and statuses, signed by Meta. 200 means that all of them are stored."""
    secret = _required(request.app.state.settings.whatsapp_app_secret, "APP_SECRET")
    body = await (await with_bounded_body(request, _MAX_BODY_BYTES)).body()
    expected = f"sha256={hmac.new(secret, body, hashlib.sha256).hexdigest()}".encode()
    if not hmac.compare_digest(expected, request.headers.get("x-hub-signature-256", "").encode()):
        log.warning("whatsapp.bad_signature")
        raise Unauthenticated(
            "A assinatura não confere com LASTRO_WHATSAPP_APP_SECRET.", code="BAD_SIGNATURE"
        )
    for values in _batches(_values_in(body)):
        await bus_of(request).ask(ReceiveWhatsAppUpdates(values=values))
    return Done()


def _required(setting: SecretStr | None, name: str) -> bytes:
    if setting is None:
        raise NotFound(f"Esta rota só existe quando LASTRO_WHATSAPP_{name} está definido.")
    return setting.get_secret_value().encode()


def _values_in(body: bytes) -> list[Value]:
    try:
        # Written out again, since half an emoji is valid JSON and is not valid UTF-8.
        notification = _Notification.model_validate_json(_encoded(json.loads(body)))
    except ValueError as error:
        raise Rejected("O corpo do pedido não é uma notificação do WhatsApp.") from error
    changes = (change for entry in notification.entry for change in entry.changes)
    return [change.value for change in changes if change.field == "messages"]


def _encoded(document: Any) -> bytes:
    return json.dumps(document, ensure_ascii=False).encode(errors="replace")


def _batches(values: list[Value]) -> Iterator[list[Value]]:
    """In order, each small enough for one message on the bus."""
    if len(_encoded(values)) <= _BATCH_BYTES:
        yield values
    elif len(values) > 1:
        yield from _batches(values[: len(values) // 2])
        yield from _batches(values[len(values) // 2 :])
    elif halves := _halves(values[0]):
        yield from _batches(halves)
    else:
        yield values


def _halves(value: Value) -> list[Value]:
    for key in ("messages", "statuses"):
        if len(updates := value.get(key, [])) > 1:
            middle = len(updates) // 2
            return [value | {key: updates[:middle]}, value | {key: updates[middle:]}]
    return []
