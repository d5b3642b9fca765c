"""One conversation for three skills. Each keeps its own context; the router only picks."""

import logging
from dataclasses import dataclass, replace

from lastro_bus.work import Work
from lastro_contracts.concepts import ConceptQuery, LookUpConcepts, Tier
from lastro_contracts.conversations import Skill
from lastro_contracts.envelope import Scope
from lastro_contracts.problems import Forbidden, Unavailable
from lastro_contracts.questions import Briefing
from lastro_dialogue_engine.concept.skill import ConceptSkill
from lastro_dialogue_engine.concept.speech_acts import Intent, read
from lastro_dialogue_engine.conversations.turn import Reply, Turn
from lastro_dialogue_engine.hospital import intents, remarks, replies
from lastro_dialogue_engine.hospital.skill import HospitalSkill
from lastro_dialogue_engine.hospital.urgency import is_urgent
from lastro_dialogue_engine.query.skill import QuerySkill
from lastro_dialogue_engine.routing.claims import (
    SIGNS,
    Claim,
    Situation,
    concept_claim,
    is_plainly_doctors,
    may_be_doctors,
)
from lastro_hospital.courtesies import courtesy_in
from lastro_portuguese.text import words

log = logging.getLogger(__name__)

_ABOUT_THE_GRAPH = (Intent.LINKS, Intent.RELATE, Intent.WHY)
_LOOSE_FORMS = (Intent.GO_BACK, Intent.CORRECT, Intent.NAME)


@dataclass(frozen=True)
class Router:
    hospital: HospitalSkill
    concept: ConceptSkill
    query: QuerySkill

    async def respond(self, work: Work, turn: Turn) -> Reply:
        choice = _Choice(self, work, turn, self._situation(turn))
        skill = turn.utterance.skill or await choice.skill()
        if skill is Skill.QUERY and not turn.caller.may(Scope.QUERY):
            raise Forbidden("Esta chave não tem o escopo query, que as consultas exigem.")
        match skill:
            case Skill.HOSPITAL:
                reply = await self.hospital.respond(work, turn, choice.looked_up)
            case Skill.CONCEPT:
                reply = await self.concept.respond(work, turn)
            case Skill.QUERY:
                reply = await self.query.respond(work, turn)
            case None:
                reply = replace(replies.social(_courtesy(turn.utterance.text) or ""), skill=None)
        # A topic expires whichever skill speaks.
        return replace(reply, state=choice.situation.dialogue.public() | reply.state)

    def _situation(self, turn: Turn) -> Situation:
        doctor = self.hospital.memory_at(turn)
        return Situation(
            dialogue=self.concept.memory_at(turn),
            in_dialogue=turn.conversation.last_skill is Skill.CONCEPT,
            at_hospital=bool(turn.utterance.hospital_id or doctor.hospital_id or doctor.attempts),
        )


