"""A loopback WhatsApp: one business number, the phones that write to it, and its webhook.

Like Meta, it has no idempotency, keeps the 24-hour window and the rate for one person, reports
some failures only after accepting a message, and repeats a webhook until it gets a 200.
"""

import asyncio
import hashlib
import hmac
import itertools
import json
import random
import time
from base64 import b64encode
from contextlib import ExitStack, asynccontextmanager
from dataclasses import dataclass, field
from uuid import uuid4

import aiohttp
from aiohttp import web
from anyio.from_thread import start_blocking_portal

from tests.support.fake_whatsapp_api import TEMPLATE, ApiError, check, options, shown
from tests.support.waiting import eventually

TOKEN, PHONE_ID = "token-de-teste", "106540000000001"
APP_SECRET, VERIFY_TOKEN = "segredo-do-app", "palavra-combinada"
TUNNEL = "lastro.tunnel.example"
"""Only ever a Host header."""
DAY = 24 * 3_600

_PAIR_SECONDS, _PAIR_BURST = 6, 45
_PER_SECOND = 80
_URL_SECONDS = 300


def signed(body, secret=APP_SECRET):
    digest = hmac.new(secret.encode(), body, hashlib.sha256).hexdigest()
    return {"X-Hub-Signature-256": f"sha256={digest}", "Content-Type": "application/json"}


def notification(*values, phone_id=PHONE_ID):
    ours = {"messaging_product": "whatsapp", "metadata": {"phone_number_id": phone_id}}
    changes = [{"field": "messages", "value": ours | value} for value in values]
    return {"object": "whatsapp_business_account", "entry": [{"id": "1", "changes": changes}]}


@dataclass
class Fault:
    code: int | None = None
    """None for a message that is delivered while its reply and its statuses are lost."""
    by_webhook: bool = False


@dataclass
class Phone:
    meta: "FakeWhatsApp" = field(repr=False)
    number: str
    """As it is dialled, with its ninth digit."""
    wa_id: str | None
    """As Meta names it. None if its owner hides it."""
    name: str
    user_id: str = field(default_factory=lambda: f"BR.{uuid4().hex}")
    wrote_at: float = 0
    paced_until: float = 0
    attempts: list = field(default_factory=list)
    received: list = field(default_factory=list)
    faults: list = field(default_factory=list)
    """What befalls the next sends."""
    reports_delivery: bool = True

    def message(self, kind, content, ago=0):
        """Not yet delivered: a test may do so late, twice or in a batch."""
        at = time.time() - ago
        self.wrote_at = max(self.wrote_at, at)
        sender = {"from_user_id": self.user_id} | ({"from": self.wa_id} if self.wa_id else {})
        stamp = {"id": self.new_id(), "timestamp": str(int(at))}
        return sender | stamp | {"type": kind, kind: content}

    def text(self, body, ago=0):
        return self.message("text", {"body": body}, ago)

    def file(self, kind, content, mime_type, **fields):
        media_id = str(random.getrandbits(50))
        self.meta.files[media_id] = (content, mime_type)
        return self.message(kind, {"id": media_id, "mime_type": mime_type, **fields})

    def value(self, *messages):
        contact = {"profile": {"name": self.name}, "user_id": self.user_id}
        contact |= {"wa_id": self.wa_id} if self.wa_id else {}
        return {"contacts": [contact], "messages": list(messages)}

    def status(self, message, status, *errors):
        echo = {key: message[key] for key in ("id", "biz_opaque_callback_data") if key in message}
        fields = {"status": status, "timestamp": str(int(time.time())), "recipient_id": self.wa_id}
        return {"statuses": [echo | fields | ({"errors": list(errors)} if errors else {})]}

    def new_id(self):
        """As Meta's do, it spells the phone."""
        return "wamid." + b64encode(f"{self.wa_id}{uuid4().hex}".encode()).decode()

    def sends(self, *messages):
        self.meta.deliver(self.value(*messages))

    def writes(self, body):
        self.sends(self.text(body))

    def taps(self, message, nth):
        kind = f"{message['interactive']['type']}_reply"
        self.sends(self.message("interactive", {"type": kind, kind: options(message)[nth]}))

    def reacts(self, message, emoji):
        content = {"message_id": message["id"]} | ({"emoji": emoji} if emoji else {})
        self.sends(self.message("reaction", content))

    @property
    def texts(self):
        return [shown(message) for message in self.received]

    def sees(self, words):
        return eventually(lambda: [it for it in self.received if words in shown(it)])[-1]

    def says(self, body):
        """Write, and return the next message that arrives."""
        before = len(self.received)
        self.writes(body)
        return eventually(lambda: self.received[before:])[0]


