"""Vocabulary and wording are YAML files that ship beside the code that uses them."""

from importlib.resources import files
from typing import Any

from ruamel.yaml import YAML


def load_data(package: str, name: str) -> Any:
    return parse_data(files(package).joinpath(name).read_bytes())


def parse_data(content: bytes) -> Any:
    return YAML(typ="safe").load(content)
