"""How far a gestor stands behind each clause of an answer."""

from collections.abc import Sequence

from lastro_contracts.answers import AnswerKind
from lastro_hospital.cues import ANSWERS, cue, says
from lastro_portuguese.clauses import Clause

_KINDS = [AnswerKind(kind) for kind in ANSWERS["stances"]]


def stances_in(said: Sequence[Clause], asked: str) -> list[AnswerKind]:
    """One for each clause. `asked` is the question's plain words."""
    # In "hoje é 7h, a partir de março 8h", today is no exception.
    tells_of_a_change = any(cue("changes_later").search(clause.plain) for clause in said)
    found = [_stance(clause, asked) for clause in said]
    return [
        AnswerKind.FACTUAL if it is AnswerKind.ONE_OFF and tells_of_a_change else it for it in found
    ]


def _stance(clause: Clause, asked: str) -> AnswerKind:
    kind = next((it for it in _KINDS if cue("stances", it).search(clause.plain)), None)
    if kind is AnswerKind.OTHER and says("asks_whom", asked):
        return AnswerKind.FACTUAL
    refers = says("referral", clause.plain) and not says("asks_the_way", asked)
    return kind or (AnswerKind.OTHER if refers else AnswerKind.FACTUAL)
