"""How an answer treats its question, taken as a whole."""

from collections.abc import Sequence

from lastro_contracts.answers import AnswerKind
from lastro_contracts.knowledge import Concern
from lastro_hospital.courtesies import courtesy_in
from lastro_hospital.cues import ANSWERS, cue, says
from lastro_hospital.figures import figures
from lastro_hospital.glossary import terms_of
from lastro_hospital.people import has_a_name
from lastro_hospital.signs import mentions_someone, signs_in
from lastro_hospital.stances import stances_in
from lastro_portuguese.clauses import Clause, clauses, plain

_OPENING_WORDS, _SHORTEST_RUN_ON = 3, 6
_GESTURES = tuple(sign for signs in ANSWERS["gestures"].values() for sign in signs)


def kind_of(text: str, question: str) -> AnswerKind:
    """Firm words beside a hedge are factual, and the screening then holds them."""
    said, asked = clauses(text), plain(question)
    stances = stances_in(said, asked)
    if AnswerKind.PERSONAL in stances:
        # "É R$ 700. No seu caso, 920" has a rule too, which a gestor can keep.
        before = said[: stances.index(AnswerKind.PERSONAL)]
        general = (it for it in before if not says("third_party", it.plain))
        has_a_rule = any(figures(it.plain) or "." in it.stop for it in general)
        return AnswerKind.FACTUAL if has_a_rule else AnswerKind.PERSONAL
    if _is_chatter(text, said, question):
        return AnswerKind.CHATTER
    hedge = next((it for it in stances if it is not AnswerKind.FACTUAL), None)
    if says("asks_for_opinion", asked) and not figures(text):
        return hedge or AnswerKind.OPINION
    if hedge is None or (len(said) == 2 and says("takes_it_back", said[1].plain)):
        return hedge or AnswerKind.FACTUAL
    opens_firmly = stances[0] is AnswerKind.FACTUAL and not says("only_flavour", said[0].plain)
    is_mixed = opens_firmly or any(map(_is_firm, said, stances))
    return AnswerKind.FACTUAL if is_mixed else hedge


def _is_firm(clause: Clause, stance: AnswerKind) -> bool:
    """If only up to its hedge, as in "tem sim acho que é pago"."""
    if stance is AnswerKind.FACTUAL:
        return _answers(clause)
    hedge = cue("stances", stance).search(clause.plain)
    before = clause.plain[: hedge.start()].split() if hedge else []
    is_an_aside = stance in (AnswerKind.GUESS, AnswerKind.DEFERRAL) and len(before) > 1
    return is_an_aside and _answers(Clause(clause.words[: len(before)]))


def _answers(clause: Clause) -> bool:
    if _is_team_talk(clause) and not figures(clause.plain):
        return says("affirms", clause.plain)
    is_a_reply = any(says(it, clause.plain) for it in ("affirms", "denies", "states"))
    return "?" not in clause.stop and (is_a_reply or bool(figures(clause.plain)))


def _is_chatter(text: str, said: Sequence[Clause], question: str) -> bool:
    """Nothing in it may be an answer: a mistake here would lose the gestor's words."""
    is_a_password = says("asks_for_a_code", plain(question)) and len(text.split()) == 1
    if is_a_password or text.startswith(_GESTURES) or any(map(_answers, said)):
        return False
    if (
        not said
        or courtesy_in(text) in ("thanks", "greeting")
        or cue("sign_off").fullmatch(plain(text))
    ):
        return True
    if says("only_acknowledges", plain(text)):
        return not says("asks_leave", plain(question))
    calls_someone = mentions_someone(text.split()[0]) or _only_calls(said[0])
    if not calls_someone and _may_run_on_from_an_answer(said[0]):
        return False
    if "?" in said[-1].stop:
        told = [it for it in said if "?" not in it.stop and not _only_calls(it)]
        is_one_sentence = not any("." in it.stop for it in told)
        opens_as_one = calls_someone or says("open_question", said[0].plain)
        return not told or (is_one_sentence and opens_as_one and not figures(text))
    is_all_team_talk = all(map(_is_team_talk, said))
    is_to_the_team = says("calls_the_team", said[0].plain)
    return (is_all_team_talk or is_to_the_team) and not terms_of(text) & terms_of(question)


def _may_run_on_from_an_answer(clause: Clause) -> bool:
    """As "no menu do app achou luan?" does. Talk among colleagues shows in its first words."""
    opening = Clause(clause.words[:_OPENING_WORDS])
    is_talk = says("open_question", clause.plain) or says("opens_talk", opening.plain)
    is_long = len(clause.words) >= _SHORTEST_RUN_ON and not has_a_name(opening)
    return (is_long or says("ends_in_a_tag", clause.plain)) and not is_talk


def _is_team_talk(clause: Clause) -> bool:
    """Of the doctor, behind their back: "não comenta nada com ele"."""
    return says("third_party", clause.plain) and any(signs_in(clause.plain, Concern.TEAM))


def _only_calls(clause: Clause) -> bool:
    is_a_name = len(clause.words) == 1 and has_a_name(clause)
    return is_a_name or says("calls_the_team", clause.plain)
