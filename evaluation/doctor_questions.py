"""How well doctors' messages are read: recall and precision over (message, attribute) pairs."""

from pathlib import Path

from lastro_dialogue_engine.hospital.understanding.claude import reconsider
from lastro_dialogue_engine.hospital.understanding.reader import QuestionReader

from evaluation.figures import Figure, read_cases
from lastro_claude.client import Claude
from lastro_hospital.attributes import BUILTIN_ATTRIBUTES


async def _attributes(reader: QuestionReader, text: str, claude: Claude | None) -> set[str]:
    reading = reader.read(text)
    if claude and not reading.sure:
        reading = await reconsider(claude, text, reading, BUILTIN_ATTRIBUTES, "")
    return {ask.attribute for ask in reading.asks if ask.attribute}


async def evaluate(cases: Path, claude: Claude | None) -> list[Figure]:
    reader = QuestionReader(BUILTIN_ATTRIBUTES)
    hits = 0
    missed: list[str] = []
    invented: list[str] = []
    for case in read_cases(cases):
        text, expected = case["text"], set(case["attributes"])
        found = await _attributes(reader, text, claude)
        hits += len(found & expected)
        missed += (f"missed {name}: {text}" for name in sorted(expected - found))
        invented += (f"not {name}: {text}" for name in sorted(found - expected))
    return [
        Figure("recall", hits, hits + len(missed), at_least=0.90, misses=tuple(missed)),
        Figure("precision", hits, hits + len(invented), at_least=0.98, misses=tuple(invented)),
    ]
