"""One turn about a concept: read it, look it up, move the state on, and shape the reply."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import timedelta

from lastro_bus.work import Work
from lastro_contracts.concepts import (
    Concept,
    ConceptQuery,
    FindPath,
    GetNeighbourhood,
    GraphQuery,
    Link,
    Lookup,
    LookUpConcepts,
    PathQuery,
    RelationType,
    ResolveTerms,
)
from lastro_contracts.conversations import Outcome, Skill
from lastro_dialogue_engine.concept import aims, relevance, replies, roles, shapes
from lastro_dialogue_engine.concept.aims import Aim
from lastro_dialogue_engine.concept.mentions import Mention
from lastro_dialogue_engine.concept.passages import say
from lastro_dialogue_engine.concept.reading import Intent, Reading, read
from lastro_dialogue_engine.concept.replies import Step
from lastro_dialogue_engine.concept.shapes import Answer
from lastro_dialogue_engine.concept.state import Memory, Topic
from lastro_dialogue_engine.concept.terms import ask_for_definition
from lastro_dialogue_engine.conversations.turn import Reply, Turn

_AUDIT_DEPTH = 6
_GRAPH_NODES = 100
_LONGEST_PATH = 5


@dataclass(frozen=True)
class ConceptSkill:
    topic_lifetime: timedelta

    def memory_at(self, turn: Turn) -> Memory:
        return turn.conversation.recall(Skill.CONCEPT, Memory).as_of(turn.at, self.topic_lifetime)

    async def respond(self, work: Work, turn: Turn) -> Reply:
        reading, before = read(turn.utterance.text), self.memory_at(turn)
        if reading.wants_brevity is not None:
            before = before.with_(brief=reading.wants_brevity)
        step = await _Exchange(work, turn.conversation.id, reading, before).step()
        reply, memory = replies.finished(step, before)
        state = reply.state | {"question_type": reading.question_type.value}
        return replace(reply, state=state, memory=memory.with_(at=turn.at))


@dataclass(frozen=True)
class _Exchange:
    work: Work
    conversation_id: str
    reading: Reading
    before: Memory

    async def step(self) -> Step:
        intent, before = self.reading.intent, self.before
        if before.unresolved and intent in (Intent.DECLINE, Intent.OTHER_SENSE):
            return await self._unknown(Mention((before.unresolved,)), before.moved_to(None))
        if step := replies.about_the_dialogue(intent, before):
            return step
        aim = aims.aim_of(self.reading, before)
        if aim is None:
            return replies.aimless(intent, before)

        query = aims.query_for(aim.mention, before, aim.sense_id)
        found, *besides = await self._look_up(query, *self._side_queries(aim, query))
        if found.concept is None:
            return await self._not_found(aim.mention, found)
        concept, has_sense = await self._in_sense_meant(aim, found.concept)
        if besides and concept.sense != found.concept.sense:
            in_sense = aims.query_for(aim.mention, before, concept.sense.id)
            besides = await self._look_up(*self._side_queries(aim, in_sense))
        is_step = aim.intent is Intent.MOVE and _are_neighbours(before.topic, concept, besides)
        memory = before.moved_to(Topic.of(concept.sense), is_step=is_step)

        if aim.intent is Intent.RELATE:
            return await self._relate(concept, besides, memory)
        if aim.intent is Intent.OTHER_SENSE:
            return Step(shapes.among_senses(concept, found=has_sense), memory)
        answer = await self._answer(aim.intent, concept, besides, memory)
        return await self._with_caveats(
            Step(answer, memory), aim.mention, found, concept, has_sense
        )

    async def _with_caveats(
        self, step: Step, mention: Mention, found: Lookup, concept: Concept, has_sense: bool
    ) -> Step:
        """Says so wherever the concept is not quite what was typed."""
        answer, topic = step.answer, self.before.topic
        if found.alternatives and concept.term != (topic and topic.term):
            terms = ", ".join(found.alternatives)
            note = say("alternatives", phrase=found.phrase, term=concept.term, terms=terms)
            answer = replace(answer, parts=[*answer.parts, note])
        if left_out := self.reading.left_out:
            answer = replace(answer, parts=[*answer.parts, say("one_at_a_time", term=left_out)])
        if (whole := mention.whole) and len(found.phrase or "") < len(whole):
            request_id = await ask_for_definition(self.work, whole, self.conversation_id)
            parts = shapes.narrower_unknown(answer, whole, concept).parts
            answer = replace(answer, parts=[*parts, say("asked_gestor", term=whole)])
            return Step(replace(answer, outcome=Outcome.PARTIAL), step.memory, [request_id])
        if not has_sense and (phrase := aims.narrowed(mention, found.phrase)):
            answer = shapes.narrower_unknown(answer, phrase, concept)
        return replace(step, answer=answer)

    def _side_queries(self, aim: Aim, query: ConceptQuery) -> list[ConceptQuery]:
        """What else the answer will need, fetched in the same request."""
        topic = self.before.topic
        if aim.intent is Intent.WHY:
            return [query.model_copy(update={"link_types": [RelationType.CAUSE]})]
        if aim.intent in (Intent.LINKS, Intent.EXAMPLES):
            types = relevance.types_of(relevance.kind_asked(self.reading.plain))
            return [query.model_copy(update={"link_types": types})]
        if aim.intent is Intent.RELATE and self.reading.other:
            context = [*query.context, query.phrases[0]]
            return [ConceptQuery(phrases=list(self.reading.other.names), context=context)]
        if aim.intent is Intent.MOVE and topic:
            return [ConceptQuery(phrases=[topic.term], sense_id=topic.sense_id, max_links=100)]
        return []

    async def _look_up(self, *queries: ConceptQuery) -> list[Lookup]:
        return (await self.work.bus.ask(LookUpConcepts(queries=list(queries)))).items

    async def _in_sense_meant(self, aim: Aim, concept: Concept) -> tuple[Concept, bool]:
        """Also whether there is such a sense."""
        sense = None
        if self.reading.hint:
            sense = aims.sense_hinted(self.reading.hint, concept.senses)
        elif aim.intent is Intent.OTHER_SENSE:
            sense = aims.sense_after(concept.sense, concept.senses)
        if sense is None or sense == concept.sense:
            return concept, sense is not None
        (found,) = await self._look_up(aims.query_for(aim.mention, self.before, sense.id))
        return found.concept or concept, True

    async def _answer(
        self, intent: Intent, concept: Concept, besides: list[Lookup], memory: Memory
    ) -> Answer:
        around = GraphQuery(term=concept.term, sense_id=concept.sense.id, max_nodes=_GRAPH_NODES)
        match intent:
            case Intent.WHY:
                return shapes.justified(concept, _links(besides), self.reading.plain, memory)
            case Intent.TEACH:
                near = around.model_copy(update={"depth": 1})
                return roles.lesson(concept, await self.work.bus.ask(GetNeighbourhood(query=near)))
            case Intent.DEBUG:
                far = around.model_copy(
                    update={"depth": _AUDIT_DEPTH, "types": roles.CHECKED_TYPES}
                )
                return roles.audit(concept, await self.work.bus.ask(GetNeighbourhood(query=far)))
            case Intent.GAPS:
                return roles.gaps(concept)
            case Intent.LINKS | Intent.EXAMPLES:
                kind = relevance.kind_asked(self.reading.plain)
                return shapes.linked(
                    concept, relevance.of_kind(kind, _links(besides)), kind, memory
                )
            case Intent.DOUBT:
                return shapes.on_record(concept)
            case Intent.SUGGEST:
                return shapes.suggested(concept, memory)
            case Intent.UNREAD:
                return shapes.beyond_reach(concept, memory)
            case _:
                return shapes.described(concept, memory, asked_for_more=intent is Intent.MORE)

    async def _relate(self, start: Concept, besides: list[Lookup], memory: Memory) -> Step:
        if self.reading.other is None:
            return Step(Answer([say("relate_to_what", term=start.term)], Outcome.CLARIFY), memory)
        end = besides[0].concept
        if end is None:
            return await self._unknown(self.reading.other, memory, besides[0].near_misses)
        between = PathQuery(
            start=start.term, start_sense_id=start.sense.id, end=end.term, max_length=_LONGEST_PATH
        )
        path = await self.work.bus.ask(FindPath(query=between))
        return Step(shapes.related(start, end, path, self.reading.plain, memory), memory)

    async def _not_found(self, mention: Mention, found: Lookup) -> Step:
        term = mention.names[-1]
        if found.near_misses and term != self.before.unresolved:  # whoever asks twice means it
            return replies.near_miss(term, found.near_misses, self.before)
        return await self._unknown(mention, self.before.moved_to(None))

    async def _unknown(self, mention: Mention, memory: Memory, near: Sequence[str] = ()) -> Step:
        term = mention.names[-1]
        if mention.head and not near:
            heads = await self.work.bus.ask(ResolveTerms(phrases=[mention.head]))
            near = list(heads.terms.values())
        request_id = await ask_for_definition(self.work, term, self.conversation_id)
        return Step(replies.unknown(term, next(iter(near), None)), memory, [request_id])


def _links(besides: list[Lookup]) -> list[Link]:
    return besides[0].concept.links if besides[0].concept else []


def _are_neighbours(topic: Topic | None, concept: Concept, besides: list[Lookup]) -> bool:
    """Seen from both ends, since a much-linked concept's list is cut short."""
    if topic is None:
        return False
    return any(link.term == concept.term for link in _links(besides)) or any(
        link.term == topic.term for link in concept.links
    )
