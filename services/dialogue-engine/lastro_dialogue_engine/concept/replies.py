"""From an answer to the reply: its origins, its closing line, and the state that it leaves."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from uuid import UUID

from lastro_contracts.conversations import Outcome, Skill
from lastro_dialogue_engine.concept.passages import Passage, joined, numbered, origins, say, sources
from lastro_dialogue_engine.concept.shapes import Answer, invitation
from lastro_dialogue_engine.concept.speech_acts import Intent
from lastro_dialogue_engine.concept.state import Memory, Topic, changed_area
from lastro_dialogue_engine.conversations.turn import Reply

_STALLS_UNTIL_DEAD = 3
_NEAR_MISSES_OFFERED = 4


@dataclass(frozen=True)
class Step:
    """An answer, and where the dialogue stands with it."""

    answer: Answer
    memory: Memory
    to_define: str | None = None
    """A word to ask the gestor about."""
    understood: tuple[str, ...] = ()
    """The phrases of the message that were taken for concepts or senses."""


def finished(step: Step, before: Memory, waits_on: Sequence[UUID]) -> tuple[Reply, Memory]:
    answer, memory = step.answer, step.memory
    body = joined(answer.parts, "\n\n")
    stalls = memory.stalls + 1 if answer.stalled else 0
    closing = Passage()
    is_dead = stalls >= _STALLS_UNTIL_DEAD and not answer.offered
    way_out = say("fresh_start") if is_dead else Passage()
    if memory.topic and answer.outcome is not Outcome.SOCIAL and not way_out:
        closing = invitation(answer, memory, changed_area=changed_area(before.topic, memory.topic))
    text = joined([body, origins(body.backing), way_out, closing], "\n\n").text
    reply = Reply(text, answer.outcome, Skill.CONCEPT, sources(body.backing), waits_on)
    memory = memory.with_(offered=answer.offered, invited=bool(closing), stalls=stalls)
    return replace(reply, state=memory.public(answer.role)), memory


def about_the_dialogue(intent: Intent, memory: Memory) -> Step | None:
    """For the messages that need no look-up."""
    memory = memory.with_(unresolved=None)
    if intent is Intent.START_OVER:
        return Step(Answer([say("started_over")], Outcome.SOCIAL), memory.started_over())
    if intent in (Intent.ANSWER_BRIEFLY, Intent.ANSWER_FULLY):
        return Step(Answer([say(intent)], Outcome.SOCIAL), memory)
    agrees_to_nothing = intent is Intent.AGREE and not (memory.invited or memory.offered)
    if agrees_to_nothing or intent in (Intent.DECLINE, Intent.ACKNOWLEDGE):
        return Step(Answer([say("acknowledged")], Outcome.SOCIAL), memory)
    return None


def aimless(intent: Intent, memory: Memory) -> Step:
    if intent is Intent.GO_BACK:
        return Step(Answer([say("nothing_earlier")], Outcome.CLARIFY), memory)
    if memory.offered and intent in (Intent.AGREE, Intent.CHOOSE):
        return Step(Answer([say("which_one")], Outcome.CLARIFY, offered=memory.offered), memory)
    return Step(Answer([say("about_what")], Outcome.CLARIFY, stalled=True), memory)


def near_miss(term: str, near: Sequence[str], memory: Memory) -> Step:
    choices = near[:_NEAR_MISSES_OFFERED]
    if len(choices) == 1:
        question = say("near_miss", term=term, choice=choices[0])
    else:
        question = numbered(say("near_misses", term=term), choices)
    offered = tuple(Topic(term=choice) for choice in choices)
    answer = Answer([question], Outcome.CLARIFY, offered=offered, stalled=True)
    return Step(answer, memory.moved_to(None).with_(unresolved=term))


def unknown(term: str, instead: str | None = None) -> Answer:
    hint = say("try_instead", term=instead) if instead else Passage()
    return Answer([joined([say("unknown", term=term), hint], " ")], Outcome.UNKNOWN, stalled=True)
