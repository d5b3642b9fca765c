"""Which hospital a turn is about. Where several fit, it never picks one."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Literal
from uuid import UUID

from lastro_contracts.knowledge import GetBriefing
from lastro_knowledge_store.hospitals.index import NameIndex
from lastro_knowledge_store.hospitals.mentions import Mention, find_mentions
from lastro_knowledge_store.hospitals.neighbours import points_elsewhere, sister_unit
from lastro_knowledge_store.hospitals.vocabulary import read_words
from lastro_portuguese.text import compose, words

MAX_CANDIDATES = 10
_NAMES_READ = 64
"""More than one hospital can have, so that a sample of this size never hides a second one."""


@dataclass(frozen=True)
class Identification:
    mention: Literal["none", "known", "ambiguous", "unknown"]
    mentioned_as: str | None = None
    hospital_id: UUID | None = None
    candidates: Sequence[UUID] = ()


def identify(index: NameIndex, request: GetBriefing) -> Identification:
    text = compose(request.text)
    read, context = read_words(text), request.hospital_id
    mentions = list(find_mentions(index, read, request.expects_name))
    if not mentions and context and (sister := sister_unit(index, read, context)):
        mentions = [sister]
    if not mentions:
        if context and points_elsewhere(text):
            return Identification("ambiguous")
        return Identification("none", hospital_id=context)
    if strange := next((mention for mention in mentions if not mention.on_record), None):
        close = _fitting(index, strange, text, request.among)
        return Identification("unknown", _written(strange, text), None, _listed(index, close))

    written = _written(mentions[0], text)
    each = [_fitting(index, mention, text, request.among) for mention in mentions]
    if context and all(_fits(index, context, mention) for mention in mentions):
        each = [fitting if len(fitting) == 1 else {context} for fitting in each]
    common = set.intersection(*each)
    if len(common) == 1:
        return Identification("known", written, common.pop())
    return Identification("ambiguous", written, None, _listed(index, common or set.union(*each)))


def _written(mention: Mention, text: str) -> str:
    return text[mention.words[0].start : mention.words[-1].end]


def _fits(index: NameIndex, hospital_id: UUID, mention: Mention) -> bool:
    return any(name in mention.names for name in index.names_of(hospital_id))


def _fitting(index: NameIndex, mention: Mention, text: str, offered: list[UUID]) -> set[UUID]:
    names = list(islice(mention.names, _NAMES_READ))
    fitting = {choice for choice in offered if _fits(index, choice, mention)}
    fitting = fitting or {name.hospital_id for name in names}
    # "Santo André" and "São André" have the same keys, and only their spelling tells them apart.
    if len({(name.kinds, name.keys) for name in names}) == 1:
        spelling = " ".join(words(_written(mention, text)))
        return fitting & {n.hospital_id for n in names if n.spelling == spelling} or fitting
    return fitting


def _listed(index: NameIndex, ids: set[UUID]) -> list[UUID]:
    return sorted(ids, key=lambda each: index.hospitals[each].name)[:MAX_CANDIDATES]
