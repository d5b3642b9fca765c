"""Stage 3: remarks meant for the team are set aside before anything else reads the answer.

A doubt is settled by withholding: a lost detail can be asked again, a leak cannot be undone.
"""

from collections.abc import Sequence
from itertools import takewhile

from lastro_extractor.local.clauses import Clause, Stance
from lastro_extractor.local.cues import cue, has, is_all, leftover, starts
from lastro_extractor.local.impression import classes_in, impression
from lastro_extractor.local.question import Question
from lastro_extractor.local.replies import reply_in

_ARRANGEMENTS = ("deferral", "personal", "exception")
_NON_ANSWERS = ("guess", "referral")
_DELICATE = {"first_person", "third_person", "title", "unkind", "business", "private_life"}
_HARDLY_A_REMARK = 0.05
_PERHAPS_A_REMARK = 0.25
_LIKELY_A_REMARK = 0.45
_PLAINLY_A_REMARK = 0.85
_PLAINLY_FOR_THE_DOCTOR = 0.9


def withhold(clauses: Sequence[Clause], question: Question) -> None:
    asks_who = any(each.is_a_person for each in question.subjects)
    for index, clause in enumerate(clauses):
        earlier, later = clauses[:index], clauses[index + 1 :]
        is_beside_the_answer = any(each.body for each in earlier) or _gives_way(later)
        if has("instruction", clause.whole.plain):
            covered = list(later)
        elif has("secrecy", clause.whole.plain):
            covered = _under_secrecy(clause, earlier, later)
        elif is_all("it_ended", clause.plain) and has("management", clause.opening):
            continue  # "A direção cortou" is how a no is told.
        elif _is_remark(clause) or (is_beside_the_answer and _is_aside(clause, asks_who)):
            covered = _until_back_on_topic(clause, later, within_sentence=True)
            if asks_who:
                covered = list(takewhile(lambda each: not _names_someone(each), covered))
            covered += _sums_behind(clause, earlier)
        else:
            continue
        for each in (clause, *covered):
            each.stance = Stance.TEAM


def _is_remark(clause: Clause) -> bool:
    """Wherever it stands, even as the whole answer."""
    plain = clause.whole.plain
    if has("remark", plain):
        return not (has("personal", plain) and _only_points_at_doctor(plain))
    may_be_one = not clause.forwarded and (not clause.mentions or starts("about_someone", plain))
    return may_be_one and _odds_of_a_remark(clause) >= _PLAINLY_A_REMARK


def _gives_way(later: Sequence[Clause]) -> bool:
    """Whether the answer proper is still to come, as in "…, mas tem sim"."""
    return any(reply_in(each.body) or (each.contrasts and _opens_an_answer(each)) for each in later)


def _opens_an_answer(clause: Clause) -> bool:
    is_told = starts("tells_it", clause.plain) and has("concrete", clause.plain)
    return is_told or bool(clause.mentions) or starts("an_answer", clause.plain)


def _is_aside(clause: Clause, asks_who: bool) -> bool:
    """Beside the answer, a clause about people or money has to show that it is for the doctor."""
    plain, odds = clause.whole.plain, _odds_of_a_remark(clause)
    if clause.forwarded or has("remark", plain):
        return False
    if is_all("team_address", plain):
        return "," in clause.after or ":" in clause.after
    if not _is_about_people_or_money(clause):
        return False
    if odds >= _LIKELY_A_REMARK:
        return not clause.mentions or starts("about_someone", plain)
    if any(has(kind, plain) for kind in _ARRANGEMENTS):
        return False
    if has("opinion", plain) and not has("exists", plain) and _names_someone(clause):
        return True
    if has("insider", plain):
        return not _is_for_the_doctor(clause)
    answers = (asks_who and _names_someone(clause)) or any(has(k, plain) for k in _NON_ANSWERS)
    return odds >= _HARDLY_A_REMARK and not (answers or _is_of_use(clause))


def _is_for_the_doctor(clause: Clause) -> bool:
    plain, sounds = clause.whole.plain, impression(clause.whole.plain)
    if has("advice", plain) or clause.mentions:
        return sounds.team < _PERHAPS_A_REMARK
    return _is_of_use(clause) and sounds.present >= _PLAINLY_FOR_THE_DOCTOR


def _is_of_use(clause: Clause) -> bool:
    plain = clause.whole.plain
    gives_terms = has("detail", plain) and not has("large_sum", plain)
    return gives_terms or bool(clause.mentions) or has("advice", plain)


def _is_about_people_or_money(clause: Clause) -> bool:
    plain = clause.whole.plain
    is_marked = has("someone", plain) or has("insider", plain) or classes_in(plain) & _DELICATE
    return bool(is_marked) or _names_someone(clause)


def _names_someone(clause: Clause) -> bool:
    return has("titled_name", clause.plain) or has("typed_name", clause.body.text)


def _odds_of_a_remark(clause: Clause) -> float:
    """A word or two tell the classifier too little."""
    return impression(clause.plain).team if len(clause.plain.split()) > 2 else 0


def _only_points_at_doctor(plain: str) -> bool:
    """As "pra esse médico eu libero" does, with nothing said about him."""
    return not has("remark", cue("for_this_doctor").sub("", plain))


def _under_secrecy(
    marker: Clause, earlier: Sequence[Clause], later: Sequence[Clause]
) -> list[Clause]:
    """What a "cá entre nós" or a "não conta pra ele" refers to."""
    covered = _until_back_on_topic(marker, later, within_sentence=False)
    if not _is_bare(marker) or any(each.sentence == marker.sentence for each in later):
        return covered
    # With nothing after it in its sentence, it may point either way.
    covered += [each for each in later if each.sentence == later[0].sentence]
    behind = [each for each in earlier if each.sentence == earlier[-1].sentence]
    turn = max((index for index, each in enumerate(behind) if each.contrasts), default=0)
    return covered + behind[turn:]


def _until_back_on_topic(
    remark: Clause, later: Sequence[Clause], *, within_sentence: bool
) -> list[Clause]:
    covered = []
    for clause in later:
        new_sentence = clause.sentence != remark.sentence
        closes_aside = ")" in clause.before and "(" in remark.before
        answers = bool(clause.mentions or reply_in(clause.body) or starts("exists", clause.plain))
        answers |= within_sentence and is_all("bare_hour", clause.plain)
        if within_sentence and (clause.contrasts or new_sentence):
            answers |= has("concrete", clause.plain) and not has("large_sum", clause.plain)
        new_sentence |= _turns_to_the_answer(remark, clause)
        if closes_aside or clause.forwarded or (answers and (new_sentence or within_sentence)):
            break
        covered.append(clause)
    return covered


def _is_bare(marker: Clause) -> bool:
    return not leftover(marker.whole.plain, "secrecy", "doctor", "function_word", "closer")


def _turns_to_the_answer(remark: Clause, clause: Clause) -> bool:
    """The secret has been told, and "mas tem sim" is no part of it."""
    return clause.contrasts and not _is_bare(remark) and has("yes", clause.plain)


def _sums_behind(remark: Clause, earlier: Sequence[Clause]) -> list[Clause]:
    """In "o plantão sai por 1500, nossa margem é 300", the first sum is ours too."""
    if not has("business", remark.plain):
        return []
    return [
        clause
        for clause in earlier[remark.contrasts :]
        if clause.sentence == remark.sentence
        and has("large_sum", clause.plain)
        and not has("place", clause.plain)
    ]
