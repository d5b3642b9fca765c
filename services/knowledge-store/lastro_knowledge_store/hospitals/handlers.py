"""Add, change and find hospitals."""

from uuid import UUID, uuid4

from lastro_bus.work import Work
from lastro_contracts.base import Page
from lastro_contracts.knowledge import (
    ChangeHospital,
    CreateHospital,
    GetHospital,
    Hospital,
    ListHospitals,
)
from lastro_contracts.problems import Invalid
from lastro_knowledge_store.hospitals import repository
from lastro_knowledge_store.hospitals.directory import Directory
from lastro_portuguese.text import words


async def create_hospital(work: Work, request: CreateHospital) -> Hospital:
    return await _save(work, uuid4(), request.hospital.name, request.hospital.aliases)


async def change_hospital(work: Work, request: ChangeHospital) -> Hospital:
    old, change = await repository.lock(work.db, request.hospital_id), request.change
    aliases = old.aliases if change.aliases is None else change.aliases
    return await _save(work, old.id, change.name or old.name, aliases)


async def _save(work: Work, hospital_id: UUID, name: str, aliases: list[str]) -> Hospital:
    if not all(map(words, [name, *aliases])):
        raise Invalid("O nome e os apelidos de um hospital precisam ter letras ou números.")
    hospital = Hospital(id=hospital_id, name=name, aliases=list(dict.fromkeys(aliases)))
    await repository.save(work.db, hospital)
    return hospital


async def get_hospital(work: Work, request: GetHospital) -> Hospital:
    return await repository.get(work.db, request.hospital_id)


async def list_hospitals(
    directory: Directory, work: Work, request: ListHospitals
) -> Page[Hospital]:
    found = None
    if request.filter.q is not None:
        await directory.catch_up(work.db)
        found = directory.index.search(request.filter.q)
    return await repository.page(work.db, request.filter, found)