class FakeWhatsApp:
    def __init__(self):
        self.webhook_urls = []
        """Used in turn, as by a load balancer."""
        self.token = TOKEN
        self.files = {}
        self.failing_lookups = 0
        self.violations = []
        """Every error that a well-behaved client would not have earned."""
        self._phones = {}
        self._links = {}
        self._recent = []
        self._turns = itertools.count()
        self._pending = set()

    def __enter__(self):
        with ExitStack() as stack:
            self._portal = stack.enter_context(start_blocking_portal())
            stack.enter_context(self._portal.wrap_async_context_manager(self.serving()))
            self._exits = stack.pop_all()
        return self

    def __exit__(self, *_error):
        self._exits.close()

    @asynccontextmanager
    async def serving(self):
        """For a caller with a loop of its own, who then awaits `keep_offering`."""
        app = web.Application(middlewares=[self._guarded])
        app.router.add_post("/v26.0/{id}/messages", self._send)
        app.router.add_get("/v26.0/{id}", self._look_up)
        app.router.add_get("/files/{link}", self._download)
        runner = web.AppRunner(app, shutdown_timeout=0.1)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        self.url = "http://{}:{}".format(*runner.addresses[0])
        try:
            yield
        finally:
            for task in self._pending:
                task.cancel()
            await asyncio.gather(*self._pending, return_exceptions=True)
            await runner.cleanup()

    @property
    def settings(self):
        return {
            "whatsapp_api_url": f"{self.url}/v26.0",
            "whatsapp_token": TOKEN,
            "whatsapp_phone_id": PHONE_ID,
            "whatsapp_app_secret": APP_SECRET,
            "whatsapp_verify_token": VERIFY_TOKEN,
            "whatsapp_template": TEMPLATE,
        }

    def phone(self, name="Médica", *, old=False, hidden=False):
        """An `old` account is known to Meta without its ninth digit."""
        line = f"8{len(self._phones):07}"
        wa_id = None if hidden else f"5531{'' if old else '9'}{line}"
        phone = Phone(self, f"+55319{line}", wa_id, name)
        self._phones |= dict.fromkeys([phone.user_id, phone.number, f"+{wa_id}"], phone)
        return phone

    # The webhook

    def deliver(self, *values, **fields):
        assert self.offer(notification(*values, **fields)) == [200]

    def offer(self, *notifications):
        """Post them at the same instant, once. Return each one's HTTP status."""

        async def together():
            return await asyncio.gather(*map(self._post, notifications))

        return self._portal.call(together)

    async def keep_offering(self, *values):
        while True:
            if await self._post(notification(*values)) == 200:
                return
            await asyncio.sleep(0.5)

    async def _post(self, document):
        body = json.dumps(document).encode()  # with accents and emoji escaped, as Meta does
        url = self.webhook_urls[next(self._turns) % len(self.webhook_urls)]
        headers, patience = signed(body) | {"Host": TUNNEL}, aiohttp.ClientTimeout(total=20)
        try:
            async with aiohttp.request(
                "POST", url, data=body, headers=headers, timeout=patience
            ) as reply:
                return reply.status
        except (OSError, aiohttp.ClientError):
            return None

    def _report(self, *values):
        for value in values:  # each on its own, so that they race
            task = asyncio.create_task(self.keep_offering(value))
            self._pending.add(task)
            task.add_done_callback(self._pending.discard)

    # The API

    @web.middleware
    async def _guarded(self, request, handler):
        try:
            if request.headers.get("Authorization") != f"Bearer {self.token}":
                raise ApiError(190, "the token has expired")
            return await handler(request)
        except ApiError as error:
            return web.json_response({"error": error.body}, status=error.status)

    async def _send(self, request):
        message = await request.json()
        phone = self._phones.get(message.get("to") or message.get("recipient"))
        try:
            if request.match_info["id"] != PHONE_ID:
                raise ApiError(100, "no such number")
            check(message)
            self._throttle(phone)
        except ApiError as error:
            self.violations.append(error)
            raise
        message["id"] = phone.new_id() if phone else f"wamid.{uuid4().hex}"
        # A user id in `to` is accepted, and never delivered.
        if phone and message.get("to") != phone.user_id and not self._carry(phone, message):
            request.transport.abort()
        return web.json_response({"messages": [{"id": message["id"]}]})

    def _carry(self, phone, message):
        """Return whether the caller gets its reply."""
        phone.attempts.append(message)
        fault = phone.faults.pop(0) if phone.faults else None
        if message["type"] != "template" and time.time() - phone.wrote_at > DAY:
            fault = Fault(131047, by_webhook=True)
        if fault is None or fault.code is None:
            phone.received.append(message | {"at": time.monotonic()})
            if fault is None and phone.reports_delivery:
                self._report(phone.status(message, "sent"), phone.status(message, "delivered"))
            return fault is None
        if not fault.by_webhook:
            raise ApiError(fault.code)
        self._report(phone.status(message, "failed", ApiError(fault.code).body))
        return True

    def _throttle(self, phone):
        now = time.monotonic()
        self._recent = [at for at in self._recent if at > now - 1] + [now]
        if len(self._recent) > _PER_SECOND:
            raise ApiError(130429, "too many a second")
        if phone:
            if phone.paced_until - now > (_PAIR_BURST - 1) * _PAIR_SECONDS:
                raise ApiError(131056, "too many to one person")
            phone.paced_until = max(phone.paced_until, now) + _PAIR_SECONDS

    async def _look_up(self, request):
        wanted = request.match_info["id"]
        if wanted == PHONE_ID:
            return web.json_response({"id": PHONE_ID})
        if wanted not in self.files:
            raise ApiError(100, "no such object")
        if self.failing_lookups:
            self.failing_lookups -= 1
            return web.Response(status=503, text="Service Unavailable")
        content, mime_type = self.files[wanted]
        self._links[link := uuid4().hex] = (content, time.monotonic() + _URL_SECONDS)
        found = {"url": f"{self.url}/files/{link}", "mime_type": mime_type}
        return web.json_response(found | {"file_size": len(content)})

    async def _download(self, request):
        content, until = self._links[request.match_info["link"]]
        return web.Response(body=content) if time.monotonic() < until else web.Response(status=404)
