"""What a file would change, given what is known. No I/O."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from lastro_contracts.imports import ImportReport, RefusalCause, RowChange
from lastro_contracts.knowledge import Hospital, Origin
from lastro_knowledge_store.imports.cells import tidy
from lastro_knowledge_store.imports.entries import Contents, Entry
from lastro_knowledge_store.imports.filing import FactKey, Filing
from lastro_knowledge_store.imports.findings import Findings, RowRefused, first_of
from lastro_knowledge_store.imports.progress import Progress
from lastro_knowledge_store.imports.values import (
    Statement,
    implied_availability,
    read_answer,
    read_statement,
)
from lastro_knowledge_store.imports.vocabulary import VALUES, shorten
from lastro_portuguese.text import upper_first, words

_PLANNED = 0.65


@dataclass(frozen=True, slots=True)
class Current:
    value: str
    available: bool | None
    source: str
    question: str | None
    matter: str | None
    agency_wide: bool
    has_authority: bool


@dataclass(frozen=True, slots=True)
class Write:
    entry: Entry
    hospital: Hospital
    attribute: str
    matter: str | None
    statement: Statement
    current: Current | None

    @property
    def is_news(self) -> bool:
        if self.current is None:
            return True
        vouches = self.entry.source is Origin.GESTOR and self.current.source != Origin.GESTOR
        if self.entry.agency_wide not in (None, self.current.agency_wide):
            return True
        return vouches or self.statement != Statement(self.current.value, self.current.available)

    @property
    def corrects(self) -> bool:
        """For the learning figures: whether it takes back something, rather than only add.

        Comparing the two values detail by detail, as a `Ledger` does, is too slow for a whole file.
        """
        if self.current is None:
            return False
        overturns = (self.current.available is False) != (self.statement.available is False)
        was_bare = self.current.value == VALUES["present"].format(label=self.entry.attribute.label)
        is_kept = was_bare or set(words(self.current.value)) <= set(words(self.statement.value))
        return overturns or not is_kept


@dataclass(frozen=True)
class Plan:
    new_hospitals: Sequence[Hospital]
    writes: Sequence[Write]
    report: ImportReport


@dataclass
class Planner:
    hospitals: Mapping[str, Hospital | RowRefused]
    """By the name that the file gives."""
    known: Mapping[FactKey, Current]
    filing: Filing
    findings: Findings
    changed_since_preview: Collection[FactKey] = ()
    _said: dict[FactKey, Write] = field(default_factory=dict)
    _disputed: set[FactKey] = field(default_factory=set)
    _statements: dict[tuple[str, str, str, bool | None], Statement] = field(default_factory=dict)

    def plan(self, contents: Contents, new: Sequence[Hospital], progress: Progress) -> Plan:
        for key, fact in self.known.items():
            self.filing.note(key, fact.question, agency_wide=fact.agency_wide)
        for name, spot in contents.hospitals.items():
            if isinstance(refused := self.hospitals[name], RowRefused):
                self.findings.refuse(spot, refused)
        last_spot = None
        for entry in progress.over(contents.entries, up_to=_PLANNED):
            hospital = self.hospitals[entry.hospital]
            if isinstance(hospital, Hospital):
                try:
                    self._take(entry, hospital)
                except RowRefused as refused:
                    self.findings.refuse(entry.spot, refused)
            elif entry.spot not in (last_spot, contents.hospitals[entry.hospital]):
                self.findings.refuse(entry.spot, hospital)  # once for all the cells of a wide row
            last_spot = entry.spot
        agreed = [write for key, write in self._said.items() if key not in self._disputed]
        writes = [write for write in agreed if write.is_news]
        return Plan(new, writes, self._report(new, writes, unchanged=len(agreed) - len(writes)))

    def _take(self, entry: Entry, hospital: Hospital) -> None:
        key, question, wide = (hospital.id, entry.attribute.name), entry.question, entry.agency_wide
        if question:
            key = hospital.id, self.filing.attribute_for(key, question, agency_wide=bool(wide))
        current, matter = self.known.get(key), question and self.filing.matter(key[1], question)
        if current is None:
            self.filing.note(key, question, agency_wide=bool(wide))
        elif question == current.question:
            matter = current.matter
        write = Write(entry, hospital, key[1], matter, self._statement(entry, current), current)
        if current and current.has_authority and entry.source != Origin.GESTOR and write.is_news:
            raise _overwriting(write, RefusalCause.OUTRANKED, "outranked")
        if key in self.changed_since_preview and write.is_news:
            how = "changed_since_preview" if current else "removed_since_preview"
            raise _overwriting(write, RefusalCause.CHANGED_SINCE_PREVIEW, how)
        first = self._said.setdefault(key, write)
        if first is not write and not _agree(first.statement, write.statement):
            if key not in self._disputed:
                self._disputed.add(key)
                self.findings.refuse(first.entry.spot, _conflict(first, write))
            raise _conflict(write, first)

    def _statement(self, entry: Entry, current: Current | None) -> Statement:
        declared = entry.available
        if current and entry.cell == tidy(current.value):
            # What an export wrote stands as it is, even where we would have read it otherwise.
            if declared in (None, current.available) or current.available == _implied(entry):
                return Statement(current.value, current.available)
        elif current and entry.cell and declared is not None and declared == current.available:
            # An exported value was edited, and the yes or no beside it is the old value's.
            return Statement(self._read(entry, None).value, _implied(entry))
        return self._read(entry, declared)

    def _read(self, entry: Entry, declared: bool | None) -> Statement:
        cell, question, title = entry.cell, entry.question, entry.title
        if question and question != title:  # a bare "sim" answers it, and not the whole topic
            return read_answer(cell, question, declared, is_title=False)
        key = cell, entry.attribute.name, title, declared
        if key not in self._statements:
            self._statements[key] = (
                read_answer(cell, question, declared, is_title=True)
                if question
                else read_statement(cell, entry.attribute, declared, title)
            )
        return self._statements[key]

    def _report(self, new: Sequence[Hospital], writes: list[Write], unchanged: int) -> ImportReport:
        changes = [write for write in writes if write.current]
        return self.findings.report().model_copy(
            update={
                "added": len(writes) - len(changes),
                "changed": len(changes),
                "unchanged": unchanged,
                "hospitals_created": len(new),
                "new_hospitals": first_of(hospital.name for hospital in new),
                "additions": first_of(_shown(write) for write in writes if not write.current),
                "changes": first_of(map(_shown, changes)),
            }
        )


def _implied(entry: Entry) -> bool | None:
    if entry.question:
        return implied_availability(entry.cell, entry.question)
    said = read_statement(entry.cell, entry.attribute, None, entry.title).available
    is_open = said is None and entry.attribute.yes_no
    return implied_availability(entry.cell, entry.attribute.label) if is_open else said


def _overwriting(write: Write, cause: RefusalCause, key: str) -> RowRefused:
    return RowRefused(
        cause,
        key,
        hospital=write.hospital.name,
        label=write.entry.question or write.entry.attribute.label,
        current=write.current and write.current.value,
        value=write.statement.value,
    )


def _agree(one: Statement, other: Statement) -> bool:
    return (upper_first(one.value), one.available) == (upper_first(other.value), other.available)


def _conflict(here: Write, there: Write) -> RowRefused:
    return RowRefused(
        RefusalCause.CONFLICTING_ROWS,
        "conflict",
        hospital=here.hospital.name,
        label=here.entry.attribute.label,
        value=here.statement.value,
        place=there.entry.spot,
        other=there.statement.value,
    )


def _shown(write: Write) -> RowChange:
    return RowChange(
        **write.entry.spot._asdict(),
        hospital=write.hospital.name,
        attribute=write.attribute,
        label=shorten(write.entry.question or write.entry.attribute.label),
        value=shorten(write.statement.value),
        available=write.statement.available,
        previous=shorten(write.current.value) if write.current else None,
    )
