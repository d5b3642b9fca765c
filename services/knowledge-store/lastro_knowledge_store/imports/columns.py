"""What a column holds: as a gestor chose, now or before, or else as its title says."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from lastro_contracts.imports import ImportOptions, RefusalCause, Role
from lastro_contracts.knowledge import FREE_TOPIC_PREFIX, Attribute
from lastro_hospital.glossary import SCOPES, terms_of
from lastro_hospital.topics import SHIPPED
from lastro_knowledge_store.attributes import lookup
from lastro_knowledge_store.imports.findings import RowRefused
from lastro_knowledge_store.imports.vocabulary import (
    ASPECTS,
    INTERNAL,
    ONLY_IF_CHOSEN,
    PARTS,
    ROLES,
    TOPIC_TITLES,
    heading_key,
)
from lastro_portuguese.plurals import number_key
from lastro_portuguese.text import words

MAX_TITLE_CHARS = 200
_MAX_TITLE_WORDS = 10
_MAX_SUGGESTED = 500
_ROLE_NAMES = frozenset(Role)
LONG_ROLES = frozenset({"attribute", "value", "available", "question", "agency_wide"})
"""Those of a sheet with a row for each fact."""


class AttributeNames:
    """By name, label or usual title. A keyword may name a part, and so is not enough."""

    def __init__(self, known: Mapping[str, Attribute]) -> None:
        self._known = known
        self._by_key: defaultdict[str, set[str]] = defaultdict(set)
        for attribute in known.values():
            synonyms = () if attribute.yes_no else attribute.keywords
            for name in (attribute.name, attribute.label, *synonyms):
                self._by_key[heading_key(name)].add(attribute.name)
        self._suggested: dict[str, list[str]] = {}
        self.find = cache(self._find)

    def named(self, name: str) -> Attribute | None:
        return lookup.find(self._known, name)

    def is_on_record(self, title: str) -> bool:
        """Built in, or added by a gestor."""
        return heading_key(title) in self._by_key

    def unknown(self, written: str) -> RowRefused:
        if written not in self._suggested and len(self._suggested) < _MAX_SUGGESTED:
            self._suggested[written] = lookup.closest(self._known, written[:MAX_TITLE_CHARS])
        cause = RefusalCause.UNKNOWN_ATTRIBUTE
        return RowRefused(cause, cause.value, self._suggested.get(written, ()), name=written)

    def _find(self, written: str) -> Attribute | None:
        if len(written) > MAX_TITLE_CHARS:
            return None
        if self.named(written) or written.lower().startswith(FREE_TOPIC_PREFIX):
            prefix, colon, topic = written.partition(":")
            return self.named(prefix.lower() + colon + topic.strip())
        key = heading_key(written)
        names = self._by_key.get(key) or {TOPIC_TITLES.get(key, "")}
        return self.named(min(names)) if len(names) == 1 else None


@dataclass(frozen=True)
class Meaning:
    choice: str
    """A `Role`, or the name of a topic."""
    attribute: Attribute | None = None
    question: str | None = None
    """The title, where it asks about less than a whole topic or about a new one."""
    is_chosen: bool = False

    @property
    def is_known(self) -> bool:
        return self.is_chosen or self.choice != Role.IGNORE


UNKNOWN = Meaning(Role.IGNORE)


def choices_in(options: ImportOptions) -> dict[str, str]:
    """By the key of each title."""
    pairs = (each.rpartition("=") for each in options.column)
    return {heading_key(title): Role.IGNORE for title in options.exclude} | {
        heading_key(title): choice.strip() for title, _, choice in pairs
    }


class Meanings:
    def __init__(
        self, names: AttributeNames, options: ImportOptions, remembered: Mapping[str, str]
    ) -> None:
        self.names = names
        included = {heading_key(title): self._included(title) for title in options.include}
        kept = {key: it for key, it in remembered.items() if self.is_valid(it)}
        # To include a column again is not to undo what it was mapped to.
        included |= {k: kept[k] for k in included if kept.get(k, Role.IGNORE) != Role.IGNORE}
        self.chosen = included | choices_in(options)
        self._choices = kept | self.chosen
        self.of = cache(self._of)

    def is_valid(self, choice: str) -> bool:
        return choice in _ROLE_NAMES or self.names.named(choice) is not None

    def _included(self, title: str) -> str:
        proposed = self._proposed(title, is_long=False)
        return proposed.choice if proposed.is_known else suggestion_for(title) or Role.NEW

    def _of(self, title: str, is_long: bool) -> Meaning:
        if len(title) > MAX_TITLE_CHARS:
            return UNKNOWN
        choice = self._choices.get(heading_key(title))
        if choice is None or (is_long and self._proposed(title, is_long).choice in LONG_ROLES):
            return self._proposed(title, is_long)
        return self._as(title, choice, is_chosen=True)

    def _proposed(self, title: str, is_long: bool) -> Meaning:
        role, attribute = ROLES.get(heading_key(title)), self._topic(title)
        if role in LONG_ROLES and is_long:
            return Meaning(role)
        # A team may have an attribute called "cidade", which is then a column like any other.
        if role and role not in LONG_ROLES and (role == Role.HOSPITAL or not attribute):
            return self._as(title, role)
        attribute = attribute or self._qualified(title)
        return self._as(title, attribute.name) if attribute else UNKNOWN

    def _as(self, title: str, choice: str, *, is_chosen: bool = False) -> Meaning:
        if choice == Role.NEW:
            free = Attribute(name=f"{FREE_TOPIC_PREFIX}1", label=title)
            return Meaning(choice, free, title, is_chosen)
        if choice == Role.CITY:
            city = Attribute(name=f"{FREE_TOPIC_PREFIX}cidade", label="cidade", yes_no=False)
            return Meaning(choice, city, None, is_chosen)
        attribute = None if choice in _ROLE_NAMES else self.names.named(choice)
        if attribute and self._is_narrower(title, attribute):
            numbered = attribute.model_copy(update={"name": f"{attribute.name}:2"})
            return Meaning(choice, numbered, title, is_chosen)
        return Meaning(choice, attribute, None, is_chosen)

    def _is_narrower(self, title: str, attribute: Attribute) -> bool:
        """As "Chuveiro" and "Valor do plantão noturno" are."""
        if self.names.find(title) == attribute:
            return False
        topic = SHIPPED.by_name.get(attribute.name)
        narrowing = SCOPES.keys() | (topic.parts if topic else frozenset())
        return bool(terms_of(title) & narrowing or self._qualified(title) == attribute)

    def _qualified(self, title: str) -> Attribute | None:
        """A topic's title or one of its parts, with nothing else but when, where or what of it."""
        found = words(title)
        if len(found) > _MAX_TITLE_WORDS:
            return None
        for length in range(len(found), 0, -1):
            for start in range(len(found) - length + 1):
                attribute = self._topic_or_part(" ".join(found[start : start + length]))
                rest = found[:start] + found[start + length :]
                if attribute and _only_qualifies(rest):
                    return attribute
        return None

    def _topic(self, title: str) -> Attribute | None:
        is_barred = heading_key(title) in ONLY_IF_CHOSEN and not self.names.is_on_record(title)
        return None if is_barred else self.names.find(title)

    def _topic_or_part(self, title: str) -> Attribute | None:
        return self._topic(title) or self.names.named(PARTS.get(heading_key(title), ""))


def suggestion_for(title: str) -> str | None:
    is_internal = not INTERNAL.isdisjoint(map(number_key, words(title)))
    return ONLY_IF_CHOSEN.get(heading_key(title), None if is_internal else Role.NEW)


def _only_qualifies(rest: list[str]) -> bool:
    # Word by word too, since "do hospital" adds no term and yet makes a price another's.
    left = [word for word in rest if word not in ASPECTS]
    terms = terms_of(" ".join(left))
    return not left or (bool(terms) and terms <= SCOPES.keys() and "hospital" not in left)
