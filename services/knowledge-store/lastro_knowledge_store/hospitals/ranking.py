"""How well each name on record answers to the words that were said."""

import itertools
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence, Set
from enum import IntEnum
from uuid import UUID

from lastro_knowledge_store.hospitals import vocabulary as v
from lastro_knowledge_store.hospitals.fitting import Fit
from lastro_knowledge_store.hospitals.index import Name, NameIndex
from lastro_knowledge_store.hospitals.vocabulary import Word
from lastro_portuguese.text import fold

_SHORTEST_TELLING = 6
_TOO_COMMON = 300
"""A word in more names than this suggests none of them."""


class Match(IntEnum):
    GUESS = 1
    """Always confirmed: "Hospital São Paulo" for the Santa Casa de São Paulo."""
    VAGUE = 2
    """Enough only for a hospital already in the conversation: "o Regional", "o Leste"."""
    BEGINNING = 3
    """The same, for how many names begin: "o São Francisco" may be one that is not on record."""
    SHORT = 4
    """What people call it: "o Einstein", "o Sírio"."""
    WHOLE = 5
    EXACT = 6
    """The whole name, with its kind."""


def grade(fit: Fit, kinds: Set[str]) -> dict[Name, Match]:
    """Leaves out names with the words by chance, as "Cruz Azul de São Paulo" has "Santa Cruz"."""
    is_faint = fit.has_typo and not fit.whole and len("".join(fit.keys)) < _SHORTEST_TELLING
    if fit.is_guess or is_faint:
        return dict.fromkeys(fit.names, Match.GUESS)
    matches = {name: match for name in fit.names if (match := _match(name, fit.keys, kinds))}
    if not kinds:
        matches |= {name: Match.GUESS for name in matches if _disagrees(name, fit.words[0])}
    return matches


def _disagrees(name: Name, first: Word) -> bool:
    """ "No São Vicente" is a hospital, and "na São Vicente" a clinic."""
    is_masculine = bool(name.kinds & v.MASCULINE_KINDS)
    if first.before in ("no", "do", "o", "pro"):
        return bool(name.kinds) and not is_masculine
    is_male_saint = fold(first.written) in ("sao", "santo")
    return first.before in ("na", "da") and is_male_saint and name.kinds == {v.HOSPITAL}


def _match(name: Name, keys: tuple[str, ...], kinds: Set[str]) -> Match | None:
    start = _start_in(name.keys, keys)
    if start is None:
        return None
    if kinds and name.kinds and kinds.isdisjoint(name.kinds):
        return Match.GUESS if v.HOSPITAL in kinds | name.kinds else None
    if keys == name.keys:
        return Match.EXACT if kinds and kinds == name.kinds else Match.WHOLE
    if v.DESCRIPTORS.issuperset(keys):
        return Match.VAGUE
    is_head = v.DESCRIPTORS.issuperset(name.keys[:start])
    is_saint, is_qualifier = keys[0] == v.SAINT, start >= name.qualifier_at
    is_everyday = all(map(v.is_everyday, keys))
    if is_head and not (is_qualifier and (kinds or is_saint)):
        if is_everyday and len(keys) == 1:
            return Match.VAGUE
        unsaid = name.keys[start + len(keys) :]
        # "Pirajubi do Sul" and "Unidade II" have sisters, which may not be on record.
        has_sisters = any(key.isdigit() or key in v.COMPASS for key in unsaid[-1:])
        is_cut = not v.DESCRIPTORS.issuperset(unsaid) and (has_sisters or _is_shared(keys))
        said = name.keys[start : name.keys.index(keys[-1], start)]
        skips = any(key not in keys and key not in v.DESCRIPTORS for key in said)
        return Match.BEGINNING if skips or is_cut else Match.SHORT
    # "Oswaldo Cruz" and "Einstein" stand for their hospitals, unlike a São Camilo's "Pompeia".
    is_branch = v.SAINT in name.keys[:start] or not v.NETWORKS.isdisjoint(name.keys[:start])
    is_telling = len(keys) > 1 or keys[0] in v.WELL_KNOWN or name.keys[start - 1] in v.HOMONYMS
    if is_telling and not (is_saint or is_qualifier or is_everyday or is_branch):
        return Match.SHORT
    return Match.GUESS if kinds or is_saint else Match.VAGUE


def _is_shared(keys: tuple[str, ...]) -> bool:
    if keys[0] == v.SAINT:
        return len(keys) == 2 and keys[1] != "casa"
    return len(keys) <= 2 and all(v.is_everyday(key) or key in v.GIVEN_NAMES for key in keys)


def _start_in(name: tuple[str, ...], keys: tuple[str, ...]) -> int | None:
    """Where the keys begin in a name that has them in their order, each saint with its title."""
    for start in range(len(name)):
        if name[start : start + len(keys)] == keys:
            return start
    rest = iter(name)
    if not all(key in rest for key in keys):
        return None
    pairs = set(itertools.pairwise(name))
    said = itertools.pairwise(keys)
    return name.index(keys[0]) if all(p in pairs for p in said if p[0] == v.SAINT) else None


def by_hospital(matches: Mapping[Name, Match]) -> dict[UUID, Match]:
    """Each hospital's best match. The better come first, and then those with less left unsaid."""
    best: dict[UUID, Match] = {}
    for name in sorted(matches, key=lambda name: (-matches[name], len(name.keys), name.spelling)):
        best.setdefault(name.hospital_id, matches[name])
    return best


def resembling(index: NameIndex, keys: Sequence[str]) -> list[UUID]:
    """For a name that is not on record: those that share its rarer words, the closest first."""
    scores: Counter[Name] = Counter()
    for key in set(keys):
        names = index.with_word(key) or index.with_initials(key)
        if 0 < len(names) <= _TOO_COMMON:
            scores.update(dict.fromkeys(names, 1 + _TOO_COMMON // len(names)))
    close = [name for name in scores if _shares_enough(name, keys)]
    close.sort(key=lambda name: (-scores[name], len(name.keys), name.spelling))
    return list(dict.fromkeys(name.hospital_id for name in close))


def _shares_enough(name: Name, keys: Iterable[str]) -> bool:
    shared = [key for key in keys if key in name.keys or key in name.initials]
    return len(shared) > 1 or len(name.keys) == 1 or not v.is_everyday(shared[0])
