"""How client commands call the gateway."""

from collections.abc import Iterator
from typing import Any, Self
from urllib.parse import urlsplit

import httpx2
from pydantic import ValidationError

from lastro_contracts.problems import Problem
from lastro_deploy.errors import CommandError
from lastro_deploy.ports import is_loopback


class Refused(CommandError):
    """The gateway answered with a problem."""

    def __init__(self, status: int, problem: Problem) -> None:
        hints = [*problem.suggestions]
        if status == httpx2.codes.UNAUTHORIZED:
            hints.append("Pass a key with --key or LASTRO_API_KEY.")
        super().__init__("\n  ".join([f"{problem.message} ({status} {problem.code})", *hints]))
        self.status = status
        self.problem = problem


class Unreachable(CommandError):
    """No answer came, or not from Lastro."""


class Client:
    """A context manager. Whatever goes wrong is raised as a `CommandError`."""

    def __init__(self, url: str, key: str | None = None, *, timeout: float = 60) -> None:
        key = (key or "").strip()
        if not (key.isascii() and key.isprintable()):
            raise CommandError("the API key has characters that no key has.")
        self._address, host = _address_and_host(url)
        self._http = httpx2.Client(
            base_url=url,
            headers={"Authorization": f"Bearer {key}"} if key else {},
            timeout=timeout,
            trust_env=not is_loopback(host),  # a proxy cannot reach this machine's loopback
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self._http.close()

    def request(self, method: str, path: str, **options: Any) -> httpx2.Response:
        """`options` are httpx2's: `json`, `params`, `content`, `headers`."""
        try:
            response = self._http.request(method, path, **options)
        except httpx2.RequestError as error:
            raise Unreachable(
                f"no answer from Lastro at {self._address}: {error}. "
                "Is it running? --url names another address."
            ) from error
        if response.is_success:
            return response
        try:
            problem = Problem.model_validate_json(response.content)
        except ValidationError as error:
            raise self._not_lastro(response) from error
        raise Refused(response.status_code, problem)

    def json(self, method: str, path: str, **options: Any) -> Any:
        response = self.request(method, path, **options)
        try:
            return response.json() if response.content else None
        except ValueError as error:
            raise self._not_lastro(response) from error

    def items(self, path: str, **filters: Any) -> Iterator[Any]:
        """Every item of a list, page after page."""
        params = {name: value for name, value in filters.items() if value is not None}
        while True:
            page = self.json("GET", path, params=params)
            yield from page["items"]
            if not page["next"]:
                return
            params["cursor"] = page["next"]

    def _not_lastro(self, response: httpx2.Response) -> Unreachable:
        return Unreachable(
            f"{self._address} answered {response.status_code}, but not as Lastro does. Check --url."
        )


def _address_and_host(url: str) -> tuple[str, str]:
    """The address is for messages, and so leaves out any credentials."""
    complaint = CommandError("--url must look like http://127.0.0.1:8000.")
    try:
        parts = urlsplit(url)
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
            raise complaint
    except ValueError as error:
        raise complaint from error
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}", parts.hostname
