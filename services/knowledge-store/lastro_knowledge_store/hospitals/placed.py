"""Where a sentence expects a place, words are a name unless they are known to be ordinary."""

from collections.abc import Sequence
from itertools import pairwise

from lastro_hospital.glossary import is_listed
from lastro_hospital.vocabulary import (
    CARE,
    GRAMMAR_WORDS,
    ROLES,
    Sort,
    is_medical,
    is_verb,
    sort_of,
)
from lastro_knowledge_store.hospitals import vocabulary as v
from lastro_knowledge_store.hospitals.spots import (
    Spot,
    counts_a_name,
    is_a_number,
    is_date,
    is_date_as_name,
    name_run,
)
from lastro_knowledge_store.hospitals.vocabulary import Word

_MASCULINE = ("no", "do", "pro", "o", "ao", "pelo")
_FEMININE = ("na", "da", "pra", "a")
_BEFORE_A_PLACE = frozenset({*_MASCULINE, *_FEMININE, "dos", "das", ""})
_WITHIN = v.PARTS | v.WARDS
_ORDINARY = _WITHIN | v.ORDINARY_ALONE | v.COMPASS
_NAME_OPENERS = v.HOMONYMS | {"pronto"}
_LONGEST_JARGON = 3
_LONGEST_INITIALS = 4
_NUMBERS_AS_NAMES = frozenset(map(str, range(13, 1000)))
"""A lower one is a floor, and a higher one an extension."""


def placed_name(spot: Spot) -> list[Word]:
    first = spot.rest[0]
    if spot.before not in _BEFORE_A_PLACE or first.in_phrase or first.key in v.KINDS:
        return []
    if first.titled:
        return name_run(spot.rest) if spot.before in ("no", "na") else []
    if not spot.before and (first.key in GRAMMAR_WORDS or is_verb(first.key)):
        return []
    is_a_person = first.key in v.GIVEN_NAMES
    phrase = (is_a_person and name_run(spot.rest)) or _phrase(spot.rest)
    if spot.omits_its_noun and not first.is_plain:
        return phrase
    if not spot.expects_a_place(phrase):
        return name_run(spot.rest) if _is_unheard_of(phrase, spot) else []
    if is_a_person:
        is_on_duty = [word.key for word in spot.rest[1:3]] == ["tem", "plantao"]
        return [] if is_on_duty or (spot.may_be_a_colleague and len(phrase) == 1) else phrase
    if first.key.isdigit():
        return phrase if _is_numbered(phrase, spot) else []
    if first.key in v.FACILITIES and is_date(spot.rest[1:]):
        return list(spot.rest[:3])
    if _ends_in_a_number(spot):
        return list(spot.rest[:2])
    is_name = _has_a_foreign_word(phrase, spot) or _is_strange(first) or _disagrees(first)
    return phrase if is_name or _is_compound(phrase) else []


def _is_numbered(phrase: Sequence[Word], spot: Spot) -> bool:
    """ "No Nove de Julho", "no Três Riachos", "no Vinte e Oito"."""
    if is_date(phrase):
        return spot.before in _FEMININE or is_date_as_name(phrase, spot)
    number = phrase[0]
    # After a verb, figures are a day or a phone: "cai no 15", "liga no 192".
    is_alone = spot.is_set_off([number]) and not any(is_verb(it.key) for it in spot.earlier[-2:])
    is_counting = any(word.key.endswith("s") for word in spot.rest[1:2])
    is_named = is_alone if number.written.isdigit() else not is_counting
    return counts_a_name(phrase) or (is_named and number.key in _NUMBERS_AS_NAMES)


def _ends_in_a_number(spot: Spot) -> bool:
    """ "No Leão XIII", and not "no bloco 2"."""
    first, *rest = spot.rest
    is_ordinary = first.is_plain or first.key in _WITHIN
    return bool(rest) and not (is_ordinary or rest[0].after_pause) and is_a_number(rest[0], spot)


def _phrase(words: Sequence[Word]) -> list[Word]:
    """A noun and what qualifies it: "banco de olhos", "repouso feminino"."""
    phrase = [words[0]]
    for previous, word in pairwise(words):
        is_apart = word.before == "e" and (word.is_plain or previous.is_plain)
        is_over = word.key in v.AFTER_A_NAME or word.key in v.KINDS or is_apart
        is_grammar = word.key in GRAMMAR_WORDS or word.may_be_verb or _is_a_verb(word)
        is_joined = word.before in v.CONNECTORS or word.capitalised or word.key in v.HOMONYMS
        if word.after_pause or is_over or (is_grammar and not is_joined):
            break
        follows_a_name = previous.key in _NAME_OPENERS or not previous.is_common
        if word.is_plain and not (is_joined or follows_a_name):
            break
        phrase.append(word)
    return phrase


