"""How much of what gestores state is learned, and how much of what is learned is right."""

from datetime import datetime
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from evaluation.figures import Figure, read_cases
from lastro_claude.client import Claude
from lastro_contracts.answers import MIN_CONFIDENCE, Statement
from lastro_dialogue_engine.hospital.understanding.reader import QuestionReader
from lastro_extractor.exchange import Exchange
from lastro_extractor.readers import read
from lastro_hospital.attributes import BUILTIN_ATTRIBUTES
from lastro_portuguese.text import fold

_SAID_AT = datetime(2026, 3, 10, 14, tzinfo=ZoneInfo("America/Sao_Paulo"))


async def evaluate(cases: Path, claude: Claude | None) -> list[Figure]:
    """Statements that are held for review count as not learned."""
    questions = QuestionReader(BUILTIN_ATTRIBUTES)
    rows = read_cases(cases)
    stated = learned = fallbacks = 0
    missed: list[str] = []
    wrong: list[str] = []
    for row in rows:
        analysis = await read(_exchange(row, questions), claude)
        fallbacks += analysis.reader != "claude"
        stored = [each for each in analysis.statements if each.confidence >= MIN_CONFIDENCE]
        facts, case = row["facts"], f"{row['question']} | {row['answer']}"
        stated += len(facts)
        learned += len(stored)
        missed += [f"{case} → {f}" for f in facts if not any(_is(s, f) for s in stored)]
        wrong += [f"{case} → {_shown(s)}" for s in stored if not any(_is(s, f) for f in facts)]
    figures = [
        Figure("answers: facts learned", stated - len(missed), stated, 0.85, misses=tuple(missed)),
        Figure("answers: precision", learned - len(wrong), learned, 0.97, misses=tuple(wrong)),
    ]
    if claude:
        figures.append(Figure("answers: fell back to the local reader", fallbacks, len(rows)))
    return figures


def _exchange(row: dict[str, Any], questions: QuestionReader) -> Exchange:
    """The help request that the question would open: the first, if it would open several."""
    asks = questions.read(row["question"]).asks
    ask = next(iter(asks), None)
    return Exchange(
        question=asks[0].text if len(asks) > 1 else row["question"],
        answer=row["answer"],
        said_at=_SAID_AT,
        attributes=BUILTIN_ATTRIBUTES,
        attribute=ask.attribute if ask else None,
        topic=ask.topic if ask else None,
    )


def _is(statement: Statement, fact: dict[str, Any]) -> bool:
    return bool(
        statement.attribute == fact["attribute"]
        and (statement.available is False) == fact["negative"]
        and all(part in fold(statement.value) for part in fact["must_contain"])
    )


def _shown(statement: Statement) -> str:
    return f"{statement.attribute}={statement.value!r} available={statement.available}"
