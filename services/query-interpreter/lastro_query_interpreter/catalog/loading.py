"""From a YAML file to a catalog, or to the file, line and cause of each fault."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from ruamel.yaml import YAML, MappingNode, Node, ScalarNode, SequenceNode
from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.reader import ReaderError

from lastro_query_interpreter.catalog.model import Catalog
from lastro_query_interpreter.catalog.validation import Place, faults
from lastro_tables.decoding import decode
from lastro_tables.errors import TableError

DEMO_CATALOG = Path(__file__).with_name("cards.yaml")

_MOST_NODES = 1_000_000
_MOST_LEVELS = 12
_INVISIBLE = "\xa0\u2002\u2003\u2007\u2009\u200b\u200c\u200d\u202f\u2060\u3000\ufeff"
_ODD_SPACE = re.compile(
    rf"""^[ -]*(\t)\s*\S                       # a tab in the indentation
    | (?:^[ -]*\w*|[,:\[{{][ ]*)([{_INVISIBLE}])  # or these beside what gives a line its structure
    """,
    re.VERBOSE,
)
_MOST_ODD_SPACES = 5
_CAUSES = {
    "extra_forbidden": "unknown key",
    "missing": "required, but missing",
    "string_too_short": "has no value",
}
_EXPECTED = {
    "tuple_type": "expected a list, such as [a, b]",
    "model_type": "expected keys and values",
    "dict_type": "expected keys and values",
}


@dataclass(frozen=True)
class Fault:
    file: str
    line: int
    cause: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.cause}"


class CatalogError(Exception):
    def __init__(self, found: Sequence[Fault]) -> None:
        super().__init__("\n".join(map(str, found)))
        self.faults = tuple(found)


def load_catalog(path: Path | str) -> Catalog:
    return load_document(path).catalog()


def load_document(path: Path | str) -> "Document":
    return Document(read_text(path), str(path))


def read_text(path: Path | str) -> str:
    try:
        return decode(Path(path).read_bytes())
    except OSError as error:
        raise CatalogError([Fault(str(path), 1, f"cannot be read: {error.strerror}")]) from error
    except TableError as error:
        raise CatalogError([Fault(str(path), 1, "is not text. Save it as UTF-8")]) from error


def parse_catalog(text: str, file: str = "catalog") -> Catalog:
    return Document(text, file).catalog()


def _name_of(character: str) -> str:
    name = unicodedata.name(character, "tab").lower()
    return f"a {name} (U+{ord(character):04X})"


def _shape_faults(error: ValidationError) -> list[tuple[Place, str]]:
    found = error.errors()
    # A list whose entries are all faulty is also reported as too short, which only misleads.
    causes = [each for each in found if each["type"] != "too_short" or not each["input"]]
    wording = _CAUSES | _EXPECTED
    return [(each["loc"], wording.get(each["type"], each["msg"])) for each in causes]


class Document:
    """Plain data that remembers the line of each of its parts."""

    def __init__(self, text: str, file: str) -> None:
        self._file = file
        self._rows = text.splitlines()
        self._lines: dict[Place, int] = {(): 1}
        root = self._compose(text)
        if root is None:
            raise self.error([((), "the file is empty")])
        self.data = self._plain(root, ())

    def catalog(self) -> Catalog:
        try:
            catalog = Catalog.model_validate(self.data)
        except ValidationError as error:
            raise self._refusal(self.locate(_shape_faults(error))) from error
        if found := list(faults(catalog)):
            raise self.error(found)
        return catalog

    def locate(self, found: Iterable[tuple[Place, str]]) -> list[Fault]:
        return [self._fault(place, cause) for place, cause in found]

    def error(self, found: Iterable[tuple[Place, str]]) -> CatalogError:
        return CatalogError(self.locate(found))

    def _refusal(self, found: Sequence[Fault]) -> CatalogError:
        """YAML blames a later line, or a key that looks right, for what an editor does not show."""
        unseen = [
            Fault(self._file, line, f"{_name_of(odd[1] or odd[2])} where YAML takes only spaces")
            for line, row in enumerate(self._rows, 1)
            if (odd := _ODD_SPACE.search(row)) and not row.lstrip().startswith("#")
        ]
        return CatalogError([*unseen[:_MOST_ODD_SPACES], *found])

    def _fault(self, place: Place, cause: str) -> Fault:
        known = next(place[:n] for n in range(len(place), -1, -1) if place[:n] in self._lines)
        keys = [part for part in place[: len(known) + 1] if isinstance(part, str)]
        return Fault(self._file, self._lines[known], f"{keys[-1]}: {cause}" if keys else cause)

    def _compose(self, text: str) -> Node | None:
        try:
            # "base" reads every scalar as text, so the codes N, on, 8 and 08 stay as written.
            root: Node | None = YAML(typ="base").compose(text)
        except MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            row = "".join(self._rows[line - 1 : line]).strip()
            cause = f"not YAML: {error.problem}" + (f", in: {row[:60]}" if row else "")
            raise self._refusal([Fault(self._file, line, cause)]) from error
        except ReaderError as error:
            line = text.count("\n", 0, error.position) + 1
            raise CatalogError([Fault(self._file, line, f"not text: {error.reason}")]) from error
        return root

    def _plain(self, node: Node, place: Place) -> Any:
        self._lines.setdefault(place, node.start_mark.line + 1)
        if len(place) > _MOST_LEVELS or len(self._lines) > _MOST_NODES:
            raise self.error([(place, "nested too deeply, or repeated too often by aliases")])
        if isinstance(node, SequenceNode):
            return [self._plain(item, (*place, n)) for n, item in enumerate(node.value)]
        if isinstance(node, MappingNode):
            return self._mapping(node, place)
        assert isinstance(node, ScalarNode)
        return node.value if node.style else node.value.strip(_INVISIBLE)

    def _mapping(self, node: MappingNode, place: Place) -> dict[str, Any]:
        data: dict[str, Any] = {}
        for key, value in node.value:
            if not isinstance(key, ScalarNode):
                raise self.error([(place, "a key must be plain text")])
            inner = (*place, key.value)
            self._lines[inner] = key.start_mark.line + 1
            if not key.style and key.value != key.value.strip(_INVISIBLE):
                raise self._refusal(self.locate([(inner, "this key has an invisible character")]))
            if key.value in data:
                raise self.error([(inner, "this key is repeated")])
            is_bare_code = place[-1:] == ("values",) and value.value == ""
            data[key.value] = [] if is_bare_code else self._plain(value, inner)
        return data
