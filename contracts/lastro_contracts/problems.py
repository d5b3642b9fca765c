"""Why a request was not served. Services name the situation; the gateway picks the status."""

from collections.abc import Iterable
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

_FAULTS = {
    "missing": "é obrigatório",
    "json_invalid": "não é um JSON válido",
    "string_type": "deve ser um texto",
    "string_unicode": "não é um texto Unicode válido",
    "string_too_long": "deve ter no máximo {max_length} caracteres",
    "string_too_short": "deve ter pelo menos {min_length} caracteres",
    "string_pattern_mismatch": "deve seguir o padrão {pattern}",
    "too_long": "deve ter no máximo {max_length} itens",
    "too_short": "deve ter pelo menos {min_length} itens",
    "greater_than_equal": "deve ser no mínimo {ge}",
    "less_than_equal": "deve ser no máximo {le}",
    "int_parsing": "deve ser um número inteiro",
    "int_type": "deve ser um número inteiro",
    "bool_parsing": "deve ser true ou false",
    "bool_type": "deve ser true ou false",
    "list_type": "deve ser uma lista",
    "model_type": "deve ser um objeto JSON",
    "model_attributes_type": "deve ser um objeto JSON (Content-Type: application/json)",
    "uuid_parsing": "deve ser um UUID",
    "uuid_type": "deve ser um UUID",
    "enum": "deve ser um destes: {expected}",
    "literal_error": "deve ser um destes: {expected}",
    "value_error": "{error}",
}


def invalid_fields(errors: Iterable[Any]) -> Invalid:
    """Word pydantic's errors in Portuguese, without repeating what the caller sent."""
    fields = {}
    for error in errors:
        path = [str(part) for part in error["loc"] if part not in ("body", "query", "path")]
        field = ".".join(path) if path and error["type"] != "json_invalid" else "o corpo"
        wording = _FAULTS.get(error["type"], "tem um valor inválido")
        fields[field] = wording.format(**error.get("ctx", {})).replace("' or '", "' ou '")
    causes = "; ".join(f"{field} {fault}" for field, fault in list(fields.items())[:10])
    return Invalid(f"Pedido inválido: {causes}.", details={"fields": fields})


def invalid(error: ValidationError) -> Invalid:
    return invalid_fields(error.errors())
