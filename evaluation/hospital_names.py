"""Whether a question ever goes to the wrong hospital, with a third of the names not on record."""

from collections import defaultdict
from itertools import product
from pathlib import Path
from uuid import UUID, uuid4

from evaluation.figures import Figure, read_cases
from lastro_claude.client import Claude
from lastro_contracts.knowledge import Hospital
from lastro_contracts.questions import GetBriefing
from lastro_knowledge_store.hospitals.identification import identify
from lastro_knowledge_store.hospitals.index import NameIndex

_ROUNDS = 3
_QUESTIONS = ("Tem estacionamento n{}?", "N{} precisa de ACLS?", "Quanto paga o plantão d{}?")


async def evaluate(cases: Path, claude: Claude | None) -> list[Figure]:
    """A row has a `name` and its `short` forms, with their article; or a `text` that names none."""
    rows = read_cases(cases)
    named = [(Hospital(id=uuid4(), name=r["name"], aliases=[]), r) for r in rows if "name" in r]
    meant: defaultdict[str, set[UUID]] = defaultdict(set)
    for hospital, row in named:
        for short in row["short"]:
            meant[short].add(hospital.id)
    current = Hospital(id=uuid4(), name="Hospital Jequitibá", aliases=[])

    wrong: list[str] = []
    lost: list[str] = []
    asked = on_record = at_once = 0
    for left_out in range(_ROUNDS):
        index = _index([current, *(h for n, (h, _) in enumerate(named) if n % _ROUNDS != left_out)])
        for (short, right), question, lower in product(meant.items(), _QUESTIONS, (False, True)):
            text = question.format(short).lower() if lower else question.format(short)
            found = identify(index, GetBriefing(text=text, hospital_id=current.id))
            asked += 1
            if found.hospital_id and found.hospital_id not in right:
                wrong.append(f"{text} → {index.hospitals[found.hospital_id].name}")
            if not right.isdisjoint(index.hospitals):
                on_record += 1
                at_once += found.hospital_id in right
                if right.isdisjoint(found.possible[:3]):
                    lost.append(text)

    index = _index([current, *(hospital for hospital, _ in named)])
    plain = [GetBriefing(text=r["text"], hospital_id=current.id) for r in rows if "text" in r]
    mistaken = [each.text for each in plain if identify(index, each).mention != "none"]
    offered = on_record - len(lost)
    return [
        Figure("wrong hospital", len(wrong), asked, at_most=0, misses=_once(wrong)),
        Figure("on record, found at once", at_once, on_record),
        Figure("on record, found or among three offered", offered, on_record, misses=_once(lost)),
        Figure("no name, taken for one", len(mistaken), len(plain), misses=_once(mistaken)),
    ]


def _index(hospitals: list[Hospital]) -> NameIndex:
    index = NameIndex()
    for hospital in hospitals:
        index.put(hospital)
    return index


def _once(misses: list[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(misses))
