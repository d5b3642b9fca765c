"""A loopback Slack: one workspace, its people, and both ways of delivering their events.

Like Slack, it has no idempotency, echoes the app's own posts back as events, and sends each
payload to only one of the open sockets.
"""

import asyncio
import hashlib
import hmac
import itertools
import json
import threading
import time
from urllib.parse import urlencode
from uuid import uuid4

import aiohttp
from aiohttp import web

from tests.support.fake_slack_api import APP_TOKEN, BOT_TOKEN, CHANNEL, WebApi
from tests.support.waiting import TIMEOUT, eventually

SIGNING_SECRET = "segredo-de-teste"
GESTOR = "U0GESTOR"
TUNNEL = "lastro.tunnel.example"
"""Only ever a Host header."""

_ACK_SECONDS = 3


def signed(body, *, secret=SIGNING_SECRET, at=None):
    stamp = str(int(time.time()) if at is None else at)
    digest = hmac.new(secret.encode(), f"v0:{stamp}:".encode() + body, hashlib.sha256)
    return {"X-Slack-Request-Timestamp": stamp, "X-Slack-Signature": f"v0={digest.hexdigest()}"}


def wrapped(event):
    return {"type": "event_callback", "team_id": "T0", "event_id": uuid4().hex, "event": event}


def texts_in(node):
    """Every text object in a message's blocks."""
    if isinstance(node, list):
        return [text for child in node for text in texts_in(child)]
    if not isinstance(node, dict):
        return []
    return [node] if node.get("type") in ("plain_text", "mrkdwn") else texts_in([*node.values()])


def shown(message):
    return "\n".join(text["text"] for text in texts_in(message.get("blocks", [])))


def without_candidates(message):
    """They quote other tests' hospitals and answers."""
    blocks = message.get("blocks", [])
    return {"blocks": [b for b in blocks if b.get("accessory", {}).get("action_id") != "reuse"]}


def buttons(message):
    blocks = message.get("blocks", [])
    parts = [part for b in blocks for part in (*b.get("elements", []), b.get("accessory", {}))]
    return [part for part in parts if part.get("type") == "button"]


