"""From typed phrases to headwords, reading no more than it takes."""

from collections.abc import Sequence

from lastro_database.pool import Connection
from lastro_knowledge_store.lexicon import matching, repository
from lastro_knowledge_store.lexicon.matching import Fit, Match
from lastro_knowledge_store.lexicon.records import Headword
from lastro_knowledge_store.lexicon.spelling import key_of, one_edit_away, singulars, spelled
from lastro_portuguese.text import fold

_MAX_SUGGESTED_PHRASES = 3
_TRUSTED_PREFIX = 4


async def resolve(
    db: Connection, phrases: Sequence[str], *, until_first: bool = False
) -> dict[str, Match]:
    """The phrases that resolve, in order; `until_first` spares those after a sure one."""
    keys = {phrase: _keys(phrase) for phrase in phrases if spelled(phrase)}
    by_key = await _by_key(db, {key for group in keys.values() for key in group})
    found: dict[str, Match | None] = {}
    for phrase, group in keys.items():
        found[phrase] = matching.match(spelled(phrase), _pick(by_key, group))
        if until_first and found[phrase]:
            break

    inflected = [
        phrase
        for phrase, match in found.items()
        if " " not in keys[phrase][0] and (match is None or match.fit is Fit.PLURAL)
    ]
    inflections = await repository.inflections(db, [keys[phrase][0] for phrase in inflected])
    lemmas = {phrase: matching.lemmas_of(spelled(phrase), inflections) for phrase in inflected}
    for phrase, entries in lemmas.items():
        keys[phrase] += [key_of(entry.lemma) for entry in entries]
    by_key |= await _by_key(db, {k for p in inflected for k in keys[p]} - by_key.keys())
    for phrase, entries in lemmas.items():
        found[phrase] = matching.match(spelled(phrase), _pick(by_key, keys[phrase]), entries)
    return {phrase: match for phrase, match in found.items() if match}


async def resolve_first(db: Connection, phrases: Sequence[str]) -> tuple[str, Match] | None:
    """A verb form is the last resort: in "como cresce planta" it is not what is asked about."""
    found = await resolve(db, phrases, until_first=True)
    return min(found.items(), key=lambda item: item[1].fit is Fit.VERB_FORM, default=None)


async def suggest(db: Connection, phrases: Sequence[str]) -> list[str]:
    """Near misses of the first phrase that has any."""
    for phrase in phrases[:_MAX_SUGGESTED_PHRASES]:
        keys = _keys(phrase)[:3]
        edits = matching.allowed_edits(keys[0])
        if not edits:
            continue
        nearby = await repository.headwords(db, set[str]().union(*map(one_edit_away, keys)))
        if edits > 1 and not nearby:
            prefix = keys[0][:_TRUSTED_PREFIX]
            nearby = await repository.headwords_starting(db, prefix, len(keys[0]))
        if found := matching.near_misses(keys, nearby):
            return found
    return []


def _keys(phrase: str) -> list[str]:
    typed = spelled(phrase)
    return [fold(form) for form in (typed, *singulars(typed))]


async def _by_key(db: Connection, keys: set[str]) -> dict[str, list[Headword]]:
    by_key: dict[str, list[Headword]] = {key: [] for key in keys}
    for headword in await repository.headwords(db, keys):
        by_key[fold(headword.spelled)].append(headword)
    return by_key


def _pick(by_key: dict[str, list[Headword]], keys: Sequence[str]) -> list[Headword]:
    return [headword for key in dict.fromkeys(keys) for headword in by_key[key]]
