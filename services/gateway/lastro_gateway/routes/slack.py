"""Slack's Events API and its buttons. Slack holds no API key: its signature is its credential."""

import hashlib
import hmac
import time
from typing import Any
from urllib.parse import parse_qs

from fastapi import APIRouter, Request, Response
from pydantic_core import from_json
from starlette.datastructures import Headers

from lastro_contracts.base import Model
from lastro_contracts.problems import NotFound, Problem, Rejected, Unauthenticated
from lastro_contracts.slack import ReceiveSlackPayload
from lastro_gateway.routing import MAX_BODY_BYTES, bus_of, with_bounded_body

PATH = "/slack/events"

_REPLAY_WINDOW_SECONDS = 300
_STORE_SECONDS = 2.5  # Slack waits for 3

router = APIRouter(tags=["slack"])


class SlackReceipt(Model):
    challenge: str | None = None
    """Echoed when Slack verifies the address."""


@router.post(
    PATH,
    response_model=SlackReceipt,
    response_model_exclude_none=True,
    responses={status: {"model": Problem, "description": "A problem"} for status in ("4XX", 503)},
)
async def receive_from_slack(request: Request) -> SlackReceipt | Response:
    """An event (JSON) or an interaction (a form), signed by Slack. 200 means that it is stored."""
    secret = request.app.state.settings.slack_signing_secret
    if secret is None:
        raise NotFound("Esta rota só existe quando LASTRO_SLACK_SIGNING_SECRET está definido.")
    body = await (await with_bounded_body(request, MAX_BODY_BYTES)).body()
    check_signature(secret.get_secret_value(), request.headers, body, time.time())
    payload = _parse(request.headers, body)
    if payload.get("type") == "url_verification":
        return SlackReceipt(challenge=payload.get("challenge"))
    await bus_of(request).ask(ReceiveSlackPayload(payload=payload), timeout=_STORE_SECONDS)
    # Only an empty body closes a form.
    return Response() if payload.get("type") == "view_submission" else SlackReceipt()


def check_signature(secret: str, headers: Headers, body: bytes, now: float) -> None:
    stamp = headers.get("x-slack-request-timestamp", "")
    signed = b"v0:%b:%b" % (stamp.encode(), body)
    expected = "v0=" + hmac.new(secret.encode(), signed, hashlib.sha256).hexdigest()
    if not hmac.compare_digest(expected.encode(), headers.get("x-slack-signature", "").encode()):
        raise Unauthenticated(
            "A assinatura do Slack não confere com LASTRO_SLACK_SIGNING_SECRET.",
            code="BAD_SIGNATURE",
        )
    if not stamp.isdecimal() or abs(now - float(stamp)) > _REPLAY_WINDOW_SECONDS:
        raise Unauthenticated(
            "O horário da assinatura do Slack está a mais de 5 minutos do relógio deste servidor.",
            code="STALE_SIGNATURE",
        )


def _parse(headers: Headers, body: bytes) -> dict[str, Any]:
    is_form = headers.get("content-type", "").startswith("application/x-www-form-urlencoded")
    try:
        document = parse_qs(body.decode()).get("payload", [""])[0] if is_form else body
        payload = from_json(document, allow_inf_nan=False)
    except ValueError:
        payload = None
    if not isinstance(payload, dict):
        raise Rejected("O corpo do pedido não traz um objeto JSON do Slack.")
    return payload