def _is_a_verb(word: Word) -> bool:
    """A first person is as often a noun: "parto"."""
    return (is_verb(word.key) and not word.key.endswith("o")) or sort_of(word.key) is Sort.PAST


def _has_a_foreign_word(phrase: Sequence[Word], spot: Spot) -> bool:
    """Where surely a place goes, being a word of the language is not enough: "no Mirante"."""
    first = phrase[0]
    if spot.before not in ("no", "na", "do", "da") or first.key in v.POINTERS:
        return not (
            first.is_common or first.key.endswith(v.FEMININE_ENDINGS) or _is_of_the_trade(first)
        )
    # In "na UTI do Mirante", the name is the next spot's to find.
    is_owned = first.key in v.BELONGINGS and any(it.before in ("do", "da") for it in phrase[1:2])
    return not all(map(_is_of_the_trade, phrase[:1] if is_owned else phrase))


def _is_of_the_trade(word: Word) -> bool:
    key = word.key
    is_known = word.is_plain or is_listed(key) or key in _ORDINARY or key in CARE or key in ROLES
    is_someone = word.titled or key in v.GIVEN_NAMES
    return is_known or is_someone or is_medical(key) or v.is_mistyped_plain(key)


def _is_strange(word: Word) -> bool:
    """A word of the trade that opens a name all the same."""
    key, is_masculine = word.key, word.before in _MASCULINE
    if key.startswith("h") and len(key) <= _LONGEST_INITIALS and is_masculine:
        return key not in v.NO_INITIALS
    if key in v.BRANDS or not key.isalpha() or (word.is_plain and key in GRAMMAR_WORDS):
        return False
    if key in v.NETWORKS or word.written.lower() == "pró":
        return True
    if word.capitalised and not word.is_initials:
        is_a_part = key in v.PARTS | v.BELONGINGS | v.CALENDAR and key not in v.DESCRIPTORS
        is_a_ward = not is_masculine and is_listed(key) and (word.is_plain or key in CARE)
        return not (is_a_part or is_a_ward)
    return key in v.HOMONYMS and word.before not in _FEMININE and key not in v.ORDINARY_ALONE


def _disagrees(word: Word) -> bool:
    """The article is the hospital's own: "no Pedra Lisa", "no Pimentas"."""
    key = word.key
    is_exempt = key in v.BRANDS or key in v.EITHER_GENDER or key in GRAMMAR_WORDS
    if is_exempt or len(key) <= _LONGEST_JARGON or word.is_initials:
        return key in v.FEMININE_INITIALS and word.before in _MASCULINE
    is_other = key.endswith(("a", "as", "os", "es", *v.FEMININE_ENDINGS)) or key in v.FEMININE
    return word.before in _MASCULINE and is_other and not key.endswith(v.EITHER_ENDINGS)


def _is_compound(phrase: Sequence[Word]) -> bool:
    """Words of the trade that make a name together: "PS Central", "Litoral Norte"."""
    head, *rest = phrase
    if head.key == "pronto":
        rest = [word for word in rest if word.key not in ("socorro", "atendimento")]
    if not rest or head.key in v.BRANDS:
        return False
    word = rest[0]
    is_ward = word.key in v.WARDS and head.key in v.FACILITIES | v.PARTS
    if is_ward or word.in_phrase or word.titled or word.key in v.BRANDS or not word.key.isalpha():
        return False
    is_adjacent = word.before not in v.CONNECTORS
    if head.key in v.FACILITIES or (head.key in v.HOMONYMS and head.key not in v.PARTS):
        is_of_somewhere = word.before in ("do", "da") and not word.is_everyday
        return is_adjacent or is_of_somewhere or word.capitalised or word.key in v.HOMONYMS
    is_marked = word.capitalised and not (word.is_plain or word.is_initials or word.key in CARE)
    is_a_part = head.key in v.PARTS | v.BELONGINGS or head.before not in _MASCULINE
    is_paired = word.key in v.HOMONYMS and (head.key in v.HOMONYMS or not is_a_part)
    return is_adjacent and (is_marked or is_paired)


def _is_unheard_of(phrase: Sequence[Word], spot: Spot) -> bool:
    """After any "do" or "pro", as in "quem coordena a pediatria do ipiranga?"."""
    first = phrase[0]
    if spot.before not in ("do", "pro", "ao") or len(first.key) <= _LONGEST_JARGON:
        return False
    return first.is_rare and not (first.is_initials or first.key in v.GIVEN_NAMES | v.NETWORKS)
