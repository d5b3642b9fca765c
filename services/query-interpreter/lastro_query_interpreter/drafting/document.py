"""A catalog file that can be edited without losing its comments, order or quoting."""

import io
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedSeq
from ruamel.yaml.error import YAMLError
from ruamel.yaml.nodes import ScalarNode
from ruamel.yaml.resolver import VersionedResolver

from lastro_query_interpreter.catalog.loading import parse_catalog


class _TextResolver(VersionedResolver):
    """Every scalar is text, as it is to the catalog's loader, so that 08 never becomes 8."""

    def resolve(self, kind: Any, value: Any, implicit: Any) -> Any:
        if kind is ScalarNode:
            return self.DEFAULT_SCALAR_TAG
        return super().resolve(kind, value, implicit)


def _words_on_one_line(representer: Any, items: list[Any]) -> Any:
    is_words = all(isinstance(item, str) for item in items)
    return representer.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=is_words)


def _yaml() -> YAML:
    yaml = YAML()
    yaml.Resolver = _TextResolver
    yaml.preserve_quotes = True
    yaml.representer.add_representer(list, _words_on_one_line)
    yaml.width = 4_096
    yaml.indent(mapping=2, sequence=4, offset=2)
    return yaml


def read_document(text: str, file: str) -> Any:
    try:
        return _yaml().load(text)
    except YAMLError:
        parse_catalog(text, file)  # which says where, and why
        raise


def document_text(document: Any) -> str:
    text = io.StringIO()
    _yaml().dump(document, text)
    return text.getvalue()


def inline(items: list[str]) -> CommentedSeq:
    sequence = CommentedSeq(items)
    sequence.fa.set_flow_style()
    return sequence
