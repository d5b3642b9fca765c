"""A chat's questions, most asked first, each with the last answer that the team gave to it."""

from collections import defaultdict
from collections.abc import Sequence
from uuid import UUID
from zoneinfo import ZoneInfo

from lastro_contracts.answers import AnswerKind, Effect
from lastro_contracts.base import MAX_TEXT_CHARS
from lastro_contracts.imports import DocumentKind
from lastro_contracts.knowledge import Concern
from lastro_hospital.answer_kinds import kind_of
from lastro_hospital.matters import matter_of
from lastro_hospital.relay import relay_of
from lastro_hospital.screening import concerns_in, in_order, public_question
from lastro_hospital.statements import is_agency_wide, omits_what_was_asked, statements_in
from lastro_hospital.topics import Topics
from lastro_knowledge_store.documents.candidates import MAX_CANDIDATES, Candidate, Extracted, Locate
from lastro_knowledge_store.documents.chats.export import read_export
from lastro_knowledge_store.documents.chats.pairing import Exchange, Pairing, team_of
from lastro_knowledge_store.documents.vocabulary import CHAT_SOURCE, WARNINGS
from lastro_knowledge_store.facts.placement import says_enough
from lastro_knowledge_store.imports.progress import Progress

_PAIRED, _SCREENED = 0.6, 0.8
_UTC = ZoneInfo("UTC")


def from_chat(
    text: str, chosen: UUID | None, topics: Topics, locate: Locate, progress: Progress
) -> Extracted:
    messages = read_export(text)
    pairing = Pairing(team_of(messages), topics, locate)
    alike: defaultdict[tuple[UUID | None, str], list[Exchange]] = defaultdict(list)
    left_out = 0
    for exchange in pairing.exchanges(progress.over(messages, up_to=_PAIRED)):
        named = exchange.hospital
        if exchange.question.key and (named.hospital_id or named.mention == "none"):
            alike[named.hospital_id or chosen, _key(exchange, topics)].append(exchange)
        else:
            left_out += 1
    candidates = []
    for (hospital_id, _), exchanges in progress.over(alike.items(), up_to=_SCREENED):
        if candidate := _candidate(hospital_id, exchanges):
            candidates.append(candidate)
        else:
            left_out += len(exchanges)
    candidates.sort(key=lambda it: -(it.times_asked or 0))
    counts = {"unanswered": left_out, "least_asked": len(candidates[MAX_CANDIDATES:])}
    warnings = [WARNINGS[key].format(count=count) for key, count in counts.items() if count]
    return Extracted(DocumentKind.CHAT, candidates[:MAX_CANDIDATES], len(messages), warnings)


def _key(exchange: Exchange, topics: Topics) -> str:
    """ "É PJ?" and "é CLT?" are one question, unless the answer is a bare "sim"."""
    asked = matter_of(exchange.question.text, topics)
    said = " ".join(reply.text or "" for reply in exchange.replies)
    return asked.key if said and not says_enough(said) else asked.broad_key


def _candidate(hospital_id: UUID | None, exchanges: Sequence[Exchange]) -> Candidate | None:
    """What is personal is not even shown to the gestor, since it would then have been kept."""
    answered = sorted((it for it in exchanges if it.replies), key=lambda it: it.replies[-1].at)
    is_superseded = False
    for exchange in reversed(answered):
        asked, said_at = exchange.question.text, exchange.replies[-1].at
        question, is_safe = public_question(asked)
        value = "\n".join(relay_of(it.text, asked) for it in exchange.replies if it.text)
        if not value or len(value) > MAX_TEXT_CHARS or not _is_lasting(value, question, exchange):
            is_superseded = True
            continue
        concerns = set(concerns_in(value, asked))
        if not is_safe or Concern.PRIVATE in concerns:
            is_superseded = True
            continue
        if is_superseded or not all(it.text for it in exchange.replies):
            concerns.add(Concern.INCOMPLETE)
        if not exchange.is_certain:
            concerns.add(Concern.STRAYS)
        if hospital_id is None and not is_agency_wide(value):
            concerns.add(Concern.SCOPE)
        return Candidate(
            hospital_id,
            question,
            value,
            CHAT_SOURCE.format(day=said_at),
            in_order(concerns),
            times_asked=len(exchanges),
        )
    return None


def _is_lasting(value: str, question: str, exchange: Exchange) -> bool:
    """A guess, a favour to one doctor or "quebrado até sexta" says nothing of today."""
    if kind_of(value, question) is not AnswerKind.FACTUAL or omits_what_was_asked(value, question):
        return False
    statements = statements_in(value, question, exchange.replies[-1].at.replace(tzinfo=_UTC))
    return bool(statements) and all(
        it.effect is Effect.TELL and not (it.valid_until or it.valid_from) for it in statements
    )
