"""The readings that go wrong often enough for a person to check them."""

from collections.abc import Sequence

from lastro_extractor.local.clauses import Clause, Stance
from lastro_extractor.local.cues import ends, has, is_all, leftover, starts
from lastro_extractor.local.dates import closure_end
from lastro_extractor.local.polarity import Polarity, availability, odds_of_an_offer, polarity
from lastro_extractor.local.question import Question, Sense
from lastro_extractor.local.replies import reply_in
from lastro_extractor.local.second_opinion import is_disputed, stands_by_itself
from lastro_extractor.local.subjects import Subject

_PERHAPS_AN_OFFER = 0.5
_SAYS_NOTHING_AGAINST = (Stance.FIRM, Stance.FILLER, Stance.TEAM, Stance.PAST)


def is_in_doubt(
    group: Sequence[Clause], answer: Sequence[Clause], subject: Subject, question: Question
) -> bool:
    """`group` holds the firm clauses on the subject, and `answer` every clause."""
    sentences = {each.sentence for each in group}
    beside = [each for each in answer if each.sentence in sentences]
    is_hedged = any(
        each.subject == subject and each.stance not in _SAYS_NOTHING_AGAINST for each in beside
    )
    available = availability(group, subject, question)
    return (
        _is_vague(group)
        or _is_only_talked_about(beside, subject, question)
        or _is_about_one_day(group, subject, question)
        or _belies_itself(group, subject, question, available)
        or _is_withdrawn(group[0], answer)
        or (available is True and _may_be_a_jest(group[0], answer, subject))
        or (available is False and _may_be_replaced(group, subject))
        or _waits_for_someone(group[0], question)
        or _may_be_leave(group, subject, question)
        or (available is None and _may_deny_it_all(group, subject, question))
        or _cuts_both_ways(group, subject, question, available)
        or any(map(_is_a_lost_condition, beside))
        or is_disputed(group, subject, question)
        or (is_hedged and not stands_by_itself(group, subject, question))
    )


def _after(clause: Clause, answer: Sequence[Clause]) -> Sequence[Clause]:
    return answer[answer.index(clause) + 1 :] if clause in answer else []


def _is_withdrawn(first: Clause, answer: Sequence[Clause]) -> bool:
    """By itself "esquece" is a no, but in "tem. errei, esquece" it only undoes the yes."""
    is_undone = is_all("never_mind", first.plain) and any(
        has("correction", each.whole.plain) for each in answer
    )
    return is_undone or any(map(_takes_it_back, _after(first, answer)))


def _takes_it_back(later: Clause) -> bool:
    """As "li errado" does, or a bare doubt that was withheld along with a remark for the team."""
    plain = later.plain
    is_hidden = later.stance is Stance.TEAM and (has("guess", plain) or has("deferral", plain))
    is_bare = is_hidden and not leftover(plain, "guess", "deferral", "function_word")
    return is_bare or has("retraction", later.whole.plain)


def _is_vague(group: Sequence[Clause]) -> bool:
    plain = ", ".join(each.plain for each in group)
    wavers = has("doubtful", plain) and not closure_end(plain) and not _is_explained(group)
    return wavers or has("about_the_answer", group[0].plain)


def _is_only_talked_about(beside: Sequence[Clause], subject: Subject, question: Question) -> bool:
    """As in "vamos fazer uma planilha com wifi e garagem de cada hospital"."""
    is_asked = subject in question.subjects
    return not is_asked and any(has("paperwork", each.plain) for each in beside)


def _is_explained(group: Sequence[Clause]) -> bool:
    """A "depende" is no doubt when the cases follow, nor is a caveat after a plain "tem"."""
    reply = reply_in(group[0].body)
    certain = not has("doubtful", group[0].plain) and (reply or has("detail", group[0].plain))
    cases = any(has("detail", each.plain) or has("person", each.plain) for each in group[1:])
    return bool(certain or (cases and starts("depends", group[0].plain)))


def _is_about_one_day(group: Sequence[Clause], subject: Subject, question: Question) -> bool:
    """The hour in "pro simulado é 6h" may be one day's, as may one asked about "amanhã"."""
    plain = ", ".join(each.plain for each in group)
    if has("standing", plain):
        return False
    if has("occasion", group[0].plain):
        return True
    is_asked_so = question.about_one_day and subject == question.subject
    return is_asked_so and (not subject.yes_no or is_all("no", plain))


