"""Which of a hospital's facts a statement belongs to."""

from uuid import UUID

from lastro_contracts.answers import Statement
from lastro_database.pool import Connection
from lastro_hospital.matters import matter_of
from lastro_hospital.topics import AMENITIES, Topics
from lastro_knowledge_store.facts import claims_repository as claims
from lastro_knowledge_store.facts import repository as facts
from lastro_knowledge_store.facts.naming import FREE_TOPIC, next_attribute


async def attribute_for(
    db: Connection,
    topics: Topics,
    hospital_id: UUID,
    statement: Statement,
    matter: str | None,
    help_request_id: UUID,
) -> str:
    """One fact for each matter, so that an answer about the night never touches the day's."""
    if matter:
        for filed in await claims.attributes_for(db, hospital_id, matter, help_request_id):
            is_alike = filed["same_request"] or filed["agency_wide"] == statement.agency_wide
            if filed["is_still_its"] and is_alike:
                return str(filed["attribute"])
    asked = matter_of(statement.question or "", topics)
    topic = topics.by_name.get(statement.attribute or "") or asked.topic
    if topic is None:
        return next_attribute(FREE_TOPIC, await claims.attributes_used(db, hospital_id, FREE_TOPIC))
    is_general = statement.question is None or asked.is_general
    stored = await facts.on_topic(db, topic.name, None, hospital_id)
    for row in stored:
        is_general_too = row["question"] is None or (
            matter_of(row["question"], topics).is_general and topic.is_thing
        )
        if is_general and is_general_too and row["agency_wide"] == statement.agency_wide:
            return str(row["attribute"])
    # Programs look an amenity up by its name, so its first answer goes there whatever it is about.
    may_take_the_name = is_general or topic.name in AMENITIES or topic.added
    if may_take_the_name and all(row["attribute"] != topic.name for row in stored):
        return topic.name
    return next_attribute(topic.name, await claims.attributes_used(db, hospital_id, topic.name))
