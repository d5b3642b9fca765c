"""Whether the classifier vouches for a fact that the rules found, or disputes it."""

from collections.abc import Sequence

from lastro_extractor.local.clauses import Clause, Stance
from lastro_extractor.local.cues import has, is_all, starts
from lastro_extractor.local.dates import closure_end
from lastro_extractor.local.impression import impression
from lastro_extractor.local.polarity import availability
from lastro_extractor.local.question import Question
from lastro_extractor.local.replies import reply_in
from lastro_extractor.local.subjects import Subject

# What the classifier must give a reading, to vouch for it or to dispute it.
_VOUCHES = 0.8
_DISPUTES = 0.7
_DISPUTES_THE_UNNAMED = 0.5
_VOUCHES_ALONE = 0.95


def is_disputed(group: Sequence[Clause], subject: Subject, question: Question) -> bool:
    """The rules need the classifier not to disagree, above all with no yes or no to stand on."""
    plain = " ".join(each.plain for each in group)
    if len(plain.split()) < 3 or closure_end(plain):
        return False
    if any(_is_verdict(each) for each in group):
        return any(_sounds_like_a_guess(each) for each in group if not _is_verdict(each))
    sounds = impression(plain)
    available = availability(group, subject, question)
    if available is False:
        return False
    may_deny = available and not (has("harmless_negation", plain) or starts("offered", plain))
    may_deny = may_deny and not (has("handed_over", plain) and not has("negation", plain))
    is_anchored = has("price", plain) or has("hour", plain) or has("identifier", plain)
    against = sounds.unfirm + sounds.team + (sounds.absent if may_deny else 0)
    if not subject.yes_no and (starts("hour", plain) or starts("lead_time", plain)):
        return False
    least = _DISPUTES if subject.fits(plain) or not subject.yes_no else _DISPUTES_THE_UNNAMED
    return against >= least and not (is_anchored and subject.yes_no)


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
