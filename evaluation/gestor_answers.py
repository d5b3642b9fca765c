"""How much of what gestores state about amenities is learned, and how much of that is right."""

from pathlib import Path
from typing import Any

from evaluation.answers import analysed
from evaluation.figures import Figure, read_cases
from lastro_claude.client import Claude
from lastro_contracts.answers import Statement
from lastro_contracts.questions import Question
from lastro_hospital.messages import read_message
from lastro_portuguese.text import fold


async def evaluate(cases: Path, claude: Claude | None) -> list[Figure]:
    """Statements that are held for review count as not learned."""
    rows = read_cases(cases)
    stated = learned = fallbacks = 0
    missed: list[str] = []
    wrong: list[str] = []
    for row in rows:
        question = _first_question(row["question"])
        analysis = await analysed(question.text, row["answer"], claude)
        fallbacks += analysis.reader != "claude"
        stored = [
            each.model_copy(update={"attribute": each.attribute or question.topic})
            for each in ([] if analysis.concerns else analysis.statements)
        ]
        facts, case = row["facts"], f"{row['question']} | {row['answer']}"
        if facts:
            # The answer to "como é a estrutura?" is kept whole too, as no amenity's fact.
            stored = [each for each in stored if each.attribute]
        why = ", ".join([analysis.kind, *(analysis.concerns or ())])
        stated += len(facts)
        learned += len(stored)
        missed += [f"{case} ({why}) → {f}" for f in facts if not any(_is(s, f) for s in stored)]
        wrong += [f"{case} → {_shown(s)}" for s in stored if not any(_is(s, f) for f in facts)]
    figures = [
        Figure("answers: facts learned", stated - len(missed), stated, 0.85, misses=tuple(missed)),
        Figure("answers: precision", learned - len(wrong), learned, 0.97, misses=tuple(wrong)),
    ]
    if claude:
        figures.append(Figure("answers: read without Claude", fallbacks, len(rows)))
    return figures


def _first_question(message: str) -> Question:
    """The help request that a message would open: the first, if it would open several."""
    return next(iter(read_message(message).questions), Question(text=message))


def _is(statement: Statement, fact: dict[str, Any]) -> bool:
    shown = fold(f"{statement.question or ''} {statement.value}")
    return bool(
        statement.attribute == fact["attribute"]
        and (statement.available is False) == fact["negative"]
        and all(part in shown for part in fact["must_contain"])
    )


def _shown(statement: Statement) -> str:
    return f"{statement.attribute}={statement.value!r} available={statement.available}"
