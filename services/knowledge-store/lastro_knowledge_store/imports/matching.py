"""Which hospital each name in a spreadsheet stands for. In doubt, none."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property
from itertools import chain, islice
from uuid import UUID, uuid4

from lastro_contracts.imports import RefusalCause
from lastro_contracts.knowledge import Hospital
from lastro_knowledge_store.hospitals.identification import MAX_CANDIDATES
from lastro_knowledge_store.hospitals.index import Name, NameIndex, read_name
from lastro_knowledge_store.hospitals.vocabulary import KINDS
from lastro_knowledge_store.imports.cells import without_link
from lastro_knowledge_store.imports.findings import Findings, RowRefused, Spot
from lastro_knowledge_store.imports.progress import Progress
from lastro_knowledge_store.imports.vocabulary import (
    NAME_OPENINGS,
    ROLES,
    TOPIC_TITLES,
    heading_key,
)
from lastro_portuguese.text import words
from lastro_portuguese.typos import nearest

_MAX_NAME_CHARS = 200
_MAX_ALIASES = 50
_MATCHED = 0.5
_TITLES = {*ROLES, *TOPIC_TITLES}
_LONG_KINDS = [kind for kind in KINDS if len(kind) > 4]


class _Register:
    """Hospitals, by the ways in which a name can be theirs or look like theirs."""

    def __init__(self, hospitals: Iterable[Hospital] = ()) -> None:
        self.index = NameIndex()
        self._by_spelling: defaultdict[str, list[Name]] = defaultdict(list)
        self._by_letters: defaultdict[str, list[Name]] = defaultdict(list)
        for hospital in hospitals:
            self.add(hospital)

    def add(self, hospital: Hospital) -> None:
        self.index.put(hospital)
        for name in self.index.names_of(hospital.id):
            self._by_spelling[name.spelling].append(name)
            self._by_letters["".join(name.keys)].append(name)

    def named(self, name: Name) -> list[Hospital]:
        """ "Hosp. Sta. Inês" and "Santa Inês" are the Hospital Santa Inês, and not the UPA."""
        same_words = self.index.with_keys(name.keys) if name.keys else frozenset()
        return self._hospitals(
            self._by_spelling.get(name.spelling)
            or [other for other in same_words if other.kinds == name.kinds]
            or [other for other in same_words if not (other.kinds and name.kinds)]
        )

    def resembling(self, name: Name) -> list[Hospital]:
        """Those of which it may be a part, the initials, or a misspelling."""
        keys = [key for key in name.keys if not nearest(key, _LONG_KINDS)]
        if not any(key.isalpha() for key in keys):
            return []
        letters = "".join(keys)
        alike = chain(
            self._containing(keys),
            self._by_letters.get(letters, ()),
            self.index.with_initials(letters),
        )
        return self._hospitals(other for other in alike if _may_be_same_kind(name, other))

    def extended_by(self, name: Name) -> list[Hospital]:
        beginnings = (name.keys[:length] for length in range(1, len(name.keys)))
        shorter = chain.from_iterable(map(self.index.with_keys, beginnings))
        return self._hospitals(other for other in shorter if _may_be_same_kind(name, other))

    def _containing(self, keys: Sequence[str]) -> Iterator[Name]:
        readings = [{key, *self.index.meant_by(key)} for key in keys]
        rarest = min(readings, key=lambda either: sum(len(self.index.with_word(k)) for k in either))
        for other in chain.from_iterable(map(self.index.with_word, rarest)):
            if all(not either.isdisjoint(other.keys) for either in readings):
                yield other

    def _hospitals(self, names: Iterable[Name]) -> list[Hospital]:
        ids = {name.hospital_id for name in islice(names, 64)}
        found = sorted((self.index.hospitals[each] for each in ids), key=lambda each: each.name)
        return found[:MAX_CANDIDATES]


def _may_be_same_kind(one: Name, other: Name) -> bool:
    return not (one.kinds and other.kinds and one.kinds.isdisjoint(other.kinds))


class Matcher:
    """`match` all of a file's names, then read `new`."""

    def __init__(self, on_record: Sequence[Hospital], findings: Findings) -> None:
        self._on_record = on_record
        self._findings = findings
        self._newcomers = _Register()

    @property
    def new(self) -> list[Hospital]:
        return list(self._newcomers.index.hospitals.values())

    @cached_property
    def _register(self) -> _Register:
        return _Register(self._on_record)

    def match(
        self, first_seen: Mapping[str, Spot], progress: Progress
    ) -> dict[str, Hospital | RowRefused]:
        exact = {" ".join(words(hospital.name)): hospital for hospital in self._on_record}
        matches: dict[str, Hospital | RowRefused] = {}
        strangers: dict[str, Name] = {}
        for written in first_seen:
            spelling = " ".join(words(written))
            if not spelling or len(written) > _MAX_NAME_CHARS:
                key = "bad_hospital" if written else "no_hospital"
                matches[written] = RowRefused(RefusalCause.INVALID_HOSPITAL, key, name=written)
            elif spelling in exact:
                matches[written] = exact[spelling]
            else:
                strangers[written] = read_name(uuid4(), written)
        # Names that say their kind go first, so that "Vale Sereno" finds "Hospital Vale Sereno".
        in_order = sorted(strangers.items(), key=lambda pair: not pair[1].kinds)
        for written, name in progress.over(in_order, up_to=_MATCHED):
            matches[written] = self._place(written, name, first_seen[written])
        return matches

    def _place(self, written: str, name: Name, spot: Spot) -> Hospital | RowRefused:
        named = self._register.named(name) + self._newcomers.named(name)
        if len(named) == 1:
            return named[0]
        similar = [hospital.name for hospital in named or self._register.resembling(name)]
        if len(similar) > 1:
            cause = RefusalCause.AMBIGUOUS_HOSPITAL
            return RowRefused(cause, cause.value, similar, name=written)
        if similar:
            cause = RefusalCause.SIMILAR_HOSPITAL
            return RowRefused(cause, cause.value, similar, name=written, other=similar[0])
        if alike := (
            self._newcomers.resembling(name)
            or self._newcomers.extended_by(name)
            or self._register.extended_by(name)
        ):
            self._findings.warn(spot, "lookalike", name=written, other=alike[0].name)
        hospital = Hospital(id=name.hospital_id, name=written, aliases=[])
        self._newcomers.add(hospital)
        return hospital


