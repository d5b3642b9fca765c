"""Which known word a mistyped one stands for."""

from collections.abc import Collection

from rapidfuzz import process
from rapidfuzz.distance import OSA


def allowed_edits(word: str) -> int:
    """Short words get none: one letter is all that tells "copa" from "capa"."""
    return 0 if len(word) < 5 else 1 if len(word) < 9 else 2


def nearest(word: str, vocabulary: Collection[str]) -> list[str]:
    """The known words closest to a folded word, within `allowed_edits`; several on a tie.

    >>> nearest("estacionamneto", ["estacionamento", "refeicao"])
    ['estacionamento']
    """
    found = process.extract(
        word, vocabulary, scorer=OSA.distance, score_cutoff=allowed_edits(word), limit=None
    )
    return sorted(match for match, edits, _ in found if edits == found[0][1])
