"""Whether a message is for the assistant at all, or for a person."""

from dataclasses import dataclass
from datetime import timedelta

from lastro_bus.work import Work
from lastro_contracts.conversations import Outcome, Skill
from lastro_dialogue_engine.conversations import repository
from lastro_dialogue_engine.conversations.turn import Reply, Turn
from lastro_dialogue_engine.hospital.urgency import is_urgent
from lastro_dialogue_engine.routing.router import Router
from lastro_portuguese.data import load_data

_WORDING = load_data(__package__, "wording.yaml")
# Each message is billed, and the stranger may be another robot.
_STRANGER_IS_TOLD_EVERY = timedelta(hours=1)


@dataclass(frozen=True)
class Reception:
    router: Router

    async def respond(self, work: Work, turn: Turn) -> Reply:
        conversation, hospital = turn.conversation, self.router.hospital
        if turn.notice:
            return Reply(turn.notice, Outcome.SOCIAL, None)
        if conversation.is_stranger:
            since = turn.at - _STRANGER_IS_TOLD_EVERY
            was_told = await repository.was_spoken_to(work.db, conversation.id, since)
            text = "" if was_told or conversation.is_taken else _WORDING["stranger"]
            return Reply(text, Outcome.ESCALATED, None, unattended=True)
        if conversation.is_taken:
            if not is_urgent(turn.utterance.text):
                return Reply("", Outcome.ESCALATED, None, unattended=True)
            # The gestor who took it may have walked away.
            waits_on = await hospital.call_gestor(work, turn)
            return Reply("", Outcome.ESCALATED, None, help_request_ids=[waits_on])
        if turn.attachments:
            waits_on = await hospital.call_gestor(work, turn)
            text = _WORDING["attachment"][turn.attachments[0].kind]
            return Reply(text, Outcome.ESCALATED, Skill.HOSPITAL, help_request_ids=[waits_on])
        return await self.router.respond(work, turn)
