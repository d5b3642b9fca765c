"""Recognises the name of a hospital that is not on record."""

from itertools import takewhile

from lastro_knowledge_store.hospitals import vocabulary as v
from lastro_knowledge_store.hospitals.index import NameIndex
from lastro_knowledge_store.hospitals.spots import (
    MASCULINE,
    Spot,
    acts_as_place,
    has_wrong_gender,
    is_a_specialty,
    is_date,
    is_date_as_name,
    name_run,
)
from lastro_knowledge_store.hospitals.vocabulary import Word

_LONGEST_INITIALS = 6


def strange_name(index: NameIndex, spot: Spot) -> list[Word]:
    """The words of what is clearly a hospital's name, though none on record fits it."""
    run = name_run(spot.rest)
    if spot.kinds:
        return _named_by_kind(run, spot)
    if spot.before == "no" and [word.key for word in spot.rest[1:2]] == ["dor"]:
        return list(spot.rest[:2])  # any word makes a name of the D'Or chain
    if not run:
        return _plain_word_and_a_name(spot)
    is_meant = _is_bare_reply(run, spot) or _is_a_place(index, run, spot)
    return run if is_meant else []


def _plain_word_and_a_name(spot: Spot) -> list[Word]:
    """ "No Cárdio Pulmonar", and not "no PS Infantil"."""
    first, more = spot.rest[0], name_run(spot.rest[1:])
    if spot.before != "no" or not more or more[0].after_pause or more[0].is_everyday:
        return []
    is_marked = first.capitalised and not first.is_initials and more[0].capitalised
    return [first, *more] if is_marked and not more[0].titled else []


def _named_by_kind(run: list[Word], spot: Spot) -> list[Word]:
    first = spot.rest[0]
    if first.before == "e" or first.in_phrase:
        return []
    if first.capitalised:
        name = list(takewhile(lambda w: w.capitalised or not w.key.isalpha(), run))
        is_jargon = first.is_initials and not first.key.isdigit()
        return name or ([first] if not is_jargon and spot.is_set_off([first]) else [])
    if spot.before in v.POINTERS or spot.before in ("e", "eh", "de", "em"):
        return []
    if is_a_specialty(spot):
        return [first, *name_run(spot.rest[1:])]
    if not run:
        # What looks like a verb is a name if a verb follows: "o hospital belém tem".
        return [first] if not first.is_plain and spot.is_subject([first]) else []
    is_name_like = first.key in v.GIVEN_NAMES | v.HOMONYMS | v.WELL_KNOWN or first.titled
    is_placed = spot.before in v.LOCATIVES or spot.before in ("do", "da", "")
    # "A internet do hospital aguenta vídeo?" goes on with a verb.
    is_noun = first.before in v.CONNECTORS or not first.key.endswith(("a", "e"))
    is_odd = spot.is_set_off(run) or (is_noun and not first.is_everyday)
    is_strange = (is_placed or is_noun) and is_odd and not v.is_mistyped_plain(first.key)
    return run if is_name_like or is_strange or spot.is_subject(run) else []


def _is_bare_reply(run: list[Word], spot: Spot) -> bool:
    is_opening = run[0].before in ("", "o", "a", "no", "na", "do", "da")
    is_telling = run[0].key in v.HOMONYMS or not all(word.is_everyday for word in run)
    return spot.expects_name and is_opening and is_telling and not spot.after(run)


def _is_a_place(index: NameIndex, run: list[Word], spot: Spot) -> bool:
    first, before = run[0], spot.before
    is_subject = before in ("o", "") and spot.is_subject(run)
    if is_date(run):
        return is_date_as_name(run, spot) and (before in ("no", "pro") or is_subject)
    if first.key == v.SAINT and not first.in_phrase:
        return _is_a_saint(run, spot)
    if first.key in v.WELL_KNOWN:
        return True
    if before in v.UNITS:
        return first.capitalised or first.key in v.HOMONYMS or not first.is_everyday
    if first.key in v.NETWORKS:
        return before in ("no", "na")
    if first.key in v.GIVEN_NAMES:
        is_full_name = len(run) > 1
        return before == "no" or (is_full_name and (acts_as_place(spot, run) or before == "na"))
    if first.is_everyday:
        is_compound = len(run) > 1 and first.key in v.HOMONYMS and spot.is_set_off(run)
        is_marked = first.capitalised or is_compound
        is_house = [word.key for word in run[:2]] == ["casa", "saude"]
        is_placed = before in ("no", "pro") and (is_marked or first.key in v.ADJECTIVES)
        acts_as_one = is_marked and acts_as_place(spot, run)
        return is_placed or acts_as_one or is_house or has_wrong_gender(first)
    return _is_an_unfamiliar_place(index, run, spot)


def _is_an_unfamiliar_place(index: NameIndex, run: list[Word], spot: Spot) -> bool:
    """A word in no list may also be a drug or a program, so it must stand where places do."""
    first, before = run[0], spot.before
    is_subject = before in ("o", "") and spot.is_subject(run)
    if v.is_mistyped_plain(first.key) and not first.capitalised:
        return False
    if first.key.startswith("h") and len(first.key) <= _LONGEST_INITIALS:
        return before in MASCULINE or is_subject
    if len(first.key) <= 3 and len(run) == 1 and (first.is_initials or not first.capitalised):
        return before == "no" or spot.is_owner  # elsewhere, short initials are the trade's
    if first.capitalised:
        is_proper = not first.is_initials and before in ("na", "do", "pro")
        is_placed = before == "no" or (is_proper and (before == "na" or len(run) > 1))
        return is_placed or is_subject or spot.is_owner
    echoes_a_name = any(not word.is_everyday and index.with_word(word.key) for word in run[1:])
    if before == "na":
        return len(run) > 1 and not run[1].is_everyday and spot.is_set_off(run)
    return before == "no" or acts_as_place(spot, run) or (before in MASCULINE and echoes_a_name)


def _is_a_saint(run: list[Word], spot: Spot) -> bool:
    """ "São" is also a verb: "quantos são fixos?"."""
    if spot.before in v.LOCATIVES | v.ARTICLES:
        return True
    is_name = run[1].capitalised or run[1].key in v.GIVEN_NAMES
    is_verb = run[0].written.lower() in ("sao", "são") and not is_name
    return not spot.before and not is_verb and (spot.is_subject(run) or spot.is_set_off(run))
