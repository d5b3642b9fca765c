"""Claude's reading of an answer. It proposes; `grounding` checks; the local guards still apply."""

from dataclasses import replace
from importlib.resources import files
from typing import Literal

from pydantic import BaseModel, Field

from lastro_claude.client import Claude, ClaudeFailed
from lastro_claude.prompts import FENCE_RULE, fence
from lastro_contracts.answers import MIN_CONFIDENCE, Analysis, AnswerKind, Statement
from lastro_extractor.exchange import Exchange
from lastro_extractor.grounding import check, is_disputed
from lastro_extractor.local.clauses import Clause, Stance
from lastro_extractor.local.confidence import DOUBTFUL
from lastro_extractor.local.dates import dated
from lastro_extractor.local.findings import findings
from lastro_extractor.local.phrase import credentials
from lastro_extractor.local.reader import parse, read_locally
from lastro_extractor.local.relay import retold
from lastro_portuguese.text import words

_SYSTEM = files(__package__).joinpath("claude_prompt.txt").read_text("utf-8") + FENCE_RULE


class FactForm(BaseModel):
    attribute: str
    quote: str
    value: str
    availability: Literal["yes", "no", "unstated"]
    confidence: float = Field(ge=0, le=1)


class AnswerForm(BaseModel):
    kind: Literal[
        "factual", "opinion", "guess", "deferral", "chatter", "one_off", "personal", "other"
    ]
    facts: list[FactForm]
    team_only: list[str]


async def read_with_claude(exchange: Exchange, claude: Claude) -> Analysis:
    """Raises `ClaudeFailed` if the call fails, or if what it returns does not pass the checks."""
    question, clauses = parse(exchange)
    # What the local guard withholds is never sent, so it cannot come back.
    shown = [each for each in clauses if each.stance not in (Stance.TEAM, Stance.FILLER)]
    if not shown:
        return read_locally(exchange)
    asked = question.subject.name if question.subject else None
    seen = replace(exchange, question=question.core.text, answer=retold(shown), attribute=asked)
    lone = [each.body.text for each in shown if set(each.plain) == {"x"}]
    form = await _ask(claude, seen, lone)

    shown = _without(shown, form.team_only)
    seen = replace(seen, answer=retold(shown))
    local = [each.statement for each in findings(clauses, question, exchange.said_at)]
    statements = [_statement(fact, seen, shown, local) for fact in form.facts]
    if len({each.attribute for each in statements}) < len(statements):
        raise ClaudeFailed("repeated_attribute")
    learned = [
        f.quote
        for f, s in zip(form.facts, statements, strict=True)
        if s.confidence >= MIN_CONFIDENCE
    ]
    is_personal = any(each.stance is Stance.PERSONAL for each in shown)
    kind = AnswerKind.PERSONAL if is_personal else AnswerKind(form.kind)
    relayed = [] if kind is AnswerKind.CHATTER else [c for c in shown if not c.to_colleague]
    return Analysis(
        kind=kind,
        statements=statements,
        relay=retold(relayed),
        remainder=retold([c for c in relayed if not any(_overlap(c, q) for q in learned)]),
        reader="claude",
    )


async def _ask(claude: Claude, seen: Exchange, lone_passwords: list[str]) -> AnswerForm:
    """Passwords travel as placeholders, and are put back in what returns."""
    answer, secrets = seen.answer, {}
    spans = [(0, len(answer))] if answer in lone_passwords else credentials(answer)
    for number, (start, end) in reversed(list(enumerate(spans, start=1))):
        secrets[f"SEGREDO{number}"] = answer[start:end]
        answer = f"{answer[:start]}SEGREDO{number}{answer[end:]}"
    attributes = [
        f"{each.name}: {', '.join([each.label, *each.keywords])}" for each in seen.attributes
    ]
    if seen.topic:
        attributes.append(f"{seen.topic}: what the question asks")
    parts = {
        "attributes": "\n".join(attributes),
        "hospital": seen.hospital_name or "",
        "question": f"{seen.question}?",
        "answer": answer,
    }
    prompt = "\n".join(fence(tag, text) for tag, text in parts.items())
    form = await claude.fill(AnswerForm, system=_SYSTEM, prompt=prompt)
    for placeholder, secret in secrets.items():
        form.team_only = [each.replace(placeholder, secret) for each in form.team_only]
        for fact in form.facts:
            fact.value = fact.value.replace(placeholder, secret)
            fact.quote = fact.quote.replace(placeholder, secret)
    return form


def _overlap(clause: Clause, quote: str) -> bool:
    said, quoted = (f" {' '.join(words(text))} " for text in (clause.body.text, quote))
    return said in quoted or quoted in said


def _without(clauses: list[Clause], remarks: list[str]) -> list[Clause]:
    if not all(any(_overlap(clause, each) for clause in clauses) for each in remarks):
        raise ClaudeFailed("ungrounded_remark")
    return [clause for clause in clauses if not any(_overlap(clause, each) for each in remarks)]


def _statement(
    fact: FactForm, seen: Exchange, shown: list[Clause], local: list[Statement]
) -> Statement:
    yes_no = next((each.yes_no for each in seen.attributes if each.name == fact.attribute), True)
    second_opinion = next((each for each in local if each.attribute == fact.attribute), None)
    # Claude gives no availability for a person, though there may be nobody to relieve.
    unstated = second_opinion.available if second_opinion else None
    proposed = Statement(
        attribute=fact.attribute,
        value=fact.value.strip(),
        available={"yes": True, "no": False}.get(fact.availability) if yes_no else unstated,
        confidence=fact.confidence,
    )
    check(proposed, fact.quote, seen, second_opinion)
    value, valid_until = dated(proposed.value, seen.said_at)
    quoted = [each for each in shown if _overlap(each, fact.quote)]
    ceiling = DOUBTFUL if is_disputed(proposed, quoted, second_opinion) else 1
    confidence = min(fact.confidence, ceiling)
    return proposed.model_copy(
        update={"value": value, "valid_until": valid_until, "confidence": confidence}
    )
