"""The current fact, as a pure function of the live claims."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import reduce
from uuid import UUID

from lastro_hospital.glossary import FACETS, terms_of
from lastro_hospital.topics import SHIPPED
from lastro_knowledge_store.facts.claim import Act, Claim
from lastro_knowledge_store.facts.combining import combined, is_starred
from lastro_knowledge_store.facts.naming import topic_name


@dataclass(frozen=True)
class Derived:
    text: str
    """What is known, less any notice. Empty if there is only a notice."""
    lead: Claim
    """The last claim to change the value: its source and author are the fact's."""
    backers: tuple[Claim, ...]
    """The claims that the value still draws on, and those that confirm it, oldest first."""
    has_it: bool | None = None
    notice: Claim | None = None
    since: datetime | None = None
    """No claim from before this matters."""
    contradicted: frozenset[UUID] = frozenset()
    """The claims that a later one proved wrong, in whole or in part."""

    @property
    def value(self) -> str:
        return "\n".join(filter(None, [self.text, self.notice.value if self.notice else ""]))

    @property
    def available(self) -> bool | None:
        return False if self.notice and self.notice.available is False else self.has_it

    @property
    def has_authority(self) -> bool:
        return any(claim.has_authority for claim in self.backers)

    @property
    def agency_wide(self) -> bool:
        return any(claim.agency_wide for claim in self.backers)

    @property
    def upcoming(self) -> list[Claim]:
        return [claim for claim in self.backers if claim.scheduled]

    @property
    def answer(self) -> Claim | None:
        """The claim whose question the fact is shown under."""
        return next((claim for claim in self.backers if claim.matter), None)


def derive(claims: Iterable[Claim]) -> Derived | None:
    """Replay the claims in the order they were said, which no order of arrival can change."""
    return Replay().of(claims)


class Replay:
    """Goes on from where it last stopped, if the claims up to there are still the same."""

    def __init__(self) -> None:
        self._done: list[Claim] = []
        self._fact: Derived | None = None

    def of(self, claims: Iterable[Claim]) -> Derived | None:
        said = sorted(claims, key=lambda c: (c.counts_from, c.act != Act.TELL, c.value, c.id))
        if said[: len(self._done)] != self._done:
            self._done, self._fact = [], None
        self._done, self._fact = said, reduce(_apply, said[len(self._done) :], self._fact)
        return self._fact


def claims_to_undo(by_arrival: Sequence[Claim]) -> Sequence[Claim]:
    """The last claim that made a difference, with those that came later and made none."""
    said = [claim for claim in by_arrival if claim.act is not Act.CARRY]
    carried = [claim for claim in by_arrival if claim.act is Act.CARRY]

    def standing(kept: int) -> list[Claim]:
        is_whole = all(it.counts_from > c.counts_from for it in said[kept:] for c in carried)
        return said[:kept] + carried * is_whole

    def state(claims: Sequence[Claim]) -> object:
        return (fact := derive(claims)) and (gist(fact), fact.agency_wide)

    current = state(by_arrival)
    for kept in reversed(range(len(said))):
        if state(standing(kept)) != current:
            return said[kept:]
    return []


def gist(fact: Derived | None) -> tuple[str, bool | None, str] | None:
    """What has to differ for a fact to have a new version."""
    return (fact.value, fact.available, fact.lead.source) if fact else None


def text_after(fact: Derived, claim: Claim) -> str | None:
    """What a `tell` would make of the text. None if only a gestor can tell."""
    both = "\n".join(filter(None, [fact.text, claim.value]))
    if claim.scheduled:
        return both
    topic = SHIPPED.by_name.get(topic_name(claim.attribute))
    # A thing's names are one another's synonyms, as "Tasy" and "MV" are not.
    names = (
        topic.names
        if topic and topic.is_thing
        else terms_of(topic.label if topic else claim.attribute)
    )
    subject = (terms_of(claim.question or "") | names) - FACETS
    if not fact.text or _overturns(fact, claim, subject):
        return claim.value
    if claim.valid_from:  # its own words say since when, so the two can always stand together
        return combined(fact.text, claim.value, subject, continues=True) or both
    goes_on = (
        claim.author == fact.lead.author and claim.help_request_id == fact.lead.help_request_id
    )
    continues = goes_on or claim.matter is None or bool(topic and topic.is_thing)
    return combined(fact.text, claim.value, subject, continues=continues)


