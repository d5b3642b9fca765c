"""The catalog and the learned terms, as this replica last saw them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from zoneinfo import ZoneInfo

from lastro_contracts.problems import Conflict
from lastro_database.pool import Connection
from lastro_query_interpreter.catalog.watching import CatalogFile
from lastro_query_interpreter.language.interpreter import Interpreter
from lastro_query_interpreter.language.results import LearnedTerm
from lastro_query_interpreter.plan import Plan
from lastro_query_interpreter.terms import repository
from lastro_query_interpreter.wording import say

_TERMS_UNREAD = -1


@dataclass(frozen=True)
class Edition:
    version: int
    terms: Sequence[LearnedTerm]
    interpreter: Interpreter


class Vocabulary:
    def __init__(self, file: CatalogFile | None, zone: ZoneInfo) -> None:
        self._file = file
        self.zone = zone
        self._edition = Edition(0, (), Interpreter(file.latest())) if file else None

    @property
    def has_catalog(self) -> bool:
        return self._edition is not None

    def today(self) -> date:
        return self.day_of(datetime.now(self.zone))

    def day_of(self, moment: datetime) -> date:
        return moment.astimezone(self.zone).date()

    def last_seen(self) -> Edition:
        if self._file is None or self._edition is None:
            raise Conflict(
                say("no_catalog"), code="CATALOG_NOT_CONFIGURED", suggestions=[say("set_catalog")]
            )
        if (catalog := self._file.latest()) is not self._edition.interpreter.catalog:
            self._edition = Edition(_TERMS_UNREAD, (), Interpreter(catalog))
        return self._edition

    async def current(self, db: Connection) -> Edition:
        edition = self.last_seen()
        # The version is read first, so the terms are never older than it says.
        if (version := await repository.version(db)) != edition.version:
            learned = await repository.live(db)
            before = self.last_seen().interpreter  # the file may have changed meanwhile
            terms = _still_valid(learned, before)
            interpreter = Interpreter(before.catalog, terms)
            edition = self._edition = Edition(version, terms, interpreter)
        return edition


def _still_valid(terms: Iterable[LearnedTerm], interpreter: Interpreter) -> list[LearnedTerm]:
    """A term may outlive the table or column that it was defined on."""
    return [
        term
        for term in terms
        if isinstance(interpreter.check(Plan(table=term.table, where=term.where)), Plan)
    ]
