"""`make urgency`: trains the classifier of urgent messages. Every example is model-written."""

import json
from pathlib import Path

from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from lastro_dialogue_engine.hospital import urgency

HERE = Path(__file__).parent
# Doctors' everyday messages. The few that are urgent are known by being in urgent.txt too.
EVERYDAY = sorted((HERE.parents[2] / "libs/hospital/training/examples").glob("*.txt"))
WEIGHTS = Path(urgency.__file__).with_name(urgency.WEIGHTS_FILE)
SMALLEST_WEIGHT = 0.15


def stories(*files: Path) -> set[str]:
    lines = (line for file in files for line in file.read_text("utf-8").splitlines())
    return set(filter(None, map(urgency.story_of, lines)))


def train() -> None:
    urgent, near_misses = stories(HERE / "urgent.txt"), stories(HERE / "not_urgent.txt")
    everyday = {it for it in stories(*EVERYDAY) if not urgency.says_so_outright(it)}
    weight = dict.fromkeys(everyday, 1) | dict.fromkeys(near_misses, 4) | dict.fromkeys(urgent, 8)
    examples = sorted(weight)
    vectorizer = DictVectorizer()
    model = LogisticRegression(C=5, max_iter=500).fit(
        vectorizer.fit_transform(map(urgency.features, examples)),
        [story in urgent for story in examples],
        sample_weight=[weight[story] for story in examples],
    )
    learned = zip(vectorizer.feature_names_, model.coef_[0], strict=True)
    weights = {name: round(value, 2) for name, value in learned if abs(value) >= SMALLEST_WEIGHT}
    saved = {"bias": round(model.intercept_[0], 2), "weights": weights}
    WEIGHTS.write_text(json.dumps(saved, ensure_ascii=False, separators=(",", ":")) + "\n", "utf-8")


if __name__ == "__main__":
    train()
