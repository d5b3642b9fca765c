"""Which handler serves which message."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import timedelta
from functools import partial

from lastro_bus.logs import configure_logs
from lastro_bus.service import Service
from lastro_bus.store import Store
from lastro_contracts import imports, knowledge, questions, upkeep
from lastro_contracts.answers import AnswerAnalysed
from lastro_knowledge_store.answers import handlers as answers
from lastro_knowledge_store.attributes import handlers as attributes
from lastro_knowledge_store.documents.importing import import_document
from lastro_knowledge_store.documents.wiring import wire_documents
from lastro_knowledge_store.erasure import erase_traces, forget_old_questions
from lastro_knowledge_store.facts import commands, queries, scheduling, undoing
from lastro_knowledge_store.facts.answering import add_answer
from lastro_knowledge_store.gaps import list_gaps
from lastro_knowledge_store.hospitals import handlers as hospitals
from lastro_knowledge_store.hospitals.directory import Directory
from lastro_knowledge_store.imports import handlers as spreadsheets
from lastro_knowledge_store.imports.worker import running_imports
from lastro_knowledge_store.lexicon.wiring import wire_lexicon
from lastro_knowledge_store.matching import handlers as matching
from lastro_knowledge_store.matching.memory import Memory
from lastro_knowledge_store.merging import attributes as refiling
from lastro_knowledge_store.merging.hospitals import merge_hospital, remove_hospital
from lastro_knowledge_store.reviews import handlers as reviews
from lastro_knowledge_store.reviews import upkeep as keeping
from lastro_knowledge_store.reviews.rescreening import with_old_facts_screened
from lastro_knowledge_store.settings import KnowledgeSettings

NAME = "knowledge-store"


def build(settings: KnowledgeSettings) -> Service:
    service = Service(NAME, package=__package__, schema="knowledge", settings=settings)
    directory, memory = Directory(), Memory()
    service.alongside(with_old_facts_screened)
    service.alongside(partial(_with_names_loaded, directory))

    service.on_command(knowledge.CreateHospital, partial(hospitals.create_hospital, directory))
    service.on_command(knowledge.ChangeHospital, partial(hospitals.change_hospital, directory))
    service.on_command(knowledge.MergeHospital, merge_hospital)
    service.on_command(knowledge.RemoveHospital, remove_hospital)
    service.on_query(knowledge.ListCoverage, partial(hospitals.list_coverage, directory))
    service.on_query(knowledge.ListGaps, partial(list_gaps, memory))
    service.on_query(knowledge.GetHospital, hospitals.get_hospital)
    service.on_query(knowledge.ListHospitals, partial(hospitals.list_hospitals, directory))

    service.on_query(questions.GetBriefing, partial(matching.get_briefing, directory, memory))
    service.on_query(questions.FindAnswers, partial(matching.find_answers, memory))
    service.on_query(questions.FindHospitalsWith, partial(matching.find_hospitals_with, memory))

    service.on_command(knowledge.SaveAttribute, refiling.save_attribute)
    service.on_command(knowledge.RenameAttribute, refiling.rename_attribute)
    service.on_command(knowledge.MergeAttribute, refiling.merge_attribute)
    service.on_command(knowledge.RemoveAttribute, refiling.remove_attribute)
    service.on_query(knowledge.ListAttributes, attributes.list_attributes)
    service.on_query(knowledge.ListTopics, attributes.list_topics)

    service.on_command(knowledge.PutFact, partial(commands.put_fact, settings.timezone))
    service.on_command(knowledge.DeleteFact, commands.delete_fact)
    service.on_command(knowledge.UndoFact, undoing.undo_fact)
    service.on_query(knowledge.PreviewUndo, undoing.preview_undo)
    service.on_command(knowledge.AddAnswer, add_answer)
    service.on_command(knowledge.LiftNotice, commands.lift_notice)
    service.every(settings.lapse_check_seconds, scheduling.start_and_lapse_claims)
    service.on_query(knowledge.GetCurrentFacts, queries.get_current)
    service.on_query(knowledge.ListFacts, queries.list_facts)
    service.on_query(knowledge.GetFactHistory, queries.get_history)
    service.on_query(knowledge.GetPromptContext, queries.get_prompt_context)
    service.on_query(knowledge.GetLearningFigures, partial(queries.get_figures, settings.timezone))

    service.on_command(imports.StageFileChunk, spreadsheets.stage_chunk)
    service.on_command(imports.StartFactImport, spreadsheets.start_import)
    service.on_query(imports.GetFactImport, spreadsheets.get_import)
    service.on_query(imports.ExportFacts, spreadsheets.export_facts)
    service.every(300, spreadsheets.forget_old_imports)
    service.alongside(partial(running_imports, import_document))
    wire_documents(service)

    service.on_event(AnswerAnalysed, answers.learn, give_up=answers.give_up)
    service.on_query(knowledge.ListReviews, reviews.list_reviews)
    service.on_query(knowledge.GetReview, reviews.get_review)
    service.on_command(knowledge.DecideReview, partial(reviews.decide_review, settings.timezone))
    service.on_event(upkeep.StaleFactUsed, keeping.ask_about_stale_fact)
    service.on_event(upkeep.FactDisputed, keeping.hear_dispute)
    service.on_event(upkeep.FactMisapplied, keeping.count_misapplied)
    service.on_command(upkeep.ConfirmFact, keeping.confirm_fact)
    notice_age = timedelta(days=settings.notice_check_days)
    service.every(settings.lapse_check_seconds, partial(keeping.ask_about_old_notices, notice_age))

    wire_lexicon(service)
    service.on_erasure(erase_traces)
    service.after_erasure(memory.clear)
    retention = timedelta(days=settings.conversation_retention_days)
    service.every(3600, partial(forget_old_questions, retention))
    return service


@asynccontextmanager
async def _with_names_loaded(directory: Directory, store: Store) -> AsyncIterator[None]:
    async with store.reading() as work:
        await directory.catch_up(work.db)
    yield


async def serve() -> None:
    settings = KnowledgeSettings()
    configure_logs(NAME, settings.log_level)
    await build(settings).run()
