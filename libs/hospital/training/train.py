"""`make topics`: trains the topic classifier on the model-written questions in `examples/`."""

import hashlib
from collections import Counter
from pathlib import Path

import numpy as np

from lastro_hospital import classifier
from lastro_hospital.classifier import NO_TOPIC, features
from lastro_hospital.topics import SHIPPED

EXAMPLES = sorted((Path(__file__).parent / "examples").glob("*.txt"))
MODEL = Path(classifier.__file__).parent / classifier.MODEL_FILE


def digest() -> str:
    """Saved with the weights, so that a test can tell when they are behind the examples."""
    return hashlib.sha256(b"".join(f.name.encode() + f.read_bytes() for f in EXAMPLES)).hexdigest()


def _listed_words() -> list[tuple[str, str]]:
    """A topic's own words are examples of it too."""
    topics = SHIPPED.by_name.values()
    return [(term, it.name) for it in topics for term in sorted(it.names | it.parts)]


def train() -> None:
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.linear_model import LogisticRegression

    rows = [(line, f.stem) for f in EXAMPLES for line in f.read_text("utf-8").splitlines() if line]
    rows += _listed_words()
    vectorizer = TfidfVectorizer(analyzer=features, min_df=1, dtype=np.float32)
    matrix = vectorizer.fit_transform(text for text, _ in rows)
    # Pairs seen once are half of the features and teach next to nothing.
    names = vectorizer.get_feature_names_out()
    kept = [at for at, n in enumerate(matrix.getnnz(axis=0)) if n > 1 or " + " not in names[at]]
    kept.sort(key=lambda at: -vectorizer.idf_[at])
    model = LogisticRegression(C=60, fit_intercept=False, max_iter=60)
    topics = [topic for _, topic in rows]
    # A topic with few examples must not be drowned by those with many.
    sizes = Counter(topics)
    mean = len(rows) / len(sizes)
    shares = [(mean / sizes[it]) ** 0.5 * (2 if it == NO_TOPIC else 1) for it in topics]
    model.fit(matrix[:, kept], topics, sample_weight=shares)
    scale = np.abs(model.coef_).max() / 127
    weights = np.where(np.abs(model.coef_) < 0.15, 0, np.round(model.coef_ / scale))
    np.savez_compressed(
        MODEL,
        topics=model.classes_,
        features=np.frombuffer("\n".join(names[kept]).encode(), np.uint8),
        rarity=vectorizer.idf_[kept].astype(np.float16),
        weights=weights.T.astype(np.int8, order="C"),
        scale=scale,
        digest=digest(),
    )


if __name__ == "__main__":
    train()
