"""Reading a prompt, and keeping its query."""

from dataclasses import dataclass
from datetime import timedelta

from lastro_bus.work import Work
from lastro_claude.client import Claude
from lastro_contracts import queries as api
from lastro_contracts.base import Done
from lastro_contracts.erasure import Traces
from lastro_contracts.problems import Problem
from lastro_query_interpreter.claude.reader import read_with_claude
from lastro_query_interpreter.language.interpreter import Interpreter
from lastro_query_interpreter.language.results import Interpretation, Refused
from lastro_query_interpreter.language.summary import rows_of
from lastro_query_interpreter.plan import Plan
from lastro_query_interpreter.queries import repository
from lastro_query_interpreter.queries.presenting import Reader, present, steps_of
from lastro_query_interpreter.terms import repository as terms
from lastro_query_interpreter.terms.vocabulary import Edition, Vocabulary
from lastro_query_interpreter.wording import say


@dataclass(frozen=True)
class Interpreting:
    vocabulary: Vocabulary
    claude: Claude | None

    async def interpret(self, work: Work, request: api.InterpretPrompt) -> api.Interpreted:
        """Trusts the vocabulary in memory, and lets the one insert find out if that is old."""
        edition = self.vocabulary.last_seen()
        previous = await _previous_plan(work, request)
        while not (interpreted := await self._attempt(work, request, previous, edition)):
            edition = await self.vocabulary.current(work.db)
        return interpreted

    async def recognise(self, work: Work, request: api.RecognisePrompt) -> api.Recognition:
        if not self.vocabulary.has_catalog:
            return api.Recognition(is_data_request=False)
        interpreter = (await self.vocabulary.current(work.db)).interpreter
        text = request.prompt.prompt
        if interpreter.affinity(text):
            return api.Recognition(is_data_request=True)
        previous = await _previous_plan(work, request)
        if previous is None:
            return api.Recognition(is_data_request=False)
        read = self._read(interpreter, text, previous)
        if isinstance(read, Interpretation):
            # "Tá aberto?" reads as open invoices, but is a request only in the middle of querying.
            is_plain = read.refines and interpreter.points_back(text)
            return api.Recognition(is_data_request=is_plain, may_refine=True)
        may_refine = read.term is not None and read != self._read(interpreter, text, None)
        return api.Recognition(is_data_request=False, may_refine=may_refine)

    async def _attempt(
        self, work: Work, request: api.InterpretPrompt, previous: Plan | None, edition: Edition
    ) -> api.Interpreted | None:
        """None if a term was learned or undone since this edition."""
        text, interpreter = request.prompt.prompt, edition.interpreter
        reader: Reader = "local"
        read = self._read(interpreter, text, previous)
        if isinstance(read, Refused):
            if await terms.version(work.db) != edition.version:
                return None
            read, reader = await self._ask_claude(edition, text, previous, read), "claude"
            if isinstance(read, Refused):
                return await _refuse(work, request, read, interpreter)
        refines = request.prompt.previous if read.refines else None
        shown = present(text, read, reader, interpreter, self.vocabulary.zone, refines)
        if not await repository.store(work.db, request, read.plan, shown, edition.version):
            return None
        return api.Interpreted(interpretation=shown, steps=[*steps_of(read, reader, interpreter)])

    def _read(
        self, interpreter: Interpreter, text: str, previous: Plan | None
    ) -> Interpretation | Refused:
        if previous and isinstance(
            interpreter.check(previous, self.vocabulary.today()), Refused
        ):  # the catalog changed
            previous = None
        return interpreter.interpret(text, today=self.vocabulary.today(), previous=previous)

    async def _ask_claude(
        self, edition: Edition, text: str, previous: Plan | None, refused: Refused
    ) -> Interpretation | Refused:
        if self.claude is None or not refused.unreadable:
            return refused
        today = self.vocabulary.today()
        return await read_with_claude(self.claude, edition, text, previous, refused, today)


async def get_query(work: Work, request: api.GetQuery) -> api.Interpretation:
    return await repository.interpretation_of(work.db, request.query_id, request.meta.caller)


async def share_query(work: Work, request: api.ShareQuery) -> Done:
    await repository.share(work.db, request.query_id, request.meta.caller)
    return Done()


async def forget_old_queries(retention: timedelta, work: Work) -> None:
    await repository.forget_older(work.db, retention)


async def erase_queries(work: Work, traces: Traces) -> None:
    """Audit records stay: they hold no one's words."""
    await repository.erase(work.db, traces.conversation_id)


async def _previous_plan(
    work: Work, request: api.InterpretPrompt | api.RecognisePrompt
) -> Plan | None:
    previous = request.prompt.previous
    return await repository.find_plan(work.db, previous, request.meta.caller) if previous else None


async def _refuse(
    work: Work, request: api.InterpretPrompt, refused: Refused, interpreter: Interpreter
) -> api.Interpreted:
    message, unknown_terms = refused.message, []
    if refused.term:
        # The gestor reads the term with its table, and none of the asker's other words.
        rows = rows_of(interpreter.catalog[refused.table or ""])
        unknown = api.UnknownTerm(term=refused.term, prompt=f"{rows} {refused.term}")
        unknown_terms.append(unknown)
        message = say("asked_gestor", message=message, term=refused.term)
        if request.conversation_id is None:
            await work.emit(api.TermUnknown(unknown=unknown))
    problem = Problem(
        code=refused.code,
        message=message,
        suggestions=list(refused.suggestions),
        details=refused.details,
    )
    return api.Interpreted(refusal=problem, unknown_terms=unknown_terms)