class FakeSlack:
    def __init__(self, transport="socket"):
        self.transport = transport
        self.events_url = None
        """Where to deliver over HTTP."""
        self.api = WebApi(on_event=self._echo)
        self.sockets = []
        self._acks = {}
        self._turns = itertools.count()
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)

    def __enter__(self):
        self._thread.start()
        self._run(self._start())
        return self

    def __exit__(self, *_error):
        self._run(self._stop())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    @property
    def settings(self):
        credential = {"slack_signing_secret": SIGNING_SECRET}
        if self.transport == "socket":
            credential = {"slack_app_token": APP_TOKEN}
        return credential | {
            "slack_api_url": f"http://{self.api.address}/api/",
            "slack_bot_token": BOT_TOKEN,
            "slack_channel": CHANNEL,
        }

    # What the app has said

    def posts(self, words="", thread=None):
        """The app's messages with these words, in the channel or else in a thread."""
        return [
            message
            for message in list(self.api.messages.values())
            if message.get("metadata")
            and message.get("thread_ts") == (thread and thread["ts"])
            and words in shown(without_candidates(message))
        ]

    def sees(self, words, thread=None):
        return eventually(lambda: self.posts(words, thread))[-1]

    # What people do. Each returns its event, which a test may deliver late, twice or never.

    def writes(self, text, thread=None, *, user=GESTOR, **fields):
        parent = {"thread_ts": thread["ts"]} if thread else {}
        return self.api.add({"user": user, "text": text, **parent, **fields})

    def replies(self, thread, text, **fields):
        event = self.writes(text, thread, **fields)
        self.deliver(event)
        return event

    def edits(self, message, text):
        return self.api.change(message["ts"], text=text, edited={"ts": self.api.next_ts()})

    def unfurls(self, message):
        return self.api.change(message["ts"], attachments=[{"title": "Prévia"}])

    def deletes(self, message):
        return self.api.remove(message["ts"])

    def clicks(self, message, label, *, user=GESTOR, nth=0, seconds_ago=0):
        button = [b for b in buttons(message) if b["text"]["text"] == label][nth]
        payload = {
            "type": "block_actions",
            "user": {"id": user},
            "channel": {"id": CHANNEL},
            "container": {"type": "message", "message_ts": message["ts"]},
            "message": message,
            "trigger_id": self.api.new_trigger(seconds_ago),
            "actions": [button | {"action_ts": self.api.next_ts()}],
        }
        self.send(payload)
        return payload

    def opens_form(self, message, label):
        trigger = self.clicks(message, label)["trigger_id"]
        return eventually(lambda: self.api.views.get(trigger))

    def submits(self, view, *, user=GESTOR, **typed):
        values = {}
        for block in (block for block in view["blocks"] if block["type"] == "input"):
            name, field = block["block_id"], block["element"]
            value = typed.pop(name, field.get("initial_value"))
            assert 0 < len(value) <= field["max_length"], "Slack would not let it be submitted"
            values[name] = {field["action_id"]: {"type": field["type"], "value": value}}
        assert not typed, "the form has no such field"
        submitted = view | {"state": {"values": values}}
        self.send({"type": "view_submission", "user": {"id": user}, "view": submitted})

    # Delivery

    def deliver(self, *events):
        for event in events:
            self.send(wrapped(event))

    def send(self, payload, *, retry=0):
        eventually(lambda: self.is_listened_to)
        assert self.offer(payload, retry=retry) == [True], "not acknowledged within 3 s"

    def offer(self, payload, *, copies=1, retry=0):
        """Send copies at the same instant. Return which were acknowledged in time."""

        async def together():
            return await asyncio.gather(*(self._offer(payload, retry) for _ in range(copies)))

        return self._run(together())

    def asks_to_reconnect(self):
        """Return the sockets that were warned, which go on working until they are dropped."""
        warned = list(self.sockets)
        for socket in warned:
            self._run(socket.send_json({"type": "disconnect", "reason": "warning"}))
        return warned

    def drops_sockets(self, sockets=None):
        for socket in sockets or list(self.sockets):
            self._run(socket.close())

    @property
    def is_listened_to(self):
        return bool(self.sockets or self.events_url)

    def _run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(TIMEOUT)

    def _echo(self, event):
        if self.is_listened_to:
            self._loop.create_task(self._offer(wrapped(event), retry=0))

    async def _offer(self, payload, retry):
        carry = self._over_socket if self.transport == "socket" else self._over_http
        try:
            async with asyncio.timeout(_ACK_SECONDS):
                return await carry(payload, retry)
        except (OSError, aiohttp.ClientError):
            return False

    async def _over_http(self, payload, retry):
        body, kind = json.dumps(payload), "application/json"
        if payload["type"] in ("block_actions", "view_submission"):
            body, kind = urlencode({"payload": body}), "application/x-www-form-urlencoded"
        headers = signed(body.encode()) | {"Content-Type": kind, "Host": TUNNEL}
        if retry:
            headers |= {"X-Slack-Retry-Num": str(retry), "X-Slack-Retry-Reason": "http_timeout"}
        async with aiohttp.request("POST", self.events_url, data=body, headers=headers) as reply:
            return reply.ok and not (payload["type"] == "view_submission" and await reply.read())

    async def _over_socket(self, payload, retry):
        if not self.sockets:
            return False
        envelope = {"envelope_id": uuid4().hex, "type": "interactive", "payload": payload}
        if payload["type"] == "event_callback":
            reason = "timeout" if retry else ""
            envelope |= {"type": "events_api", "retry_attempt": retry, "retry_reason": reason}
        acknowledged = self._acks[envelope["envelope_id"]] = asyncio.Event()
        await self.sockets[next(self._turns) % len(self.sockets)].send_json(envelope)
        return await acknowledged.wait()

    async def _serve_socket(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"type": "hello", "num_connections": len(self.sockets) + 1})
        self.sockets.append(socket)
        try:
            async for frame in socket:
                self._acks[frame.json()["envelope_id"]].set()
        finally:
            self.sockets.remove(socket)
        return socket

    async def _start(self):
        app = web.Application()
        app.router.add_route("*", "/api/{method}", self.api.serve)
        app.router.add_get("/socket", self._serve_socket)
        self._runner = web.AppRunner(app, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.api.address = "{}:{}".format(*self._runner.addresses[0])

    async def _stop(self):
        await self._runner.cleanup()
        pending = asyncio.all_tasks() - {asyncio.current_task()}
        for task in pending:
            task.cancel()
        await asyncio.gather(*pending, return_exceptions=True)
