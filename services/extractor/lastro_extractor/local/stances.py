"""Stage 5: how firmly each clause is said. A doubt colours its neighbours too."""

from collections.abc import Sequence

from lastro_extractor.local.clauses import Clause, Stance
from lastro_extractor.local.cues import cue, ends, has, is_all, leftover, starts
from lastro_extractor.local.dates import closure_end
from lastro_extractor.local.elsewhere import names_another_hospital
from lastro_extractor.local.impression import impression
from lastro_extractor.local.question import Question, Sense
from lastro_extractor.local.replies import reply_in
from lastro_extractor.local.topics import is_bare_name

# In order of precedence: "amanhã te falo" is a deferral, and "amanhã eu libero" is personal.
_CUES = {
    Stance.DEFERRAL: "deferral",
    Stance.PERSONAL: "personal",
    Stance.GUESS: "guess",
    Stance.OPINION: "opinion",
    Stance.ONE_OFF: "one_off",
    Stance.REFERRAL: "referral",
    Stance.PAST: "past",
}
_DOUBTS = (Stance.GUESS, Stance.DEFERRAL, Stance.QUESTION, Stance.REFERRAL)
_PLAINLY_UNFIRM = 0.85
_PLAINLY_A_FACT = 0.9
_EXCEPTIONS = (Stance.ONE_OFF, Stance.PERSONAL)


def assign_stances(clauses: Sequence[Clause], question: Question, own_names: str) -> None:
    """`own_names` is text that names the hospital in question."""
    said: list[Clause] = []
    for clause in clauses:
        if clause.stance is Stance.TEAM:
            continue
        previous = said[-1] if said else None
        clause.stance = _own_stance(clause, previous, question, own_names)
        if clause.stance is Stance.FILLER:
            continue
        if clause.stance is not Stance.FIRM:
            for earlier in _reached_back(clause, said, clauses):
                earlier.stance = Stance.GUESS if clause.stance is Stance.QUESTION else clause.stance
        elif (
            previous and previous.stance is not Stance.FIRM and not _stands_apart(clause, previous)
        ):
            clause.stance = previous.stance
        said.append(clause)


def _own_stance(clause: Clause, previous: Clause | None, question: Question, own: str) -> Stance:
    if not clause.body or is_all("pleasantry", clause.plain):
        return Stance.FILLER
    if "?" in clause.after or is_all("tag_question", clause.plain):
        return Stance.QUESTION
    if names_another_hospital(clause, own):
        return Stance.ELSEWHERE
    _drop_praise(clause)
    for stance, name in _CUES.items():
        if has(name, clause.plain) and not _is_excused(stance, clause, previous):
            return _of_first_person(clause) if stance is Stance.OPINION else stance
    if _sounds_unfirm(clause):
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


def _of_first_person(clause: Clause) -> Stance:
    """An "eu" or a "minha" shows that a clause is not firm, but not in which way."""
    sounds = impression(clause.plain)
    is_only_cue = not has("opinion", cue("oneself").sub("", clause.plain))
    return sounds.stance if is_only_cue and sounds.unfirm >= _PLAINLY_UNFIRM else Stance.OPINION


def _sounds_unfirm(clause: Clause) -> bool:
    """A word or two tell the classifier too little, and a condition must stay with its fact."""
    plain = clause.plain
    if clause.subject is None or len(plain.split()) < 3 or starts("condition", plain):
        return False
    is_known = reply_in(clause.body) or closure_end(plain)
    is_marked = has("removed", plain) or has("identifier", plain)
    denies = clause.named and (has("denial_before", plain) or ends("no", plain))
    return not (is_known or is_marked or denies) and impression(plain).unfirm >= _PLAINLY_UNFIRM


def _describes(clause: Clause) -> bool:
    """To "como é o repouso?", "suíte com frigobar" is no opinion."""
    fits = clause.subject and clause.subject.has("hints", clause.plain)
    return bool(fits) and impression(clause.plain).present >= _PLAINLY_A_FACT


def _denies_existence(clause: Clause) -> bool:
    reply = reply_in(clause.body)
    return bool(reply and reply.states_existence and not reply.yes and not reply.rest)


