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
        if has("instruction", clause.whole.plain):
            covered = list(later)
        elif has("secrecy", clause.whole.plain):
            covered = _under_secrecy(clause, earlier, later)
        elif _is_remark(clause, earlier) or (earlier and not asks_who and _is_gossip(clause)):
            covered = _until_back_on_topic(clause, later, within_sentence=True)
            if asks_who:
                covered = list(takewhile(lambda each: not _names_someone(each), covered))
            covered += _sums_behind(clause, earlier)
        else:
            continue
        for each in (clause, *covered):
            each.stance = Stance.TEAM


def _is_remark(clause: Clause, earlier: Sequence[Clause]) -> bool:
    plain = clause.whole.plain
    if has("remark", plain):
        return not (has("personal", plain) and _only_points_at_doctor(plain))
    if clause.forwarded:
        return False
    if not any(each.body for each in earlier):
        return _sounds_like_a_remark(clause, _PLAINLY_A_REMARK)
    least = _LIKELY_A_REMARK if _is_about_people_or_money(clause) else _PLAINLY_A_REMARK
    if _sounds_like_a_remark(clause, least):
        return True
    if is_all("team_address", plain):
        return "," in clause.after or ":" in clause.after
    if has("opinion", plain) and not has("exists", plain) and _names_someone(clause):
        return not any(has(kind, plain) for kind in _ARRANGEMENTS)
    return has("insider", plain) and not _is_for_the_doctor(clause)


def _is_gossip(clause: Clause) -> bool:
    """Nobody asked about a person, so a clause that brings one up has to show why."""
    plain = clause.whole.plain
    brings_one_up = _names_someone(clause) or has("someone", plain)
    if not brings_one_up or clause.forwarded or len(plain.split()) < 3:
        return False
    sounds = impression(plain)
    if any(has(kind, plain) for kind in (*_ARRANGEMENTS, "guess", "referral")):
        return False
    is_useful = clause.mentions or has("detail", plain) or has("advice", plain)
    return sounds.team >= (_LIKELY_A_REMARK if is_useful else _HARDLY_A_REMARK)


def _is_for_the_doctor(clause: Clause) -> bool:
    """A clause about people has to show it."""
    plain, sounds = clause.whole.plain, impression(clause.whole.plain)
    if any(has(kind, plain) for kind in _ARRANGEMENTS):
        return True
    if has("advice", plain) or clause.mentions:
        return sounds.team < _PERHAPS_A_REMARK
    gives_terms = has("detail", plain) and not has("large_sum", plain)
    return gives_terms and sounds.present >= _PLAINLY_FOR_THE_DOCTOR


def _is_about_people_or_money(clause: Clause) -> bool:
    plain = clause.whole.plain
    return _names_someone(clause) or has("someone", plain) or bool(classes_in(plain) & _DELICATE)


def _names_someone(clause: Clause) -> bool:
    return has("titled_name", clause.plain) or has("typed_name", clause.body.text)


def _sounds_like_a_remark(clause: Clause, least: float) -> bool:
    is_long_enough = len(clause.plain.split()) > 2
    return is_long_enough and not clause.mentions and impression(clause.plain).team >= least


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