def _overturns(fact: Derived, claim: Claim, subject: frozenset[str]) -> bool:
    """ "Não tem chuveiro" leaves a known vestiário standing; "não tem mais" does not."""
    if claim.available is None or (claim.available is False) == (fact.has_it is False):
        return False
    topic = SHIPPED.by_name.get(topic_name(claim.attribute))
    denial = claim.value if claim.available is False else fact.text
    return not (topic and terms_of(denial) & topic.parts - subject)


def _apply(fact: Derived | None, claim: Claim) -> Derived | None:
    if claim.act is Act.ERASE:
        return None
    if fact is None:
        return _first(claim)
    if fact.has_authority and not claim.has_authority:
        return fact
    backers = (*fact.backers, claim)
    match claim.act:
        case Act.CONFIRM:
            return replace(fact, backers=backers) if fact.value == claim.value else fact
        case Act.CARRY:
            return replace(
                fact, text=claim.value, has_it=claim.available, lead=claim, backers=backers
            )
        case Act.NOTICE:
            return replace(fact, notice=claim, lead=claim, backers=backers)
        case Act.LIFT:
            return _lifted(fact, claim)
        case Act.SET if not claim.scheduled:
            return _set(fact, claim)
    return _told(fact, claim)


def _set(fact: Derived, claim: Claim) -> Derived:
    if claim.valid_from:  # it was written before any notice that stands now
        return _replaced(fact, claim)
    if gist(_first(claim)) == gist(fact) and claim.agency_wide == fact.agency_wide:
        return replace(fact, backers=(*fact.backers, claim))
    return _replaced(replace(fact, notice=None), claim)


def _first(claim: Claim) -> Derived | None:
    if claim.act is Act.CONFIRM or not claim.value or is_starred(claim.value):
        return None
    if claim.act is Act.NOTICE:
        return Derived("", claim, (claim,), notice=claim)
    return Derived(claim.value, claim, (claim,), None if claim.scheduled else claim.available)


def _told(fact: Derived, claim: Claim) -> Derived:
    text = text_after(fact, claim)
    backers = (*fact.backers, claim)
    if text == fact.text:
        vouches = claim.has_authority and not fact.lead.has_authority
        return replace(fact, lead=claim if vouches else fact.lead, backers=backers)
    if text is None and is_starred(claim.value):
        return fact
    if text is None or text == claim.value:
        return _replaced(fact, claim)
    wrong = () if text.startswith(fact.text) else (fact.lead.id,)
    # With both standing, one of them denies only a part.
    has_it = True if claim.available and not claim.scheduled else fact.has_it
    contradicted = fact.contradicted.union(wrong)
    return replace(
        fact, text=text, lead=claim, backers=backers, has_it=has_it, contradicted=contradicted
    )


def _replaced(fact: Derived, claim: Claim) -> Derived:
    only_adds = terms_of(fact.text) <= terms_of(claim.value)
    is_kept = only_adds and (claim.available is False) == (fact.has_it is False)
    wrong = () if is_kept else (backer.id for backer in fact.backers)
    return Derived(
        claim.value,
        claim,
        (fact.notice, claim) if fact.notice else (claim,),
        claim.available,
        fact.notice,
        fact.since if fact.notice else claim.counts_from,
        fact.contradicted.union(wrong),
    )


def _lifted(fact: Derived, claim: Claim) -> Derived | None:
    if not fact.text:
        return _first(claim)
    backers = (*(each for each in fact.backers if each.act is not Act.NOTICE), claim)
    return replace(fact, notice=None, lead=claim if fact.notice else fact.lead, backers=backers)