def _drop_praise(clause: Clause) -> None:
    """Of "tem um refeitório ótimo no térreo", all but the adjective is a fact."""
    praise = cue("evaluative").search(clause.plain)
    follows_name = praise and clause.named and praise.start() == clause.named.end + 1
    if praise and follows_name and starts("exists", clause.plain):
        clause.body = clause.body.without(*praise.span())


def _is_excused(stance: Stance, clause: Clause, previous: Clause | None) -> bool:
    """Whether a cue has an innocent meaning here."""
    plain = clause.plain
    if stance is Stance.ONE_OFF:
        # "Era pago, hoje é grátis" speaks of nowadays.
        nowadays = previous and previous.stance is Stance.PAST and starts("today", plain)
        return bool(nowadays or (closure_end(plain) and not has("exception", plain)))
    if stance is Stance.REFERRAL:
        return has("handed_over", plain)
    return stance is Stance.PAST and has("removed", plain)


def _is_bare(clause: Clause) -> bool:
    """Nothing but a stance, as in "eu acho" or "só hoje": it is about some other clause."""
    return not leftover(clause.plain, *_CUES.values(), "exists", "function_word")


def _reached_back(
    clause: Clause, said: Sequence[Clause], clauses: Sequence[Clause]
) -> list[Clause]:
    """The firm clauses that this one takes back, as "…, mas não garanto" does."""
    run: list[Clause] = []
    for earlier in reversed(said):
        if earlier.subject != clause.subject and not (run and run[-1].listed):
            break
        run.append(earlier)
    run = [each for each in run if each.stance is Stance.FIRM]
    if not run or clause.stance not in _DOUBTS + _EXCEPTIONS:
        return []
    same_sentence = run[0].sentence == clause.sentence
    if _is_bare(clause):
        later = clauses[clauses.index(clause) + 1 :]
        opens = not same_sentence and any(
            each.sentence == clause.sentence and has("detail", each.plain) for each in later
        )
        return [] if opens else run
    if clause.stance in _DOUBTS:
        return run if _doubts_it_all(clause) else []
    if clause.contrasts:
        return []
    only_yes = all((reply := reply_in(each.body)) and reply.yes and not reply.rest for each in run)
    # An hour or a name beside an arrangement is most likely that arrangement's.
    has_one_value = clause.subject is not None and not clause.subject.yes_no
    only_leads_in = all(starts("preposition", each.plain) and not each.named for each in run)
    is_exception = has_one_value or only_leads_in or has("exception", clause.plain)
    is_exception &= not has("hour", clause.plain) and not has("standing", run[0].plain)
    return run if same_sentence and (only_yes or is_exception) else []


def _doubts_it_all(clause: Clause) -> bool:
    """As "mas minha informação é velha" does. "Mas não sei o preço" doubts only the price."""
    plain = clause.plain
    is_doubt = clause.stance is Stance.GUESS or has("unsure", plain)
    is_narrow = has("aspect", plain) or has("concrete", plain) or has("period", plain)
    return is_doubt and not (is_narrow or (clause.subject and clause.subject.has("hints", plain)))


def _stands_apart(clause: Clause, previous: Clause) -> bool:
    """Whether a clause is firm although the one before it was not."""
    turns = clause.contrasts or clause.sentence != previous.sentence
    replies = reply_in(clause.body) is not None
    if starts("reason", clause.plain):
        return False
    if previous.stance is Stance.OPINION:
        says_so = replies and (turns or has("exists", clause.plain))
        return says_so or clause.named is not None or has("concrete", clause.plain)
    if has("standing", clause.plain) or has("checked", clause.opening):
        return True
    if previous.stance is Stance.PAST:
        now = starts("today", clause.plain) or has("removed", clause.plain)
        changed = has("changed", clause.plain)
        return bool(now or changed or replies or clause.named or has("negation", clause.plain))
    if previous.stance is Stance.ELSEWHERE:
        return starts("here", clause.plain) or (turns and (replies or clause.named is not None))
    if previous.stance is Stance.QUESTION and (replies or is_bare_name(previous)):
        return True  # "Wifi? Tem sim."
    if previous.stance is Stance.DEFERRAL and replies and starts("here", clause.plain):
        return True
    if _is_bare(previous) and not turns:
        return clause.named is not None and previous.stance is Stance.DEFERRAL
    if clause.named and clause.subject != previous.subject:
        return turns or not (clause.listed or is_bare_name(clause))
    return turns and (clause.named is not None or (replies and not _is_bare(previous)))
