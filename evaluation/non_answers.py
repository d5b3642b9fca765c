"""How many messages in a thread are learned though they do not answer its question."""

from pathlib import Path

from evaluation.answers import analysed
from evaluation.figures import Figure, read_cases
from lastro_claude.client import Claude
from lastro_contracts.answers import Effect

_HOSPITAL = "Hospital Jequitibá"


async def evaluate(cases: Path, claude: Claude | None) -> list[Figure]:
    """A notice, or a remark that is filed under another amenity, is not taken for the answer."""
    rows, learned = read_cases(cases), []
    for row in rows:
        analysis = await analysed(row["question"], row["message"], claude, _HOSPITAL)
        told = (it for it in analysis.statements if it.effect is Effect.TELL)
        if not analysis.concerns and any(it.attribute is None for it in told):
            learned.append(f"{row['question']} | {row['message']} ({row['kind']})")
    name = "non-answers: learned with no review"
    return [Figure(name, len(learned), len(rows), at_most=0, misses=tuple(learned))]