@dataclass
class _Choice:
    """The form of a message settles most. The rest goes to the skill that can back all of it."""

    router: Router
    work: Work
    turn: Turn
    situation: Situation
    looked_up: Briefing | None = None

    async def skill(self) -> Skill | None:
        """None for a courtesy, which must not take the conversation from the skill that has it."""
        last = self.turn.conversation.last_skill
        if last is Skill.HOSPITAL and self._replies_to_an_offer():
            return Skill.HOSPITAL
        # "É urgente" may also end a request for data.
        may_query = last is Skill.QUERY or not self.situation.at_hospital
        if self._is_for_the_agency() and not (may_query and await self._asks_for_data()):
            return Skill.HOSPITAL
        try:
            if (claimant := await self._claimant()) or _courtesy(self.turn.utterance.text):
                return claimant
        except Unavailable:
            if await self._asks_for_data() or await self._keeps_querying():
                return Skill.QUERY  # the one skill that can do without the knowledge-store
            raise
        is_query = await self._asks_for_data() or await self._keeps_querying()
        return Skill.QUERY if is_query else Skill.HOSPITAL

    async def _claimant(self) -> Skill | None:
        """The skill that the message's form, or what is on record, points to."""
        text, last = self.turn.utterance.text, self.turn.conversation.last_skill
        may_be_doctor = last in (None, Skill.HOSPITAL)
        # A stored question about a hospital that it names needs no more reading.
        if may_be_doctor and await self._is_stored() and await self._names_one():
            return Skill.HOSPITAL
        claim = concept_claim(text, self.situation)
        if claim is Claim.SURE:
            return Skill.CONCEPT
        if _courtesy(text):
            is_asked_which = bool(self.router.hospital.memory_at(self.turn).offered)
            return Skill.HOSPITAL if may_be_doctor or is_asked_which else None
        if self.situation.at_hospital and last is not Skill.QUERY and await self._is_stored():
            return Skill.HOSPITAL
        if claim is not Claim.NONE:
            return await self._settle(claim)
        if await self.router.concept.backs(self.work, self.turn) and not await self._names_one():
            return Skill.CONCEPT
        return None

    async def _briefing(self) -> Briefing:
        self.looked_up = self.looked_up or await self.router.hospital.look_up(self.work, self.turn)
        return self.looked_up

    def _is_for_the_agency(self) -> bool:
        text = self.turn.utterance.text
        if is_urgent(text) or intents.wants_a_person(text):
            return True
        # "Me conta tudo" may go on about a concept, and "um resumo" about a query.
        is_doctor = self.turn.conversation.last_skill in (None, Skill.HOSPITAL)
        return intents.wants_a_briefing(text) and (is_doctor or may_be_doctors(text))

    def _replies_to_an_offer(self) -> bool:
        offer, text = self.router.hospital.memory_at(self.turn).offer, self.turn.utterance.text
        return bool(offer and (remarks.declines(text) or remarks.accepted(text, len(offer.facts))))

    async def _is_stored(self) -> bool:
        return any(match.sure for match in (await self._briefing()).matches)

    async def _names_one(self) -> bool:
        briefing = await self._briefing()
        return briefing.mention != "none" and not _may_be_a_common_word(briefing)

    async def _settle(self, claim: Claim) -> Skill:
        """The form left it open, and what is on record decides."""
        work, turn, text = self.work, self.turn, self.turn.utterance.text
        # "Retorne as contas encerradas" has the form of going back, and "conta" is a headword.
        if read(text).intent in _LOOSE_FORMS and await self._asks_for_data():
            return Skill.QUERY
        if await self._names_one():
            return Skill.HOSPITAL
        is_named = await _names_concept(work, text, general=claim is Claim.IF_GENERAL)
        if claim is Claim.IF_GENERAL and self.situation.at_hospital:
            # One word of a doctor's question may be a headword too, as "evolução" is.
            may_be = is_named or read(text).intent in _ABOUT_THE_GRAPH
            is_named = may_be and await self.router.concept.backs(work, turn)
        if is_named:
            return Skill.CONCEPT
        if (await self._briefing()).mention != "none":
            return Skill.HOSPITAL
        if await self._asks_for_data():
            return Skill.QUERY
        return Skill.CONCEPT if claim is Claim.LIKELY else Skill.HOSPITAL

    async def _asks_for_data(self) -> bool:
        turn = self.turn
        if not turn.caller.may(Scope.QUERY) or is_plainly_doctors(turn.utterance.text):
            return False
        try:
            return await self.router.query.recognises(self.work, turn)
        except Unavailable:
            # Someone in the middle of querying is told of the outage. A doctor never sees it.
            if turn.conversation.last_skill is Skill.QUERY and not turn.utterance.hospital_id:
                raise
            log.warning("routing.query_unavailable")
            return False

    async def _keeps_querying(self) -> bool:
        """Someone who has only been querying hears why a request failed, not "qual hospital?"."""
        turn, text = self.turn, self.turn.utterance.text
        if turn.conversation.last_skill is not Skill.QUERY or not turn.caller.may(Scope.QUERY):
            return False
        if self.situation.at_hospital or is_plainly_doctors(text) or may_be_doctors(text):
            return False
        try:
            return (await self._briefing()).mention == "none"
        except Unavailable:
            log.warning("routing.knowledge_unavailable")
            return True


def _courtesy(text: str) -> str | None:
    return courtesy_in(text) or intents.small_talk_in(text)


def _may_be_a_common_word(briefing: Briefing) -> bool:
    """In "me fale sobre a maré", one word in lower case is too little of "Hospital Maré Mansa"."""
    said = briefing.mentioned_as or ""
    if not (said.isalpha() and said.islower()):
        return False
    fitting = [briefing.hospital] if briefing.hospital else briefing.candidates
    names = [words(name) for each in fitting for name in (each.name, *each.aliases)]
    return not any(len(name) <= 2 and name[-1:] == words(said) for name in names)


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
