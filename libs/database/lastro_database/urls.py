"""Reads a connection URL as psql does.

asyncpg reads it differently: it sends the options that it does not know to the server as
settings, takes `+` for a space, and lets the address win over `?host=` and `?port=`.
"""

import re
from dataclasses import dataclass
from itertools import cycle, zip_longest
from urllib.parse import quote, unquote, urlencode

_URL = re.compile(
    r"postgres(?:ql)?://(?:(?P<user>[^:@/]*)(?::(?P<password>[^@/]*))?@)?"
    r"(?P<servers>[^/?@]*)(?:/(?P<dbname>[^?@]*))?(?:\?(?P<options>.*))?"
)
_SERVER = re.compile(r"(?:\[(?P<ipv6>[^\]]+)\]|(?P<name>[^:]*))(?::(?P<port>\d*))?")

# asyncpg cannot honour these. Ignoring one would drop a safeguard, unless it has a value listed.
_SAFEGUARDS = {
    "gssencmode": ("disable", "prefer"),
    "require_auth": (),
    "requirepeer": (),
    "sslcertmode": ("allow",),
    "sslcrldir": (),
}
_HINTS = (
    "client_encoding",
    "fallback_application_name",
    "gssdelegation",
    "load_balance_hosts",
    "max_protocol_version",
    "min_protocol_version",
    "sslcompression",
    "sslsni",
)


class ConnectionSettingsError(Exception):
    """The URL, or the way that it leads to the server, must change. It never quotes a secret."""


@dataclass(frozen=True)
class Keepalive:
    """TCP's own probes, which notice a lost host. The URL's `keepalives*` options change them."""

    enabled: bool = True
    idle_seconds: int = 5
    interval_seconds: int = 5
    count: int = 3
    unacknowledged_ms: int = 20_000


@dataclass(frozen=True)
class DatabaseUrl:
    servers: list[tuple[str | None, int | None]]
    """Hosts and ports to try in turn. None leaves one to `PGHOST`, `PGPORT` and their defaults."""
    options: dict[str, str]
    """Those that asyncpg takes, the user and password among them."""
    connect_seconds: int | None
    keepalive: Keepalive
    trusts_system_roots: bool

    @property
    def dsn(self) -> str:
        return f"postgresql://?{urlencode(self.options, quote_via=quote)}"

    def __repr__(self) -> str:
        return f"DatabaseUrl({self.servers})"


def parse_url(url: str) -> DatabaseUrl:
    options = _keywords(url)
    for name, harmless in _SAFEGUARDS.items():
        if name in options and options.pop(name) not in harmless:
            raise ConnectionSettingsError(f"Lastro cannot enforce the URL's option {name}")
    for name in _HINTS:
        options.pop(name, None)
    trusts_system_roots = _settle_tls(options)
    usual = Keepalive()
    keepalive = Keepalive(
        options.pop("keepalives", "1") != "0",
        _number(options, "keepalives_idle") or usual.idle_seconds,
        _number(options, "keepalives_interval") or usual.interval_seconds,
        _number(options, "keepalives_count") or usual.count,
        _number(options, "tcp_user_timeout") or usual.unacknowledged_ms,
    )
    connect_seconds = _number(options, "connect_timeout")
    return DatabaseUrl(_servers(options), options, connect_seconds, keepalive, trusts_system_roots)


def _keywords(url: str) -> dict[str, str]:
    """The URL as libpq's keywords, where an option overrides the same part of the address."""
    parts = _URL.fullmatch(url)
    matches = map(_SERVER.fullmatch, parts["servers"].split(",")) if parts else []
    servers = [server for server in matches if server]
    if not parts or len(servers) != parts["servers"].count(",") + 1:
        raise ConnectionSettingsError(
            "the URL must look like postgresql://user:password@host:5432/database, "
            "with any / ? # @ in the password percent-encoded"
        )
    keywords = {name: parts[name] for name in ("user", "password", "dbname")}
    keywords["host"] = ",".join(server["ipv6"] or server["name"] for server in servers)
    keywords["port"] = ",".join(server["port"] or "" for server in servers)
    for option in filter(None, (parts["options"] or "").split("&")):
        name, equals, value = option.partition("=")
        if not equals:
            raise ConnectionSettingsError("each of the URL's options must look like name=value")
        keywords[unquote(name)] = value
    return {name: unquote(value) for name, value in keywords.items() if value}


def _settle_tls(options: dict[str, str]) -> bool:
    """Put every way to ask for TLS into `sslmode`. Return whether the system's roots are used."""
    if {options.pop("ssl", ""), options.pop("requiressl", "")} & {"true", "1"}:
        options.setdefault("sslmode", "require")
    # asyncpg has no channel binding. A verified certificate keeps out the same impostor.
    if options.pop("channel_binding", "") == "require":
        options.setdefault("sslrootcert", "system")
        if options.get("sslmode") != "verify-ca":
            options["sslmode"] = "verify-full"
    return options.get("sslrootcert") == "system"


def _servers(options: dict[str, str]) -> list[tuple[str | None, int | None]]:
    names, addresses = (options.pop(name, "").split(",") for name in ("host", "hostaddr"))
    hosts = [address or name or None for name, address in zip_longest(names, addresses)]
    ports = [_number({"port": port}, "port") for port in options.pop("port", "").split(",")]
    if len(ports) not in (1, len(hosts)):
        raise ConnectionSettingsError("the URL must have one port, or one for each host")
    return list(zip(hosts, cycle(ports)))


def _number(options: dict[str, str], name: str) -> int | None:
    """Take the option out. As in libpq, zero and less mean that it is not set."""
    try:
        return max(int(options.pop(name, "") or 0), 0) or None
    except ValueError:
        raise ConnectionSettingsError(f"the URL's {name} must be a whole number") from None
