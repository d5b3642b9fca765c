"""From a doctor's message to the things that it asks."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from lastro_contracts.knowledge import Attribute
from lastro_dialogue_engine.hospital.understanding.classifier import Classifier
from lastro_dialogue_engine.hospital.understanding.clauses import Clause, clauses
from lastro_dialogue_engine.hospital.understanding.coordination import items, lead_of, with_lead
from lastro_dialogue_engine.hospital.understanding.follow_ups import (
    follow_up,
    has_subject,
    with_same_facet,
)
from lastro_dialogue_engine.hospital.understanding.lexicon import cues, is_elsewhere
from lastro_dialogue_engine.hospital.understanding.matcher import Match, Matcher
from lastro_dialogue_engine.hospital.understanding.reading import Ask, Reading
from lastro_dialogue_engine.hospital.understanding.scope import (
    is_across_hospitals,
    is_negated,
    only_names_hospital,
)
from lastro_dialogue_engine.hospital.understanding.social import social_kind
from lastro_dialogue_engine.hospital.understanding.specifics import attribute_ask
from lastro_dialogue_engine.hospital.understanding.topics import is_affair, is_personal, topic_of
from lastro_dialogue_engine.hospital.understanding.vocabulary import emoji_words, plain
from lastro_hospital.facets import asked_facets

_LONGEST_MESSAGE = 2_000
_CONTEXT_CLAUSES = 3
_LIST_ITEM_WORDS = 4


@dataclass(slots=True)
class _Progress:
    """A message, part read."""

    previous: Ask | None
    asks: list[Ask] = field(default_factory=list)
    told: list[Clause] = field(default_factory=list)
    """The statements since the last question, which may hold the next one's subject."""
    sure: bool = True

    def add(self, *asks: Ask) -> None:
        self.asks += asks
        self.previous = asks[-1]
        self.told = []


