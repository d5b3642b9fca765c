"""Who may come in: with no keys, this machine's own programs; with keys, only their holders."""

import logging
import time
from functools import lru_cache
from ipaddress import ip_address
from urllib.parse import urlsplit

from pydantic import ValidationError
from starlette.datastructures import Headers

from lastro_contracts.envelope import Caller, Scope
from lastro_contracts.problems import Forbidden, Unauthenticated, Unavailable
from lastro_gateway.keys import KeyFile, KeyRecord, find_key
from lastro_gateway.rate_limit import RateLimit
from lastro_gateway.settings import GatewaySettings

log = logging.getLogger(__name__)

LOCAL_CALLER = Caller(client="local", scopes=frozenset({Scope.ADMIN}))
_DEFAULT_RATE_LIMIT = 100


def is_loopback(host: str | None) -> bool:
    try:
        return host == "localhost" or ip_address(host or "").is_loopback
    except ValueError:
        return False


@lru_cache(maxsize=64)
def is_local_request(host: str, origin: str | None) -> bool:
    """A foreign Host is DNS rebinding; a foreign Origin is another site's page in a browser."""
    try:
        target = urlsplit(f"//{host}")
        page = target if origin is None else urlsplit(origin)
        return (
            is_loopback(target.hostname) and is_loopback(page.hostname) and page.port == target.port
        )
    except ValueError:
        return False


def is_relayed(headers: Headers) -> bool:
    """A tunnel may rewrite Host to this machine's name, but it says whom it speaks for."""
    senders = (*headers.getlist("x-forwarded-for"), *headers.getlist("x-real-ip"))
    addresses = (address.strip() for sender in senders for address in sender.split(","))
    return "forwarded" in headers or not all(map(is_loopback, addresses))


def bearer(headers: Headers) -> str | None:
    scheme, _, secret = headers.get("authorization", "").partition(" ")
    return secret.strip() or None if scheme.lower() == "bearer" else None


class Access:
    def __init__(self, settings: GatewaySettings) -> None:
        self._file = KeyFile(settings.keys_file) if settings.keys_file else None
        self._closed = not is_loopback(settings.host)
        limit = settings.rate_limit
        self._local_limit = RateLimit(limit or 0)
        self._key_limit = RateLimit(_DEFAULT_RATE_LIMIT if limit is None else limit)

    def keys(self) -> list[KeyRecord]:
        try:
            records = self._file.records() if self._file else []
        except (OSError, ValidationError) as error:
            log.error("keys.unreadable", extra={"error": type(error).__name__})
            raise Unavailable("O arquivo de chaves de API não pôde ser lido.") from error
        # Losing the file, or revoking the last key, must not open the door.
        self._closed |= bool(records)
        return records

    @property
    def needs_key(self) -> bool:
        self.keys()
        return self._closed

    def check_locality(self, headers: Headers) -> None:
        is_local = is_local_request(headers.get("host", ""), headers.get("origin"))
        if (not is_local or is_relayed(headers)) and not self.needs_key:
            raise Forbidden(
                "Sem chaves de API, o Lastro só atende pedidos desta máquina: "
                "este veio por um proxy ou túnel, ou seu Host ou Origin é de outro endereço.",
                code="FOREIGN_ORIGIN",
                suggestions=["Crie uma chave com `lastro keys create`."],
            )

    def identify(self, secret: str | None, scope: Scope | None) -> Caller:
        records = self.keys()
        if not self._closed:
            return LOCAL_CALLER
        if secret is None:
            raise Unauthenticated("Falta a chave de API. Envie-a em Authorization: Bearer.")
        record = find_key(records, secret)
        if record is None:
            raise Unauthenticated("A chave de API é inválida ou foi revogada.")
        caller = Caller(client=record.client, scopes=frozenset(record.scopes))
        if scope is not None and not caller.may(scope):
            raise Forbidden(f"A chave não tem o escopo {scope}.", details={"scope": scope})
        return caller

    def spend(self, caller: Caller) -> None:
        limit = self._local_limit if caller is LOCAL_CALLER else self._key_limit
        limit.spend(caller.client, time.monotonic())
