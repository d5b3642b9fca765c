"""Keeps this replica's index of names in step with the database."""

import asyncio

from lastro_database.pool import Connection
from lastro_knowledge_store.hospitals import repository
from lastro_knowledge_store.hospitals.index import NameIndex


class Directory:
    def __init__(self) -> None:
        self.index = NameIndex()
        self.version = 0
        self._one_at_a_time = asyncio.Lock()

    async def catch_up(self, db: Connection) -> None:
        """Read only the hospitals that were added or renamed since the last time."""
        async with self._one_at_a_time:
            for row in await repository.changed_since(db, self.version):
                self.index.put(repository.hospital_of(row))
                self.version = row["names_version"]