class QuestionReader:
    def __init__(
        self, attributes: Sequence[Attribute], *, classifier: Classifier | None = None
    ) -> None:
        """`classifier` replaces the one trained on the shipped examples, to cross-validate."""
        self._labels = {attribute.name: attribute.label for attribute in attributes}
        self._matcher = Matcher(attributes, classifier)

    def read(self, text: str, *, previous: Ask | None = None) -> Reading:
        """`text` has "hospital" for any hospital's name; `previous` is the last thing asked."""
        if social := social_kind(text):
            return Reading(social=social)
        if len(text) > _LONGEST_MESSAGE:
            return Reading(asks=(Ask(text=text.strip()),), sure=False)
        parts = clauses(text)
        if only_names_hospital(parts):
            return Reading(names_only=True)
        progress = _Progress(previous)
        alone = not any(part.asks for part in parts)
        for clause in _with_shared_leads(parts):
            self._read_clause(with_same_facet(clause, progress.previous), progress, alone=alone)
        asks = _settled(progress.asks, text)
        if not alone and len(asks) == 1 and (depicted := self._depicted(asks[0], text)):
            return Reading(asks=(depicted,), sure=False)
        across = is_across_hospitals(parts) and any(not ask.personal for ask in asks)
        return Reading(
            asks=asks,
            across_hospitals=across,
            negated=across and is_negated(parts),
            sure=progress.sure,
        )

    def _depicted(self, ask: Ask, message: str) -> Ask | None:
        """An emoji settles what a vague question is about: "eles fornecem o combustível? ☕"."""
        if ask.attribute or is_affair(plain(message)) or is_elsewhere(plain(message)):
            return None
        depicted = cues(emoji_words(message)).named.keys() & self._labels.keys()
        if len(depicted) == 1 and self._matcher.leans_to(plain(message), name := depicted.pop()):
            return attribute_ask(message.strip(), name)
        return None

    def _read_clause(self, clause: Clause, progress: _Progress, *, alone: bool) -> None:
        """`alone` says that nothing in the message has the form of a question."""
        if not clause.asks and (clause.tells or not (alone or asked_facets(clause.plain))):
            if is_affair(clause.plain):
                progress.add(Ask(text=clause.written))
            else:
                progress.told.append(clause)
            return
        match = self._matcher.match(clause.plain, asks=clause.asks)
        named = self._matcher.names_other(clause.plain, None)
        asks = (
            ([] if named else self._on_what_was_told(clause, progress.told))
            or self._leaning_on_context(clause, match, progress)
            or self._on_attributes(clause, match, progress.told)
        )
        progress.sure &= match.sure
        if asks:
            progress.add(*asks)
        elif clause.asks or is_affair(clause.plain):
            progress.add(_other_ask(clause, match, progress.told))
        else:
            progress.told.append(clause)

    def _leaning_on_context(self, clause: Clause, match: Match, progress: _Progress) -> list[Ask]:
        previous = progress.previous
        if previous is None or self._matcher.names_other(clause.plain, previous.attribute):
            return []
        if previous.attribute in match.attributes and self._matcher.names_other(clause.plain, None):
            return []
        ask = follow_up(clause, previous, self._labels.get(previous.attribute or ""))
        return [ask] if ask else []

    def _on_attributes(self, clause: Clause, match: Match, told: list[Clause]) -> list[Ask]:
        listed = items(clause)
        if len(listed) > 1 and (asks := self._on_items(listed, told)):
            return asks
        asks = [attribute_ask(clause.written, name, match.known_words) for name in match.attributes]
        return self._labelled(asks)

    def _labelled(self, asks: list[Ask]) -> list[Ask]:
        """Asks that share their words say which part of them each one is."""
        if len(asks) == 1:
            return asks
        return [
            ask.model_copy(update={"text": f"{self._labels[ask.attribute or '']}: {ask.text}"})
            for ask in asks
        ]

    def _on_items(self, listed: list[Clause], told: list[Clause]) -> list[Ask]:
        """Empty unless the items are about different things."""
        asks: list[Ask] = []
        for item in listed:
            if asks and not has_subject(item.plain) and not cues(item.plain).named:
                continue
            match = self._matcher.match(item.plain, asks=True)
            found = [attribute_ask(item.written, n, match.known_words) for n in match.attributes]
            found = found or self._on_what_was_told(item, told)
            last = asks[-1].attribute if asks else None
            if not found and item.listed and has_subject(item.plain, last):
                found = [_other_ask(item, match, [])]
            asks += found
        return asks if len({ask.attribute or ask.topic for ask in asks}) > 1 else []

    def _on_what_was_told(self, clause: Clause, told: list[Clause]) -> list[Ask]:
        """In "vou de moto, tem lugar?" the question takes its subject from the statement."""
        if not told or is_affair(clause.plain) or not (clause.asks or cues(clause.plain).hinted):
            return []
        whole = Clause(
            ", ".join(part.text for part in [*told[-_CONTEXT_CLAUSES:], clause]), clause.marked
        )
        match = self._matcher.match(whole.plain, asks=True)
        asks = [
            attribute_ask(clause.written, name).model_copy(update={"text": whole.written})
            for name in match.attributes
            if not has_subject(clause.plain, name) or self._matcher.leans_to(clause.plain, name)
        ]
        return self._labelled(asks)


def _with_shared_leads(parts: list[Clause]) -> list[Clause]:
    """In "tem wifi, café e chuveiro?" and "tem wifi? e café?" each item is a question."""
    if len(parts) == 1:
        return parts
    lead, completed = "", []
    for part in parts:
        is_item = not part.tells and len(items(part)[0].plain.split()) <= _LIST_ITEM_WORDS
        if lead and is_item and has_subject(part.plain) and not asked_facets(part.plain):
            part = with_lead(lead, part)
        lead = lead_of(part)
        completed.append(part)
    return completed


def _other_ask(clause: Clause, match: Match, told: list[Clause]) -> Ask:
    if match.personal or is_personal(clause.plain) or not has_subject(clause.plain):
        return Ask(text=", ".join([*(part.text for part in told), clause.written]))
    return Ask(text=clause.written, topic=topic_of(clause.plain))


def _settled(asks: list[Ask], message: str) -> tuple[Ask, ...]:
    """Each question once, and the doctor's own affairs together, for one person to read."""
    shared = {ask.key: ask for ask in reversed(asks) if not ask.personal}
    if not shared:
        return (Ask(text=message.strip()),)
    refined = {ask.attribute for ask in shared.values() if ask.facets or ask.details}
    kept = [ask for ask in asks if shared.get(ask.key) is ask and ask.key not in refined]
    personal = [ask.text for ask in asks if ask.personal and has_subject(Clause(ask.text).plain)]
    return (*kept, Ask(text=" ".join(personal))) if personal else tuple(kept)
