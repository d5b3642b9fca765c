"""Running a stored query."""

import time
from dataclasses import dataclass

from lastro_bus.work import Work
from lastro_contracts.problems import Conflict, Rejected
from lastro_contracts.queries import Executed, ExecuteQuery, Grid
from lastro_query_interpreter.execution import audit, emptiness
from lastro_query_interpreter.execution.cells import MAX_CELL_CHARS, Sheet, is_masked
from lastro_query_interpreter.execution.database import UserDatabase
from lastro_query_interpreter.language.interpreter import Interpreter
from lastro_query_interpreter.language.results import Refused
from lastro_query_interpreter.plan import Plan
from lastro_query_interpreter.queries import repository
from lastro_query_interpreter.sql import Statement, render, render_probes, row_limit
from lastro_query_interpreter.terms.vocabulary import Vocabulary
from lastro_query_interpreter.wording import say


@dataclass(frozen=True)
class Executing:
    vocabulary: Vocabulary
    database: UserDatabase

    async def execute(self, work: Work, request: ExecuteQuery) -> Executed:
        caller = request.meta.caller
        plan = _still_valid(
            await repository.plan_of(work.db, request.query_id, caller), self._interpreter
        )
        limit = row_limit(plan, request.rows.limit)
        # One row more than is returned tells whether the result is partial.
        statement = render(plan, self._interpreter.catalog, limit + 1)
        started = time.monotonic()
        try:
            executed = Executed(grid=await self._run(plan, statement, limit))
        except Rejected as rejection:
            executed = Executed(refusal=rejection.problem)
        seconds = time.monotonic() - started
        await audit.record(
            work.db, request.query_id, caller.client, statement.sql, executed, seconds
        )
        return executed

    @property
    def _interpreter(self) -> Interpreter:
        """A plan holds no learned term, only its meaning, so any edition will do."""
        return self.vocabulary.last_seen().interpreter

    async def _run(self, plan: Plan, statement: Statement, limit: int) -> Grid:
        sheet = Sheet(statement.outputs, limit, self.database.zone)
        await self.database.fill(sheet, statement)
        return Grid(
            columns=[output.name for output in statement.outputs],
            masked_columns=[output.name for output in statement.outputs if is_masked(output)],
            cells=sheet.rows,
            row_count=len(sheet.rows),
            is_partial=sheet.has_more and len(sheet.rows) != plan.limit,
            notice=_shortfall(sheet) if sheet.rows or sheet.has_more else await self._blame(plan),
        )

    async def _blame(self, plan: Plan) -> str:
        probes = render_probes(plan.table, emptiness.probes_for(plan), self._interpreter.catalog)
        try:
            has_rows = await self.database.probe(probes)
        except Rejected:  # the result stands, even when explaining it takes too long
            return say("empty")
        return emptiness.blame(plan, has_rows, self._interpreter)


def _still_valid(plan: Plan, interpreter: Interpreter) -> Plan:
    checked = interpreter.check(plan)
    if isinstance(checked, Refused):
        message = say("catalog_changed", cause=checked.message)
        raise Conflict(message, code="CATALOG_CHANGED", suggestions=[say("ask_again")])
    return checked


def _shortfall(sheet: Sheet) -> str | None:
    notices = [say("too_large")] if sheet.has_more and len(sheet.rows) < sheet.limit else []
    if sheet.has_cut_cells:
        notices.append(say("cells_cut", length=MAX_CELL_CHARS))
    return " ".join(notices) or None