def _belies_itself(
    group: Sequence[Clause], subject: Subject, question: Question, available: bool | None
) -> bool:
    """A plain yes or no that the rest overturns, with no "mas" or "só" to show it."""
    if question.sense is not Sense.EXISTS or question.narrow or question.negative:
        return False
    turns = [each.plain for each in group[1:] if each.contrasts or starts("only", each.plain)]
    if polarity(group[0], subject, question) is Polarity.ABSENT:
        leaves_room = question.names_a_form or has("asks_terms", question.core.plain)
        overturned = available is True and not leaves_room
        turns = [each for each in turns if subject.fits(each) or has("limits_a_no", each)]
    else:
        overturned = available is False and reply_in(group[0].body) is not None
    is_named = any(each.named and subject.has("names", each.plain) for each in group[1:])
    return overturned and not turns and not is_named


def _may_be_a_jest(yes: Clause, answer: Sequence[Clause], subject: Subject) -> bool:
    """A yes that is taken back: "claro, com piscina… não tem nem cadeira"."""
    return any(
        has("jest", each.before + each.whole.plain + each.after)
        or (
            each.subject == subject
            and starts("flat_denial", each.plain)
            and not (each.contrasts or has("no_trouble", each.plain))
        )
        for each in _after(yes, answer)
    )


def _may_be_replaced(group: Sequence[Clause], subject: Subject) -> bool:
    """After "não tem mais", "agora é no anexo" may be the new one or what took its room."""
    news = [each.plain for each in group[1:] if starts("replacement", each.plain)]
    return any(not (subject.has("lack", each) or has("only", each)) for each in news)


def _waits_for_someone(first: Clause, question: Question) -> bool:
    """To "tem janta?", "a nutricionista entra às 9h" is when the gestor will know."""
    is_unasked = question.sense is not Sense.OPEN and first.named is None
    return is_unasked and starts("someone_arrives", first.plain)


def _may_be_leave(group: Sequence[Clause], subject: Subject, question: Question) -> bool:
    """To "posso chegar mais tarde?", an hour by itself is likely this doctor's."""
    if subject.yes_no or subject != question.subject or not has("asks_leave", question.core.plain):
        return False
    return not any(
        each.named or has("standing", each.plain) or has("negation", each.plain) for each in group
    )


def _may_deny_it_all(group: Sequence[Clause], subject: Subject, question: Question) -> bool:
    """A no that is taken for partial on slight grounds, such as words that no cue knows."""
    is_partial = subject.yes_no and all(has("negation", each.plain) for each in group)
    is_a_guess = subject == question.subject and question.narrow and not question.surely_narrow
    is_a_guess |= not question.surely_narrow and has("sweeping", group[0].plain)
    return is_partial and is_a_guess and question.sense is Sense.EXISTS


def _cuts_both_ways(
    group: Sequence[Clause], subject: Subject, question: Question, available: bool | None
) -> bool:
    """A no with something on offer after it, or a yes that is not for the doctor."""
    if available is False:
        if starts("locates_it", group[0].plain):  # the car park, or the car?
            return True
        if has("sounds_like_a_yes", group[0].plain):
            return True
        offers = (odds_of_an_offer(each, subject, question) for each in group[1:])
        return any(odds >= _PERHAPS_AN_OFFER for odds in offers)
    plains = [each.plain for each in group]
    is_reserved = any(has("reserved", each) and not has("qualifier", each) for each in plains)
    is_off_site = has("off_site", plains[0]) and any(ends("no", each) for each in plains)
    if question.sense is Sense.EXISTS and has("another_business", plains[0]):
        is_off_site |= not any(has("arranged", each) for each in plains)
    return bool(available) and (is_reserved or is_off_site)


def _is_a_lost_condition(clause: Clause) -> bool:
    """A "desde que…" or a "porque…", withheld only for sounding like a remark for the team."""
    is_withheld = clause.stance is Stance.TEAM and not has("private", clause.whole.plain)
    return is_withheld and (starts("proviso", clause.plain) or starts("reason", clause.plain))
