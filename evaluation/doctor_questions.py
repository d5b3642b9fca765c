"""How well doctors' messages are read: recall and precision over (message, attribute) pairs."""

from pathlib import Path

from evaluation.figures import Figure, read_cases
from lastro_claude.client import Claude
from lastro_hospital.messages import read_message
from lastro_hospital.topics import AMENITIES


async def evaluate(cases: Path, _claude: Claude | None) -> list[Figure]:
    hits = 0
    missed: list[str] = []
    invented: list[str] = []
    for case in read_cases(cases):
        text, expected = case["text"], set(case["attributes"])
        found = {it.topic for it in read_message(text).questions if it.topic in AMENITIES}
        hits += len(found & expected)
        missed += (f"missed {name}: {text}" for name in sorted(expected - found))
        invented += (f"not {name}: {text}" for name in sorted(found - expected))
    return [
        Figure("recall", hits, hits + len(missed), at_least=0.90, misses=tuple(missed)),
        Figure("precision", hits, hits + len(invented), at_least=0.98, misses=tuple(invented)),
    ]
