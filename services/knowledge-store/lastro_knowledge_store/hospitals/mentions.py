"""Finds the places in a text that name a hospital, whether or not it is on record."""

import re
from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass
from itertools import takewhile

from lastro_knowledge_store.hospitals import vocabulary as v
from lastro_knowledge_store.hospitals.fitting import Fit, longest_fit
from lastro_knowledge_store.hospitals.index import Name, NameIndex
from lastro_knowledge_store.hospitals.vocabulary import Word

_QUANTITY = re.compile(r"\d{1,2}(?:h\w*|[oa]|x)")
_VERB_OR_ADVERB = re.compile(r"\w{2,}(?:mente|ndo|aram|ava|ou|am)")
_LONGEST_NAME = 12


@dataclass(frozen=True)
class Mention:
    words: Sequence[Word]
    names: Set[Name]
    """The names that fit; or, if it is not on record, those that come close."""
    on_record: bool = True


@dataclass(frozen=True)
class _Spot:
    """A place where a name may begin."""

    kinds: Sequence[Word]
    """The words such as "Hospital" that announce it."""
    rest: Sequence[Word]
    expects_name: bool
    opens_anew: bool
    """The text opens with "e no", and this comes next."""

    @property
    def before(self) -> str:
        return (self.kinds or self.rest)[0].before


def find_mentions(index: NameIndex, words: list[Word], expects_name: bool) -> Iterator[Mention]:
    at = 0
    while at < len(words):
        ahead = words[at : at + _LONGEST_NAME]
        kinds = list(takewhile(lambda word: word.key in v.KINDS, ahead))
        rest = ahead[len(kinds) :]
        mention = None
        if rest and not (kinds and rest[0].after_pause):
            opens_anew = at == 1 and (words[0].before, words[0].key) == ("e", "no")
            mention = _mention_at(index, _Spot(kinds, rest, expects_name, opens_anew))
        if mention:
            yield mention
        at += len(mention.words) if mention else 1


def _mention_at(index: NameIndex, spot: _Spot) -> Mention | None:
    first = spot.rest[0]
    fit = longest_fit(index, spot.rest)
    if fit and _is_meant(fit, spot):
        if unmatched := _continuation(fit, spot):
            return Mention([*spot.kinds, *fit.words, *unmatched], fit.names, on_record=False)
        return _narrowed(fit, spot)
    if (names := index.with_initials(first.key)) and _may_be_initials(first, spot):
        return Mention([*spot.kinds, first], names)
    if name := _strange_name(index, spot):
        telling = (word.key for word in name if word.key not in v.EVERYDAY)
        close = next(filter(None, map(index.with_word, telling)), frozenset[Name]())
        return Mention([*spot.kinds, *name], close, on_record=False)
    return None


def _is_meant(fit: Fit, spot: _Spot) -> bool:
    """Whether words that occur in a name are used as one here."""
    first, keys = fit.words[0], set(fit.keys)
    capitalised = all(word.capitalised for word in fit.words)
    if keys == {v.SAINT} and not fit.whole:
        return False
    if all(word.in_phrase for word in fit.words):
        return bool(spot.kinds and fit.whole and capitalised)
    if keys <= v.PLAIN:
        is_last = len(spot.rest) == len(fit.words) or spot.rest[len(fit.words)].key in v.ANCHORS
        is_signalled = spot.kinds and (capitalised or (fit.whole and is_last))
        return bool(is_signalled or (spot.expects_name and fit.whole and is_last))
    if spot.kinds:
        return not _may_be_a_verb(fit, spot)
    if spot.expects_name:  # though "minha casa" is not the Santa Casa
        return not (keys <= v.EVERYDAY and first.before in v.POINTERS | v.ELSEWHERE)
    if first.before in v.ELSEWHERE or first.before in v.TITLES:
        return first.before in v.TITLES and len(keys) > 1 and bool(fit.whole)
    if len(keys) > 1:
        is_telling = v.SAINT in keys or not keys <= v.EVERYDAY
        return bool(fit.whole) or capitalised or is_telling or _is_placed(first)
    return _is_meant_alone(fit)


def _may_be_a_verb(fit: Fit, spot: _Spot) -> bool:
    """In "o hospital manda comida" nobody has mistyped "Maré Mansa"."""
    (word, *more), after = fit.words, spot.rest[len(fit.words) :]
    is_faint = fit.has_typo and not (more or fit.whole or word.capitalised)
    return is_faint and not _ends_a_name(after)


def _ends_a_name(after: Sequence[Word]) -> bool:
    return not after or after[0].after_pause or after[0].key in v.ANCHORS


def _is_placed(word: Word) -> bool:
    return word.before in v.LOCATIVES or word.before in v.UNITS


def _is_meant_alone(fit: Fit) -> bool:
    [word], [key] = fit.words, fit.keys
    is_alias = any(not name.kinds for name in fit.whole) and not fit.has_typo
    if key.isdigit() or len(key) == 1:
        return word.before in v.UNITS
    if key in v.EVERYDAY:
        is_adjective = key in v.ADJECTIVES and word.before in ("no", "pro", "do", "o")
        is_marked = word.capitalised and (word.before in ("no", "pro", "o") or is_alias)
        return is_adjective or is_marked or word.before in v.UNITS
    if key in v.GIVEN_NAMES:
        return is_alias or word.before in ("no", "na")
    if fit.has_typo:
        return len(key) > 4 and (_is_placed(word) or word.capitalised)
    is_introduced = _is_placed(word) or not word.before or _has_its_article(word, fit)
    return is_alias or is_introduced or word.capitalised or word.after_pause


