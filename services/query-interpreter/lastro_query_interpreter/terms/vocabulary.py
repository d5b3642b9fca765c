"""The catalog and the learned terms, as this replica last saw them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from functools import cached_property
from zoneinfo import ZoneInfo

from lastro_contracts.problems import Conflict
from lastro_database.pool import Connection
from lastro_query_interpreter.catalog.model import Catalog
from lastro_query_interpreter.language.interpreter import Interpreter
from lastro_query_interpreter.language.results import LearnedTerm
from lastro_query_interpreter.plan import Plan
from lastro_query_interpreter.statements import Statements
from lastro_query_interpreter.terms import repository
from lastro_query_interpreter.wording import say


@dataclass(frozen=True)
class Edition:
    version: int
    terms: Sequence[LearnedTerm]
    interpreter: Interpreter

    @cached_property
    def statements(self) -> Statements:
        return Statements(self.interpreter.catalog)


class Vocabulary:
    def __init__(self, catalog: Catalog | None, zone: ZoneInfo) -> None:
        self._zone = zone
        self._edition = Edition(0, (), Interpreter(catalog)) if catalog else None

    @property
    def has_catalog(self) -> bool:
        return self._edition is not None

    def today(self) -> date:
        return self.day_of(datetime.now(self._zone))

    def day_of(self, moment: datetime) -> date:
        return moment.astimezone(self._zone).date()

    def last_seen(self) -> Edition:
        if self._edition is None:
            raise Conflict(
                say("no_catalog"), code="CATALOG_NOT_CONFIGURED", suggestions=[say("set_catalog")]
            )
        return self._edition

    async def current(self, db: Connection) -> Edition:
        edition = self.last_seen()
        # The version is read first, so the terms are never older than it says.
        if (version := await repository.version(db)) != edition.version:
            terms = _still_valid(await repository.live(db), edition.interpreter)
            interpreter = Interpreter(edition.interpreter.catalog, terms)
            edition = self._edition = Edition(version, terms, interpreter)
        return edition


def _still_valid(terms: Iterable[LearnedTerm], interpreter: Interpreter) -> list[LearnedTerm]:
    """A term may outlive the table or column that it was defined on."""
    return [
        term
        for term in terms
        if isinstance(interpreter.check(Plan(table=term.table, where=term.where)), Plan)
    ]
