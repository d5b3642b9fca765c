"""Connects the dialogue-engine's use cases to the bus."""

from datetime import timedelta
from functools import partial

from lastro_bus.service import Service
from lastro_bus.work import Work
from lastro_claude.client import Claude
from lastro_claude.settings import ClaudeSettings
from lastro_contracts import conversations as chat
from lastro_contracts import help as helping
from lastro_contracts.answers import AnswerSettled, GestorAnswered
from lastro_contracts.concepts import ConceptDefined, ConceptsImported
from lastro_contracts.erasure import ErasePerson
from lastro_contracts.imports import FactsImported
from lastro_contracts.knowledge import FactLearned
from lastro_contracts.queries import TermUnknown
from lastro_contracts.stats import GetStats
from lastro_dialogue_engine.concept import terms
from lastro_dialogue_engine.concept.skill import ConceptSkill
from lastro_dialogue_engine.conversations.service import list_messages, take_turn
from lastro_dialogue_engine.help import answering, queue, reminders
from lastro_dialogue_engine.help.settling import settle_answer
from lastro_dialogue_engine.hospital import closing
from lastro_dialogue_engine.hospital.listener import Listener
from lastro_dialogue_engine.hospital.skill import HospitalSkill
from lastro_dialogue_engine.hospital.understanding.matcher import shipped_classifier
from lastro_dialogue_engine.privacy.erasure import erase_person
from lastro_dialogue_engine.privacy.retention import forget_old
from lastro_dialogue_engine.query.skill import QuerySkill
from lastro_dialogue_engine.query.terms import ask_about_unknown_term
from lastro_dialogue_engine.routing.router import Router
from lastro_dialogue_engine.settings import DialogueSettings
from lastro_dialogue_engine.stats.service import get_stats


def build(settings: DialogueSettings) -> Service:
    service = Service("dialogue-engine", package=__package__, schema="dialogue", settings=settings)
    claude = Claude.from_settings(ClaudeSettings())
    hospital = HospitalSkill(
        Listener(claude), timedelta(hours=settings.hospital_memory_hours), settings.timezone
    )
    concept = ConceptSkill(timedelta(minutes=settings.topic_memory_minutes))
    router = Router(hospital, concept, QuerySkill())

    service.on_command(chat.SendMessage, partial(take_turn, router))
    service.on_query(chat.ListMessages, list_messages)

    service.on_query(helping.GetHelpRequest, queue.get_request)
    service.on_query(helping.ListHelpRequests, queue.list_requests)
    service.on_command(helping.CancelHelpRequest, queue.cancel_request)
    service.on_command(helping.GiveAnswer, answering.give_answer)
    service.on_command(helping.ReviseAnswer, answering.revise_answer)
    service.on_event(GestorAnswered, answering.take_outside_answer)
    service.on_event(AnswerSettled, settle_answer)
    patience = timedelta(seconds=settings.announce_after_seconds)
    service.every(1, partial(answering.announce_slow_answers, patience))
    service.every(1, partial(reminders.reassure_doctors, settings))
    service.every(1, partial(reminders.remind_gestor, settings))

    service.on_event(FactLearned, closing.close_answered_requests)
    service.on_event(helping.HelpRequested, _recheck_new_request)
    service.on_event(ConceptDefined, terms.close_defined_terms)
    service.on_event(ConceptsImported, terms.close_defined_terms)
    service.on_event(TermUnknown, ask_about_unknown_term)
    service.on_event(FactsImported, closing.close_requests_after_import)

    service.on_query(GetStats, partial(get_stats, settings.timezone))
    service.on_command(ErasePerson, erase_person)
    service.every(600, partial(forget_old, timedelta(days=settings.conversation_retention_days)))
    return service


async def _recheck_new_request(work: Work, event: helping.HelpRequested) -> None:
    await closing.recheck_new_request(work, event)
    await terms.recheck_new_term(work, event)


async def serve() -> None:
    shipped_classifier()  # trained now, or the first doctor would wait for it
    await build(DialogueSettings()).run()
