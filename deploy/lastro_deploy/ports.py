"""Addresses: finding a port, checking one, and asking whether a gateway is ready."""

import errno
import random
import socket
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException
from ipaddress import ip_address

from lastro_deploy.errors import CommandError

LOOPBACK = "127.0.0.1"

# Below the range that systems give to outgoing connections, so that a server that restarts
# finds its port still free.
_QUIET_PORTS = range(15_000, 32_000)


def free_port() -> int:
    """No process is given it again for about a minute, so its server has time to start."""
    # Not the shared generator: two processes that seed it alike would pick the same port.
    for port in random.SystemRandom().sample(_QUIET_PORTS, 100):
        try:
            _reserve(port)
        except OSError:
            continue
        return port
    raise CommandError(f"found no free port on {LOOPBACK}.")


def require_free(host: str, port: int) -> None:
    try:
        _bind(host, port)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CommandError(
                f"port {port} is already in use on {host}. "
                "Stop what is using it, or choose another with --port."
            ) from error
        raise CommandError(f"cannot listen on {host}, port {port}: {error.strerror}.") from error


def local_url(host: str, port: int) -> str:
    """How this machine reaches a server that listens on `host`."""
    host = {"0.0.0.0": LOOPBACK, "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def is_ready(url: str) -> bool:
    connection = HTTPConnection(url.removeprefix("http://"), timeout=5)
    try:
        connection.request("GET", "/health/ready")
        return connection.getresponse().status == HTTPStatus.OK
    except (OSError, HTTPException):
        return False
    finally:
        connection.close()


def _reserve(port: int) -> None:
    """Leave it in TIME_WAIT, which refuses this plain bind, but not a server's SO_REUSEADDR."""
    with socket.socket() as listener:
        listener.bind((LOOPBACK, port))
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.listen()
        with socket.create_connection((LOOPBACK, port), timeout=5):
            listener.accept()[0].close()


def _bind(host: str, port: int) -> None:
    with socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET) as probe:
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        probe.bind((host, port))
