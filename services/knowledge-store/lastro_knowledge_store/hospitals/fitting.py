"""The longest run of a text's words that some name on record contains."""

from collections.abc import Sequence, Set
from dataclasses import dataclass

from lastro_knowledge_store.hospitals.index import Name, NameIndex
from lastro_knowledge_store.hospitals.vocabulary import KINDS, PLAIN, Word


@dataclass(frozen=True)
class Fit:
    words: Sequence[Word]
    keys: tuple[str, ...]
    """The words as the names spell them."""
    names: Set[Name]
    """Every name that has all these words."""
    whole: Set[Name]
    """Those that have no others."""
    has_typo: bool


def longest_fit(index: NameIndex, words: Sequence[Word]) -> Fit | None:
    """Fit from the first word on, giving back trailing words that only fitted by chance."""
    fits: list[Fit] = []
    for word in words:
        fit = _extend(index, fits[-1] if fits else None, word)
        if fit is None:
            break
        fits.append(fit)
    while len(fits) > 1 and not fits[-1].whole and _is_loose(fits[-1].words[-1]):
        fits.pop()
    return fits[-1] if fits else None


def _is_loose(word: Word) -> bool:
    return word.after_pause or word.in_phrase or (word.key in PLAIN and not word.capitalised)


def _extend(index: NameIndex, fit: Fit | None, word: Word) -> Fit | None:
    if word.key in KINDS:
        return None
    so_far = fit.keys if fit else ()

    def having(key: str) -> Set[Name]:
        names = fit.names & index.with_word(key) if fit else index.with_word(key)
        return (
            {n for n in names if n.keys.count(key) > so_far.count(key)} if key in so_far else names
        )

    readings = {word.key: names} if (names := having(word.key)) else {}
    if not readings:
        readings = {key: names for key in index.meant_by(word.key) if (names := having(key))}
    if not readings:
        return None
    (key, names), *others = readings.items()
    keys = (*so_far, key)
    whole = index.with_keys(keys)
    if others:
        # A typo that could be either of two words picks neither.
        names, whole = set(names).union(*(more for _, more in others)), frozenset()
    has_typo = key != word.key or bool(fit and fit.has_typo)
    return Fit([*(fit.words if fit else ()), word], keys, names, whole, has_typo)
