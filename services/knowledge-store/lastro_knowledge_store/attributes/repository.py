"""The built-in attributes, overlaid with the table `attributes`."""

from functools import lru_cache

from lastro_contracts.knowledge import Attribute
from lastro_database.pool import Connection
from lastro_hospital.attributes import BUILTIN_ATTRIBUTES
from lastro_hospital.topics import SHIPPED, Topics


async def load(db: Connection) -> dict[str, Attribute]:
    rows = await db.fetch("SELECT definition FROM attributes ORDER BY position")
    stored = (Attribute.model_validate(row["definition"]) for row in rows)
    return {attribute.name: attribute for attribute in (*BUILTIN_ATTRIBUTES, *stored)}


async def topics(db: Connection) -> Topics:
    rows = await db.fetch("SELECT definition::text FROM attributes ORDER BY position")
    return _topics(tuple(row["definition"] for row in rows))


@lru_cache(maxsize=2)
def _topics(definitions: tuple[str, ...]) -> Topics:
    """The same object for the same attributes, since what was read with it is cached by it."""
    if not definitions:
        return SHIPPED
    return SHIPPED.with_attributes(map(Attribute.model_validate_json, definitions))


async def advance_version(db: Connection) -> None:
    """Also keeps every other change to the attributes waiting until this one commits."""
    await db.execute("UPDATE counters SET attributes = attributes + 1")


async def save(db: Connection, attribute: Attribute) -> None:
    await db.execute(
        """
        INSERT INTO attributes (name, definition) VALUES ($1, $2)
        ON CONFLICT (name) DO UPDATE SET definition = $2
        """,
        attribute.name,
        attribute,
    )


async def remove(db: Connection, name: str) -> None:
    await db.execute("DELETE FROM attributes WHERE name = $1", name)
