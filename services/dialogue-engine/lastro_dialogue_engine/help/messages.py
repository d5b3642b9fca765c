"""The words in which those who wait hear about their request."""

from collections.abc import Sequence
from uuid import UUID

from lastro_contracts.answers import AnswerKind, AnswerSettled, HelpKind
from lastro_contracts.conversations import Outcome, Skill, Source
from lastro_contracts.knowledge import Fact
from lastro_dialogue_engine.conversations.turn import Reply
from lastro_dialogue_engine.help.records import StoredRequest
from lastro_dialogue_engine.hospital.citing import fact_sentence, fact_source
from lastro_hospital.facets import Facet, asked_facets, is_free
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


def answer_body(settled: AnswerSettled, facts: Sequence[Fact]) -> str:
    """The stored facts where there are any: a bare "sim" fits only the first asker's wording."""
    if not settled.facts:
        return _WORDING["quote"].format(text=settled.relay) if settled.relay else ""
    aside = [_WORDING["aside"].format(text=settled.remainder)] if settled.remainder else []
    return "\n".join([*map(fact_sentence, facts), *aside])


def answer(
    request: StoredRequest,
    settled: AnswerSettled,
    facts: Sequence[Fact],
    author: str,
    *,
    corrects: bool,
    shown_as: str,
    waits_on: UUID | None,
) -> Reply:
    """`shown_as` is the question as the gestor saw it, which may be in someone else's words."""
    lines = [answer_body(settled, facts)]
    if shown_as != request.gist and not settled.facts and settled.kind is not AnswerKind.DEFERRAL:
        lines.append(_secondhand(shown_as))
    return Reply(
        _say("correction" if corrects else "answer", request, body="\n".join(lines)),
        Outcome.ESCALATED if waits_on else Outcome.ANSWERED,
        _SKILLS[request.kind],
        sources=[*map(fact_source, facts), _gestor_source(request, settled.answer_id, author)],
        help_request_ids=[waits_on] if waits_on else [],
    )


def _secondhand(question: str) -> str:
    """ "Acho que sim" means opposite things after "é pago?" and after "é de graça?"."""
    if Facet.CHARGE not in asked_facets(question):
        return _WORDING["secondhand"]
    return _WORDING["secondhand_free" if is_free(question) else "secondhand_paid"]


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
