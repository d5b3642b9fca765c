"""Which hospital a turn is about. Unless it is sure, it gives the ones to ask about."""

from collections.abc import Iterable, Sequence, Set
from dataclasses import dataclass, replace
from itertools import chain, islice
from typing import Literal
from uuid import UUID

from lastro_contracts.questions import GetBriefing
from lastro_knowledge_store.hospitals.choices import read_choice
from lastro_knowledge_store.hospitals.index import NameIndex
from lastro_knowledge_store.hospitals.mentions import Mention, find_mentions
from lastro_knowledge_store.hospitals.neighbours import points_elsewhere, sister_unit
from lastro_knowledge_store.hospitals.ranking import Match, by_hospital, grade, resembling
from lastro_knowledge_store.hospitals.spots import Expectation
from lastro_knowledge_store.hospitals.stance import Stance, opens_with_correction, stances
from lastro_knowledge_store.hospitals.vocabulary import read_words
from lastro_portuguese.text import compose, words

MAX_CANDIDATES = 10
_MOST_MENTIONS = 8
"""A message that names more hospitals than this is about no single one."""


@dataclass(frozen=True)
class Identification:
    mention: Literal["none", "known", "ambiguous", "unknown"]
    mentioned_as: str | None = None
    hospital_id: UUID | None = None
    candidates: Sequence[UUID] = ()
    """The best match first. A single one is a guess, for the person to confirm."""

    @property
    def possible(self) -> Sequence[UUID]:
        return [self.hospital_id] if self.hospital_id else self.candidates


def identify(index: NameIndex, request: GetBriefing) -> Identification:
    found = _identify(index, compose(request.text).strip(), request)
    return replace(found, candidates=found.candidates[:MAX_CANDIDATES])


def _identify(index: NameIndex, text: str, request: GetBriefing) -> Identification:
    offered = [each for each in request.among if each in index.hospitals]
    choice = read_choice(index, text, offered) if offered else None
    if choice is None:
        return _named_in(index, text, request)
    # What follows may name another: "não, é o Sucupira".
    goes_on = {"hospital_id": None, "among": choice.left, "expects_name": not choice.is_settled}
    rest = _named_in(index, text[choice.end :], request.model_copy(update=goes_on))
    if rest.mention != "none":
        return rest if rest.hospital_id else _without(rest, set(offered) - set(choice.left))
    if choice.is_settled:
        return Identification("known", text[: choice.end], choice.left[0])
    return Identification("ambiguous", text[: choice.end], candidates=choice.left)


def _named_in(index: NameIndex, text: str, request: GetBriefing) -> Identification:
    read, context = read_words(text), request.hospital_id
    expects_name = request.expects_name or (len(read) <= 6 and opens_with_correction(text))
    expected = Expectation(a_name=expects_name, a_hospital=context is not None)
    mentions = list(islice(find_mentions(index, read, expected), _MOST_MENTIONS + 1))
    if len(mentions) > _MOST_MENTIONS:
        return Identification("ambiguous")
    mentions = [mention for mention in mentions if not _may_only_mean(context, mention)]
    if context and (sister := sister_unit(index, read, context)):
        overlapping = [m for m in mentions if m.start <= sister.start < m.end]
        if all(m.end - m.start == sister.end - sister.start for m in overlapping):
            mentions = [sister, *(m for m in mentions if m not in overlapping)]
            mentions.sort(key=lambda mention: mention.start)

    named: dict[Stance, list[Identification]] = {stance: [] for stance in Stance}
    for mention, stance in zip(mentions, stances(text, mentions), strict=True):
        named[stance].append(_resolve(index, mention, text, request))
    denied = {each.hospital_id for each in named[Stance.DENIED] if each.hospital_id}

    if asked := named[Stance.ASKED] + named[Stance.UNCLEAR]:
        found = _without(_together(asked), denied)
        if named[Stance.ASKED] or context in (None, found.hospital_id) or not found.possible:
            return found
        return _ambiguous(found.mentioned_as, [*found.possible[:1], context, *found.possible])
    if denied.intersection(request.among):
        left = [each for each in request.among if each not in denied]
        return _ambiguous(named[Stance.DENIED][0].mentioned_as, left)
    left_behind = {each.hospital_id for each in named[Stance.PASSING]}
    if context and (context in denied | left_behind or points_elsewhere(text)):
        return Identification("ambiguous")
    return Identification("none", hospital_id=context)


