"""A loopback server that speaks the Messages API, for the real SDK to call.

with FakeAnthropic() as fake:
    fake.script(error(529), filled({"kind": "factual"}))
    claude = fake.claude()  # or give `fake.env` to a subprocess
"""

import json
import threading
from collections import deque
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from lastro_claude.client import Claude
from lastro_claude.settings import ClaudeSettings

KEY = "fake-key"

_ERROR_TYPES = {
    400: "invalid_request_error",
    401: "authentication_error",
    404: "not_found_error",
    429: "rate_limit_error",
    529: "overloaded_error",
}
_REFUSED_PARAMETERS = {"temperature", "top_p", "top_k"}
_REFUSED_KEYWORDS = {
    *("oneOf", "not", "minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"),
    *("multipleOf", "minLength", "maxLength", "maxItems", "uniqueItems"),
}


@dataclass(frozen=True)
class Reply:
    body: object
    """JSON, or a string that is sent as it is. None drops the connection."""
    status: int = 200
    headers: dict = field(default_factory=dict)
    hangs: bool = False


def said(text, stop_reason="end_turn"):
    """A message that opens with a thinking block, as Haiku's do."""
    thinking = {"type": "thinking", "thinking": "", "signature": "c2ln"}
    return Reply(
        {
            "id": "msg_fake",
            "type": "message",
            "role": "assistant",
            "model": "claude-haiku-5-5",
            "content": [thinking, {"type": "text", "text": text}],
            "stop_reason": stop_reason,
            "stop_sequence": None,
            "usage": {"input_tokens": 120, "output_tokens": 30},
        }
    )


def filled(form, stop_reason="end_turn"):
    return said(json.dumps(form), stop_reason)


def refusal():
    return said("I can't help with that.", "refusal")


def truncated():
    return said('{"kind": "fac', "max_tokens")


def error(status, message="scripted", retry_after=0.001):
    detail = {"type": _ERROR_TYPES.get(status, "api_error"), "message": message}
    body = {"type": "error", "error": detail, "request_id": "req_fake"}
    return Reply(body, status, {"retry-after-ms": str(retry_after * 1000)})


def hang():
    """No reply for as long as the server runs."""
    return Reply(None, hangs=True)


def dropped():
    return Reply(None)


class FakeAnthropic:
    def __init__(self):
        self.requests = []
        """The body of every request, in order."""
        self.default = error(500, "no reply was scripted")
        """What is sent once the script runs out."""
        self._script = deque()
        self._closed = threading.Event()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.fake = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        self.env = {"ANTHROPIC_API_KEY": KEY, "ANTHROPIC_BASE_URL": self.url}

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._closed.set()
        self._server.shutdown()
        self._server.server_close()

    def script(self, *replies):
        """Queue replies: each a `Reply`, or a function from the request's body to one."""
        self._script.extend(replies)

    def claude(self, **settings):
        settings = {"anthropic_api_key": KEY, "anthropic_base_url": self.url} | settings
        return Claude.from_settings(ClaudeSettings(**settings))

    def reply_to(self, path, headers, body):
        self.requests.append(body)
        if path != "/v1/messages":
            return error(404, path)
        if headers.get("authorization") != f"Bearer {KEY}":
            return error(401, "invalid key")
        if fault := next(request_faults(body), None):
            return error(400, fault)
        reply = self._script.popleft() if self._script else self.default
        reply = reply(body) if callable(reply) else reply
        if reply.hangs:
            self._closed.wait()
        return reply


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        reply = self.server.fake.reply_to(self.path, self.headers, body)
        if reply.body is None:
            return
        payload = (reply.body if isinstance(reply.body, str) else json.dumps(reply.body)).encode()
        self.send_response(reply.status)
        headers = {"content-type": "application/json", "content-length": str(len(payload))}
        for name, value in (headers | reply.headers).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(payload)

    def log_message(self, *_):
        pass


def request_faults(body):
    """Why the real API would answer 400."""
    yield from (f"{n} is required" for n in ("model", "max_tokens", "messages") if not body.get(n))
    yield from (f"{name} is not supported" for name in _REFUSED_PARAMETERS & body.keys())
    if body["messages"][-1]["role"] != "user":
        yield "prefill is not supported"
    if "budget_tokens" in body.get("thinking", {}):
        yield "budget_tokens is not supported"
    if schema := body.get("output_config", {}).get("format", {}).get("schema"):
        yield from _schema_faults(schema)


def _schema_faults(schema):
    nodes = list(_nodes(schema))
    for node in nodes:
        yield from (f"{keyword} is not supported" for keyword in _REFUSED_KEYWORDS & node.keys())
        if node.get("type") == "object" and node.get("additionalProperties") is not False:
            yield "additionalProperties must be false"
        if node.get("minItems", 0) > 1:
            yield "minItems above 1 is not supported"
        if "anyOf" in node and node.keys() & {"type", "properties"}:
            yield "anyOf cannot stand beside type or properties"
        if not node.get("$ref", "#").startswith("#"):
            yield "external references are not supported"
    if _recurs(schema, schema.get("$defs", {}), ()):
        yield "recursive schemas are not supported"
    if sum(len(n.get("properties", {})) - len(n.get("required", ())) for n in nodes) > 24:
        yield "too many optional parameters"
    if sum("anyOf" in node or isinstance(node.get("type"), list) for node in nodes) > 16:
        yield "too many union-typed parameters"


def _nodes(schema, named=("properties", "$defs")):
    yield schema
    children = [child for key in named for child in schema.get(key, {}).values()]
    children += [*schema.get("anyOf", ()), *schema.get("allOf", ())]
    children += [schema["items"]] if "items" in schema else []
    for child in children:
        yield from _nodes(child, named)


def _recurs(schema, definitions, path):
    names = {n["$ref"].rsplit("/")[-1] for n in _nodes(schema, ("properties",)) if "$ref" in n}
    return any(
        name in path or name == "#" or _recurs(definitions[name], definitions, (*path, name))
        for name in names
    )
