"""How far a doubt or an exception reaches into the clauses around it."""

from collections.abc import Sequence

from lastro_extractor.local.clauses import Clause, Stance
from lastro_extractor.local.cues import has, leftover, starts
from lastro_extractor.local.replies import reply_in
from lastro_extractor.local.topics import is_bare_name

# In order of precedence: "amanhã te falo" is a deferral, and "amanhã eu libero" is personal.
STANCE_CUES = {
    Stance.DEFERRAL: "deferral",
    Stance.PERSONAL: "personal",
    Stance.GUESS: "guess",
    Stance.OPINION: "opinion",
    Stance.ONE_OFF: "one_off",
    Stance.REFERRAL: "referral",
    Stance.PAST: "past",
}
_DOUBTS = (Stance.GUESS, Stance.DEFERRAL, Stance.QUESTION, Stance.REFERRAL)
_EXCEPTIONS = (Stance.ONE_OFF, Stance.PERSONAL)


def _is_bare(clause: Clause) -> bool:
    """Nothing but a stance, as in "eu acho" or "só hoje": it is about some other clause."""
    return not leftover(clause.plain, *STANCE_CUES.values(), "exists", "function_word")


def reached_back(clause: Clause, said: Sequence[Clause], clauses: Sequence[Clause]) -> list[Clause]:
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
    if same_sentence and (starts("proviso", clause.plain) or _is_the_ground(clause)):
        return run  # A fact must not be learned without its condition.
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


def _is_the_ground(clause: Clause) -> bool:
    """What holds "porque eu liberei pra ele" holds for him alone."""
    return starts("reason", clause.plain) and not clause.before.strip()


def _doubts_it_all(clause: Clause) -> bool:
    """As "mas minha informação é velha" does. "Mas não sei o preço" doubts only the price."""
    plain = clause.plain
    is_doubt = clause.stance is Stance.GUESS or has("unsure", plain)
    is_narrow = has("aspect", plain) or has("concrete", plain) or has("period", plain)
    return is_doubt and not (is_narrow or (clause.subject and clause.subject.has("hints", plain)))


def stands_apart(clause: Clause, previous: Clause) -> bool:
    """Whether a clause is firm although the one before it was not."""
    turns = clause.contrasts or clause.sentence != previous.sentence
    replies = reply_in(clause.body) is not None
    if starts("reason", clause.plain):
        return False
    if previous.stance is Stance.OPINION:
        says_so = replies and (turns or has("exists", clause.plain))
        says_so |= starts("exists", clause.plain) and _is_bare(previous)
        return says_so or clause.named is not None or has("detail", clause.plain)
    if has("standing", clause.plain) or has("checked", clause.opening):
        return True
    if previous.stance is Stance.PAST:
        now = starts("today", clause.plain) or has("removed", clause.plain)
        changed = has("changed", clause.plain)
        return bool(now or changed or replies or clause.named or has("negation", clause.plain))
    if previous.stance is Stance.ELSEWHERE:
        return starts("here", clause.plain) or (turns and (replies or clause.named is not None))
    if _settles(clause, previous, turns=turns, replies=replies):
        return True
    if _is_bare(previous) and not turns:
        return clause.named is not None and previous.stance is Stance.DEFERRAL
    if clause.named and clause.subject != previous.subject:
        return turns or not (clause.listed or is_bare_name(clause))
    return turns and (clause.named is not None or (replies and not _is_bare(previous)))


def _settles(clause: Clause, previous: Clause, *, turns: bool, replies: bool) -> bool:
    """Whether it gives the answer that the clause before it asked for or put off."""
    if previous.stance is Stance.QUESTION:
        is_answered = turns and _answers_its_own_question(clause, previous)
        return replies or is_bare_name(previous) or is_answered  # "Wifi? Tem sim."
    if previous.stance is Stance.DEFERRAL and replies and starts("here", clause.plain):
        return True
    # In "vou ficar devendo, nunca teve", what is owed is the thing and not the answer.
    return has("owes_it", previous.plain) and starts("never_had", clause.plain)


def _answers_its_own_question(clause: Clause, asked: Clause) -> bool:
    """As in "plantão sem café? fica na copa". A real question back asks which or when."""
    is_rhetorical = asked.named is not None and has("negation", asked.plain)
    is_told = has("place", clause.plain) and not has("open_question", asked.plain)
    return (is_rhetorical and is_told) or starts("removed", clause.plain)
