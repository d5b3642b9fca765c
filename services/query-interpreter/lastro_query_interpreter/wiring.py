"""Connects the query-interpreter's use cases to the bus."""

from datetime import timedelta
from functools import partial
from pathlib import Path

from lastro_bus.service import Service
from lastro_bus.work import Work
from lastro_claude.client import Claude
from lastro_claude.settings import ClaudeSettings
from lastro_contracts import queries as api
from lastro_contracts.answers import AnswerAnalysed
from lastro_contracts.problems import Invalid
from lastro_query_interpreter.catalog.loading import CatalogError
from lastro_query_interpreter.catalog.watching import CatalogFile
from lastro_query_interpreter.execution import audit, exports
from lastro_query_interpreter.execution.database import CONNECTIONS, UserDatabase
from lastro_query_interpreter.execution.service import Executing
from lastro_query_interpreter.queries import service as queries
from lastro_query_interpreter.settings import QuerySettings
from lastro_query_interpreter.sources import list_sources
from lastro_query_interpreter.terms import service as terms
from lastro_query_interpreter.terms.vocabulary import Vocabulary


def build(settings: QuerySettings) -> Service:
    service = Service("query-interpreter", package=__package__, schema="query", settings=settings)
    file = _catalog_at(settings.catalog)
    vocabulary = Vocabulary(file, settings.timezone)
    if file:
        service.on_warnings(partial(_catalog_warnings, file))

    interpreting = queries.Interpreting(vocabulary, Claude.from_settings(ClaudeSettings()))
    service.on_command(api.InterpretPrompt, interpreting.interpret, deferred=True)
    service.on_query(api.RecognisePrompt, interpreting.recognise)
    service.on_query(api.GetQuery, queries.get_query)
    service.on_command(api.ShareQuery, queries.share_query, deferred=True)
    service.on_query(api.ListSources, partial(list_sources, vocabulary))
    retention = timedelta(days=settings.plan_retention_days)
    service.every(3_600, partial(queries.forget_old_queries, retention))
    service.on_erasure(queries.erase_queries)

    url = settings.query_database_url.get_secret_value() if settings.query_database_url else None
    database = UserDatabase(url, settings.query_timeout, settings.timezone)
    service.alongside(database.opened)
    execute = Executing(vocabulary, database).execute
    service.on_command(api.ExecuteQuery, execute, deferred=True, workers=CONNECTIONS)
    service.on_command(api.TakeBatch, exports.take_batch, deferred=True)
    service.every(60, exports.forget_abandoned_batches)
    service.on_query(api.ListExecutions, audit.list_executions)
    service.every(3_600, partial(audit.forget_old_executions, retention))

    service.on_event(AnswerAnalysed, partial(terms.learn, vocabulary), give_up=terms.give_up)
    service.on_query(api.ListTerms, terms.list_terms)
    service.on_command(api.UndoTerm, terms.undo_term)
    return service


async def serve() -> None:
    await build(QuerySettings()).run()


async def _catalog_warnings(file: CatalogFile, _work: Work) -> list[str]:
    return file.warnings()


def _catalog_at(path: Path | None) -> CatalogFile | None:
    try:
        return CatalogFile(path) if path else None
    except CatalogError as error:
        raise Invalid(f"LASTRO_CATALOG is not a valid catalog:\n{error}") from error
