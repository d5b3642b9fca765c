"""`make screening`: trains the classifiers of gestores' messages on the examples in `answers/`."""

import hashlib
import json
import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

from lastro_hospital import answer_classifier
from lastro_hospital.context import Context, context_of

EXAMPLES = Path(__file__).parent / "answers"
PACKAGE = Path(answer_classifier.__file__).parent
FEWEST_EXAMPLES, SMALLEST_WEIGHT = 3, 0.15
# Most real answers are plain, and shorter than the harmless halves of the pairs.
PLAIN_WEIGHT = 3

_MARKS, _DELICATE, _HARMLESS = map(re.compile, (r"[][{}]", r"\[(.*?)\]", r"\{(.*?)\}"))
_ASKS_FOR = re.compile(r"tem ([\w -]+)\?")
_ECHOES = ("Temos {}", "Há {}", "Tem {} lá", "Existe {} no bloco C", "Não temos {}")


class Example(NamedTuple):
    question: str
    text: str
    is_held: bool
    weight: int = 1


def digest() -> str:
    """Saved with the weights, so that a test can tell when they are behind the examples."""
    return hashlib.sha256(b"".join(map(Path.read_bytes, sorted(EXAMPLES.iterdir())))).hexdigest()


def delicate_examples() -> Iterator[Example]:
    """The parts of a delicate answer are examples too, which teaches where the fault is."""
    for question, text in _rows("plain.txt"):
        yield Example(question, text, False, PLAIN_WEIGHT)
    for question, marked in _rows("delicate.txt"):
        yield from _with_parts(question, marked, _HARMLESS.findall(marked))
    for question, harmless, marked in _rows("pairs.txt"):
        yield Example(question, harmless, False)
        yield from _with_parts(question, marked, _DELICATE.split(marked)[::2])


def non_answer_examples() -> Iterator[Example]:
    for question, text, *_ in (*_rows("plain.txt"), *_rows("pairs.txt")):
        yield Example(question, text, False, PLAIN_WEIGHT)
    for question, firm, other in _rows("non_answers.txt"):
        yield Example(question, firm, False, PLAIN_WEIGHT)
        yield Example(question, other, True)
    # Writers seldom think of it, but gestores often answer in the question's own words.
    things = (found for row in _rows("non_answers.txt") if (found := _ASKS_FOR.fullmatch(row[0])))
    for found, echo in zip(things, cycle(_ECHOES)):
        yield Example(found[0], echo.format(found[1]), False)


def _with_parts(question: str, marked: str, harmless: list[str]) -> Iterator[Example]:
    yield Example(question, _MARKS.sub("", marked), True)
    yield from (Example(question, part, True) for part in _DELICATE.findall(marked))
    yield from (Example(question, part, False) for part in harmless if part.strip())


def _rows(name: str) -> Iterator[list[str]]:
    lines = (EXAMPLES / name).read_text("utf-8").splitlines()
    return (line.split(" | ") for line in lines if not line.startswith("#"))


def train(
    rows: list[Example], features: Callable[[str, Context], dict[str, float]], weights_file: str
) -> None:
    from sklearn.feature_extraction import DictVectorizer
    from sklearn.linear_model import LogisticRegression

    vectorizer = DictVectorizer()
    found = [features(it.text, context_of(it.question)) for it in rows]
    seen = Counter(name for each in found for name in each)
    found = [{k: v for k, v in each.items() if seen[k] >= FEWEST_EXAMPLES} for each in found]
    model = LogisticRegression(C=10, max_iter=1000).fit(
        vectorizer.fit_transform(found),
        [it.is_held for it in rows],
        sample_weight=[it.weight for it in rows],
    )
    learned = zip(vectorizer.feature_names_, model.coef_[0], strict=True)
    weights = {name: round(value, 2) for name, value in learned if abs(value) >= SMALLEST_WEIGHT}
    saved = {"digest": digest(), "bias": round(model.intercept_[0], 2), "weights": weights}
    text = json.dumps(saved, ensure_ascii=False, separators=(",", ":"))
    (PACKAGE / weights_file).write_text(f"{text}\n", "utf-8")


if __name__ == "__main__":
    train([*delicate_examples()], answer_classifier.features, answer_classifier.DELICATE_WEIGHTS)
    train(
        [*non_answer_examples()],
        answer_classifier.features_with_fit,
        answer_classifier.NON_ANSWER_WEIGHTS,
    )