def hospital_test(on_record: Sequence[Hospital]) -> Callable[[str], bool]:
    """Whether a cell is a hospital's name: one on record, or one that starts with its kind."""
    names = {" ".join(words(it)) for each in on_record for it in (each.name, *each.aliases)}

    @cache
    def is_hospital(cell: str) -> bool:
        if len(cell) > _MAX_NAME_CHARS or heading_key(cell) in _TITLES:
            return False
        found = words(without_link(cell))
        if " ".join(found) in names:
            return True
        is_kind = " ".join(found[:2]) in NAME_OPENINGS or _read(" ".join(found[:1])).kinds
        return bool(is_kind and not cell.split()[0].endswith((",", ":")) and _read(cell).keys)

    return is_hospital


def _read(written: str) -> Name:
    return read_name(uuid4(), written)


def with_aliases(
    wanted: Iterable[tuple[Hospital, str, Spot]], others: Iterable[Hospital], findings: Findings
) -> list[Hospital]:
    """The hospitals that gain names. A name that two would share goes to neither."""
    wanted = list(wanted)
    owners = defaultdict(set)
    for hospital in others:
        for name in (hospital.name, *hospital.aliases):
            owners[tuple(words(name))].add(hospital.id)
    had = {key: set(ids) for key, ids in owners.items()}
    for hospital, alias, _ in wanted:
        owners[tuple(words(alias))].add(hospital.id)
    gaining: dict[UUID, Hospital] = {}
    for hospital, alias, spot in wanted:
        key, now = tuple(words(alias)), gaining.get(hospital.id, hospital)
        if hospital.id in had.get(key, ()):
            continue
        if len(owners[key]) > 1:
            findings.warn(spot, "alias_taken", alias=alias, hospital=hospital.name)
        elif not key or len(alias) > _MAX_NAME_CHARS or len(now.aliases) >= _MAX_ALIASES:
            findings.warn(spot, "alias_unfit", alias=alias, hospital=hospital.name)
        else:
            gaining[hospital.id] = now.model_copy(update={"aliases": [*now.aliases, alias]})
            had[key] = {hospital.id}
    return list(gaining.values())