def _has_its_article(word: Word, fit: Fit) -> bool:
    """A hospital is "o", so "a maré" is the tide, and not a part of "Hospital Maré Mansa"."""
    if word.before in ("a", "da") and not fit.whole and word.key not in v.WELL_KNOWN:
        return any(name.kinds - {v.HOSPITAL} for name in fit.names)
    return word.before in v.ARTICLES


def _continuation(fit: Fit, spot: _Spot) -> list[Word]:
    """The words with which the text's name goes on where those on record do not."""
    more = _name_run(spot.rest[len(fit.words) :], joined=True)
    if not more:
        return []
    word = more[0]
    if word.before in v.UNITS:
        return more
    if word.before == "e" or word.before in v.TITLES:
        return []
    is_cut_short = not fit.whole and next(iter(fit.names)).keys[-1] != fit.keys[-1]
    is_name_like = word.capitalised or not word.key.isalpha() or word.key in v.EVERYDAY
    return more if is_name_like or is_cut_short else []


def _narrowed(fit: Fit, spot: _Spot) -> Mention:
    """A name given in full wins over the longer ones that contain it."""
    words = [*spot.kinds, *fit.words]
    kinds = {word.key for word in spot.kinds}
    exact = {name for name in fit.whole if name.kinds == kinds}
    if kinds - {v.HOSPITAL} and not exact:
        alike = {name for name in fit.names if not name.kinds or name.kinds & kinds}
        return Mention(words, alike or fit.names, on_record=bool(alike))
    if exact and kinds:
        return Mention(words, exact)
    return Mention(words, fit.whole if exact or (fit.whole and spot.expects_name) else fit.names)


def _may_be_initials(word: Word, spot: _Spot) -> bool:
    is_introduced = _is_placed(word) or word.before in v.ARTICLES or spot.expects_name
    return word.written.isupper() or is_introduced or not set(word.key) & set("aeiou")


def _name_run(words: Sequence[Word], *, joined: bool = False) -> list[Word]:
    """The first words, for as long as they could belong to one name."""
    run: list[Word] = []
    for word in words:
        is_letter = len(word.key) == 1 and word.capitalised
        is_verb = not word.capitalised and _VERB_OR_ADVERB.fullmatch(word.key)
        is_plain = (word.key in v.PLAIN and not is_letter) or word.key in v.KINDS or word.in_phrase
        is_apart = word.after_pause and (run or joined) and word.before not in v.UNITS
        if is_plain or is_verb or is_apart or _QUANTITY.fullmatch(word.key):
            break
        run.append(word)
    return run[:-1] if run and run[-1].key == v.SAINT else run


def _plain_word_as_name(spot: _Spot) -> list[Word]:
    """In "o Hospital Brasil tem…" only a name can stand between the kind and the verb."""
    first, *after = spot.rest
    is_subject = bool(spot.kinds and after) and after[0].key in v.ANCHORS
    return [first] if is_subject and first.capitalised and not after[0].capitalised else []


def _strange_name(index: NameIndex, spot: _Spot) -> list[Word]:
    """The words of what is clearly a hospital's name, though none on record fits it."""
    run = _name_run(spot.rest) or _plain_word_as_name(spot)
    if not run or (run[0].before == "e" and spot.kinds):
        return []
    first, after = run[0], spot.rest[len(run) :]
    is_saint = first.key == v.SAINT
    ends_well = _ends_a_name(after)
    if spot.kinds:
        is_name_like = first.key in v.GIVEN_NAMES or first.key in v.EVERYDAY or is_saint
        if first.capitalised:
            return list(takewhile(lambda w: w.capitalised or not w.key.isalpha(), run))
        is_subject = bool(after) and after[0].key in v.ANCHORS
        is_set_off = is_subject or (ends_well and (spot.before in v.LOCATIVES or not spot.before))
        return run if spot.before not in v.POINTERS and (is_name_like or is_set_off) else []
    if spot.expects_name and not first.before and not after:
        return run if not first.key.isdigit() and not {w.key for w in run} <= v.EVERYDAY else []
    if is_saint and (_is_placed(first) or first.before in ("o", "do", "a") or not first.before):
        return run if first.before or ends_well else []
    if first.key in v.WELL_KNOWN and (_is_placed(first) or first.before == "o"):
        return run if ends_well else []
    if first.before not in ("no", "na") or {word.key for word in run} <= v.EVERYDAY:
        return []
    is_initials = first.written.isupper() and first.key.startswith("h")
    is_proper = first.capitalised and not first.written.isupper() and first.before == "no"
    echoes_a_name = any(w.key not in v.EVERYDAY and index.with_word(w.key) for w in run[1:])
    is_strange = first.key not in v.INNER_PLACES and first.key not in v.EVERYDAY
    is_next_one = spot.opens_anew and ends_well and is_strange
    is_eponym = first.key in v.GIVEN_NAMES and first.before == "no" and len(run) > 1 and ends_well
    return run if is_initials or is_proper or echoes_a_name or is_next_one or is_eponym else []
