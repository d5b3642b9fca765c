"""Whether a message asks about a hospital that it names, rules it out, or only brings it up."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto

from lastro_knowledge_store.hospitals.mentions import Mention
from lastro_portuguese.data import load_data
from lastro_portuguese.text import words

_DATA = load_data(__package__, "stance.yaml")
_DENIED_BEFORE = re.compile(_DATA["denied_before"])
_DENIED_AFTER = re.compile(_DATA["denied_after"])
_COMPARED = re.compile(_DATA["compared"])
_ORIGIN = re.compile(_DATA["origin"])
_DESTINATION = re.compile(_DATA["destination"])
_PAST = re.compile(_DATA["past"])
_PRESENT = re.compile(_DATA["present"])
_CORRECTION = re.compile(_DATA["correction"])
_HERE = re.compile(_DATA["here"])
_FILLER = frozenset(_DATA["filler"].split())
_THERE = frozenset({"la", "nele", "nela", "dele", "dela"})
_STATES = frozenset({"tem", "tinha", "era", "pagam", "paga", "pagavam", "usam", "usa", "dao"})

PAUSE = re.compile(r"[,;:?!()\n]|\.(?:\s|$)")


class Stance(Enum):
    ASKED = auto()
    DENIED = auto()
    """ "Não é o Leste", or a slip that the next words correct."""
    PASSING = auto()
    """ "Venho do Sakura, tem chuveiro?"."""
    UNCLEAR = auto()
    """The question may be about it or about the conversation's hospital."""


def stances(text: str, mentions: Sequence[Mention]) -> Iterator[Stance]:
    for at, mention in enumerate(mentions):
        is_last = at + 1 == len(mentions)
        earlier = text[mentions[at - 1].end if at else 0 : mention.start]
        later = text[mention.end : None if is_last else mentions[at + 1].start]
        yield _stance(earlier, later, is_first=at == 0, is_last=is_last)


def opens_with_correction(text: str) -> bool:
    """After "ops," or an asterisk, a bare word is a name."""
    return text.startswith("*") or bool(_CORRECTION.match(_plain(text)))


def _stance(earlier: str, later: str, *, is_first: bool, is_last: bool) -> Stance:
    before, after = _plain(PAUSE.split(earlier)[-1]), _plain(PAUSE.split(later)[0])
    if _is_denied(before, after) or (not is_last and _CORRECTION.search(_plain(later))):
        return Stance.DENIED
    if _PRESENT.search(before) and not _COMPARED.search(before):
        return Stance.ASKED

    here_later = _HERE.search(_plain(later)) and not re.match(r"aqui$|(?:aqui|daqui) d", after)
    here_earlier = is_first and _HERE.search(_plain(earlier))
    there_later = not _THERE.isdisjoint(words(later))
    if _COMPARED.search(before):
        return Stance.PASSING if here_earlier or here_later or not is_first else Stance.UNCLEAR
    if _ORIGIN.search(before):
        return Stance.UNCLEAR if there_later and is_last else Stance.PASSING
    if _DESTINATION.search(before):
        return Stance.UNCLEAR if words(later) and not here_later else Stance.PASSING
    is_past = _PAST.search(before) or _PAST.search(after)
    if here_later:
        is_told = not _STATES.isdisjoint([*before.split(), *after.split()[:2]])
        is_question = later[len(PAUSE.split(later)[0]) :].startswith("?")
        return Stance.PASSING if is_past or (is_told and not is_question) else Stance.UNCLEAR
    if here_earlier and (is_past or "?" in earlier):
        return Stance.PASSING if is_past else Stance.UNCLEAR
    if is_past and not is_last:
        return Stance.PASSING
    return Stance.UNCLEAR if _PAST.search(before) and not there_later else Stance.ASKED


def _is_denied(before: str, after: str) -> bool:
    """Neither "não é no Leste que tem wifi?" nor "tem wifi no Leste não?" rules it out."""
    if _DENIED_BEFORE.search(before):
        return not after.startswith(("que ", "q "))
    return bool(_DENIED_AFTER.match(after)) and _FILLER.issuperset(before.split())


def _plain(text: str) -> str:
    return " ".join(words(text))
