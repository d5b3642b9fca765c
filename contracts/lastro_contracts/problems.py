"""Why a request was not served. Services name the situation; the gateway picks the status."""

import tomllib
from collections.abc import Iterable
from importlib.resources import files
from typing import Any, ClassVar

from pydantic import Field, ValidationError

from lastro_contracts.base import Model


class Problem(Model):
    code: str
    message: str
    """In Portuguese, naming the cause."""
    suggestions: list[str] = Field(default_factory=list)
    details: dict[str, Any] = Field(default_factory=dict)


class Refusal(Exception):
    """A `Problem` being raised. The subclass says which kind it is."""

    default_code: ClassVar[str]

    def __init__(
        self,
        message: str,
        *,
        code: str | None = None,
        suggestions: Iterable[str] = (),
        details: dict[str, Any] | None = None,
    ) -> None:
        super().__init__(message)
        self.problem = Problem(
            code=code or self.default_code,
            message=message,
            suggestions=list(suggestions),
            details=details or {},
        )


class Invalid(Refusal):
    """The request is malformed."""

    default_code = "VALIDATION_ERROR"


class Rejected(Refusal):
    """The request is well formed, and still cannot be carried out as it was put."""

    default_code = "BAD_REQUEST"


class Unauthenticated(Refusal):
    default_code = "UNAUTHENTICATED"


class Forbidden(Refusal):
    default_code = "FORBIDDEN"


class NotFound(Refusal):
    default_code = "NOT_FOUND"


class Conflict(Refusal):
    default_code = "CONFLICT"


class TooLarge(Refusal):
    default_code = "TOO_LARGE"


class Throttled(Refusal):
    default_code = "RATE_LIMITED"


class Unavailable(Refusal):
    """A dependency is down. Trying again later may work."""

    default_code = "UNAVAILABLE"


class Internal(Refusal):
    default_code = "INTERNAL_ERROR"


REFUSALS: dict[str, type[Refusal]] = {kind.__name__: kind for kind in Refusal.__subclasses__()}

_WORDING = tomllib.loads((files(__package__) / "faults.toml").read_text(encoding="utf-8"))
_FAULTS = _WORDING["of_programs"] | _WORDING["of_people"]
_MOST_SAID = 10


def invalid_fields(errors: Iterable[Any]) -> Invalid:
    """Word pydantic's errors in Portuguese, without repeating what the caller sent.

    The message can be shown to whoever filled in the form; `details` has the fields' own names.
    """
    fields, sentences = {}, []
    for error in errors:
        path = [str(part) for part in error["loc"] if part not in ("body", "query", "path")]
        field = ".".join(path) if path and error["type"] != "json_invalid" else "o corpo"
        fields[field] = _fault(error)
        sentences.append(_sentence(error, field))
    message = " ".join([*dict.fromkeys(sentences)][:_MOST_SAID])
    return Invalid(message, details={"fields": fields})


def _fault(error: Any) -> str:
    context = error.get("ctx", {})
    general = _FAULTS.get(error["type"], _WORDING["unknown"])
    wording: str = _WORDING["patterns"].get(context.get("pattern"), general)
    return wording.format(**context).replace("' or '", "' ou '")


def _sentence(error: Any, field: str) -> str:
    place = error["loc"]
    if place[:1] in (("path",), ("query",)) and error["type"] == "uuid_parsing":
        return str(_WORDING["link"])
    if error["type"] not in _WORDING["of_people"]:
        return f"Pedido inválido: {field} {_fault(error)}."
    name = next((part for part in reversed(place) if isinstance(part, str)), None)
    labels = _WORDING["fields" if place[-1:] == (name,) else "items"]
    return f"{labels.get(name, _WORDING['fields']['other'])} {_fault(error)}."


def invalid(error: ValidationError) -> Invalid:
    return invalid_fields(error.errors())
