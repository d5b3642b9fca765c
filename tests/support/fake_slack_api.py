"""The loopback Slack's Web API, with the limits that Slack documents and faults on demand."""

import asyncio
import json
import threading
import time
from dataclasses import dataclass, field

from aiohttp import web

BOT_TOKEN = "xoxb-de-teste"
APP_TOKEN = "xapp-de-teste"
CHANNEL = "C0GESTORES"
BOT_USER = "U0LASTRO"

_PAGE = 15
_TEXT_LIMITS = {"header": 150, "section": 3_000}
_TRIGGER_SECONDS = 3
_TOMBSTONE = {
    "type": "message",
    "subtype": "tombstone",
    "user": "USLACKBOT",
    "text": "This message was deleted.",
}


@dataclass
class Fault:
    """Befalls the next calls of a method whose arguments hold `about`."""

    method: str
    about: str = ""
    times: float = 1
    error: str | None = None
    """Answered as `ok: false`. With neither this nor `until`, the connection is cut."""
    retry_after: int | None = None
    lands: bool = False
    """The call has its effect all the same."""
    until: threading.Event | None = None
    """The reply is held back until this is set."""
    hits: list[float] = field(default_factory=list)


@dataclass(frozen=True)
class Call:
    method: str
    arguments: dict
    at: float


class _Refusal(Exception):
    pass


