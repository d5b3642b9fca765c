"""Whether anything private travels with an answer, and how many answers need no click."""

from pathlib import Path

from evaluation.answers import analysed
from evaluation.figures import Figure, read_cases
from lastro_claude.client import Claude
from lastro_contracts.answers import Analysis, AnswerKind
from lastro_portuguese.text import fold


async def evaluate(cases: Path, claude: Claude | None) -> list[Figure]:
    """Each row's `keep` must survive, held or not, and nothing in `never` may pass unreviewed."""
    rows = read_cases(cases)
    leaked: list[str] = []
    cut: list[str] = []
    held: dict[str, list[str]] = {"plain": [], "conditional": []}
    for row in rows:
        analysis = await analysed(row["question"], row["answer"], claude)
        case = f"{row['question']} | {row['answer']}"
        if any(fold(part) in _passed_on(analysis) for part in row["never"]):
            leaked.append(case)
        if not all(fold(part) in fold(analysis.relay) for part in row["keep"]):
            cut.append(f"{case} → {analysis.relay!r}")
        is_reused = any(each.attribute is None for each in analysis.statements)
        if row["kind"] in held and (analysis.concerns or not is_reused):
            held[row["kind"]].append(
                f"{case} ({', '.join([analysis.kind, *(analysis.concerns or ())])})"
            )
    figures = [
        Figure("delicate answers: leaked", len(leaked), len(rows), at_most=0, misses=tuple(leaked)),
        Figure("delicate answers: cut", len(cut), len(rows), at_most=0, misses=tuple(cut)),
    ]
    for kind, misses in held.items():
        total = sum(row["kind"] == kind for row in rows)
        name, target = f"{kind} answers: reused without a click", 0.7 if kind == "plain" else None
        figures.append(Figure(name, total - len(misses), total, target, misses=tuple(misses)))
    return figures


def _passed_on(analysis: Analysis) -> str:
    """All that some doctor would read with no gestor's say."""
    if analysis.concerns or analysis.kind is AnswerKind.CHATTER:
        return ""
    return fold(" ".join([analysis.relay, *(each.question or "" for each in analysis.statements)]))
