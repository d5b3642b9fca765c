"""A gestor reads a hospital's briefing, and sends it to a doctor before a shift."""

from dataclasses import replace
from zoneinfo import ZoneInfo

from lastro_bus.work import Work
from lastro_contracts.conversations import ChatMessage, Skill
from lastro_contracts.doctors import Doctor, GetHospitalBriefing, HospitalBriefing, SendBriefing
from lastro_contracts.problems import Conflict, Unavailable
from lastro_contracts.whatsapp import WHATSAPP, Contact, FindContact
from lastro_dialogue_engine.conversations import repository as conversations
from lastro_dialogue_engine.conversations import transcript
from lastro_dialogue_engine.conversations.service import speak
from lastro_dialogue_engine.doctors import repository as doctors
from lastro_dialogue_engine.hospital.briefing import briefing_on
from lastro_dialogue_engine.hospital.memory import Memory


async def get_briefing(zone: ZoneInfo, work: Work, query: GetHospitalBriefing) -> HospitalBriefing:
    reply = await briefing_on(work.bus, query.hospital_id, zone)
    return HospitalBriefing(text=reply.text, sources=list(reply.sources))


async def send_briefing(zone: ZoneInfo, work: Work, command: SendBriefing) -> ChatMessage:
    doctor = await doctors.get(work.db, command.doctor_id)
    reply = await briefing_on(work.bus, command.hospital_id, zone)
    if not reply.sources:
        raise Conflict(reply.text, code="NOTHING_TO_BRIEF")
    contact = await _contact_of(work, doctor)
    await work.begin()
    conversation = await conversations.of_contact(work.db, contact, WHATSAPP.client)
    if conversation.works_at is None:
        raise Conflict("Esse WhatsApp agora usa outro telefone. Atualize o cadastro do médico.")
    # What they ask next is about this hospital.
    memory = conversation.recall(Skill.HOSPITAL, Memory)
    if not memory.pending:
        memory = Memory(at=command.meta.at, hospital_id=command.hospital_id)
        reply = replace(reply, memory=memory, state={"hospital_id": command.hospital_id})
    return await speak(work, transcript.after(conversation, reply), reply)


async def _contact_of(work: Work, doctor: Doctor) -> Contact:
    if doctor.phone is None:
        assert doctor.conversation_id
        return Contact(conversation_id=doctor.conversation_id)
    try:
        return await work.bus.ask(FindContact(phone=doctor.phone))
    except Unavailable as outage:
        raise Unavailable(
            "O WhatsApp não está configurado, ou está fora do ar. Nada foi enviado.",
            details=outage.problem.details,
        ) from outage
