"""The Cloud API's rules for one message, as Meta documents them."""

import re

TEMPLATE = "lastro_aviso"
TEMPLATE_BODY = "Temos uma mensagem para você: {} Responda para ler."


class ApiError(Exception):
    def __init__(self, code, details=""):
        super().__init__(f"{code} {details}")
        self.code, self.details = code, details

    @property
    def status(self):
        """Throttling too is a 400."""
        return {190: 401, 10: 403, 2: 503, 131000: 500, 131016: 500}.get(self.code, 400)

    @property
    def body(self):
        return {"code": self.code, "message": "Erro", "error_data": {"details": self.details}}


def check(message):
    """Raise what Meta would answer to a malformed message."""
    try:
        _require(message["messaging_product"] == "whatsapp", "messaging_product")
        _within(message.get("biz_opaque_callback_data", "-"), 512)
        kind = message["type"]
        {"text": _text, "interactive": _interactive, "template": _template}[kind](message[kind])
    except KeyError as missing:
        raise ApiError(100, f"{missing} is missing or unknown") from missing


def shown(message):
    """The words on the phone's screen."""
    content = message[message["type"]]
    if message["type"] == "template":
        return TEMPLATE_BODY.format(*_parameters(content))
    return content["body"] if message["type"] == "text" else content["body"]["text"]


def options(message):
    """Its buttons, or its list's rows."""
    action = message.get("interactive", {}).get("action", {})
    rows = [row for section in action.get("sections", []) for row in section["rows"]]
    return rows or [button["reply"] for button in action.get("buttons", [])]


def _require(condition, details, code=100):
    if not condition:
        raise ApiError(code, details)


def _within(text, limit):
    """How emoji are counted is not documented, so this takes the stricter way."""
    _require(text.strip() and len(text.encode("utf-16-le")) <= 2 * limit, f"1 to {limit} long")


def _text(content):
    _within(content["body"], 4096)


def _interactive(content):
    choices, is_list = options({"interactive": content}), content["type"] == "list"
    most, body, title, id_size = (10, 4096, 24, 200) if is_list else (3, 1024, 20, 256)
    _require(0 < len(choices) <= most, f"1 to {most} options", 131009)
    _within(content["body"]["text"], body)
    if is_list:
        _within(content["action"]["button"], 20)
    for key in ["id"] if is_list else ["id", "title"]:
        _require(len({it[key] for it in choices}) == len(choices), f"repeated {key}", 131009)
    for choice in choices:
        _within(choice["id"], id_size)
        _within(choice["title"], title)
        _within(choice.get("description", "-"), 72)


def _parameters(content):
    return [it["text"] for part in content.get("components", []) for it in part["parameters"]]


def _template(content):
    is_approved = (content["name"], content["language"]["code"]) == (TEMPLATE, "pt_BR")
    _require(is_approved, "no such template", 132001)
    values = _parameters(content)
    _require(len(values) == 1, "one parameter is expected", 132000)
    _require(values[0] and not re.search(r"[\n\t]| {5}", values[0]), "white space", 132018)
    _require(len(TEMPLATE_BODY.format(*values)) <= 1024, "too long when filled", 132005)
