"""Add, change and find hospitals."""

from collections.abc import Iterable
from uuid import UUID, uuid4

from lastro_bus.work import Work
from lastro_contracts.base import Page
from lastro_contracts.knowledge import (
    ChangeHospital,
    Coverage,
    CreateHospital,
    GetHospital,
    Hospital,
    HospitalAdded,
    HospitalRenamed,
    ListCoverage,
    ListHospitals,
)
from lastro_contracts.problems import Conflict, Invalid
from lastro_knowledge_store.hospitals import repository
from lastro_knowledge_store.hospitals.directory import Directory
from lastro_knowledge_store.hospitals.similarity import similar_hospitals
from lastro_portuguese.text import words


async def create_hospital(directory: Directory, work: Work, request: CreateHospital) -> Hospital:
    hospital = _checked(uuid4(), request.hospital.name, request.hospital.aliases)
    if request.unless_similar:
        await _refuse_similar(directory, work, hospital.id, [hospital.name, *hospital.aliases])
    await repository.save(work.db, hospital)
    await work.emit(HospitalAdded(hospital=hospital))
    return hospital


async def change_hospital(directory: Directory, work: Work, request: ChangeHospital) -> Hospital:
    await repository.lock_names(work.db)
    old, change = await repository.lock(work.db, request.hospital_id), request.change
    aliases = old.aliases if change.aliases is None else change.aliases
    hospital = _checked(old.id, change.name or old.name, aliases)
    if request.unless_similar:
        added = {hospital.name, *hospital.aliases} - {old.name, *old.aliases}
        await _refuse_similar(directory, work, old.id, added)
    if hospital != old:
        await repository.save(work.db, hospital)
        await work.emit(HospitalRenamed(hospital=hospital))
    return hospital


def _checked(hospital_id: UUID, name: str, aliases: list[str]) -> Hospital:
    if not all(map(words, [name, *aliases])):
        raise Invalid("O nome e os apelidos de um hospital precisam ter letras ou números.")
    return Hospital(id=hospital_id, name=name, aliases=list(dict.fromkeys(aliases)))


async def _refuse_similar(
    directory: Directory, work: Work, hospital_id: UUID, names: Iterable[str]
) -> None:
    await directory.catch_up(work.db)
    if similar := similar_hospitals(directory.index, hospital_id, names):
        listed = ", ".join(each.name for each in similar)
        raise Conflict(
            f"Já há cadastro com nome ou apelido parecido: {listed}.",
            code="SIMILAR_HOSPITAL",
            details={"hospitals": [each.model_dump(mode="json") for each in similar]},
        )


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


async def list_coverage(directory: Directory, work: Work, request: ListCoverage) -> Page[Coverage]:
    page = await list_hospitals(directory, work, ListHospitals(filter=request.filter))
    return Page(items=await repository.coverage(work.db, page.items), next=page.next)
