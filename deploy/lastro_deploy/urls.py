"""The servers' URLs, which hold credentials and so are never repeated in a message."""

import re
from collections.abc import Mapping
from urllib.parse import unquote, urlsplit

from lastro_deploy.errors import CommandError

_CREDENTIALS = r"([^/?#@]*@)?"
_HOST = r"(\[[^\]]+\]|[^/?#@:,\[\]\s]*)(:\d{1,5})?"
_NATS = rf"((nats|tls|wss?)://)?{_CREDENTIALS}{_HOST}(/[^@,]*)?"
_DATABASE = (
    rf"postgres(ql)?://{_CREDENTIALS}{_HOST}(,{_HOST})*(/[^@?]*)?(\?.*)?",
    "postgresql://user:password@host:5432/database",
)
_FORMS = {
    "LASTRO_NATS_URL": (rf"{_NATS}(,{_NATS})*", "nats://user:password@host:4222"),
    "LASTRO_DATABASE_URL": _DATABASE,
    "LASTRO_QUERY_DATABASE_URL": _DATABASE,
}


def check_server_urls(env: Mapping[str, str]) -> None:
    """The drivers' own complaints quote the part that they could not read, often the password."""
    for name, (form, example) in _FORMS.items():
        if (url := env.get(name)) and not re.fullmatch(form, url):
            raise CommandError(
                f"{name} must look like {example}, with any / ? # @ in the password "
                "percent-encoded."
            )


def split_password(url: str) -> tuple[str, str]:
    """Every user of the machine can read a command line, so the password travels apart."""
    address, _, query = url.partition("?")
    if password := urlsplit(address).password or "":
        address = address.replace(f":{password}@", "@", 1)
    options = []
    for option in filter(None, query.split("&")):
        if option.startswith("password="):
            password = option.removeprefix("password=")
        else:
            options.append(option)
    return f"{address}?{'&'.join(options)}".removesuffix("?"), unquote(password)
