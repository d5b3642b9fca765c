"""Keeps this replica's index of names in step with the database."""

import asyncio
from uuid import UUID

from lastro_database.pool import Connection
from lastro_knowledge_store.hospitals import repository
from lastro_knowledge_store.hospitals.index import NameIndex


class Directory:
    def __init__(self) -> None:
        self.index = NameIndex()
        self.version = 0
        self._successors: dict[UUID, UUID | None] = {}
        self._one_at_a_time = asyncio.Lock()

    async def catch_up(self, db: Connection) -> None:
        """Read only the hospitals that were added, renamed or retired since the last time."""
        async with self._one_at_a_time:
            for row in await repository.changed_since(db, self.version):
                if row["nome"] is None:
                    self.index.drop(row["id"])
                    self._successors[row["id"]] = row["merged_into"]
                else:
                    self.index.put(repository.hospital_of(row))
                self.version = row["names_version"]

    def current_id(self, hospital_id: UUID | None) -> UUID | None:
        """That of the hospital that took it in, if it was merged. None if it was removed."""
        return hospital_id and self._successors.get(hospital_id, hospital_id)
