"""Whether the classifier vouches for a fact that the rules found, or disputes it."""

from collections.abc import Sequence

from lastro_extractor.local.clauses import Clause, Stance
from lastro_extractor.local.cues import has, is_all, starts
from lastro_extractor.local.dates import closure_end
from lastro_extractor.local.impression import impression
from lastro_extractor.local.polarity import availability
from lastro_extractor.local.question import Question, Sense
from lastro_extractor.local.replies import reply_in
from lastro_extractor.local.subjects import Subject

# What the classifier must give a reading, to vouch for it or to dispute it.
_VOUCHES = 0.8
_VOUCHES_ALONE = 0.95
_DISPUTES = 0.7
_DISPUTES_THE_UNNAMED = 0.5
_DISPUTES_A_DENIAL = 0.9


def is_disputed(group: Sequence[Clause], subject: Subject, question: Question) -> bool:
    """The rules need the classifier not to disagree, above all with no yes or no to stand on."""
    plain = " ".join(each.plain for each in group)
    if len(plain.split()) < 3 or closure_end(plain):
        return False
    available = availability(group, subject, question)
    if any(_is_verdict(each) for each in group):
        others = [each for each in group if not _is_verdict(each)]
        return any(_sounds_like_a_guess(each) for each in others)
    if available is False:
        return not any(_may_be_a_denial(each.plain) for each in group)
    sounds = impression(plain)
    may_deny = available and not (has("harmless_negation", plain) or starts("offered", plain))
    may_deny = may_deny and not (has("handed_over", plain) and not has("negation", plain))
    against = sounds.unfirm + sounds.team + (sounds.absent if may_deny else 0)
    if not subject.yes_no and _opens_with_the_value(group[0]):
        return False
    is_anchored = has("price", plain) or has("hour", plain) or has("identifier", plain)
    if is_anchored and subject.yes_no:
        return may_deny is True and question.sense is Sense.EXISTS and _opens_with_a_no(group)
    return against >= (_DISPUTES if subject.fits(plain) else _DISPUTES_THE_UNNAMED)


def _may_be_a_denial(plain: str) -> bool:
    """The cue for a no is idle in "sem café ninguém vive" and in "tiraram a catraca"."""
    return starts("outright_denial", plain) or 1 - impression(plain).absent < _DISPUTES_A_DENIAL


def _opens_with_a_no(group: Sequence[Clause]) -> bool:
    """Then a price may be that of the car park down the road."""
    first = group[0].plain
    is_arranged = any(has("agreement_with_another", each.plain) for each in group)
    return has("negation", first) and not is_arranged and impression(first).absent >= _DISPUTES


def _opens_with_the_value(clause: Clause) -> bool:
    """An hour or a name, which the classifier has no way to judge."""
    return starts("hour_first", clause.plain) or is_all("typed_full_name", clause.body.text)


def _sounds_like_a_guess(clause: Clause) -> bool:
    sounds = impression(clause.plain)
    is_vague = len(clause.plain.split()) > 2 and not has("detail", clause.plain)
    return is_vague and sounds.stance is Stance.GUESS and sounds.unfirm >= _DISPUTES


def _is_verdict(clause: Clause) -> bool:
    named = clause.named
    around = clause.plain[: named.start] + clause.plain[named.end :] if named else clause.plain
    return bool(reply_in(clause.body)) or is_all("only_a_verdict", around)


def is_vouched_for(plain: str, *, alone: bool = False) -> bool:
    """`alone` is when no cue speaks for it either."""
    if alone:
        return len(plain.split()) > 2 and impression(plain).present >= _VOUCHES_ALONE
    return impression(plain).present >= _VOUCHES
