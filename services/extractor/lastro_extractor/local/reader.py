"""The local reader: question, clauses, discretion, subjects, stances, then statements."""

from collections.abc import Sequence

from lastro_contracts.answers import MIN_CONFIDENCE, Analysis, AnswerKind
from lastro_extractor.exchange import Exchange
from lastro_extractor.local.clauses import Clause, Stance, split
from lastro_extractor.local.cues import has
from lastro_extractor.local.discretion import withhold
from lastro_extractor.local.findings import Finding, findings
from lastro_extractor.local.phrase import Phrase
from lastro_extractor.local.pictures import with_pictures_named
from lastro_extractor.local.question import Question, read_question
from lastro_extractor.local.references import spelled_out
from lastro_extractor.local.relay import for_doctor, retold
from lastro_extractor.local.replies import reply_in
from lastro_extractor.local.stances import assign_stances
from lastro_extractor.local.subjects import subjects_of
from lastro_extractor.local.topics import assign_subjects

# When an answer teaches nothing on what was asked, the first of these in it gives its kind.
_KINDS = {
    Stance.PERSONAL: AnswerKind.PERSONAL,
    Stance.REFERRAL: AnswerKind.OTHER,
    Stance.DEFERRAL: AnswerKind.DEFERRAL,
    Stance.ONE_OFF: AnswerKind.ONE_OFF,
    Stance.GUESS: AnswerKind.GUESS,
    Stance.OPINION: AnswerKind.OPINION,
    Stance.PAST: AnswerKind.GUESS,
    Stance.ELSEWHERE: AnswerKind.OTHER,
    Stance.FIRM: AnswerKind.OTHER,
}


def parse(exchange: Exchange) -> tuple[Question, list[Clause]]:
    subjects = subjects_of(exchange.attributes)
    question = read_question(exchange, subjects)
    typed = with_pictures_named(exchange.answer, subjects)
    answer = Phrase.of(typed, may_be_password=has("asks_credential", question.core.plain))
    clauses = split(spelled_out(answer, question, subjects), subjects)
    withhold(clauses, question)
    assign_subjects(clauses, question)
    assign_stances(clauses, question, f"{exchange.hospital_name or ''} {exchange.question}")
    if _grants_leave(clauses, question):
        for clause in clauses:
            if clause.stance is Stance.FIRM and clause.subject == question.subject:
                clause.stance = Stance.PERSONAL
    return question, clauses


def read_locally(exchange: Exchange) -> Analysis:
    question, clauses = parse(exchange)
    found = findings(clauses, question, exchange.said_at)
    sure = [each for each in found if each.statement.confidence >= MIN_CONFIDENCE]
    taught = [clause for each in sure for clause in each.clauses]
    relayed = for_doctor(clauses, taught)
    kind = _kind(relayed, found, question)
    if kind is AnswerKind.CHATTER:
        relayed = []
    untouched = relayed == clauses and all(each.body == each.whole for each in clauses)
    return Analysis(
        kind=kind,
        statements=[each.statement for each in found],
        relay=exchange.answer if untouched and relayed else retold(relayed),
        remainder=retold([each for each in relayed if each not in taught and _adds(each, sure)]),
        reader="local",
    )


def _adds(clause: Clause, sure: Sequence[Finding]) -> bool:
    """Beside a fact, a leftover "nada" or "tinha" would only confuse."""
    return not sure or len(clause.plain.split()) > 1


def _kind(relayed: Sequence[Clause], found: Sequence[Finding], question: Question) -> AnswerKind:
    stances = {each.stance for each in relayed}
    if Stance.PERSONAL in stances:
        return AnswerKind.PERSONAL
    asked = question.subject
    if any(asked is None or each.statement.attribute == asked.name for each in found):
        return AnswerKind.FACTUAL
    on_question = {each.stance for each in relayed if asked is None or each.subject == asked}
    if found and not on_question and asked and not asked.keywords:
        return AnswerKind.FACTUAL  # "Como é a estrutura?" is answered by its attributes.
    if asked is None and relayed and relayed[0].stance is Stance.FIRM:
        return AnswerKind.OTHER
    kinds = (kind for stance, kind in _KINDS.items() if stance in (on_question or stances))
    return next(kinds, AnswerKind.CHATTER)


def _grants_leave(clauses: Sequence[Clause], question: Question) -> bool:
    """A "pode" to "posso chegar às 8h?" is one doctor's leave, not the hospital's hours."""
    asked = question.subject
    if asked is None or asked.yes_no or not has("asks_leave", question.core.plain):
        return False
    replies = (reply_in(each.body) for each in clauses if each.stance is Stance.FIRM)
    return any(reply and reply.yes for reply in replies)
