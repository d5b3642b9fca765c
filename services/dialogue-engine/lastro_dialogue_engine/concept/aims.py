"""What a message is about once the dialogue so far is counted in: "sim", "2", "volta", "ela"."""

from collections.abc import Sequence
from dataclasses import dataclass

from lastro_contracts.concepts import ConceptQuery, Sense
from lastro_dialogue_engine.concept import grammar
from lastro_dialogue_engine.concept.grammar import FORMS
from lastro_dialogue_engine.concept.mentions import Mention, names_topic
from lastro_dialogue_engine.concept.speech_acts import Intent, SpeechAct
from lastro_dialogue_engine.concept.state import Memory, Topic
from lastro_portuguese.stems import stem
from lastro_portuguese.text import fold, words

_LINKS_FETCHED = 60
_TOPICS_AS_CONTEXT = 3
_SHORTEST_HINT_WORD = 4


@dataclass(frozen=True)
class Aim:
    intent: Intent
    mention: Mention
    sense_id: str | None = None


def aim_of(act: SpeechAct, memory: Memory) -> Aim | None:
    """None when the message points at nothing: a pronoun with no topic, a "2" with no list."""
    if act.subject:
        known = None if act.hint else _met_before(act.subject, memory)
        return Aim(act.intent, act.subject, known.sense_id if known else None)
    if act.intent is Intent.CHOOSE:
        chosen = memory.offered[(act.number or 0) - 1 :] if act.number else ()
        return _at(Intent.DEFINE, chosen[0] if chosen else None)
    if act.intent is Intent.AGREE:
        if len(memory.offered) == 1:
            return _at(Intent.DEFINE, memory.offered[0])
        return None if memory.offered else _at(Intent.MORE, memory.topic)
    if act.intent is Intent.GO_BACK:
        return _at(Intent.DEFINE, memory.history[-1] if memory.history else None)
    return _at(act.intent, memory.topic)


def _at(intent: Intent, topic: Topic | None) -> Aim | None:
    return Aim(intent, Mention((topic.term,)), topic.sense_id) if topic else None


def _met_before(mention: Mention, memory: Memory) -> Topic | None:
    """A concept that comes up again keeps the sense that it had."""
    met = filter(None, [memory.topic, *reversed(memory.history)])
    return next((topic for topic in met if names_topic(mention.names[0], topic.term)), None)


def query_for(mention: Mention, memory: Memory, sense_id: str | None = None) -> ConceptQuery:
    recent = [each.term for each in [*memory.history, memory.topic] if each]
    return ConceptQuery(
        phrases=list(mention.names),
        sense_id=sense_id,
        context=[
            term for term in recent[-_TOPICS_AS_CONTEXT:] if not names_topic(mention.names[0], term)
        ],
        area=memory.topic.area if memory.topic else None,
        max_links=_LINKS_FETCHED,
    )


def sense_hinted(hint: str, senses: Sequence[Sense]) -> Sense | None:
    """The first of the senses that share most words with "no sentido de fruta"."""
    wanted = {stem(word) for word in words(hint) if len(word) >= _SHORTEST_HINT_WORD}

    def overlap(sense: Sense) -> int:
        return len(
            wanted & {stem(word) for word in words(f"{sense.area or ''} {sense.definition}")}
        )

    best = max(senses, key=overlap)
    return best if overlap(best) else None


def narrowed(mention: Mention, resolved: str | None) -> str | None:
    """ "Dor no peito", if only "dor" resolved."""
    is_narrowing = grammar.pattern(FORMS["narrowing"]).fullmatch(fold(mention.qualifier))
    if is_narrowing and resolved == mention.names[-1]:
        return f"{resolved} {mention.qualifier}"
    return None


def sense_after(current: Sense, senses: Sequence[Sense]) -> Sense:
    ids = [sense.id for sense in senses]
    return senses[(ids.index(current.id) + 1) % len(ids)]
