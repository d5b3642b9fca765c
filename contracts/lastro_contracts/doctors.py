"""The agency's doctors, and the briefing that they get. Served by the dialogue-engine."""

from uuid import UUID

from pydantic import ConfigDict, Field

from lastro_contracts.base import Done, Model, Name, Page, Paging
from lastro_contracts.conversations import ChatMessage, Source
from lastro_contracts.envelope import Request
from lastro_contracts.phones import Phone

MAX_LIST_BYTES = 360 * 1024
"""Of a spreadsheet of doctors, which travels in one message."""
MAX_HOSPITALS = 100


class DoctorDraft(Model):
    name: Name
    phone: Phone
    hospital_ids: list[UUID] = Field(default_factory=list, max_length=MAX_HOSPITALS)


class DoctorChange(Model):
    name: Name | None = None
    phone: Phone | None = None
    hospital_ids: list[UUID] | None = Field(default=None, max_length=MAX_HOSPITALS)


class Doctor(Model):
    id: UUID
    name: str
    phone: str | None
    """With a plus sign and the country. Null for someone whose WhatsApp hides it."""
    hospital_ids: list[UUID]
    conversation_id: str | None = None


class AddDoctor(Request[Doctor]):
    topic_name = "doctor.add"
    doctor: DoctorDraft


class GetDoctor(Request[Doctor]):
    topic_name = "doctor.get"
    doctor_id: UUID


class ChangeDoctor(Request[Doctor]):
    topic_name = "doctor.change"
    doctor_id: UUID
    change: DoctorChange


class RemoveDoctor(Request[Done]):
    """They become a stranger. Their conversation stays until it is erased."""

    topic_name = "doctor.remove"
    doctor_id: UUID


class DoctorFilter(Paging):
    q: Name | None = None
    """Part of a name or of a phone."""


class ListDoctors(Request[Page[Doctor]]):
    topic_name = "doctor.list"
    filter: DoctorFilter = DoctorFilter()


class RowProblem(Model):
    line: int
    message: str


class DoctorsImported(Model):
    added: int
    changed: int
    unchanged: int
    refused: int
    problems: list[RowProblem]
    """Why rows were left out: the first 200."""


class ImportDoctors(Request[DoctorsImported]):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    topic_name = "doctor.import"
    file: bytes


class HospitalBriefing(Model):
    text: str
    sources: list[Source]


class GetHospitalBriefing(Request[HospitalBriefing]):
    topic_name = "briefing.get"
    hospital_id: UUID


class BriefingOrder(Model):
    hospital_id: UUID


class SendBriefing(BriefingOrder, Request[ChatMessage]):
    topic_name = "briefing.send"
    doctor_id: UUID
