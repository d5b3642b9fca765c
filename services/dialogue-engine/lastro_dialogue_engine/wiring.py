"""Connects the dialogue-engine's use cases to the bus."""

from datetime import timedelta
from functools import partial
from typing import Any

from lastro_bus.service import Service
from lastro_bus.work import Handler, Work
from lastro_claude.client import Claude
from lastro_claude.settings import ClaudeSettings
from lastro_contracts import conversations as chat
from lastro_contracts import doctors, inbox, knowledge, whatsapp
from lastro_contracts import help as helping
from lastro_contracts.answers import AnswerSettled, GestorAnswered
from lastro_contracts.concepts import ConceptDefined, ConceptsImported
from lastro_contracts.erasure import ErasePerson
from lastro_contracts.imports import FactsImported
from lastro_contracts.knowledge import FactLearned, FactRemoved
from lastro_contracts.queries import TermUnknown
from lastro_contracts.stats import GetStats
from lastro_contracts.upkeep import ReviewClosed
from lastro_dialogue_engine.concept import terms
from lastro_dialogue_engine.concept.skill import ConceptSkill
from lastro_dialogue_engine.conversations.service import (
    hear_contact,
    list_messages,
    note_delivery,
    take_turn,
)
from lastro_dialogue_engine.doctors import service as roster
from lastro_dialogue_engine.facts.corrections import Corrections
from lastro_dialogue_engine.facts.exceptions import Exceptions
from lastro_dialogue_engine.help import answering, queue, reminders
from lastro_dialogue_engine.help.settling import settle_answer
from lastro_dialogue_engine.hospital import following
from lastro_dialogue_engine.hospital.closing import Closing
from lastro_dialogue_engine.hospital.skill import HospitalSkill
from lastro_dialogue_engine.inbox import briefings, keeping
from lastro_dialogue_engine.inbox import service as attending
from lastro_dialogue_engine.inbox.catching_up import catch_up
from lastro_dialogue_engine.privacy import erasure
from lastro_dialogue_engine.privacy.retention import forget_old
from lastro_dialogue_engine.query.skill import QuerySkill
from lastro_dialogue_engine.query.terms import ask_about_unknown_term
from lastro_dialogue_engine.routing.reception import Reception
from lastro_dialogue_engine.routing.router import Router
from lastro_dialogue_engine.settings import DialogueSettings
from lastro_dialogue_engine.stats.service import get_stats


