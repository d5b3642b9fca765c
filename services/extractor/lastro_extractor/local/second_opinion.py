"""Whether the classifier vouches for a fact that the rules found, or disputes it."""

from collections.abc import Sequence

from lastro_extractor.local.clauses import Clause, Stance
from lastro_extractor.local.cues import ends, has, is_all, starts
from lastro_extractor.local.dates import closure_end
from lastro_extractor.local.impression import impression
from lastro_extractor.local.polarity import availability
from lastro_extractor.local.question import Question, Sense
from lastro_extractor.local.replies import reply_in
from lastro_extractor.local.subjects import Subject
from lastro_hospital.facets import Facet

# What the classifier must give a reading, to vouch for it or to dispute it.
_VOUCHES = 0.8
_VOUCHES_ALONE = 0.95
_DISPUTES = 0.7
_DISPUTES_THE_UNNAMED = 0.5
_DISPUTES_A_CAVEAT = 0.5
_MAY_DENY = 0.1


def is_disputed(group: Sequence[Clause], subject: Subject, question: Question) -> bool:
    """The rules need the classifier not to disagree, above all with no yes or no to stand on."""
    plain = " ".join(each.plain for each in group)
    if len(plain.split()) < 3 or closure_end(plain):
        return False
    if any(_is_verdict(each) for each in group):
        return any(_sounds_like_a_guess(each) for each in group if not _is_verdict(each))
    available = availability(group, subject, question)
    if available and (stated := [each for each in group if _is_plainly_said(each, subject)]):
        return any(_may_undo_it(each) for each in group if each not in stated)
    if available is False:
        is_makeshift = subject.cue("lack").match(plain)
        return not (is_makeshift or any(_may_be_a_denial(each.plain) for each in group))
    if question.sense is Sense.OPINION and subject == question.subject:
        return not (has("price", plain) or starts("exists", plain) or is_vouched_for(plain))
    if has("one_person", group[0].plain) and not subject.is_a_person:
        return not is_vouched_for(plain, alone=True)  # It may be a favour.
    if _gives_the_value(group, subject, question):
        asks_if_there_is = question.sense is Sense.EXISTS and subject.yes_no
        return (asks_if_there_is and _opens_with_a_no(group)) or _buries_the_value(group)
    is_an_hour = subject.is_builtin and not (subject.yes_no or subject.is_a_person)
    if is_an_hour and not (subject.fits(plain) or has("of_the_shift", plain)):
        return not is_vouched_for(plain)  # An hour, but nothing says that it is the shift's.
    sounds = min(map(impression, (plain, _first_words(group))), key=lambda each: each.present)
    may_deny = available and not _is_no_denial(plain, subject)
    against = sounds.unfirm + sounds.team + (sounds.absent if may_deny else 0)
    return against >= (_DISPUTES if subject.fits(plain) else _DISPUTES_THE_UNNAMED)


def stands_by_itself(group: Sequence[Clause], subject: Subject, question: Question) -> bool:
    """Whether the fact holds although the rest of its sentence is a doubt or an opinion."""
    return (
        any(_is_verdict(each) for each in group)
        or _gives_the_value(group, subject, question)
        or is_vouched_for(" ".join(each.plain for each in group))
    )


def _gives_the_value(group: Sequence[Clause], subject: Subject, question: Question) -> bool:
    """An hour, a name, a price, a password or a place: the classifier has no way to judge them."""
    first, plain = group[0], " ".join(each.plain for each in group)
    if subject.is_a_person:
        is_told = first.named is not None and has("titled_name", first.plain)
        is_told |= any(is_all("names_the_relief", each.plain) for each in group)
        return is_told or is_all("typed_full_name", first.body.text)
    if not subject.yes_no:
        return starts("hour_first", first.plain)
    return (
        has("figure", plain)
        or (Facet.PRICE in question.facets and has("number", plain))
        or (question.sense is Sense.OPEN and starts("where_first", plain))
        or (first.named is not None and starts("where_first", plain[first.named.end + 1 :]))
    )


def _is_plainly_said(clause: Clause, subject: Subject) -> bool:
    """Judged alone, since the chatter around a statement drowns it out."""
    plain = clause.plain
    if has("negation", plain) or has("off_site", plain):
        return False
    if clause.named and has("on_the_house", plain[clause.named.end :]):
        return True
    is_on_it = subject.fits(plain) and (has("exists", plain) or has("term", plain))
    return is_on_it and is_vouched_for(plain, alone=not (clause.named or has("exists", plain)))


def _may_undo_it(clause: Clause) -> bool:
    """Chatter is harmless if it sounds like an opinion, but not like a guess or an exception."""
    sounds = impression(clause.plain)
    is_unfirm = sounds.unfirm >= _DISPUTES_A_CAVEAT and sounds.stance is not Stance.OPINION
    return len(clause.plain.split()) > 2 and (is_unfirm or sounds.team >= _DISPUTES)


def _buries_the_value(group: Sequence[Clause]) -> bool:
    """A figure in a long clause may be about something else, or be taken back after it."""
    first = group[0].plain
    is_incidental = len(first.split()) > 4 and impression(first).unfirm >= _DISPUTES
    return is_incidental or any(_sounds_like_a_guess(each) for each in group[1:])


def _is_no_denial(plain: str, subject: Subject) -> bool:
    """However much it sounds like one."""
    if has("harmless_negation", plain) or starts("offered", plain) or has("restored", plain):
        return True
    name = subject.cue("names").search(plain)
    is_used = has("handed_over", plain) or (name and ends("in_the", plain[: name.start()]))
    return bool(is_used) and not has("negation", plain)


def _first_words(group: Sequence[Clause]) -> str:
    """The first clause that is long enough to judge: what follows it can drown it out."""
    plains = [each.plain for each in group]
    return plains[0] if len(plains[0].split()) > 3 else " ".join(plains)


def _may_be_a_denial(plain: str) -> bool:
    """The cue for a no is idle in "sem café ninguém vive" and in "tiraram a catraca"."""
    return starts("outright_denial", plain) or impression(plain).absent > _MAY_DENY


def _opens_with_a_no(group: Sequence[Clause]) -> bool:
    """Then a price may be that of the car park down the road."""
    first = group[0].plain
    is_arranged = any(has("agreement_with_another", each.plain) for each in group)
    return has("negation", first) and not is_arranged and impression(first).absent >= _DISPUTES


def _sounds_like_a_guess(clause: Clause) -> bool:
    sounds = impression(clause.plain)
    is_vague = len(clause.plain.split()) > 2 and not has("term", clause.plain)
    least = _DISPUTES_A_CAVEAT if clause.contrasts else _DISPUTES
    return is_vague and sounds.stance is Stance.GUESS and sounds.unfirm >= least


def _is_verdict(clause: Clause) -> bool:
    named = clause.named
    if named and is_all("there_is", clause.plain[: named.start]):
        return True
    around = clause.plain[: named.start] + clause.plain[named.end :] if named else clause.plain
    is_news = is_all("it_began", clause.plain) or is_all("it_ended", clause.plain)
    return bool(reply_in(clause.body)) or is_news or is_all("only_a_verdict", around)


def is_vouched_for(plain: str, *, alone: bool = False) -> bool:
    """`alone` is when no cue speaks for it either."""
    if alone:
        return len(plain.split()) > 2 and impression(plain).present >= _VOUCHES_ALONE
    return impression(plain).present >= _VOUCHES
