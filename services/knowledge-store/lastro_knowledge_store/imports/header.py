"""Which row of a sheet is its header, and what each column holds."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import islice

from lastro_contracts.imports import RefusalCause
from lastro_contracts.knowledge import FREE_TOPIC_PREFIX, Attribute
from lastro_knowledge_store.attributes import lookup
from lastro_knowledge_store.imports.findings import RowRefused
from lastro_knowledge_store.imports.sheet import Sheet
from lastro_knowledge_store.imports.vocabulary import ROLES, heading_key

_ROWS_SEARCHED = 50
_MAX_NAME_CHARS = 200
_MAX_SUGGESTED = 500
_ONLY_WHEN_LONG = ("attribute", "value", "available", "question", "agency_wide")


class AttributeNames:
    """By name or label. A keyword may name a part, and "chuveiro: não" denies no changing room."""

    def __init__(self, known: Mapping[str, Attribute]) -> None:
        self._known = known
        self._by_key: defaultdict[str, set[str]] = defaultdict(set)
        for attribute in known.values():
            synonyms = () if attribute.yes_no else attribute.keywords
            for name in (attribute.name, attribute.label, *synonyms):
                self._by_key[heading_key(name)].add(attribute.name)
        self._found: dict[str, Attribute | None] = {}
        self._suggested: dict[str, list[str]] = {}

    def find(self, written: str) -> Attribute | None:
        if written not in self._found:
            self._found[written] = self._look_up(written)
        return self._found[written]

    def unknown(self, written: str, cause: RefusalCause) -> RowRefused:
        if written not in self._suggested and len(self._suggested) < _MAX_SUGGESTED:
            self._suggested[written] = lookup.closest(self._known, written[:_MAX_NAME_CHARS])
        return RowRefused(cause, cause.value, self._suggested.get(written, ()), name=written)

    def _look_up(self, written: str) -> Attribute | None:
        if len(written) > _MAX_NAME_CHARS:
            return None
        if lookup.find(self._known, written) or written.lower().startswith(FREE_TOPIC_PREFIX):
            prefix, colon, topic = written.partition(":")
            return lookup.find(self._known, prefix.lower() + colon + topic.strip())
        names = self._by_key.get(heading_key(written), set())
        return self._known[min(names)] if len(names) == 1 else None


@dataclass
class Header:
    row: int
    titles: list[str]
    roles: dict[str, list[int]] = field(default_factory=dict)
    """The columns that hold the hospital, the attribute and so on. Merged cells give several."""
    attributes: dict[int, Attribute] = field(default_factory=dict)
    strangers: list[str] = field(default_factory=list)

    @property
    def is_long(self) -> bool:
        return "attribute" in self.roles and "value" in self.roles

    @property
    def recognised(self) -> int:
        return len(self.roles) + len({attribute.name for attribute in self.attributes.values()})

    def is_like(self, row: list[str]) -> bool:
        """Whether the row has this header's title where a hospital's name should be."""
        column = self.roles["hospital"][0]
        return column < len(row) and row[column].casefold() == self.titles[column].casefold()

    def is_repeated_by(self, row: list[str]) -> bool:
        return self.is_like(row) and _keys(row) == _keys(self.titles)

    def faults(self, names: AttributeNames) -> Iterator[RowRefused]:
        cause = RefusalCause.UNKNOWN_COLUMN
        strangers = dict.fromkeys(self.strangers)
        if self.is_long:
            for title in (*strangers, *(self.titles[column] for column in self.attributes)):
                yield RowRefused(cause, "misplaced_column", name=title)
            return
        yield from (names.unknown(title, cause) for title in strangers)
        for role in _ONLY_WHEN_LONG:
            if role in self.roles:
                yield RowRefused(cause, "half_long", name=self.titles[self.roles[role][0]])


def _keys(titles: list[str]) -> dict[int, str]:
    return {column: heading_key(title) for column, title in enumerate(titles) if title}


def find_header(sheet: Sheet, names: AttributeNames) -> Header | None:
    """Of the first rows that could be the header, the one best understood."""
    rows = islice(sheet.rows.items(), _ROWS_SEARCHED)
    headers = (read_header(number, titles, names) for number, titles in rows)
    return max(filter(None, headers), key=lambda header: header.recognised, default=None)


def read_header(number: int, titles: list[str], names: AttributeNames) -> Header | None:
    """None unless the row names the hospital's column and some other."""
    header = Header(number, titles)
    roles = [ROLES.get(heading_key(title[:_MAX_NAME_CHARS])) for title in titles]
    is_long = "attribute" in roles and "value" in roles
    for column, (title, role) in enumerate(zip(titles, roles, strict=True)):
        attribute = names.find(title) if title else None
        # A team may have an attribute called "valor", which is then a column like any other.
        if role and (is_long or role == "hospital" or not attribute):
            header.roles.setdefault(role, []).append(column)
        elif attribute:
            header.attributes[column] = attribute
        elif title:
            header.strangers.append(title)
    has_other = header.recognised > 1 or header.strangers
    return header if "hospital" in header.roles and has_other else None
