"""Slack's Events API and its buttons. Slack holds no API key: its signature is its credential."""

from typing import Any
from urllib.parse import parse_qs

from fastapi import APIRouter, Request, Response
from pydantic_core import from_json
from slack_sdk.signature import SignatureVerifier
from starlette.datastructures import Headers

from lastro_contracts.base import Model
from lastro_contracts.problems import NotFound, Problem, Rejected, Unauthenticated
from lastro_contracts.slack import ReceiveSlackPayload
from lastro_gateway.routing import MAX_BODY_BYTES, bus_of, with_bounded_body

PATH = "/slack/events"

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
    if not SignatureVerifier(secret.get_secret_value()).is_valid_request(body, request.headers):
        raise Unauthenticated(
            "A assinatura do Slack não confere com LASTRO_SLACK_SIGNING_SECRET, "
            "ou o relógio deste servidor está mais de 5 minutos errado.",
            code="BAD_SIGNATURE",
        )
    payload = _parse(request.headers, body)
    if payload.get("type") == "url_verification":
        return SlackReceipt(challenge=payload.get("challenge"))
    await bus_of(request).ask(ReceiveSlackPayload(payload=payload), timeout=_STORE_SECONDS)
    # Only an empty body closes a form.
    return Response() if payload.get("type") == "view_submission" else SlackReceipt()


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
