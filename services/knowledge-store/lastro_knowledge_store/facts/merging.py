"""What is left of a fact's details once something newer is said. In doubt, the older goes."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from lastro_knowledge_store.facts.details import Detail, Matter
from lastro_portuguese.text import upper_first


@dataclass(frozen=True)
class Merged:
    details: tuple[Detail, ...]
    contradicted: tuple[Detail, ...] = ()


def merge(old: Sequence[Detail], new: Sequence[Detail], *, one_value: bool = False) -> Merged:
    """With `one_value`, any two details about the same matter contradict each other."""
    if all(any(_implies(a, b) and _implies(b, a) for a in old) for b in new):
        return Merged(tuple(old))
    contradicted = _contradicted(old, new, one_value)
    standing = [detail for detail in old if detail not in contradicted]
    if covers(standing, new) and not contradicted:
        return Merged(tuple(old))
    standing = [detail for detail in standing if not covers(new, [detail])]
    # A repeated detail stays if it names a matter, since the ones after it may lean on that.
    added = [detail for detail in new if detail.named_matters or not covers(standing, [detail])]
    rooted, orphans = _by_footing(old, standing)
    told = {matter for detail in new for matter in detail.matters}
    adopted = [orphan for orphan in orphans if orphan.matters - orphan.named_matters <= told]
    if not rooted:
        added = list(new)
    return Merged((*rooted, *added, *adopted), tuple(contradicted))


def covers(these: Sequence[Detail], those: Sequence[Detail]) -> bool:
    return all(any(_implies(this, that) for this in these) for that in those)


def render(details: Sequence[Detail]) -> str:
    text = upper_first(details[0].text)
    for before, detail in pairwise(details):
        if (before.claim_id, before.place + 1) == (detail.claim_id, detail.place):
            text += detail.glue + detail.text
        elif before.matters <= detail.matters and not (detail.things or before.negated):
            text += ", " + _mid_sentence(detail.short_text)
        else:
            text += "; " + _mid_sentence(detail.text)
    return text


def _mid_sentence(text: str) -> str:
    first = text.split()[0]
    is_name = not (first.isalpha() and first.istitle())
    return text if is_name else text[0].lower() + text[1:]


def _implies(this: Detail, that: Detail) -> bool:
    if not (that.words or that.matters):
        return True
    if this.is_about_an_extra and not that.is_about_an_extra:
        return False
    if this.negated or that.negated:
        # "Não tem chuveiro quente" does not say that there is no shower.
        same = (this.negated, this.words) == (that.negated, that.words)
        return same and that.matters <= this.matters
    return that.words <= this.words and that.matters <= this.matters


def _contradicted(old: Sequence[Detail], new: Sequence[Detail], one_value: bool) -> list[Detail]:
    """The old details that a new one contradicts, and those that only made sense beside them."""
    fallen: list[Detail] = []
    for before, detail in zip([None, *old], old, strict=False):
        leans_on_fallen = (
            before is not None
            and before in fallen
            and not detail.stands_alone
            and not (detail.sides and before.sides)
            and not detail.named_matters
        )
        if leans_on_fallen or any(_contradicts(newer, detail, one_value) for newer in new):
            fallen.append(detail)
    return fallen


def _contradicts(new: Detail, old: Detail, one_value: bool) -> bool:
    if new.is_about_an_extra and not _along(old.matters, "thing"):
        return False
    old_matters = old.matters
    if one_value and not _along(old_matters, "shift"):
        old_matters |= old.likely_shifts
    if "when" in new.sides & old.sides:  # "só à noite" speaks of the day as well
        old_matters = frozenset(_along(old_matters, "thing"))
    if _differ(new.matters, old_matters) or _implies(old, new) or _implies(new, old):
        return False
    if one_value and "notice" in new.sides ^ old.sides:  # how early to come is not the hour
        return False
    if one_value or new.sides & old.sides:
        return True
    if new.negated != old.negated:
        denial = new if new.negated else old
        denies_the_matter = not denial.words and new.matters & old.matters
        return bool(new.words & old.words or denies_the_matter)
    return bool(new.words & old.words) and not (new.sides and old.sides)


def _along(matters: frozenset[Matter], dimension: str) -> set[Matter]:
    return {matter for matter in matters if matter[0] == dimension}


def _differ(these: frozenset[Matter], those: frozenset[Matter]) -> bool:
    shared = {dimension for dimension, _ in these} & {dimension for dimension, _ in those}
    return any(_along(these, dimension).isdisjoint(those) for dimension in shared)


def _by_footing(
    old: Sequence[Detail], standing: Sequence[Detail]
) -> tuple[list[Detail], list[Detail]]:
    """Tell the details whose sentence still has its beginning from those that lost it."""
    rooted: list[Detail] = []
    orphans: list[Detail] = []
    has_beginning = False
    for detail in old:
        if detail.stands_alone:
            has_beginning = detail in standing
        if detail in standing:
            (rooted if has_beginning else orphans).append(detail)
    return rooted, orphans
