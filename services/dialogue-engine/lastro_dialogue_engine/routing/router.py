"""One conversation for three skills. Each keeps its own context; the router only picks."""

import logging
from dataclasses import dataclass, replace

from lastro_bus.work import Work
from lastro_contracts.concepts import ConceptQuery, LookUpConcepts, Tier
from lastro_contracts.conversations import Skill
from lastro_contracts.envelope import Scope
from lastro_contracts.knowledge import Briefing, GetBriefing
from lastro_contracts.problems import Forbidden, Unavailable
from lastro_dialogue_engine.concept.reading import Intent, read
from lastro_dialogue_engine.concept.skill import ConceptSkill
from lastro_dialogue_engine.conversations.turn import Reply, Responder, Turn
from lastro_dialogue_engine.hospital import replies
from lastro_dialogue_engine.hospital.context import Memory as HospitalMemory
from lastro_dialogue_engine.hospital.context import chosen_from_list
from lastro_dialogue_engine.hospital.skill import HospitalSkill
from lastro_dialogue_engine.hospital.understanding.social import social_kind
from lastro_dialogue_engine.query.skill import QuerySkill
from lastro_dialogue_engine.routing.claims import (
    SIGNS,
    Claim,
    Situation,
    concept_claim,
    is_plainly_doctors,
    may_be_doctors,
)
from lastro_portuguese.text import words

log = logging.getLogger(__name__)

_LOOSE_FORMS = (Intent.GO_BACK, Intent.CORRECT, Intent.NAME)


@dataclass(frozen=True)
class Router:
    hospital: HospitalSkill
    concept: ConceptSkill
    query: QuerySkill

    async def respond(self, work: Work, turn: Turn) -> Reply:
        situation = self._situation(turn)
        skill = turn.utterance.skill or await self._choose(work, turn, situation)
        if skill is Skill.QUERY and not turn.caller.may(Scope.QUERY):
            raise Forbidden("Esta chave não tem o escopo query, que as consultas exigem.")
        if skill is None:
            reply = replace(replies.social(social_kind(turn.utterance.text) or ""), skill=None)
        else:
            skills: dict[Skill, Responder] = {
                Skill.HOSPITAL: self.hospital,
                Skill.CONCEPT: self.concept,
                Skill.QUERY: self.query,
            }
            reply = await skills[skill].respond(work, turn)
        # A topic expires whichever skill speaks.
        return replace(reply, state=situation.dialogue.public() | reply.state)

    def _situation(self, turn: Turn) -> Situation:
        doctor = turn.conversation.recall(Skill.HOSPITAL, HospitalMemory)
        doctor = doctor.as_of(turn.at, self.hospital.hospital_lifetime)
        return Situation(
            dialogue=self.concept.memory_at(turn),
            in_dialogue=turn.conversation.last_skill is Skill.CONCEPT,
            at_hospital=bool(turn.utterance.hospital_id or doctor.hospital_id or doctor.attempts),
        )

    async def _choose(self, work: Work, turn: Turn, situation: Situation) -> Skill | None:
        """None for a courtesy, which must not take the conversation from the skill that has it."""
        text = turn.utterance.text
        claim = concept_claim(text, situation)
        if claim is Claim.SURE:
            return Skill.CONCEPT
        if social_kind(text):
            stays = turn.conversation.last_skill in (None, Skill.HOSPITAL) or _awaits_hospital(turn)
            return Skill.HOSPITAL if stays else None
        if claim is not Claim.NONE:
            return await self._settle(work, turn, claim)
        if await self._asks_for_data(work, turn) or await _keeps_querying(work, turn, situation):
            return Skill.QUERY
        return Skill.HOSPITAL

    async def _settle(self, work: Work, turn: Turn, claim: Claim) -> Skill:
        """The form left a doubt, which what is on record resolves."""
        text = turn.utterance.text
        # "Retorne as contas encerradas" has the form of going back, and "conta" is a headword.
        if read(text).intent in _LOOSE_FORMS and await self._asks_for_data(work, turn):
            return Skill.QUERY
        try:
            briefing = await work.bus.ask(GetBriefing(text=text))
            if briefing.mention != "none" and not _may_be_a_common_word(briefing):
                return Skill.HOSPITAL
            if await _names_concept(work, text, general=claim is Claim.IF_GENERAL):
                return Skill.CONCEPT
            if briefing.mention != "none":
                return Skill.HOSPITAL
        except Unavailable:
            if await self._asks_for_data(work, turn):  # the one skill that can do without it
                return Skill.QUERY
            raise
        if await self._asks_for_data(work, turn):
            return Skill.QUERY
        return Skill.CONCEPT if claim is Claim.LIKELY else Skill.HOSPITAL

    async def _asks_for_data(self, work: Work, turn: Turn) -> bool:
        if not turn.caller.may(Scope.QUERY) or is_plainly_doctors(turn.utterance.text):
            return False
        try:
            return await self.query.recognises(work, turn)
        except Unavailable:
            # Someone in the middle of querying is told of the outage. A doctor never sees it.
            if turn.conversation.last_skill is Skill.QUERY and not turn.utterance.hospital_id:
                raise
            log.warning("routing.query_unavailable")
            return False


async def _keeps_querying(work: Work, turn: Turn, situation: Situation) -> bool:
    """Someone who has only been querying should hear why a request failed, not "qual hospital?"."""
    text = turn.utterance.text
    if turn.conversation.last_skill is not Skill.QUERY or not turn.caller.may(Scope.QUERY):
        return False
    if situation.at_hospital or is_plainly_doctors(text) or may_be_doctors(text):
        return False
    try:
        return not await _names_hospital(work, text)
    except Unavailable:
        log.warning("routing.knowledge_unavailable")
        return True


def _awaits_hospital(turn: Turn) -> bool:
    """A "sim" may be the answer to "é este hospital?"."""
    offered = turn.conversation.recall(Skill.HOSPITAL, HospitalMemory).offered
    return chosen_from_list(turn.utterance.text, offered) is not None


def _may_be_a_common_word(briefing: Briefing) -> bool:
    """In "me fale sobre a maré", one word in lower case is too little of "Hospital Maré Mansa"."""
    said = briefing.mentioned_as or ""
    if not (said.isalpha() and said.islower()):
        return False
    fitting = [briefing.hospital] if briefing.hospital else briefing.candidates
    names = [words(name) for each in fitting for name in (each.name, *each.aliases)]
    return not any(len(name) <= 2 and name[-1:] == words(said) for name in names)


async def _names_hospital(work: Work, text: str) -> bool:
    return (await work.bus.ask(GetBriefing(text=text))).mention != "none"


async def _names_concept(work: Work, text: str, *, general: bool) -> bool:
    subject = read(text).subject
    if subject is None:
        return False
    query = ConceptQuery(phrases=list(subject.names), max_links=0, suggest=False)
    concept = (await work.bus.ask(LookUpConcepts(queries=[query]))).items[0].concept
    if concept is None or not general:
        return concept is not None
    sense = concept.sense
    return sense.origin.tier is Tier.STARTER and sense.area not in SIGNS["workplace_areas"]
