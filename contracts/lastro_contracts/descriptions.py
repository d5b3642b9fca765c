"""Puts the docstring under a field into its JSON Schema.

Pydantic can do this, but it reads the source whenever a model is defined, which costs every
process half a second to start. Here it is read only when a schema is asked for.
"""

import ast
import inspect
import sys
from functools import cache
from itertools import pairwise
from typing import Any


@cache
def _field_docstrings(module: str) -> dict[tuple[str, str], str]:
    found = {}
    nodes = ast.walk(ast.parse(inspect.getsource(sys.modules[module])))
    for model in (node for node in nodes if isinstance(node, ast.ClassDef)):
        for pair in pairwise(model.body):
            match pair:
                case ast.AnnAssign(ast.Name(field)), ast.Expr(ast.Constant(str(text))):
                    found[model.name, field] = inspect.cleandoc(text)
    return found


def describe_fields(schema: dict[str, Any], model: type) -> None:
    for name, field in schema.get("properties", {}).items():
        declared_in = (each for each in model.__mro__ if name in inspect.get_annotations(each))
        owner = next(declared_in, None)
        if owner and (text := _field_docstrings(owner.__module__).get((owner.__name__, name))):
            field.setdefault("description", text)
