"""Running a stored query."""

import time
from dataclasses import dataclass
from datetime import date

from lastro_bus.work import Work
from lastro_contracts.problems import Conflict, Rejected
from lastro_contracts.queries import EXPORT_SECONDS, MAX_EXPORT_ROWS, Executed, ExecuteQuery, Grid
from lastro_query_interpreter import paging
from lastro_query_interpreter.cells import is_masked
from lastro_query_interpreter.checks import privacy
from lastro_query_interpreter.execution import audit, emptiness, exports
from lastro_query_interpreter.execution.database import UserDatabase
from lastro_query_interpreter.execution.sheet import MAX_CELL_CHARS, Sheet
from lastro_query_interpreter.language.interpreter import Interpreter
from lastro_query_interpreter.language.results import Refused
from lastro_query_interpreter.plan import Plan
from lastro_query_interpreter.queries import repository
from lastro_query_interpreter.sql import Statement, render, render_probes, row_limit
from lastro_query_interpreter.terms.vocabulary import Vocabulary
from lastro_query_interpreter.wording import say

_EXPORT_BATCHES = 64


@dataclass(frozen=True)
class Executing:
    vocabulary: Vocabulary
    database: UserDatabase

    async def execute(self, work: Work, request: ExecuteQuery) -> Executed:
        stored = await repository.plan_of(work.db, request.query_id, request.meta.caller)
        # A plan holds no learned term, only its meaning, so any edition will do.
        interpreter = self.vocabulary.last_seen().interpreter
        run = _Run(
            _still_valid(stored, interpreter, self.vocabulary.today()),
            request,
            interpreter,
            self.database,
        )
        # One row more than is returned tells whether the result is partial.
        statement = run.statement(run.limit + 1)
        started = time.monotonic()
        try:
            sheet = await run.read(statement)
            grid = await run.grid_of(sheet)
            executed = Executed(grid=grid, rest=await exports.put_aside(work.db, sheet.batches[1:]))
        except Rejected as rejection:
            executed = Executed(refusal=rejection.problem)
        seconds = time.monotonic() - started
        looked_up = privacy.looked_up(run.plan, interpreter.catalog)
        await audit.record(work.db, request, statement.sql, looked_up, executed, seconds)
        return executed


@dataclass(frozen=True)
class _Run:
    plan: Plan
    request: ExecuteQuery
    interpreter: Interpreter
    database: UserDatabase

    @property
    def wanted(self) -> int | None:
        """How many of the rows that the prompt asked for lie past the offset, if it said."""
        most = self.plan.most_rows
        return None if most is None else max(0, most - (self.request.rows.offset or 0))

    @property
    def limit(self) -> int:
        asked = self.request.rows.limit
        room = (asked or MAX_EXPORT_ROWS) if self.request.is_export else row_limit(self.plan, asked)
        return room if self.wanted is None else min(room, self.wanted)

    def statement(self, limit: int) -> Statement:
        whole = render(self.plan, self.interpreter.catalog, limit, self.database.zone)
        return paging.page(whole, self.request.rows.offset)

    async def read(self, statement: Statement) -> Sheet:
        is_export = self.request.is_export
        batches = _EXPORT_BATCHES if is_export else 1
        sheet = Sheet(statement.outputs, self.limit, self.database.zone, batches)
        await self.database.fill(sheet, statement, EXPORT_SECONDS if is_export else None)
        return sheet

    async def grid_of(self, sheet: Sheet) -> Grid:
        is_empty = not (sheet.row_count or sheet.has_more or self.request.rows.offset)
        shown = self.statement(sheet.row_count if sheet.has_more else self.limit)
        return Grid(
            columns=[output.name for output in sheet.outputs],
            masked_columns=[output.name for output in sheet.outputs if is_masked(output)],
            cells=sheet.batches[0],
            row_count=sheet.row_count,
            is_partial=sheet.has_more and sheet.row_count != self.wanted,
            notice=await self._blame() if is_empty else _shortfall(sheet),
            sql=paging.standalone(shown),
        )

    async def _blame(self) -> str:
        plan = self.plan
        probes = render_probes(
            plan.table, emptiness.probes_for(plan), self.interpreter.catalog, self.database.zone
        )
        try:
            has_rows = await self.database.probe(probes)
        except Rejected:  # the result stands, even when explaining it takes too long
            return say("empty")
        return emptiness.blame(plan, has_rows, self.interpreter)


def _still_valid(plan: Plan, interpreter: Interpreter, today: date) -> Plan:
    checked = interpreter.check(plan, today)
    if isinstance(checked, Refused):
        message = say("catalog_changed", cause=checked.message)
        raise Conflict(message, code="CATALOG_CHANGED", suggestions=[say("ask_again")])
    return checked


def _shortfall(sheet: Sheet) -> str | None:
    notices = [say("too_large")] if sheet.has_more and sheet.row_count < sheet.limit else []
    if sheet.has_cut_cells:
        notices.append(say("cells_cut", length=MAX_CELL_CHARS))
    return " ".join(notices) or None
