"""Which headword a typed phrase stands for."""

from collections.abc import Iterable, Sequence
from enum import IntEnum, auto
from typing import NamedTuple

from rapidfuzz.distance import OSA

from lastro_knowledge_store.lexicon.identity import is_curated
from lastro_knowledge_store.lexicon.records import Headword, Inflection
from lastro_knowledge_store.lexicon.spelling import PLURAL_HEADWORDS, may_be, singulars
from lastro_portuguese.text import fold

_MAX_NEAR_MISSES = 3
_SHORTEST_FOR_PUBLIC_WORDS = 5


class Fit(IntEnum):
    """Best first."""

    EXACT = auto()
    UNACCENTED = auto()
    PLURAL = auto()
    INFLECTED = auto()
    VERB_FORM = auto()


class Match(NamedTuple):
    term: str
    fit: Fit
    alternatives: list[str]


def lemmas_of(typed: str, inflections: Iterable[Inflection]) -> list[Inflection]:
    return [entry for entry in inflections if any(may_be(typed, form) for form in entry.forms)]


def match(
    typed: str, headwords: Sequence[Headword], lemmas: Sequence[Inflection] = ()
) -> Match | None:
    """`typed` is spelled; `lemmas` are those that it is known to be a form of."""
    nouns = {entry.lemma for entry in lemmas if not entry.is_verb}
    verbs = {entry.lemma for entry in lemmas if entry.is_verb}
    by_rule = singulars(typed)
    known = _commonest_first(headwords)
    plural_of = [h for h in known if any(may_be(one, h.spelled) for one in by_rule)]
    plural_of.sort(
        key=lambda h: (not is_curated(h.priority), h.spelled not in nouns, h.spelled not in by_rule)
    )
    itself = [h for h in known if may_be(typed, h.spelled) and not _is_mere_plural(h, plural_of)]
    fits = {
        Fit.EXACT: [h for h in itself if h.spelled == typed],
        Fit.UNACCENTED: itself,
        Fit.PLURAL: plural_of,
        Fit.INFLECTED: [h for h in known if h.spelled in nouns],
        Fit.VERB_FORM: [h for h in known if h.spelled in verbs],
    }
    for fit, found in fits.items():
        if found:
            best, *others = found
            return Match(best.term, fit, [h.term for h in others if fit is Fit.UNACCENTED])
    return None


def _commonest_first(headwords: Iterable[Headword]) -> list[Headword]:
    """One for each spelling. No source gives frequencies, but common words have more senses."""
    merged: dict[str, Headword] = {}
    for headword in sorted(headwords, key=lambda h: (h.priority, -h.senses, h.term)):
        first = merged.get(headword.spelled)
        merged[headword.spelled] = (
            first._replace(senses=first.senses + headword.senses) if first else headword
        )
    return sorted(
        merged.values(), key=lambda h: (h.priority if is_curated(h.priority) else 2, -h.senses)
    )


def _is_mere_plural(headword: Headword, plural_of: Sequence[Headword]) -> bool:
    """Public dictionaries list "águas" and "aves" too, for a use that few people mean."""
    if is_curated(headword.priority) or headword.spelled in PLURAL_HEADWORDS:
        return False
    is_slight = headword.senses == 1 and headword.spelled.endswith(("as", "os"))
    return any(
        one == singular.spelled
        and (is_slight or is_curated(singular.priority) or singular.senses > 2 * headword.senses)
        for singular in plural_of
        for one in singulars(headword.spelled)
    )


def allowed_edits(key: str) -> int:
    """Bolder with short words than a correction would be, since a near miss is only offered."""
    return 0 if not 3 <= len(key) <= 40 else 1 if len(key) < 9 else 2


def near_misses(keys: Sequence[str], headwords: Sequence[Headword]) -> list[str]:
    """`keys` are the typed word's, and its singulars'."""
    # In a whole dictionary, any short word is one edit away from several rare ones.
    is_short = len(keys[0]) < _SHORTEST_FOR_PUBLIC_WORDS
    scored = [
        (min(OSA.distance(key, fold(headword.spelled)) for key in keys), headword)
        for headword in _commonest_first(headwords)
        if is_curated(headword.priority) or not is_short
    ]
    close = [(edits, h) for edits, h in scored if edits <= allowed_edits(keys[0])]
    fewest = min((edits for edits, _ in close), default=0)
    return [h.term for edits, h in close if edits == fewest][:_MAX_NEAR_MISSES]