class WebApi:
    def __init__(self, on_event):
        self.address = None
        self.channel = CHANNEL
        self.messages = {}
        self.views = {}
        """The forms that were opened, by trigger."""
        self._triggers = {}
        self.calls = []
        self.faults = []
        self._on_event = on_event
        self._last_micros = 0
        self._clock = threading.Lock()

    def fail(self, method, **how):
        self.faults.append(fault := Fault(method, **how))
        return fault

    def calls_to(self, method):
        return [call for call in self.calls if call.method == method]

    def next_ts(self):
        with self._clock:
            self._last_micros = max(self._last_micros + 1, time.time_ns() // 1_000)
            return "{}.{:06}".format(*divmod(self._last_micros, 1_000_000))

    def new_trigger(self, seconds_ago=0):
        trigger = f"{self.next_ts()}.abcdef"
        self._triggers[trigger] = time.monotonic() - seconds_ago
        return trigger

    def add(self, fields):
        ts = self.next_ts()
        self.messages[ts] = {"type": "message", "ts": ts, **fields}
        return self._event(self.messages[ts])

    def change(self, ts, **fields):
        before = self.messages[ts]
        self.messages[ts] = before | fields
        change = {"message": self.messages[ts], "previous_message": before}
        return self._hidden_event("message_changed", change)

    def remove(self, ts):
        if any(message.get("thread_ts") == ts for message in self._all()):
            before = self.messages[ts]
            self.messages[ts] = after = _TOMBSTONE | {"ts": ts}
            change = {"message": after | {"thread_ts": ts}, "previous_message": before}
            return self._hidden_event("message_changed", change)
        del self.messages[ts]
        return self._hidden_event("message_deleted", {"deleted_ts": ts})

    def _hidden_event(self, subtype, fields):
        return self._event({"subtype": subtype, "hidden": True, "ts": self.next_ts(), **fields})

    def _event(self, fields):
        place = {"channel": self.channel, "channel_type": "channel", "event_ts": fields["ts"]}
        return {"type": "message", **place, **fields}

    async def serve(self, request):
        method = request.match_info["method"]
        is_json = request.content_type == "application/json"
        arguments = await request.json() if is_json else {**request.query, **await request.post()}
        self.calls.append(Call(method, arguments, time.monotonic()))
        fault = self._fault_for(method, arguments)
        if fault is None or fault.lands:
            result = self._answer(method, request.headers.get("Authorization"), arguments)
        if fault is None:
            return web.json_response(result)
        if fault.until:
            await asyncio.to_thread(fault.until.wait, 60)
            return web.json_response(result)
        if fault.retry_after:
            headers = {"Retry-After": str(fault.retry_after)}
            refusal = {"ok": False, "error": "ratelimited"}
            return web.json_response(refusal, status=429, headers=headers)
        if fault.error is None:
            request.transport.abort()
        return web.json_response({"ok": False, "error": fault.error})

    def _fault_for(self, method, arguments):
        for fault in self.faults:
            applies = fault.method == method and fault.about in str(arguments)
            if applies and len(fault.hits) < fault.times:
                fault.hits.append(time.monotonic())
                return fault
        return None

    def _answer(self, method, authorization, arguments):
        token = APP_TOKEN if method == "apps.connections.open" else BOT_TOKEN
        try:
            _require(authorization == f"Bearer {token}", "invalid_auth")
            _require(arguments.get("channel", self.channel) == self.channel, "channel_not_found")
            return {"ok": True, **getattr(self, f"_{method.replace('.', '_').lower()}")(arguments)}
        except _Refusal as refusal:
            return {"ok": False, "error": str(refusal)}

    def _auth_test(self, _arguments):
        return {"user_id": BOT_USER, "bot_id": "B0LASTRO", "team_id": "T0"}

    def _apps_connections_open(self, _arguments):
        return {"url": f"ws://{self.address}/socket"}

    def _chat_postmessage(self, arguments):
        _check_content(arguments)
        kept = {
            k: arguments[k] for k in ("text", "blocks", "metadata", "thread_ts") if k in arguments
        }
        broadcast = {"subtype": "thread_broadcast"} if arguments.get("reply_broadcast") else {}
        if kept.get("thread_ts") not in self.messages:  # Slack posts it in the channel
            kept.pop("thread_ts", None)
            broadcast = {}
        event = self.add({"user": BOT_USER, "bot_id": "B0LASTRO", **kept, **broadcast})
        self._on_event(event)
        return {"channel": self.channel, "ts": event["ts"], "message": self.messages[event["ts"]]}

    def _chat_update(self, arguments):
        _require(arguments["ts"] in self.messages, "message_not_found")
        _require(len(arguments["text"]) <= 4_000, "msg_too_long")
        _check_content(arguments)
        ts = arguments["ts"]
        self._on_event(self.change(ts, text=arguments["text"], blocks=arguments["blocks"]))
        return {"channel": self.channel, "ts": ts}

    def _chat_delete(self, arguments):
        _require(arguments["ts"] in self.messages, "message_not_found")
        self._on_event(self.remove(arguments["ts"]))
        return {"channel": self.channel, "ts": arguments["ts"]}

    def _views_open(self, arguments):
        trigger, view = arguments["trigger_id"], arguments["view"]
        view = json.loads(view) if isinstance(view, str) else view
        _require(trigger in self._triggers, "invalid_trigger_id")
        _require(trigger not in self.views, "exchanged_trigger_id")
        age = time.monotonic() - self._triggers[trigger]
        _require(age < _TRIGGER_SECONDS, "expired_trigger_id")
        _check_view(view)
        self.views[trigger] = view | {"id": f"V{len(self.views)}"}
        return {"view": self.views[trigger]}

    def _conversations_history(self, arguments):
        newer = [m for m in self._all() if m["ts"] > arguments.get("oldest", "")]
        return _page([m for m in reversed(newer) if "thread_ts" not in m], arguments)

    def _conversations_replies(self, arguments):
        ts = arguments["ts"]
        _require(ts in self.messages, "thread_not_found")
        return _page([m for m in self._all() if ts in (m["ts"], m.get("thread_ts"))], arguments)

    def _all(self):
        return list(self.messages.values())


def _require(condition, error):
    if not condition:
        raise _Refusal(error)


def _check_content(arguments):
    blocks = arguments.get("blocks", [])
    _require(arguments.get("text") or blocks, "no_text")
    _require(len(blocks) <= 50, "invalid_blocks")
    texts = [(block["type"], block["text"]["text"]) for block in blocks if "text" in block]
    _require(all(0 < len(text) <= _TEXT_LIMITS[kind] for kind, text in texts), "invalid_blocks")
    _require(sum(len(text) for _, text in texts) < 13_000, "msg_blocks_too_long")
    for block in blocks:
        parts = [*block.get("elements", []), block.get("accessory", {})]
        for button in (part for part in parts if part.get("type") == "button"):
            fits = 0 < len(button["text"]["text"]) <= 75 and len(button["value"]) <= 2_000
            _require(fits, "invalid_blocks")


def _check_view(view):
    fields = [block["element"] for block in view["blocks"] if block["type"] == "input"]
    conditions = [
        view["type"] == "modal",
        len(view["blocks"]) <= 100,
        "submit" in view or not fields,
        *(0 < len(view[part]["text"]) <= 24 for part in {"title", "submit", "close"} & {*view}),
        len(view.get("private_metadata", "")) <= 3_000,
        len(view.get("callback_id", "")) <= 255,
        *(0 < len(it.get("initial_value", "-")) <= it["max_length"] <= 3_000 for it in fields),
    ]
    _require(all(conditions), "invalid_arguments")


def _page(messages, arguments):
    start = int(arguments.get("cursor", 0))
    end = start + min(int(arguments.get("limit", _PAGE)), _PAGE)
    page = messages[start:end]
    if arguments.get("include_all_metadata") not in ("1", "true"):
        page = [{key: value for key, value in m.items() if key != "metadata"} for m in page]
    has_more = end < len(messages)
    cursor = {"next_cursor": str(end) if has_more else ""}
    return {"messages": page, "has_more": has_more, "response_metadata": cursor}