def _may_only_mean(context: UUID | None, mention: Mention) -> bool:
    """At the Hospital Ilha Bela, "na ilha" is about it whether or not it is meant as a name."""
    fit = mention.fit
    if fit is None or mention.kinds or fit.has_typo or not fit.is_guess:
        return False
    is_ordinary = all(word.is_common and not word.capitalised for word in fit.words)
    return is_ordinary and {name.hospital_id for name in fit.names} == {context}


def _resolve(index: NameIndex, mention: Mention, text: str, request: GetBriefing) -> Identification:
    written = text[mention.start : mention.end]
    kinds, keys = {word.key for word in mention.kinds}, [word.key for word in mention.name]
    if not keys:
        here = index.names_of(request.hospital_id) if request.hospital_id else []
        if any(kinds & name.kinds for name in here):
            return Identification("known", written, request.hospital_id)
        alike = index.of_kind(mention.kinds[0].key)
        return _ambiguous(written, by_hospital(dict.fromkeys(alike, Match.GUESS)))
    if not mention.fit and len(keys) == 1 and (guessed := index.with_initials(keys[0])):
        return _ambiguous(written, by_hospital(dict.fromkeys(guessed, Match.GUESS)))
    names = grade(mention.fit, kinds) if mention.fit else {}
    if not names:
        return Identification("unknown", written, candidates=resembling(index, keys))

    # "Santo André" and "São André" have the same keys, and only their spelling tells them apart.
    exact = [name for name, match in names.items() if match is Match.EXACT]
    spelled = [name for name in exact if name.spelling == " ".join(words(written))]
    matches = by_hospital({name: names[name] for name in spelled} or names)
    if len(keys) == 1 and max(matches.values()) < Match.WHOLE:
        # "O HC" may be any Hospital das Clínicas, though one has the letters in its name.
        rivals = by_hospital(dict.fromkeys(index.with_initials(keys[0]), Match.GUESS))
        matches |= {each: match for each, match in rivals.items() if each not in matches}
    sure = _sure_one(matches, request)
    return Identification("known", written, sure) if sure else _ambiguous(written, matches)


def _sure_one(matches: dict[UUID, Match], request: GetBriefing) -> UUID | None:
    best = max(matches.values())
    if best is Match.EXACT:
        matches = {each: match for each, match in matches.items() if match is best}
    offered = [each for each in request.among if each in matches]
    at_hand = offered or [each for each in matches if each == request.hospital_id]
    if len(at_hand) == 1:
        is_outdone = best is Match.WHOLE and matches[at_hand[0]] is Match.VAGUE
        if matches[at_hand[0]] >= Match.VAGUE and not is_outdone:
            return at_hand[0]
    # A whole name beats guesses, and any other fit must stand alone.
    floor = Match.VAGUE if best >= Match.WHOLE else Match.GUESS
    rivals = [each for each, match in matches.items() if match >= floor]
    return rivals[0] if len(rivals) == 1 and best >= Match.SHORT else None


def _together(named: list[Identification]) -> Identification:
    """Several names are one hospital only if each of them can be."""
    if unknown := next((each for each in named if each.mention == "unknown"), None):
        return unknown
    sure = [each for each in named if each.hospital_id]
    if sure and all(sure[0].hospital_id in each.possible for each in named):
        return sure[0]
    return _ambiguous(named[0].mentioned_as, chain.from_iterable(each.possible for each in named))


def _without(found: Identification, refused: Set[UUID]) -> Identification:
    left = [each for each in found.possible if each not in refused]
    if len(left) == len(found.possible):
        return found
    is_unknown = found.mention == "unknown" or not (left or found.hospital_id)
    return Identification("unknown" if is_unknown else "ambiguous", found.mentioned_as, None, left)


def _ambiguous(written: str | None, candidates: Iterable[UUID | None]) -> Identification:
    return Identification("ambiguous", written, None, [*filter(None, dict.fromkeys(candidates))])
