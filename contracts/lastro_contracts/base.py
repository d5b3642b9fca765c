"""The base model and the value types that every contract is built from."""

from typing import Annotated, Generic, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints

from lastro_contracts.descriptions import describe_fields

MAX_TEXT_CHARS = 2_000
MAX_MESSAGE_BYTES = 512 * 1024
MAX_INT = 2**31 - 1


class Model(BaseModel):
    """Immutable, and blind to unknown fields, so that a newer writer never breaks a reader."""

    model_config = ConfigDict(
        frozen=True,
        extra="ignore",
        allow_inf_nan=False,
        json_schema_extra=describe_fields,
    )


def _legible(text: str) -> str:
    if "\x00" in text:
        raise ValueError("não pode conter o caractere nulo")
    if not any(char.isprintable() and not char.isspace() for char in text):
        raise ValueError("não pode ficar em branco")
    return text


Text = Annotated[
    str,
    StringConstraints(strip_whitespace=True, max_length=MAX_TEXT_CHARS),
    AfterValidator(_legible),
]
Name = Annotated[
    str, StringConstraints(strip_whitespace=True, max_length=200), AfterValidator(_legible)
]
Ordinal = Annotated[int, Field(ge=0, le=MAX_INT)]

ItemT = TypeVar("ItemT")


class Paging(Model):
    limit: int = Field(default=100, ge=1, le=1_000)
    cursor: Name | None = None
    """The `next` of the previous page."""


class Page(Model, Generic[ItemT]):
    """A page may be shorter than its limit; the list ends when `next` is null."""

    items: list[ItemT]
    next: str | None = None


class Done(Model):
    """The reply of a request that has nothing to return."""
