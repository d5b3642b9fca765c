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
    UndefinedTerm,
)
from lastro_contracts.conversations import Outcome, Skill
from lastro_dialogue_engine.concept import aims, coverage, relevance, replies, roles, shapes
from lastro_dialogue_engine.concept.aims import Aim
from lastro_dialogue_engine.concept.mentions import Mention
from lastro_dialogue_engine.concept.passages import say
from lastro_dialogue_engine.concept.replies import Step
from lastro_dialogue_engine.concept.shapes import Answer
from lastro_dialogue_engine.concept.speech_acts import Intent, SpeechAct, read
from lastro_dialogue_engine.concept.state import Memory, Topic
from lastro_dialogue_engine.concept.terms import ask_for_definition
from lastro_dialogue_engine.conversations.turn import Reply, Turn

_AUDIT_DEPTH = 6
_GRAPH_NODES = 100
_LONGEST_PATH = 5
_OTHER_SENSES_TRIED = 3
_BY_LINKS = (Intent.WHY, Intent.LINKS, Intent.EXAMPLES)

_Term = Concept | UndefinedTerm


@dataclass(frozen=True)
class ConceptSkill:
    topic_lifetime: timedelta

    def memory_at(self, turn: Turn) -> Memory:
        return turn.recall(Skill.CONCEPT, Memory).as_of(turn.at, self.topic_lifetime)

    async def respond(self, work: Work, turn: Turn) -> Reply:
        act, before = read(turn.utterance.text), self.memory_at(turn)
        if act.wants_brevity is not None:
            before = before.with_(brief=act.wants_brevity)
        step = await _Exchange(work, act, before).step()
        waits_on = []
        if step.to_define:
            waits_on.append(await ask_for_definition(work, step.to_define, turn.conversation.id))
        reply, memory = replies.finished(step, before, waits_on)
        state = reply.state | {"question_type": act.question_type.value}
        return replace(reply, state=state, memory=memory.with_(at=turn.at))

    async def backs(self, work: Work, turn: Turn) -> bool:
        """Whether stored definitions and relations answer all of a message. It changes nothing."""
        text = turn.utterance.text
        act = read(text)
        if not coverage.may_be_covered(text, act):
            return False
        step = await _Exchange(work, act, self.memory_at(turn)).step()
        return coverage.is_covered(text, act, step)


