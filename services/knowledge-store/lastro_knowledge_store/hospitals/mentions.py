"""Finds the places in a text that name a hospital, whether or not it is on record."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from lastro_knowledge_store.hospitals import vocabulary as v
from lastro_knowledge_store.hospitals.fitting import Fit, longest_fit
from lastro_knowledge_store.hospitals.index import NameIndex
from lastro_knowledge_store.hospitals.placed import placed_name
from lastro_knowledge_store.hospitals.spots import (
    MASCULINE,
    Expectation,
    Spot,
    acts_as_place,
    counts_a_name,
    has_wrong_gender,
    is_a_number,
    is_a_specialty,
    is_date,
    is_date_as_name,
    name_run,
)
from lastro_knowledge_store.hospitals.strangers import strange_name
from lastro_knowledge_store.hospitals.vocabulary import Word

_LONGEST_NAME = 20


@dataclass(frozen=True)
class Mention:
    kinds: Sequence[Word]
    """The words such as "Hospital" that announce the name."""
    name: Sequence[Word]
    fit: Fit | None = None
    """None unless names on record have all of its words."""

    @property
    def start(self) -> int:
        return (self.kinds or self.name)[0].start

    @property
    def end(self) -> int:
        return (self.name or self.kinds)[-1].end


def find_mentions(index: NameIndex, words: list[Word], expected: Expectation) -> Iterator[Mention]:
    done = 0
    for at, word in enumerate(words):
        if word.start < done:
            continue
        ahead = words[at : at + _LONGEST_NAME]
        kinds = list(takewhile(_is_a_kind, ahead))
        spot = Spot(words[max(at - _LONGEST_NAME, 0) : at], kinds, ahead[len(kinds) :], expected)
        is_followed = spot.rest and not (kinds and spot.rest[0].after_pause)
        if mention := (is_followed and _mention_at(index, spot)) or _kind_alone(spot):
            yield mention
            done = mention.end
        elif word.titled or word.key in v.GIVEN_NAMES or word.before in v.ELSEWHERE:
            # The rest of a person's or a street's name is no hospital either.
            done = (name_run(ahead) or ahead[:1])[-1].end if not kinds else done


def _is_a_kind(word: Word) -> bool:
    return word.key in v.KINDS and not word.in_phrase


def _mention_at(index: NameIndex, spot: Spot) -> Mention | None:
    first = spot.rest[0]
    if not spot.kinds and _is_someone_or_somewhere_else(spot):
        return None
    fit = longest_fit(index, spot.rest)
    if fit and _is_meant(fit, spot):
        more = _continuation(fit, spot)
        return Mention(spot.kinds, [*fit.words, *more], None if more else fit)
    if fit and spot.is_owner and first.key in v.GIVEN_NAMES and spot.is_set_off(fit.words):
        # "O plantão do Edmundo" may be a colleague's.
        return Mention(spot.kinds, fit.words, replace(fit, is_guess=True))
    if index.with_initials(first.key) and _may_be_initials(first, spot):
        return Mention(spot.kinds, name_run(spot.rest) or [first])
    name = strange_name(spot) or (placed_name(spot) if not spot.kinds else [])
    if fit and len(fit.words) >= len(name) and (name or _is_a_namesake(fit, spot)):
        return Mention(spot.kinds, fit.words, replace(fit, is_guess=len(fit.words) == 1))
    return Mention(spot.kinds, name) if name else None


def _is_a_namesake(fit: Fit, spot: Spot) -> bool:
    """ "No farol" is worth a question where there is a Hospital Farol."""
    if spot.kinds or fit.has_typo or fit.words[0].in_phrase:
        return False
    if fit.whole and spot.before == "no" and spot.is_set_off(fit.words):
        return True
    is_its_head = any(name.keys[: len(fit.keys)] == fit.keys for name in fit.names)
    is_a_part = any(w.is_plain or w.key in v.PARTS | v.WARDS | v.FACILITIES for w in fit.words)
    is_named = is_date(fit.words) or ((is_its_head or len(fit.keys) > 1) and not is_a_part)
    return is_named and spot.expects_a_place(fit.words)


def _is_someone_or_somewhere_else(spot: Spot) -> bool:
    first = spot.rest[0]
    if first.titled:
        return first.before not in ("no", "na") and not spot.expects_name
    return first.before in v.ELSEWHERE and not (spot.expects_name and first.before == "em")


def _kind_alone(spot: Spot) -> Mention | None:
    """ "Na UPA tem wifi?"."""
    if not spot.kinds or spot.kinds[0].key not in v.STANDALONE_KINDS:
        return None
    is_subject = spot.before == "a" and spot.is_subject(spot.kinds)
    return Mention(spot.kinds, []) if is_subject or spot.expects_a_place(spot.kinds) else None


def _is_meant(fit: Fit, spot: Spot) -> bool:
    """Whether words that occur in a name on record are used as one here."""
    first, keys = fit.words[0], set(fit.keys)
    capitalised = all(word.capitalised or word.key.isdigit() for word in fit.words)
    is_set_off = spot.is_set_off(fit.words)
    if keys == {v.SAINT} and not fit.whole:
        return False
    if all(word.in_phrase for word in fit.words):
        return bool(spot.kinds and fit.whole and capitalised)
    if all(word.is_plain for word in fit.words):
        return _is_meant_though_plain(fit, spot, capitalised)
    if spot.kinds:
        # In "o hospital manda comida" nobody has mistyped "Maré Mansa".
        is_faint = fit.has_typo and len(keys) == 1 and not (fit.whole or capitalised)
        is_sort = keys <= v.DESCRIPTORS and spot.before in v.POINTERS | {"e", "eh"}
        return not is_sort and (is_set_off or not is_faint)
    is_everyday = all(word.is_everyday for word in fit.words)
    if spot.expects_name:  # though "minha casa" is not the Santa Casa
        return not (is_everyday and first.before in v.POINTERS)
    if len(fit.words) == 1:
        return _is_meant_alone(fit, spot)
    if first.key in v.GIVEN_NAMES and first.before in ("a", "da", "pra", "com"):
        return bool(fit.whole) and any(name.kinds != {v.HOSPITAL} for name in fit.whole)
    if first.is_plain and not (capitalised or fit.whole):
        return False
    is_telling = first.key == v.SAINT or not is_everyday
    return bool(fit.whole) or capitalised or is_telling or first.before in ("no", "pro")


def _is_meant_though_plain(fit: Fit, spot: Spot, capitalised: bool) -> bool:
    first = fit.words[0]
    if is_date(fit.words):
        return bool(spot.kinds or spot.expects_name) or is_date_as_name(fit.words, spot)
    # "No hospital de dia" is a time, even with a Hospital Dia on record.
    is_alone = bool(fit.whole) and spot.is_set_off(fit.words) and first.before not in v.CONNECTORS
    is_marked = capitalised and (fit.whole or (not first.is_initials and first.key.isalpha()))
    if spot.kinds:
        return bool(is_alone or is_marked or is_a_specialty(spot))
    is_placed = capitalised and len(fit.words) > 1 and first.before in MASCULINE
    return (is_alone and spot.expects_name) or (bool(fit.whole) and is_placed)


def _is_meant_alone(fit: Fit, spot: Spot) -> bool:
    [word], [key] = fit.words, fit.keys
    is_alias = any(not name.kinds for name in fit.whole) and not fit.has_typo
    if word.before in v.UNITS or len(key) == 1:
        return word.before in v.UNITS
    if word.is_everyday:
        if word.capitalised:
            return word.before in (*MASCULINE, "na") or is_alias
        is_sort = key in v.ADJECTIVES and (
            word.before in ("no", "pro") or acts_as_place(spot, [word])
        )
        is_whole = bool(fit.whole) and word.before == "no" and spot.is_set_off(fit.words)
        return is_sort or is_whole or has_wrong_gender(word)
    if key in v.NETWORKS:
        return spot.expects_a_place(fit.words) or spot.is_subject(fit.words)
    if key in v.GIVEN_NAMES:
        return is_alias or word.before in ("no", "na")
    if fit.has_typo:
        is_placed = word.before in v.LOCATIVES or word.capitalised or spot.is_subject(fit.words)
        return len(key) > 4 and is_placed and not v.is_mistyped_plain(word.key)
    return bool(is_alias or fit.whole or key in v.WELL_KNOWN) or _is_meant_as_a_part(fit, spot)


def _is_meant_as_a_part(fit: Fit, spot: Spot) -> bool:
    [word] = fit.words
    if word.before in ("a", "da", "na", "pra") and not word.capitalised:
        # A hospital is "o", so "a serrana" is not a part of "Hospital Vila Serrana".
        return any(name.kinds != {v.HOSPITAL} for name in fit.names)
    if word.is_common and not word.capitalised:
        return spot.expects_a_place(fit.words) or spot.is_subject(fit.words)
    return word.before in v.LOCATIVES | v.ARTICLES or not word.before


def _continuation(fit: Fit, spot: Spot) -> list[Word]:
    """The words with which the text's name goes on where those on record do not."""
    after = spot.after(fit.words)
    if after and after[0].before in v.UNITS:
        return name_run(after) or list(after[:1])
    is_cut_short = all(name.keys[-1] != fit.keys[-1] for name in fit.names)
    if after and not after[0].after_pause:
        following = after[0]
        if is_a_number(following, spot) or (counts_a_name(after) and not is_date(after)):
            return [following, *name_run(after[1:])] if counts_a_name(after) else [following]
        is_of = following.before in v.CONNECTORS - {"e"} and following.key not in v.ADVERBIALS
        if is_of and following.is_plain and (is_cut_short or following.capitalised):
            return [following]
        # "Prontomed Adulto" is not the Prontomed Infantil.
        if is_cut_short and following.key in v.WARDS and following.before not in v.CONNECTORS:
            return [following]
    more = name_run(after)
    is_apart = more and more[0].before == "e" and more[0].key not in v.HOMONYMS - {v.SAINT}
    if not more or more[0].after_pause or is_apart:
        return _town(after, spot)
    word = more[0]
    if word.titled:
        return more if word.before not in v.CONNECTORS else []
    if word.capitalised or not word.key.isalpha() or word.key in v.HOMONYMS | v.GIVEN_NAMES:
        return more
    if (word.is_everyday and not is_cut_short) or v.is_mistyped_plain(word.key):
        return []
    return more if is_cut_short or word.before in v.CONNECTORS or spot.is_set_off(more) else []


def _town(after: Sequence[Word], spot: Spot) -> list[Word]:
    """As in "no São Lucas em Niterói" and "no São Lucas lá de Niterói"."""
    if not after or after[0].key not in ("em", "la", "na") or after[0].after_pause:
        return []
    town = name_run(after[1:])
    is_town = town and town[0].before in ("em", "de", "na") and not town[0].in_phrase
    is_named = any(word.is_rare or word.key in v.HOMONYMS - v.PARTS for word in town)
    return [after[0], *town] if is_town and is_named else []


def _may_be_initials(word: Word, spot: Spot) -> bool:
    if word.is_everyday or word.key in v.GIVEN_NAMES:
        return False
    is_introduced = word.before in v.LOCATIVES | v.ARTICLES or not word.before
    return is_introduced or bool(spot.kinds) or spot.expects_name or word.key.startswith("h")
