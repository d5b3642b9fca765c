"""The one query of a doctor's turn."""

from dataclasses import dataclass
from uuid import UUID

from lastro_contracts.knowledge import Fact
from lastro_database.pool import Connection
from lastro_knowledge_store.facts.repository import FACT_COLUMNS, fact_of


@dataclass(frozen=True)
class Snapshot:
    names_version: int
    attributes_version: int
    facts: list[Fact]


async def snapshot(db: Connection, hospital_id: UUID | None) -> Snapshot:
    rows = await db.fetch(
        f"""
        SELECT counters.names, counters.attributes, {FACT_COLUMNS}
        FROM counters
        LEFT JOIN (conhecimento_hospitais f JOIN hospitais h ON h.id = f.hospital_id)
            ON f.hospital_id = $1
        ORDER BY f.position
        """,
        hospital_id,
    )
    facts = [fact_of(row) for row in rows if row["hospital_id"]]
    return Snapshot(rows[0]["names"], rows[0]["attributes"], facts)
