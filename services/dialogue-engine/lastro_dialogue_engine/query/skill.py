"""Interprets a request for data, runs it, and remembers it for a follow-up."""

from uuid import UUID

from lastro_bus.work import Work
from lastro_contracts.base import Model
from lastro_contracts.conversations import Outcome, Skill
from lastro_contracts.problems import Conflict, Problem
from lastro_contracts.queries import (
    ExecuteQuery,
    Interpretation,
    InterpretPrompt,
    Prompt,
    RecognisePrompt,
    UnknownTerm,
)
from lastro_dialogue_engine.conversations.turn import Reply, Turn
from lastro_dialogue_engine.query import replies
from lastro_dialogue_engine.query.terms import ask_about


class Memory(Model):
    last_query: UUID | None = None


class QuerySkill:
    async def recognises(self, work: Work, turn: Turn) -> bool:
        """Whether the message asks for data, or refines the conversation's last query."""
        found = await work.bus.ask(RecognisePrompt(prompt=_prompt(turn)))
        is_querying = turn.conversation.last_skill is Skill.QUERY
        return found.is_data_request or (found.may_refine and is_querying)

    async def respond(self, work: Work, turn: Turn) -> Reply:
        request = InterpretPrompt(prompt=_prompt(turn), conversation_id=turn.conversation.id)
        try:
            read = await work.bus.ask(request)
            if read.refusal is None:
                return await _run(work, read.accepted())
        except Conflict as missing:  # no catalog, or no database
            return Reply(missing.problem.message, Outcome.UNKNOWN, Skill.QUERY)
        if read.unknown_terms:
            return await _escalate(work, turn, read.refusal, read.unknown_terms)
        outcome = Outcome.CLARIFY if read.refusal.code == "AMBIGUOUS_PROMPT" else Outcome.UNKNOWN
        return Reply(replies.refusal(read.refusal), outcome, Skill.QUERY)


def _prompt(turn: Turn) -> Prompt:
    memory = turn.recall(Skill.QUERY, Memory)
    return Prompt(prompt=turn.utterance.text, previous=memory.last_query)


async def _run(work: Work, interpretation: Interpretation) -> Reply:
    memory = Memory(last_query=interpretation.query.id)
    executed = await work.bus.ask(ExecuteQuery(query_id=interpretation.query.id))
    if executed.refusal:
        return Reply(executed.refusal.message, Outcome.UNKNOWN, Skill.QUERY, memory=memory)
    grid = executed.accepted()
    text, sources = replies.result(interpretation, grid), replies.sources(interpretation, grid)
    return Reply(text, Outcome.ANSWERED, Skill.QUERY, sources, memory=memory)


async def _escalate(work: Work, turn: Turn, refusal: Problem, terms: list[UnknownTerm]) -> Reply:
    waits_on = [await ask_about(work, term, turn.conversation.id) for term in terms]
    text = f"{refusal.message} {replies.WORDING['will_tell']}"
    return Reply(text, Outcome.ESCALATED, Skill.QUERY, help_request_ids=waits_on)
