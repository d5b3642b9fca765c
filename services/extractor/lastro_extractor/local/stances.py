"""Stage 5: how firmly each clause is said. A doubt colours its neighbours too."""

from collections.abc import Sequence

from lastro_extractor.local.clauses import Clause, Stance
from lastro_extractor.local.cues import cue, ends, has, is_all, starts
from lastro_extractor.local.dates import closure_end
from lastro_extractor.local.elsewhere import names_another_hospital
from lastro_extractor.local.impression import classes_in, impression
from lastro_extractor.local.question import Question, Sense
from lastro_extractor.local.reach import STANCE_CUES, reached_back, stands_apart
from lastro_extractor.local.replies import reply_in

_OF_AN_OCCASION = {
    "this_time",
    "occasion",
    "mishap",
    "favour",
    "first_person",
    "third_person",
    "title",
}
_PLAINLY_UNFIRM = 0.85
_SURELY_UNFIRM = 0.97
_PLAINLY_A_FACT = 0.9


def assign_stances(clauses: Sequence[Clause], question: Question, own_names: str) -> None:
    """`own_names` is text that names the hospital in question."""
    said: list[Clause] = []
    is_automatic = _is_an_auto_reply(clauses)
    for clause in clauses:
        if clause.stance is Stance.TEAM:
            continue
        previous = said[-1] if said else None
        clause.stance = _own_stance(clause, previous, question, own_names)
        if clause.stance is Stance.FILLER:
            continue
        if is_automatic:
            clause.stance = Stance.DEFERRAL
        if clause.stance is not Stance.FIRM:
            for earlier in reached_back(clause, said, clauses):
                earlier.stance = Stance.GUESS if clause.stance is Stance.QUESTION else clause.stance
        elif previous and previous.stance is not Stance.FIRM and not stands_apart(clause, previous):
            clause.stance = previous.stance
        said.append(clause)


def _is_an_auto_reply(clauses: Sequence[Clause]) -> bool:
    if clauses and has("says_it_is_automatic", clauses[0].whole.plain):
        return True
    answers = any(each.named or reply_in(each.body) or each.contrasts for each in clauses)
    return not answers and any(has("auto_reply", each.whole.plain) for each in clauses)


def _own_stance(clause: Clause, previous: Clause | None, question: Question, own: str) -> Stance:
    # To "o jantar tá incluso?", "tá" is a yes.
    echoes = is_all("echo", clause.plain) and clause.plain in question.core.plain.split()
    if not clause.body or (is_all("pleasantry", clause.plain) and not echoes):
        return Stance.FILLER
    if "?" in clause.after or is_all("tag_question", clause.plain):
        return Stance.QUESTION
    if names_another_hospital(clause, own):
        return Stance.ELSEWHERE
    if _is_about_a_former_one(clause, question):
        return Stance.PAST
    _drop_praise(clause, previous)
    for stance, name in STANCE_CUES.items():
        if has(name, clause.plain) and not _is_excused(stance, clause, previous, question):
            return _of_first_person(clause) if stance is Stance.OPINION else stance
    if not _is_about_nowadays(clause, previous) and _sounds_unfirm(clause, previous):
        return impression(clause.plain).stance
    concrete = has("concrete", clause.plain) or has("removed", clause.plain)
    concrete |= _describes(clause)
    is_fact = (
        concrete
        or (clause.named and has("states_terms", clause.plain))
        or _denies_existence(clause)
    )
    asked_for_one = question.sense is Sense.OPINION and clause.subject in (None, question.subject)
    return Stance.OPINION if asked_for_one and not is_fact else Stance.FIRM


def _is_about_a_former_one(clause: Clause, question: Question) -> bool:
    """To "a rede é a Visitas?", "essa não existe mais" does not deny the wifi."""
    found = cue("former_one").fullmatch(clause.plain)
    return bool(found and (found["old"] or question.presupposes))


def _of_first_person(clause: Clause) -> Stance:
    """An "eu" or a "minha" shows that a clause is not firm, but not in which way."""
    sounds = impression(clause.plain)
    is_only_cue = not has("opinion", cue("oneself").sub("", clause.plain))
    return sounds.stance if is_only_cue and sounds.unfirm >= _PLAINLY_UNFIRM else Stance.OPINION


def _sounds_unfirm(clause: Clause, previous: Clause | None) -> bool:
    """A word or two tell the classifier too little, and a condition must stay with its fact."""
    plain = clause.plain
    if clause.subject is None or len(plain.split()) < 3 or starts("condition", plain):
        return False
    is_known = reply_in(clause.body) or closure_end(plain)
    is_marked = has("removed", plain) or has("identifier", plain)
    denies = clause.named and (has("denial_before", plain) or ends("no", plain))
    # To take a fact's detail for an opinion costs more than the reverse.
    sounds = impression(plain)
    is_a_detail = sounds.stance is Stance.OPINION or has("place", plain)
    goes_on = previous and previous.stance is Stance.FIRM and is_a_detail
    least = _SURELY_UNFIRM if goes_on else _PLAINLY_UNFIRM
    is_groundless = sounds.stance is Stance.ONE_OFF and (
        has("standing", plain) or not classes_in(plain) & _OF_AN_OCCASION
    )
    return not (is_known or is_marked or denies or is_groundless) and sounds.unfirm >= least


def _is_about_nowadays(clause: Clause, previous: Clause | None) -> bool:
    """As "hoje" is in "era pago, hoje é grátis"."""
    return previous is not None and previous.stance is Stance.PAST and starts("today", clause.plain)


def _describes(clause: Clause) -> bool:
    """To "como é o repouso?", "suíte com frigobar" is no opinion."""
    fits = clause.subject and clause.subject.has("hints", clause.plain)
    is_plain = starts("exists", clause.plain) or impression(clause.plain).present >= _PLAINLY_A_FACT
    return bool(fits) and is_plain


def _denies_existence(clause: Clause) -> bool:
    reply = reply_in(clause.body)
    return bool(reply and reply.states_existence and not reply.yes and not reply.rest)


def _drop_praise(clause: Clause, previous: Clause | None) -> None:
    """Of "tem um refeitório ótimo no térreo", all but the adjective is a fact."""
    praise = cue("evaluative").search(clause.plain)
    follows_name = praise and clause.named and praise.start() == clause.named.end + 1
    follows_a_fact = (
        previous and previous.stance is Stance.FIRM and previous.subject == clause.subject
    )
    if praise and follows_name and (follows_a_fact or starts("exists", clause.plain)):
        clause.body = clause.body.without(*praise.span())


def _is_excused(
    stance: Stance, clause: Clause, previous: Clause | None, question: Question
) -> bool:
    """Whether a cue has an innocent meaning here."""
    plain = clause.plain
    adds_to_a_fact = previous is not None and previous.stance is Stance.FIRM
    match stance:
        case Stance.ONE_OFF:
            lasts = (closure_end(plain) or starts("installed", plain)) and not has(
                "exception", plain
            )
            return bool(lasts or _is_about_nowadays(clause, previous) or starts("whenever", plain))
        case Stance.REFERRAL:
            # After a yes, or to "como peço?", whom to call is how it is done.
            is_the_way = adds_to_a_fact and not (clause.contrasts or has("unsure", plain))
            is_the_way |= has("asks_how", question.core.plain) and has("detail", plain)
            return is_the_way or has("handed_over", plain)
        case Stance.OPINION:
            is_only_praise = not has("opinion", cue("evaluative").sub("", plain))
            return adds_to_a_fact and is_only_praise and has("sum_or_hour", plain)
    return stance is Stance.PAST and (has("removed", plain) or starts("installed", plain))
