"""`make topics`: fits the weights that rank offers, on the model-written months in this folder."""

import json
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from sklearn.linear_model import LogisticRegression

from lastro_contracts.knowledge import Fact
from lastro_hospital.matters import matter_of
from lastro_hospital.public_questions import made_public
from lastro_hospital.topics import SHIPPED
from lastro_knowledge_store.matching import ranking
from lastro_knowledge_store.matching.entries import Entry
from lastro_knowledge_store.matching.signals import signals

Row = dict[str, Any]

_HEADER = "# Written by `make topics`. The signals are those of signals.py.\n"
_NEAR_MISS = 0.3
"""An offer for a near miss costs a doctor one "não", so it counts for less than other mistakes."""


def _hospitals() -> Iterator[list[Row]]:
    for path in sorted(Path(__file__).parent.glob("*.jsonl")):
        found = defaultdict(list)
        for row in map(json.loads, path.read_text("utf-8").splitlines()):
            found[row["hospital"]].append(row)
        yield from found.values()


def _entry(row: Row) -> Entry:
    question = made_public(row["asks"][0]).text
    fact: Row = {"attribute": "outro:1", "question": question, "value": row["answer"]}
    return Entry(Fact.model_construct(**fact), SHIPPED)


def _pairs() -> Iterator[tuple[dict[str, float], bool, float]]:
    """For a question and a stored answer: their signals, whether it answers, and a weight."""
    for rows in _hospitals():
        entries = [_entry(row) for row in rows]
        for row, own in zip(rows, entries, strict=True):
            for question in row["asks"][1:]:
                asked = matter_of(question)
                yield from ((signals(question, asked, it), it is own, 1) for it in entries)
            for question in row["near"]:
                yield signals(question, matter_of(question), own), False, _NEAR_MISS


def fit() -> None:
    found, answers, weights = zip(*_pairs(), strict=True)
    model = LogisticRegression(C=0.5, max_iter=1000)
    model.fit([list(each.values()) for each in found], answers, sample_weight=weights)
    fitted = {
        "bias": round(float(model.intercept_[0]), 2),
        "weights": dict(zip(found[0], model.coef_[0].round(2).tolist(), strict=True)),
    }
    with Path(ranking.__file__).with_suffix(".yaml").open("w", encoding="utf-8") as file:
        file.write(_HEADER)
        YAML().dump(fitted, file)


if __name__ == "__main__":
    fit()