@dataclass(frozen=True)
class _Exchange:
    work: Work
    act: SpeechAct
    before: Memory

    async def step(self) -> Step:
        intent, before = self.act.intent, self.before
        if before.unresolved and intent in (Intent.DECLINE, Intent.OTHER_SENSE):
            return await self._unknown(Mention((before.unresolved,)), before.moved_to(None))
        if step := replies.about_the_dialogue(intent, before):
            return step
        aim = aims.aim_of(self.act, before)
        if aim is None:
            return replies.aimless(intent, before)

        query = aims.query_for(aim.mention, before, aim.sense_id)
        found, *besides = await self._look_up(query, *self._side_queries(aim, query))
        if found.concept is None:
            step = await self._from_relations_alone(aim, found, besides)
            return step or await self._not_found(aim.mention, found)
        concept, has_sense = await self._in_sense_meant(aim, found.concept)
        if besides and concept.sense != found.concept.sense:
            in_sense = aims.query_for(aim.mention, before, concept.sense.id)
            besides = await self._look_up(*self._side_queries(aim, in_sense))
        if not (has_sense or aim.sense_id or self.act.hint):
            concept, besides = await self._in_sense_that_answers(aim, concept, besides)
        understood = (found.phrase or "", self.act.hint if has_sense else "")
        is_step = aim.intent is Intent.MOVE and _are_neighbours(before.topic, concept, besides)
        memory = before.moved_to(Topic.of(concept.sense), is_step=is_step)

        if aim.intent is Intent.RELATE:
            return await self._relate(concept, besides, memory, understood)
        if aim.intent is Intent.OTHER_SENSE:
            return Step(shapes.among_senses(concept, found=has_sense), memory)
        answer = await self._answer(aim.intent, concept, besides, memory)
        return await self._with_caveats(
            Step(answer, memory, understood=understood), aim.mention, found, concept, has_sense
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
        if left_out := self.act.left_out:
            answer = replace(answer, parts=[*answer.parts, say("one_at_a_time", term=left_out)])
        if (whole := mention.whole) and len(found.phrase or "") < len(whole):
            parts = shapes.narrower_unknown(answer, whole, concept).parts
            answer = replace(answer, parts=[*parts, say("asked_gestor", term=whole)])
            return Step(replace(answer, outcome=Outcome.PARTIAL), step.memory, whole)
        if not has_sense and (phrase := aims.narrowed(mention, found.phrase)):
            answer = shapes.narrower_unknown(answer, phrase, concept)
        return replace(step, answer=answer)

    def _side_queries(self, aim: Aim, query: ConceptQuery) -> list[ConceptQuery]:
        """What else the answer will need, fetched in the same request."""
        topic = self.before.topic
        if aim.intent is Intent.WHY:
            return [query.model_copy(update={"link_types": [RelationType.CAUSE]})]
        if aim.intent in (Intent.LINKS, Intent.EXAMPLES):
            types = relevance.types_of(relevance.kind_asked(self.act.plain))
            return [query.model_copy(update={"link_types": types})]
        if aim.intent is Intent.RELATE and self.act.other:
            context = [*query.context, query.phrases[0]]
            return [ConceptQuery(phrases=list(self.act.other.names), context=context)]
        if aim.intent is Intent.MOVE and topic:
            return [ConceptQuery(phrases=[topic.term], sense_id=topic.sense_id, max_links=100)]
        return []

    async def _look_up(self, *queries: ConceptQuery) -> list[Lookup]:
        return (await self.work.bus.ask(LookUpConcepts(queries=list(queries)))).items

    async def _in_sense_meant(self, aim: Aim, concept: Concept) -> tuple[Concept, bool]:
        """Also whether there is such a sense."""
        sense = None
        if self.act.hint:
            sense = aims.sense_hinted(self.act.hint, concept.senses)
        elif aim.intent is Intent.OTHER_SENSE:
            sense = aims.sense_after(concept.sense, concept.senses)
        if sense is None or sense == concept.sense:
            return concept, sense is not None
        (found,) = await self._look_up(aims.query_for(aim.mention, self.before, sense.id))
        return found.concept or concept, True

    async def _in_sense_that_answers(
        self, aim: Aim, concept: Concept, besides: list[Lookup]
    ) -> tuple[Concept, list[Lookup]]:
        """ "O que a manga causa?" is about the fruit, if the sleeve causes nothing."""
        tier = concept.sense.origin.tier
        others = [s for s in concept.senses if s != concept.sense and s.origin.tier is tier]
        if aim.intent not in _BY_LINKS or self._answering(aim, concept.term, _links(besides)):
            return concept, besides
        for sense in others[:_OTHER_SENSES_TRIED]:
            query = aims.query_for(aim.mention, self.before, sense.id)
            found, *more = await self._look_up(query, *self._side_queries(aim, query))
            if found.concept and self._answering(aim, concept.term, _links(more)):
                return found.concept, more
        return concept, besides

    def _answering(self, aim: Aim, term: str, links: list[Link]) -> list[Link]:
        if aim.intent is Intent.WHY:
            return relevance.causes_bearing_on(self.act.plain, term, links)
        return relevance.of_kind(relevance.kind_asked(self.act.plain), links)

    async def _from_relations_alone(
        self, aim: Aim, found: Lookup, besides: list[Lookup]
    ) -> Step | None:
        """A stored relation holds though nobody has defined the word at one end of it."""
        if found.undefined is None or len(found.phrase or "") < len(aim.mention.whole or ""):
            return None
        term, memory = found.undefined.term, self.before.moved_to(None)
        understood = (found.phrase or "",)
        if aim.intent is Intent.RELATE and self.act.other:
            step = await self._relate(found.undefined, besides, memory, understood)
            return step if step.answer.outcome is Outcome.ANSWERED else None
        if aim.intent in _BY_LINKS and (links := self._answering(aim, term, _links(besides))):
            return Step(shapes.stated(term, links), memory, understood=understood)
        return None

    async def _answer(
        self, intent: Intent, concept: Concept, besides: list[Lookup], memory: Memory
    ) -> Answer:
        around = GraphQuery(term=concept.term, sense_id=concept.sense.id, max_nodes=_GRAPH_NODES)
        match intent:
            case Intent.WHY:
                return shapes.justified(concept, _links(besides), self.act.plain, memory)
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
                kind = relevance.kind_asked(self.act.plain)
                return shapes.linked(
                    concept, relevance.of_kind(kind, _links(besides)), kind, memory
                )
            case Intent.CHALLENGE:
                return shapes.on_record(concept)
            case Intent.SUGGEST:
                return shapes.suggested(concept, memory)
            case Intent.UNREAD:
                return shapes.unanswerable(concept, memory)
            case _:
                return shapes.described(concept, memory, asked_for_more=intent is Intent.MORE)

    async def _relate(
        self, start: _Term, besides: list[Lookup], memory: Memory, understood: tuple[str, ...]
    ) -> Step:
        other, question = self.act.other, self.act.plain
        if other is None:
            return Step(Answer([say("relate_to_what", term=start.term)], Outcome.CLARIFY), memory)
        end = besides[0].concept or besides[0].undefined
        if end is None:
            return await self._unknown(other, memory, besides[0].near_misses)
        between = PathQuery(
            start=start.term,
            start_sense_id=start.sense.id if isinstance(start, Concept) else None,
            end=end.term,
            end_sense_id=end.sense.id if isinstance(end, Concept) else None,
            max_length=_LONGEST_PATH,
            kinds_only=relevance.asks_class(question),
        )
        path = await self.work.bus.ask(FindPath(query=between))
        needs_definition = not path.relations or relevance.asks_difference(question)
        if isinstance(end, UndefinedTerm) and needs_definition:
            return await self._unknown(other, memory, besides[0].near_misses)
        # The path may join other senses than the first guess: "manga é uma fruta?".
        first, last = relevance.sense_on(path, start, 0), relevance.sense_on(path, end, -1)
        if first and isinstance(start, Concept) and first != start.sense:
            memory = self.before.moved_to(Topic.of(first))
        answer = shapes.related(path, first, last, question, memory)
        return Step(answer, memory, understood=(*understood, besides[0].phrase or ""))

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
        return Step(replies.unknown(term, next(iter(near), None)), memory, term)


def _links(besides: list[Lookup]) -> list[Link]:
    found = besides[0].concept or besides[0].undefined
    return found.links if found else []


def _are_neighbours(topic: Topic | None, concept: Concept, besides: list[Lookup]) -> bool:
    """Seen from both ends, since a much-linked concept's list is cut short."""
    if topic is None:
        return False
    return any(link.term == concept.term for link in _links(besides)) or any(
        link.term == topic.term for link in concept.links
    )
