"""Keeping the list of doctors, by hand or from a spreadsheet."""

import asyncio
from collections.abc import Iterable
from uuid import UUID

from lastro_bus.client import Bus
from lastro_bus.work import Work
from lastro_contracts.base import Done, Page
from lastro_contracts.doctors import (
    AddDoctor,
    ChangeDoctor,
    Doctor,
    DoctorsImported,
    GetDoctor,
    ImportDoctors,
    ListDoctors,
    RemoveDoctor,
)
from lastro_contracts.knowledge import (
    GetHospital,
    HospitalFilter,
    HospitalMerged,
    HospitalRemoved,
    ListHospitals,
)
from lastro_dialogue_engine.doctors import repository
from lastro_dialogue_engine.doctors.spreadsheet import read_doctors

_MOST_PROBLEMS = 200


async def get_doctor(work: Work, query: GetDoctor) -> Doctor:
    return await repository.get(work.db, query.doctor_id)


async def list_doctors(work: Work, query: ListDoctors) -> Page[Doctor]:
    return await repository.search(work.db, query.filter)


async def add_doctor(work: Work, command: AddDoctor) -> Doctor:
    draft = command.doctor
    hospital_ids = await on_record(work.bus, draft.hospital_ids)
    await work.begin()
    return await repository.add(work.db, draft.name, draft.phone, hospital_ids)


async def change_doctor(work: Work, command: ChangeDoctor) -> Doctor:
    change = command.change
    if change.hospital_ids:
        hospital_ids = await on_record(work.bus, change.hospital_ids)
        change = change.model_copy(update={"hospital_ids": hospital_ids})
    await work.begin()
    return await repository.change(work.db, command.doctor_id, change)


async def remove_doctor(work: Work, command: RemoveDoctor) -> Done:
    await repository.remove(work.db, command.doctor_id)
    return Done()


async def import_doctors(work: Work, command: ImportDoctors) -> DoctorsImported:
    hospitals = await work.bus.ask_all(
        lambda paging: ListHospitals(filter=HospitalFilter(**dict(paging)))
    )
    drafts, problems = await asyncio.to_thread(read_doctors, command.file, hospitals)
    await work.begin()
    added, changed = await repository.add_or_change(work.db, drafts)
    return DoctorsImported(
        added=added,
        changed=changed,
        unchanged=len(drafts) - added - changed,
        refused=len(problems),
        problems=problems[:_MOST_PROBLEMS],
    )


async def follow_hospital(work: Work, event: HospitalMerged | HospitalRemoved) -> None:
    successor = event.into.id if isinstance(event, HospitalMerged) else None
    await repository.replace_hospital(work.db, event.hospital_id, successor)


async def on_record(bus: Bus, hospital_ids: Iterable[UUID]) -> list[UUID]:
    """Each one once, by the id that it has now. One that does not exist is refused."""
    found = [(await bus.ask(GetHospital(hospital_id=each))).id for each in hospital_ids]
    return list(dict.fromkeys(found))
