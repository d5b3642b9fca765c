"""Messages that ask about no one matter: a call for a person, small talk or a briefing."""

import re
from collections.abc import Sequence
from functools import lru_cache

from lastro_hospital.courtesies import courtesy_in
from lastro_hospital.matters import matter_of
from lastro_hospital.vocabulary import Sort, sort_of
from lastro_portuguese.clauses import Clause, clauses, plain
from lastro_portuguese.data import load_data
from lastro_portuguese.patterns import any_of

_DATA = load_data(__package__, "intents.yaml")
_TERMS = _DATA.pop("terms")
_SIGNS = {name: any_of(signs, _TERMS) for name, signs in _DATA.items()}
_TITLE = re.compile(_TERMS["title"])
_LONGEST_SMALL_TALK = 200


@lru_cache(maxsize=256)
def wants_a_person(text: str) -> bool:
    said = (_SIGNS["supposing"].sub("", _with_names_blanked(it)).strip() for it in clauses(text))
    return any(map(_SIGNS["person"].search, said))


def wants_a_briefing(text: str) -> bool:
    """`text` has "hospital" for any hospital's name.

    >>> wants_a_briefing("me fala tudo do hospital"), wants_a_briefing("me fala tudo do wifi")
    (True, False)
    """
    signs = [_SIGNS["briefing"]]
    if _SIGNS["new_there"].search(plain(text)):
        signs.append(_SIGNS["briefing_if_new"])
    asking = [clause for clause in clauses(text) if _asks_for_all(clause.plain, signs)]
    return bool(asking) and not any(
        _names_a_topic(clause.plain)
        or ("?" in clause.stop and clause not in asking and not _is_small_talk(clause.plain))
        for clause in clauses(text)
    )


def _asks_for_all(clause: str, signs: Sequence[re.Pattern[str]]) -> bool:
    after = (clause[found.end() :] for sign in signs for found in sign.finditer(clause))
    return any(not _SIGNS["whole_place"].sub("", rest).strip() for rest in after)


def _names_a_topic(clause: str) -> bool:
    matter = matter_of(_SIGNS["new_there"].sub("", clause))
    return bool(matter.topic and matter.terms & (matter.topic.names | matter.topic.parts))


def _is_small_talk(text: str) -> bool:
    return bool(courtesy_in(text) or small_talk_in(text))


@lru_cache(maxsize=256)
def small_talk_in(text: str) -> str | None:
    """The key of its reply, for a message that asks nothing yet. None for any other.

    >>> small_talk_in("Bom dia, aqui é a Dra. Yumi"), small_talk_in("oi, uma dúvida")
    ('greeting', 'go_ahead')
    """
    if len(text) > _LONGEST_SMALL_TALK or not (said := clauses(text)):
        return None
    if any(map(_asks_after_someone, said)):
        return None
    rest = " ".join(map(_with_names_blanked, said))
    rest, about_to_ask = _SIGNS["about_to_ask"].subn("", rest)
    rest, holding_on = _SIGNS["holding_on"].subn("", rest)
    rest, introducing = _SIGNS["introducing"].subn("", rest)
    courtesy = courtesy_in(f"ok {rest}")
    if courtesy is None or not (about_to_ask or holding_on or introducing):
        return None
    if courtesy in ("thanks", "farewell"):
        return courtesy
    if about_to_ask:
        return "go_ahead"
    return "greeting" if not (holding_on or rest.strip()) else courtesy


def _asks_after_someone(clause: Clause) -> bool:
    """As "o Dr. Paulo está?" does, unlike "tudo bem, Paulo?"."""
    return "?" in clause.stop and bool(_SIGNS["someone_else"].match(_with_names_blanked(clause)))


def _with_names_blanked(clause: Clause) -> str:
    """With one "_" for each person's name. An unknown word is one only where a name is due."""
    said: list[str] = []
    for word in clause.words:
        sort, goes_on = sort_of(word.text), said[-1:] == ["_"]
        is_unknown, is_capitalised = sort is Sort.UNKNOWN, word.written.istitle() and bool(said)
        is_a_name = sort is Sort.NAME or (is_unknown and is_capitalised)
        if (is_unknown or is_capitalised) and not is_a_name:
            is_a_name = goes_on or (
                "?" not in clause.stop and bool(_SIGNS["before_a_name"].search(" ".join(said[-3:])))
            )
        if is_a_name and not _TITLE.fullmatch(word.text):
            said += [] if goes_on else ["_"]
        elif not (goes_on and word.text in ("de", "da", "do", "dos")):
            said.append(word.text)
    return " ".join(said)
