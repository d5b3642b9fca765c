"""Claude's plan counts only if it is grounded in the prompt and passes the grammar's checks."""

import json
import logging
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from importlib.resources import files

from lastro_claude.client import Claude, ClaudeFailed
from lastro_claude.prompts import FENCE_RULE, fence
from lastro_query_interpreter.claude.form import RequestForm, plan_of
from lastro_query_interpreter.claude.grounding import disregarded, fault_in, is_a_guess
from lastro_query_interpreter.language.logic import about
from lastro_query_interpreter.language.results import Interpretation, Refused
from lastro_query_interpreter.plan import Plan, both, conjuncts
from lastro_query_interpreter.terms.vocabulary import Edition
from lastro_query_interpreter.wording import say

log = logging.getLogger(__name__)

CONFIDENCE = 0.6
"""Above the threshold for refusing, and below any exact match by the grammar."""

_INSTRUCTIONS = (files(__package__) / "prompt.txt").read_text(encoding="utf-8")


async def read_with_claude(
    claude: Claude,
    edition: Edition,
    prompt: str,
    previous: Plan | None,
    refused: Refused,
    today: date,
) -> Interpretation | Refused:
    """Failing that, the grammar's refusal, with Claude's reading as a question if it is a guess."""
    earlier = fence("previous_query", previous.model_dump_json()) if previous else ""
    question = f"Today is {today}.\n{earlier}\n{fence('request', prompt)}"
    try:
        form = await claude.fill(RequestForm, system=_briefing(edition), prompt=question)
    except ClaudeFailed:  # logged by the client
        return refused
    interpreter = edition.interpreter
    try:
        asked = plan_of(form, interpreter.catalog, today)
        draft = _after(previous, asked, form.replaces) if form.refines_previous else asked
    except (LookupError, ValueError):
        return _discard("not_in_catalog", refused)
    if isinstance(plan := interpreter.check(draft, today), Refused):
        return _discard("failed_checks", refused)
    if fault := fault_in(form, asked, prompt, refused, edition, today):
        return _discard(fault, refused)
    if is_a_guess(form, asked, prompt, refused, edition, today):
        offer = interpreter.offer(plan, today)
        message = f"{refused.message} {offer.message}" if refused.term else offer.message
        return replace(refused, message=message, suggestions=offer.suggestions)
    summary = interpreter.summarise(plan)
    if ignored := disregarded(form, refused):
        summary = say("disregarded", summary=summary, words=", ".join(ignored))
    return Interpretation(plan, summary, CONFIDENCE, refines=form.refines_previous)


def _after(previous: Plan | None, asked: Plan, replaced: Sequence[str]) -> Plan:
    if previous is None or previous.table != asked.table:
        raise ValueError("nothing to refine")
    kept = (part for part in conjuncts(previous.where) if not about(part) & set(replaced))
    given = {name: part for name, part in asked if part}
    return previous.model_copy(update=given | {"where": both(*kept, asked.where)})


def _briefing(edition: Edition) -> str:
    catalog = edition.interpreter.catalog.model_dump_json(exclude_defaults=True)
    terms = [
        term.model_dump(mode="json", exclude_defaults=True, include={"term", "table", "where"})
        for term in edition.terms
    ]
    learned = fence("learned_terms", json.dumps(terms, ensure_ascii=False))
    return "\n".join([_INSTRUCTIONS, FENCE_RULE, fence("catalog", catalog), learned])


def _discard(cause: str, refused: Refused) -> Refused:
    log.info("claude.plan_discarded", extra={"cause": cause})
    return refused
