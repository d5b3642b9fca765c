"""The words in which those who wait hear about their request."""

from collections.abc import Sequence
from uuid import UUID
from zoneinfo import ZoneInfo

from lastro_contracts.answers import AnswerKind, AnswerSettled, HelpKind
from lastro_contracts.conversations import Outcome, Skill, Source
from lastro_contracts.knowledge import Fact
from lastro_dialogue_engine.conversations.turn import Reply
from lastro_dialogue_engine.facts import citing
from lastro_dialogue_engine.facts.citing import fact_source
from lastro_dialogue_engine.help.records import StoredRequest
from lastro_hospital.screening import public_question
from lastro_portuguese.clauses import plain
from lastro_portuguese.data import load_data

_WORDING: dict[str, str] = load_data(__package__, "wording.yaml")
_SKILLS = {
    HelpKind.HOSPITAL: Skill.HOSPITAL,
    HelpKind.TERM: Skill.CONCEPT,
    HelpKind.CATALOG_TERM: Skill.QUERY,
}


def _say(key: str, request: StoredRequest, **fields: str) -> str:
    about = _WORDING["about_at" if request.hospital_name else "about"]
    about = about.format(gist=request.gist, hospital=request.hospital_name)
    return _WORDING[key].format(about=about, **fields)


def _gestor_source(request: StoredRequest, answer_id: UUID, author: str) -> Source:
    return Source.model_validate(
        {"kind": "gestor", "help_request_id": request.id, "answer_id": answer_id, "author": author}
    )


def answer(
    request: StoredRequest,
    settled: AnswerSettled,
    author: str,
    zone: ZoneInfo,
    *,
    corrects: bool,
    is_first_asker: bool,
    waits_on: UUID | None,
) -> Reply:
    lines = _fact_lines(request, settled.facts, zone, within=settled.relay)
    if settled.relay:
        lines.append(_WORDING["quote"].format(text=settled.relay))
    if settled.relay and not is_first_asker and settled.kind is not AnswerKind.DEFERRAL:
        lines += _secondhand(request)
    return Reply(
        _say("correction" if corrects else "answer", request, body="\n".join(lines)),
        Outcome.ESCALATED if waits_on else Outcome.ANSWERED,
        _SKILLS[request.kind],
        [*map(fact_source, settled.facts), _gestor_source(request, settled.answer_id, author)],
        help_request_ids=[waits_on] if waits_on else [],
    )


def from_facts(request: StoredRequest, facts: Sequence[Fact], zone: ZoneInfo) -> Reply:
    body = "\n".join(_fact_lines(request, facts, zone))
    return found(body, [fact_source(fact) for fact in facts], request)


def _fact_lines(
    request: StoredRequest, facts: Sequence[Fact], zone: ZoneInfo, within: str = ""
) -> list[str]:
    """A remark that was also filed under another topic is not said twice."""
    lines, said = [], within
    for fact in facts:
        if fact.value not in said:
            if not _answers_their_words(fact, request):
                lines.append(_WORDING["given_to"].format(about=citing.about(fact)))
            lines.append(citing.body(fact, zone))
            said += fact.value
    return lines


def _answers_their_words(fact: Fact, request: StoredRequest) -> bool:
    question = fact.question
    return question is not None and any(plain(question) in said for said in request.wordings)


def _secondhand(request: StoredRequest) -> list[str]:
    """ "Acho que sim" means opposite things after "levo marmita?" and after "tem refeição?"."""
    if request.kind is not HelpKind.HOSPITAL or plain(request.asked) in request.wordings:
        return []
    question, is_safe = public_question(request.asked)
    return [_WORDING["secondhand" if is_safe else "secondhand_private"].format(question=question)]


def verbatim(request: StoredRequest, text: str, answer_id: UUID, author: str) -> Reply:
    sources = [_gestor_source(request, answer_id, author)]
    return Reply(text, Outcome.ANSWERED, _SKILLS[request.kind], sources)


def found(body: str, sources: Sequence[Source], request: StoredRequest) -> Reply:
    """The answer came by another way than this request."""
    text = _say("answer", request, body=body)
    return Reply(text, Outcome.ANSWERED, _SKILLS[request.kind], sources)


def withdrawn(request: StoredRequest, waits_on: UUID | None) -> Reply:
    text, skill = _say("withdrawn", request), _SKILLS[request.kind]
    if waits_on is None:
        return Reply(text, Outcome.UNKNOWN, skill)
    text = f"{text} {_WORDING['asking_again']}"
    return Reply(text, Outcome.ESCALATED, skill, help_request_ids=[waits_on])


def still_open(key: str, request: StoredRequest) -> Reply:
    """A notice, by its key in the wording, to someone who goes on waiting."""
    skill = _SKILLS[request.kind]
    return Reply(_say(key, request), Outcome.ESCALATED, skill, help_request_ids=[request.id])


def no_news(awaited: Sequence[StoredRequest]) -> Reply:
    lines = [*(_say("awaited", request) for request in awaited), _WORDING["will_tell"]]
    ids = [request.id for request in awaited]
    return Reply("\n".join(lines), Outcome.SOCIAL, Skill.HOSPITAL, help_request_ids=ids)


def cancelled(request: StoredRequest) -> Reply:
    return Reply(_say("cancelled", request), Outcome.UNKNOWN, _SKILLS[request.kind])
