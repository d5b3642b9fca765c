"""This replica's copy of the stored answers. One query a turn tells whether it is current."""

import asyncio
from collections import OrderedDict, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from uuid import UUID

from lastro_database.pool import Connection, Record
from lastro_hospital.topics import SHIPPED, Topics
from lastro_knowledge_store.attributes import repository as attributes
from lastro_knowledge_store.facts import repository as facts
from lastro_knowledge_store.matching.entries import Entry
from lastro_knowledge_store.matching.index import Index, Known, Wording, Wordings

_HOSPITALS_KEPT = 2_000
_MOST_READ_ON_DEMAND = 10
"""A question can read this many answers without holding up other turns, and most need only one."""


@dataclass(frozen=True)
class Versions:
    names: int
    attributes: int
    agency: int
    hospital: tuple[int | None, int | None]
    """Of its facts, and of its name."""


async def versions(db: Connection, hospital_id: UUID | None) -> Versions:
    [row] = await db.fetch(
        """
        SELECT names, attributes, version, facts_version, names_version
        FROM counters CROSS JOIN agency_version LEFT JOIN hospitais ON id = $1
        """,
        hospital_id,
    )
    return Versions(row[0], row[1], row[2], (row[3], row[4]))


def entry_of(row: Record, topics: Topics) -> Entry:
    return Entry(facts.fact_of(row), topics, row["matter"], facts.stale_at(row))


class Memory:
    def __init__(self) -> None:
        self.clear()

    def clear(self) -> None:
        self._nothing = Index(())
        self._shared = (-1, -1, -1), Known(SHIPPED, self._nothing, self._nothing, {})
        self._hospitals: OrderedDict[UUID, tuple[object, Index]] = OrderedDict()

    async def known(self, db: Connection, hospital_id: UUID | None, now: Versions) -> Known:
        shared = await self._shared_as_of(db, now)
        if hospital_id is None:
            return shared
        version = now.attributes, now.hospital
        kept, index = self._hospitals.get(hospital_id, (None, self._nothing))
        if kept != version:
            index = await _index(await facts.of_hospital(db, hospital_id), shared.topics, index)
        self._hospitals[hospital_id] = version, index
        self._hospitals.move_to_end(hospital_id)
        if len(self._hospitals) > _HOSPITALS_KEPT:
            self._hospitals.popitem(last=False)
        return Known(shared.topics, index, shared.agency, shared.wordings)

    async def _shared_as_of(self, db: Connection, now: Versions) -> Known:
        version = now.names, now.attributes, now.agency
        kept, known = self._shared
        if kept != version:
            topics = await attributes.topics(db)
            agency = await _index(await facts.agency_wide(db), topics, known.agency)
            wordings = _wordings(await db.fetch("SELECT * FROM wordings"))
            known = Known(topics, self._nothing, agency, wordings)
            self._shared = version, known
        return known


async def _index(rows: Sequence[Record], topics: Topics, old: Index) -> Index:
    """Only what has changed is read again, and other hospitals' turns go on meanwhile."""
    kept = {
        (e.stored.hospital_id, e.stored.attribute): e for e in old.entries if e.topics is topics
    }
    entries = []
    for row in rows:
        entry = entry_of(row, topics)
        before = kept.get((entry.stored.hospital_id, entry.stored.attribute))
        if before and (before.stored, before.stale_at) == (entry.stored, entry.stale_at):
            entries.append(before)
        elif len(rows) <= _MOST_READ_ON_DEMAND:
            entries.append(entry)
        else:
            entries.append(entry.read())
            await asyncio.sleep(0)
    return Index(entries)


def _wordings(rows: Iterable[Record]) -> Wordings:
    wordings = defaultdict(list)
    for row in rows:
        needs = frozenset(row["needs"])
        wordings[row["matter"]].append(
            Wording(row["same_as"], needs, row["hospital_id"], row["attribute"])
        )
    return wordings
