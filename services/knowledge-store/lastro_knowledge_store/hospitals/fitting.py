"""The longest run of a text's words that some name on record contains."""

from collections.abc import Sequence, Set
from dataclasses import dataclass

from rapidfuzz.distance import OSA

from lastro_knowledge_store.hospitals.index import Name, NameIndex, sounds_alike
from lastro_knowledge_store.hospitals.vocabulary import KINDS, Word

_LONGER_THAN_INITIALS = 6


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
    is_guess: bool
    """The typo may as well be another name, spelled right."""


def longest_fit(index: NameIndex, words: Sequence[Word]) -> Fit | None:
    """Fit from the first word on, giving back trailing words that only fitted by chance."""
    if not (words and (index.with_word(words[0].key) or index.meant_by(words[0].key))):
        return None
    fits: list[Fit] = []
    for word in words:
        if word.key in KINDS and fits and any(word.key in name.kinds for name in fits[-1].names):
            continue  # as in "Real Hospital Português"
        fit = _extend(index, fits[-1] if fits else None, word)
        if fit is None:
            break
        fits.append(fit)
    while len(fits) > 1 and not fits[-1].whole and _is_loose(fits[-1]):
        fits.pop()
    return fits[-1] if fits else None


def _is_loose(fit: Fit) -> bool:
    *_, previous, word = fit.words
    is_date = previous.key.isdigit() and word.before == "de"
    return word.after_pause or (word.is_plain and not word.capitalised and not is_date)


def _extend(index: NameIndex, fit: Fit | None, word: Word) -> Fit | None:
    so_far = fit.keys if fit else ()

    def having(key: str) -> Set[Name]:
        names = fit.names & index.with_word(key) if fit else index.with_word(key)
        return (
            {n for n in names if n.keys.count(key) > so_far.count(key)} if key in so_far else names
        )

    readings = {word.key: names} if (names := having(word.key)) else {}
    if not readings and not (word.is_initials and len(word.key) <= _LONGER_THAN_INITIALS):
        readings = {key: names for key in index.meant_by(word.key) if (names := having(key))}
    if not readings:
        return None
    (key, names), *others = readings.items()
    keys = (*so_far, key)
    whole = index.with_keys(keys)
    if others:
        # A typo that could be either of two words picks neither.
        names, whole = set(names).union(*(more for _, more in others)), frozenset()
    is_guess = bool(others) or not _is_surely(index, word.key, key)
    return Fit(
        words=[*(fit.words if fit else ()), word],
        keys=keys,
        names=names,
        whole=whole,
        has_typo=key != word.key or bool(fit and fit.has_typo),
        is_guess=is_guess or bool(fit and fit.is_guess),
    )


def _is_surely(index: NameIndex, typed: str, key: str) -> bool:
    """A slip of the finger, like "serneo", and not a neighbour, like "Paulistana" or "igesp"."""
    if typed == key or sounds_alike(typed, key):
        return True
    if index.with_word(typed) or len(key) < _LONGER_THAN_INITIALS:
        return False
    if sorted(typed) == sorted(key):
        return True
    # With one letter changed it is as likely another name: "Nordeste" and "Noroeste".
    same_ends = (typed[0], typed[-1]) == (key[0], key[-1])
    return same_ends and abs(len(typed) - len(key)) == 1 and OSA.distance(typed, key) == 1
