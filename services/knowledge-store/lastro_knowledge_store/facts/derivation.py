"""The current fact, as a pure function of the live claims."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from uuid import UUID

from lastro_contracts.knowledge import FREE_TOPIC_PREFIX, Attribute
from lastro_knowledge_store.facts.claim import Act, Claim
from lastro_knowledge_store.facts.details import Detail, denies_a_part, read_details
from lastro_knowledge_store.facts.merging import covers, merge, render


@dataclass(frozen=True)
class Derived:
    value: str
    available: bool | None
    details: tuple[Detail, ...]
    lead: Claim
    """The last claim to change the value: its source and author are the fact's."""
    backers: tuple[Claim, ...]
    """The claims that the value still draws on, and those that confirm it, oldest first."""
    contradicted: frozenset[UUID] = frozenset()
    """The claims that a later one proved wrong, in whole or in part."""

    @property
    def has_authority(self) -> bool:
        return any(claim.has_authority for claim in self.backers)


def derive(claims: Iterable[Claim], attribute: Attribute) -> Derived | None:
    """Replay the claims in the order they were said, which no order of arrival can change."""
    fact = None
    for claim in sorted(claims, key=lambda c: (c.counts_from, c.value, str(c.available), c.id)):
        fact = _apply(fact, claim, attribute)
    return fact


def claims_to_undo(by_arrival: Sequence[Claim], attribute: Attribute) -> Sequence[Claim]:
    """The last claim that made a difference, with those that came later and made none."""
    current = gist(derive(by_arrival, attribute))
    for kept in reversed(range(len(by_arrival))):
        if gist(derive(by_arrival[:kept], attribute)) != current:
            return by_arrival[kept:]
    return []


def gist(fact: Derived | None) -> tuple[str, bool | None, str] | None:
    """What has to differ for a fact to have a new version."""
    return (fact.value, fact.available, fact.lead.source) if fact else None


def adds_nothing(claim: Claim, fact: Derived, attribute: Attribute) -> bool:
    said = _alone(claim, attribute)
    return not _overturns(said, fact) and merge(fact.details, said.details).details == fact.details


def _apply(fact: Derived | None, claim: Claim, attribute: Attribute) -> Derived | None:
    if claim.act is Act.ERASE:
        return None
    if claim.act is Act.CONFIRM:
        return _confirmed(fact, claim)
    said = _alone(claim, attribute)
    if fact is None:
        return said
    if fact.has_authority and not claim.has_authority:
        return fact
    if gist(said) == gist(fact):
        return replace(fact, backers=(*fact.backers, claim))
    if _overturns(said, fact):
        return replace(said, contradicted=fact.contradicted | {c.id for c in fact.backers})
    merged = merge(fact.details, said.details, one_value=_has_one_value(attribute, claim))
    contradicted = fact.contradicted | {detail.claim_id for detail in merged.contradicted}
    if claim.act is Act.SET:
        return replace(said, contradicted=contradicted)
    available = fact.available if claim.available is None else claim.available
    if _disagree(said, fact) and merged.details != said.details and claim.available is not None:
        available = True  # One of them denies only a part, and the other still stands.
    if merged.details == fact.details:
        vouches = not fact.lead.has_authority and covers(said.details, fact.details)
        lead = claim if vouches else fact.lead
        return replace(fact, available=available, lead=lead, backers=(*fact.backers, claim))
    drawn_on = {detail.claim_id for detail in merged.details}
    backers = [c for c in fact.backers if c.id in drawn_on or not merged.contradicted]
    value = claim.value if merged.details == said.details else render(merged.details)
    return Derived(value, available, merged.details, claim, (*backers, claim), contradicted)


def _confirmed(fact: Derived | None, claim: Claim) -> Derived | None:
    if fact is None or fact.value != claim.value:
        return fact
    return replace(fact, backers=(*fact.backers, claim))


def _alone(claim: Claim, attribute: Attribute) -> Derived:
    details = read_details(claim.value, attribute, claim.id)
    return Derived(claim.value, claim.available, details, claim, (claim,))


def _overturns(said: Derived, fact: Derived) -> bool:
    """ "Não tem chuveiro" leaves a known vestiário standing, whichever came first."""
    denial = said if said.available is False else fact
    return _disagree(said, fact) and not denies_a_part(denial.details)


def _disagree(said: Derived, fact: Derived) -> bool:
    return (said.available is False) != (fact.available is False)


def _has_one_value(attribute: Attribute, claim: Claim) -> bool:
    """A time or a person, or the answer to an open question outside the attributes."""
    is_free = attribute.name.startswith(FREE_TOPIC_PREFIX)
    return not attribute.yes_no or (is_free and claim.available is None)
