"""Finds the hospital that a turn is about, and its facts."""

from lastro_bus.work import Work
from lastro_contracts.knowledge import Briefing, GetBriefing
from lastro_knowledge_store.briefing.repository import snapshot
from lastro_knowledge_store.facts.budget import within_budget
from lastro_knowledge_store.hospitals.directory import Directory
from lastro_knowledge_store.hospitals.identification import identify
from lastro_knowledge_store.hospitals.repository import no_such_hospital


async def get_briefing(directory: Directory, work: Work, request: GetBriefing) -> Briefing:
    """One query, unless it shows that the names in memory were out of date."""
    index, version = directory.index, directory.version
    found = identify(index, request)
    known = await snapshot(work.db, found.hospital_id)
    if known.names_version > version:
        await directory.catch_up(work.db)
        found = identify(index, request)
        known = await snapshot(work.db, found.hospital_id)
    if request.hospital_id and request.hospital_id not in index.hospitals:
        raise no_such_hospital(request.hospital_id)
    return Briefing(
        mention=found.mention,
        mentioned_as=found.mentioned_as,
        candidates=[index.hospitals[candidate] for candidate in found.candidates],
        hospital=index.hospitals[found.hospital_id] if found.hospital_id else None,
        facts=within_budget(known.facts, request.text),
        attributes_version=known.attributes_version,
    )
