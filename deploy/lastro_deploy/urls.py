"""The servers' URLs, which hold credentials and so are never repeated in a message."""

import re
from collections.abc import Mapping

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
