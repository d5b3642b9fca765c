"""How far a gestor stands behind each clause of an answer."""

from lastro_contracts.answers import AnswerKind
from lastro_hospital.cues import ANSWERS, cue
from lastro_portuguese.clauses import Clause

_KINDS = [AnswerKind(kind) for kind in ANSWERS["stances"]]


def stance_of(clause: Clause, asked: str = "") -> AnswerKind:
    """`asked` is the question's plain words."""
    words = clause.plain
    kind = next((it for it in _KINDS if cue("stances", it).search(words)), AnswerKind.FACTUAL)
    refers = kind is AnswerKind.OTHER or (
        kind is AnswerKind.FACTUAL and cue("referral").search(words)
    )
    if refers:
        return AnswerKind.FACTUAL if cue("asks_the_way").search(asked) else AnswerKind.OTHER
    return kind
