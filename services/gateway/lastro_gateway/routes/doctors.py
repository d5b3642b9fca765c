"""The agency's doctors, and the briefing on a hospital."""

from typing import Annotated
from uuid import UUID

from fastapi import Query, Request

from lastro_contracts import doctors
from lastro_contracts.base import Done, Page
from lastro_contracts.conversations import ChatMessage
from lastro_contracts.doctors import Doctor
from lastro_contracts.envelope import Scope
from lastro_gateway.routing import ask, protected_router
from lastro_gateway.workbooks import XLSX

router = protected_router(Scope.GESTOR, "doctors", max_body=doctors.MAX_LIST_BYTES)

_FILE = {"schema": {"type": "string", "format": "binary"}}


@router.post("/doctors", status_code=201)
async def add_doctor(request: Request, body: doctors.DoctorDraft) -> Doctor:
    return await ask(request, doctors.AddDoctor(doctor=body))


@router.get("/doctors")
async def list_doctors(
    request: Request, wanted: Annotated[doctors.DoctorFilter, Query()]
) -> Page[Doctor]:
    return await ask(request, doctors.ListDoctors(filter=wanted))


@router.post(
    "/doctors/import",
    openapi_extra={"requestBody": {"required": True, "content": {"text/csv": _FILE, XLSX: _FILE}}},
)
async def import_doctors(request: Request) -> doctors.DoctorsImported:
    """The body is a spreadsheet of names, phones and hospitals. It adds and changes; no more."""
    return await ask(request, doctors.ImportDoctors(file=await request.body()))


@router.get("/doctors/{doctor_id}")
async def get_doctor(request: Request, doctor_id: UUID) -> Doctor:
    return await ask(request, doctors.GetDoctor(doctor_id=doctor_id))


@router.patch("/doctors/{doctor_id}")
async def change_doctor(request: Request, doctor_id: UUID, body: doctors.DoctorChange) -> Doctor:
    return await ask(request, doctors.ChangeDoctor(doctor_id=doctor_id, change=body))


@router.delete("/doctors/{doctor_id}")
async def remove_doctor(request: Request, doctor_id: UUID) -> Done:
    """From then on they are told nothing. Their conversation stays until it is erased."""
    return await ask(request, doctors.RemoveDoctor(doctor_id=doctor_id))


@router.post("/doctors/{doctor_id}/briefing", status_code=201)
async def send_briefing(
    request: Request, doctor_id: UUID, body: doctors.BriefingOrder
) -> ChatMessage:
    """Send a hospital's briefing over WhatsApp, even to a doctor who has never written."""
    return await ask(request, doctors.SendBriefing(doctor_id=doctor_id, **dict(body)))


@router.get("/hospitals/{hospital_id}/briefing")
async def get_briefing(request: Request, hospital_id: UUID) -> doctors.HospitalBriefing:
    """What a doctor should know before a first shift: arrival, notices, and then the rest."""
    return await ask(request, doctors.GetHospitalBriefing(hospital_id=hospital_id))
