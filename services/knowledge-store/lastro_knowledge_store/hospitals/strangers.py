"""Recognises the name of a hospital that is not on record."""

from itertools import takewhile

from lastro_hospital.vocabulary import is_verb
from lastro_knowledge_store.hospitals import vocabulary as v
from lastro_knowledge_store.hospitals.spots import (
    MASCULINE,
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
from lastro_knowledge_store.hospitals.vocabulary import Word

_LONGEST_INITIALS = 6


def strange_name(spot: Spot) -> list[Word]:
    """The words of what is clearly a hospital's name, though none on record fits it."""
    run = name_run(spot.rest)
    if spot.kinds:
        return _named_by_kind(run, spot)
    if spot.before == "no" and [word.key for word in spot.rest[1:2]] == ["dor"]:
        return list(spot.rest[:2])  # any word makes a name of the D'Or chain
    return run if run and (_is_bare_reply(run, spot) or _has_the_look(run, spot)) else []


def _named_by_kind(run: list[Word], spot: Spot) -> list[Word]:
    first = spot.rest[0]
    if first.before == "e" or first.in_phrase:
        return []
    is_of = first.before in ("do", "da", "dos", "das") and first.key not in v.BELONGINGS
    is_numbered = is_a_number(first, spot) or counts_a_name(spot.rest)
    is_definite = spot.before in ("no", "na", "do", "da", "pro", "pra", "o", "a", "")
    if is_a_specialty(spot) or (is_definite and (is_numbered or is_of or _is_of_a_town(spot))):
        return [first, *name_run(spot.rest[1:])]
    if first.capitalised:
        name = list(takewhile(lambda w: w.capitalised or not w.key.isalpha(), run))
        is_jargon = first.is_initials and not first.key.isdigit()
        return name or ([first] if not is_jargon and spot.is_set_off([first]) else [])
    if spot.before in v.POINTERS or spot.before in ("e", "eh", "de", "em"):
        return []
    if not run:
        # What looks like a verb is a name if a verb follows: "o hospital belém tem".
        return [first] if not first.is_plain and spot.is_subject([first]) else []
    is_name_like = first.key in v.GIVEN_NAMES | v.HOMONYMS | v.WELL_KNOWN or first.titled
    if spot.kinds[0].key in v.STANDALONE_KINDS and not is_verb(first.key):
        return run
    is_placed = spot.before in v.LOCATIVES or spot.before in ("do", "da", "")
    # "A internet do hospital aguenta vídeo?" goes on with a verb.
    if is_verb(first.key) and not is_name_like and first.before not in v.CONNECTORS:
        return run if spot.is_subject(run) else []
    is_noun = first.before in v.CONNECTORS or not first.key.endswith(("a", "e"))
    is_odd = spot.is_set_off(run) or (is_noun and not first.is_common)
    is_strange = (is_placed or is_noun) and is_odd and not v.is_mistyped_plain(first.key)
    return run if is_name_like or is_strange or spot.is_subject(run) else []


def _is_of_a_town(spot: Spot) -> bool:
    """ "No hospital de Linha Bonita", and not "entrar no hospital de jaleco"."""
    first, *rest = spot.rest[:2]
    goes_on = any(word.is_rare and word.before == first.key for word in rest)
    is_marked = first.capitalised and not first.is_initials
    return first.before == "de" and first.key not in v.ADVERBIALS and (is_marked or goes_on)


def _is_bare_reply(run: list[Word], spot: Spot) -> bool:
    is_opening = run[0].before in ("", "o", "a", "no", "na", "do", "da")
    is_telling = run[0].key in v.HOMONYMS or not all(word.is_everyday for word in run)
    return spot.expects_name and is_opening and is_telling and not spot.after(run)


def _has_the_look(run: list[Word], spot: Spot) -> bool:
    """What marks a name even where no place is expected."""
    first, before = run[0], spot.before
    is_subject = before in ("o", "") and spot.is_subject(run)
    if is_date(run):
        return is_date_as_name(run, spot) and is_subject
    if first.key == v.SAINT and not first.in_phrase:
        return _is_a_saint(run, spot)
    if first.key in v.WELL_KNOWN or [word.key for word in run[:2]] == ["casa", "saude"]:
        return True
    if first.names_a_unit:
        return first.is_rare or (first.capitalised and not (first.is_common or first.is_initials))
    if before in v.UNITS:
        return first.capitalised or first.key in v.HOMONYMS or not first.is_common
    if first.key in v.GIVEN_NAMES:
        return len(run) > 1 and acts_as_place(spot, run) and not spot.may_be_a_colleague
    if first.is_everyday:
        is_marked = len(run) > 1 and first.key in v.HOMONYMS and spot.is_set_off(run)
        acts_as_one = (is_marked or first.capitalised) and acts_as_place(spot, run)
        return acts_as_one or has_wrong_gender(first)
    if first.key.startswith("h") and len(first.key) <= _LONGEST_INITIALS and not first.is_common:
        return before in MASCULINE or is_subject
    if first.capitalised and not first.is_initials:
        return is_subject or (before in ("do", "pro") and len(run) > 1)
    return not before and acts_as_place(spot, run) and not v.is_mistyped_plain(first.key)


def _is_a_saint(run: list[Word], spot: Spot) -> bool:
    """ "São" is also a verb: "quantos são fixos?"."""
    if run[0].written.lower() == "senhora" and run[1].before not in v.CONNECTORS:
        return spot.before == "no" or run[1].key in v.GIVEN_NAMES
    if spot.before in v.LOCATIVES | v.ARTICLES:
        return True
    is_name = run[1].capitalised or run[1].key in v.GIVEN_NAMES
    is_verb = run[0].written.lower() in ("sao", "são") and not is_name
    return not spot.before and not is_verb and (spot.is_subject(run) or spot.is_set_off(run))
