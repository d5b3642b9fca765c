"""How an answer treats its question, taken as a whole."""

from collections.abc import Sequence

from lastro_contracts.answers import AnswerKind
from lastro_contracts.knowledge import Concern
from lastro_hospital.courtesies import courtesy_in
from lastro_hospital.cues import cue
from lastro_hospital.figures import figures
from lastro_hospital.glossary import terms_of
from lastro_hospital.signs import signs_in
from lastro_hospital.stances import stances_in
from lastro_portuguese.clauses import Clause, clauses, plain


def kind_of(text: str, question: str) -> AnswerKind:
    """Firm words beside a hedge are factual, and the screening then holds them."""
    said, asked = clauses(text), plain(question)
    stances = stances_in(said, asked)
    if _is_chatter(text, said, question):
        return AnswerKind.CHATTER
    if AnswerKind.PERSONAL in stances:
        return AnswerKind.PERSONAL
    hedges = [it for it in stances if it is not AnswerKind.FACTUAL]
    firm = [c for c, it in zip(said, stances, strict=True) if it is AnswerKind.FACTUAL]
    if cue("asks_for_opinion").search(asked) and not figures(text):
        return hedges[0] if hedges else AnswerKind.OPINION
    if not hedges:
        return AnswerKind.FACTUAL
    takes_it_back = stances[-1] is not AnswerKind.FACTUAL and cue("takes_it_back").search(
        said[-1].plain
    )
    if takes_it_back and len(firm) == 1:
        return stances[-1]
    opens_firmly = stances[0] is AnswerKind.FACTUAL and not cue("only_flavour").fullmatch(
        said[0].plain
    )
    is_mixed = (
        opens_firmly or any(map(_answers, firm)) or _states_before_hedging(said[0], stances[0])
    )
    return AnswerKind.FACTUAL if is_mixed else hedges[0]


def _states_before_hedging(clause: Clause, stance: AnswerKind) -> bool:
    """With no comma: "tem sim acho que é pago"."""
    hedge = (
        cue("stances", stance).search(clause.plain) if stance is not AnswerKind.FACTUAL else None
    )
    before = clause.plain[: hedge.start()].split() if hedge else []
    return (
        len(before) > 1
        and stance in (AnswerKind.GUESS, AnswerKind.DEFERRAL)
        and _answers(Clause(clause.words[: len(before)]))
    )


def _answers(clause: Clause) -> bool:
    words = clause.plain
    is_a_reply = cue("affirms").search(words) or cue("denies").search(words)
    return "?" not in clause.stop and bool(
        is_a_reply or figures(words) or cue("states").search(words)
    )


def _is_chatter(text: str, said: Sequence[Clause], question: str) -> bool:
    """Nothing in it may be an answer: a mistake here would lose the gestor's words."""
    if not said:
        return not any(sign in text for sign in ("👍", "✅", "✔", "👎", "❌", "🚫"))
    if courtesy_in(text) in ("thanks", "greeting", "farewell") and not any(map(_answers, said)):
        return True
    is_to_the_team = text.startswith(("@", "<@")) or (
        any(signs_in(said[0].plain, Concern.TEAM)) and cue("calls_the_team").match(said[0].plain)
    )
    asks_back = "?" in said[-1].stop and not any(
        mark in it.stop for it in said[:-1] for mark in ".!\n"
    )
    if asks_back:
        return bool(is_to_the_team) or not (any(map(_answers, said[:-1])) or figures(text))
    return bool(is_to_the_team) and not (
        any(map(_answers, said)) or terms_of(text) & terms_of(question)
    )
