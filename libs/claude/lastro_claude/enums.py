"""Structured output keeps to a schema in all but the capitalisation of its enum values."""

from collections.abc import Iterator
from typing import Any

Schema = dict[str, Any]


def respelled(value: Any, schema: Schema) -> Any:
    """The value, with each enum member in the case that the JSON schema gives it."""
    return _respelled(value, [schema], schema.get("$defs", {}))


def _respelled(value: Any, schemas: list[Schema], definitions: Schema) -> Any:
    shapes = [shape for schema in schemas for shape in _shapes(schema, definitions)]
    match value:
        case dict():
            fields = [shape.get("properties", {}) for shape in shapes]
            return {
                name: _respelled(inner, [f[name] for f in fields if name in f], definitions)
                for name, inner in value.items()
            }
        case list():
            items = [shape["items"] for shape in shapes if "items" in shape]
            return [_respelled(inner, items, definitions) for inner in value]
        case str():
            return _member(value, shapes)
    return value


def _shapes(schema: Schema, definitions: Schema) -> Iterator[Schema]:
    if reference := schema.get("$ref"):
        yield from _shapes(definitions[reference.rpartition("/")[2]], definitions)
    elif alternatives := schema.get("anyOf") or schema.get("oneOf"):
        for alternative in alternatives:
            yield from _shapes(alternative, definitions)
    else:
        yield schema


def _member(text: str, shapes: list[Schema]) -> str:
    """Left as it is where it may be free text, or could be either of two members."""
    members: set[str] = set()
    for shape in shapes:
        listed = [shape["const"]] if "const" in shape else shape.get("enum", [])
        if not listed and shape.get("type") == "string":
            return text
        members |= {m for m in listed if isinstance(m, str) and m.casefold() == text.casefold()}
    return members.pop() if len(members) == 1 else text