def build(settings: DialogueSettings) -> Service:
    service = Service("dialogue-engine", package=__package__, schema="dialogue", settings=settings)
    claude = Claude.from_settings(ClaudeSettings())
    hospital = HospitalSkill(
        claude, timedelta(hours=settings.hospital_memory_hours), settings.timezone
    )
    concept = ConceptSkill(timedelta(minutes=settings.topic_memory_minutes))
    assistant = Reception(Router(hospital, concept, QuerySkill()))

    service.on_command(chat.SendMessage, partial(take_turn, assistant), deferred=True)
    service.on_command(whatsapp.HearContact, partial(hear_contact, assistant), deferred=True)
    service.on_query(chat.ListMessages, list_messages)
    service.on_event(whatsapp.DeliveryChanged, note_delivery)
    service.every(0.5, partial(catch_up, assistant), deferred=True)
    _serve_people(service, settings)

    service.on_query(helping.GetHelpRequest, queue.get_request)
    service.on_query(helping.ListHelpRequests, queue.list_requests)
    service.on_command(helping.CancelHelpRequest, queue.cancel_request)
    service.on_command(helping.ReopenHelpRequest, queue.reopen_request)
    service.on_command(helping.LinkAnswer, answering.link_answer, deferred=True)
    service.on_command(helping.GiveAnswer, answering.give_answer)
    service.on_command(helping.ReviseAnswer, answering.revise_answer)
    service.on_event(GestorAnswered, answering.take_outside_answer)
    service.on_event(AnswerSettled, partial(settle_answer, settings.timezone))
    patience = timedelta(seconds=settings.announce_after_seconds)
    service.every(1, partial(answering.announce_slow_answers, patience))
    service.every(1, partial(reminders.reassure_doctors, settings))
    service.every(1, partial(reminders.remind_gestor, settings))

    closing = Closing(settings.timezone)
    corrections = Corrections(timedelta(days=settings.correction_days), settings.timezone)
    exceptions = Exceptions(corrections.within, settings.timezone)
    after_a_fact = _in_turn(closing.after_a_fact, corrections.note_change)
    after_an_import = _in_turn(closing.after_an_import, corrections.note_change)
    service.on_event(FactLearned, exceptions.around(after_a_fact), deferred=True)
    service.on_event(FactsImported, exceptions.around(after_an_import), deferred=True)
    service.on_event(knowledge.HospitalRenamed, following.follow_rename, deferred=True)
    service.on_event(
        knowledge.HospitalMerged, partial(following.follow_merge, corrections.within), deferred=True
    )
    service.on_event(
        knowledge.HospitalRemoved, partial(following.follow_removal, corrections.within)
    )
    service.on_event(knowledge.FactsMoved, partial(following.follow_facts, corrections.within))
    service.on_event(
        knowledge.AttributeChanged,
        _in_turn(closing.after_an_attribute, following.follow_attribute),
        deferred=True,
    )
    service.on_event(FactRemoved, corrections.note_change)
    service.on_event(ReviewClosed, corrections.tell_verdict, deferred=True)
    service.every(0.5, corrections.correct_outdated, deferred=True)
    service.on_event(helping.HelpRequested, partial(_recheck_new_request, closing), deferred=True)
    service.on_event(helping.HelpUpdated, closing.after_opening, deferred=True)
    service.on_event(ConceptDefined, terms.close_defined_terms, deferred=True)
    service.on_event(ConceptsImported, terms.close_defined_terms, deferred=True)
    service.on_event(TermUnknown, ask_about_unknown_term)

    service.on_query(GetStats, partial(get_stats, settings.timezone))
    service.on_command(ErasePerson, erasure.erase_person, deferred=True, workers=1)
    zone = settings.timezone
    service.on_query(doctors.GetHospitalBriefing, partial(briefings.get_briefing, zone))
    service.on_command(doctors.SendBriefing, partial(briefings.send_briefing, zone), deferred=True)
    service.on_erasure(erasure.erase_traces)
    service.every(2, erasure.resume_unfinished, deferred=True)
    service.every(600, partial(forget_old, timedelta(days=settings.conversation_retention_days)))
    return service


def _serve_people(service: Service, settings: DialogueSettings) -> None:
    service.on_query(doctors.GetDoctor, roster.get_doctor)
    service.on_query(doctors.ListDoctors, roster.list_doctors)
    service.on_command(doctors.AddDoctor, roster.add_doctor, deferred=True)
    service.on_command(doctors.ChangeDoctor, roster.change_doctor, deferred=True)
    service.on_command(doctors.RemoveDoctor, roster.remove_doctor)
    service.on_command(doctors.ImportDoctors, roster.import_doctors, deferred=True, workers=1)

    takeover = timedelta(minutes=settings.takeover_minutes)
    service.on_query(inbox.ListInbox, attending.list_inbox)
    service.on_query(inbox.GetInboxEntry, attending.get_entry)
    service.on_query(inbox.ReadConversation, attending.read_conversation)
    service.on_command(inbox.WriteToDoctor, partial(attending.write, takeover))
    service.on_command(inbox.KeepReply, keeping.keep_reply, deferred=True)
    service.on_command(inbox.TakeOver, partial(attending.take_over, takeover))
    service.on_command(inbox.HandBack, attending.hand_back)
    service.on_command(inbox.AdmitStranger, attending.admit, deferred=True)
    service.on_command(inbox.DismissConversation, attending.dismiss)


def _in_turn(*handlers: Handler[Any, None]) -> Handler[Any, None]:
    async def handle(work: Work, event: Any) -> None:
        for handler in handlers:
            await handler(work, event)

    return handle


async def _recheck_new_request(closing: Closing, work: Work, event: helping.HelpRequested) -> None:
    await closing.after_opening(work, event)
    await terms.recheck_new_term(work, event)


async def serve() -> None:
    await build(DialogueSettings()).run()
