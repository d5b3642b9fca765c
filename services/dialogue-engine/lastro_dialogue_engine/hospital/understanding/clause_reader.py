"""What one clause asks, given the statements before it and the last thing asked."""

from collections.abc import Sequence

from lastro_contracts.knowledge import Attribute
from lastro_dialogue_engine.hospital.understanding.clauses import Clause
from lastro_dialogue_engine.hospital.understanding.coordination import items
from lastro_dialogue_engine.hospital.understanding.follow_ups import (
    follow_up,
    has_subject,
    qualifying_follow_up,
)
from lastro_dialogue_engine.hospital.understanding.lexicon import cues, is_elsewhere
from lastro_dialogue_engine.hospital.understanding.matcher import Match, Matcher
from lastro_dialogue_engine.hospital.understanding.reading import Ask
from lastro_dialogue_engine.hospital.understanding.specifics import attribute_ask
from lastro_dialogue_engine.hospital.understanding.topics import is_affair, is_personal, topic_of
from lastro_dialogue_engine.hospital.understanding.vocabulary import emoji_words, plain
from lastro_portuguese.classifier import Classifier

_CONTEXT_CLAUSES = 3


class ClauseReader:
    def __init__(self, attributes: Sequence[Attribute], classifier: Classifier | None) -> None:
        self._labels = {attribute.name: attribute.label for attribute in attributes}
        self._matcher = Matcher(attributes, classifier)

    def read(
        self, clause: Clause, told: list[Clause], previous: Ask | None
    ) -> tuple[list[Ask], bool]:
        """The clause's asks, none if it turns out to be a statement, and whether that is sure."""
        match = self._matcher.match(clause.plain, asks=clause.asks)
        if (told or previous) and not self._matcher.named(clause.plain):
            if asks := self._on_what_was_told(clause, told):
                return asks, match.sure
            if previous and (ask := self._on_previous(clause, previous)):
                return [ask], True
        asks = self._on_items(items(clause), told) or self._on_attributes(clause, match)
        if not asks and (clause.asks or is_affair(clause.plain)):
            asks = [_other_ask(clause, match, told)]
        return asks, match.sure

    def only_remarks(self, parts: list[Clause]) -> bool:
        """In "o almoço tá na mesa, já volto" the second part shows that the first asks nothing."""
        if len(parts) < 2 or any(part.asks for part in parts) or cues(parts[-1].plain).named:
            return False
        return self._matcher.is_remark(" ".join(part.plain for part in parts))

    def depicted(self, message: str) -> Ask | None:
        """An emoji settles what a vague question is about: "eles fornecem o combustível? ☕"."""
        names = cues(emoji_words(message)).named.keys() & self._labels.keys()
        if len(names) != 1 or is_affair(plain(message)) or is_elsewhere(plain(message)):
            return None
        name = names.pop()
        fits = self._matcher.leans_to(plain(message), name)
        return attribute_ask(message.strip(), name) if fits else None

    def _on_what_was_told(self, clause: Clause, told: list[Clause]) -> list[Ask]:
        """In "vou de moto, tem lugar?" the question takes its subject from the statement."""
        if not told or is_affair(clause.plain) or not (clause.asks or cues(clause.plain).hinted):
            return []
        parts = [*told[-_CONTEXT_CLAUSES:], clause]
        whole = Clause(", ".join(part.text for part in parts), clause.marked)
        asks = [
            attribute_ask(clause.written, name).model_copy(update={"text": whole.written})
            for name in self._matcher.match(whole.plain, asks=True).attributes
            if not has_subject(clause.plain, name) or self._matcher.leans_to(clause.plain, name)
        ]
        return self._labelled(asks)

    def _on_previous(self, clause: Clause, previous: Ask) -> Ask | None:
        label = self._labels.get(previous.attribute or "")
        ask = follow_up(clause, previous, label)
        if ask or self._matcher.is_hospital_matter(clause.plain):
            return ask
        return qualifying_follow_up(clause, previous, label)

    def _on_items(self, listed: list[Clause], told: list[Clause]) -> list[Ask]:
        """Empty unless the items are about different things."""
        if len(listed) == 1:
            return []
        asks: list[Ask] = []
        has_name = any(self._matcher.named(item.plain) for item in listed)
        for item in listed:
            last = asks[-1].attribute if asks else None
            # Beside a name, what is not part of a list is a reason or an alternative.
            stands = item.listed or (not has_name and (item.asks or not asks))
            adds_subject = stands and (not asks or has_subject(item.plain, last))
            if adds_subject or self._matcher.named(item.plain):
                asks += self._on_item(item, told)
        return asks if len({ask.attribute or ask.topic for ask in asks}) > 1 else []

    def _on_item(self, item: Clause, told: list[Clause]) -> list[Ask]:
        match = self._matcher.match(item.plain, asks=True)
        asks = self._on_attributes(item, match) or self._on_what_was_told(item, told)
        if asks or not item.listed or not has_subject(item.plain):
            return asks
        return [_other_ask(item, match, [])]

    def _on_attributes(self, clause: Clause, match: Match) -> list[Ask]:
        return self._labelled(
            [attribute_ask(clause.written, name, match.known_words) for name in match.attributes]
        )

    def _labelled(self, asks: list[Ask]) -> list[Ask]:
        """Asks that share their words say which part of them each one is."""
        if len(asks) == 1:
            return asks
        return [
            ask.model_copy(update={"text": f"{self._labels[ask.attribute or '']}: {ask.text}"})
            for ask in asks
        ]


def _other_ask(clause: Clause, match: Match, told: list[Clause]) -> Ask:
    if match.personal or is_personal(clause.plain) or not has_subject(clause.plain):
        return Ask(text=", ".join([*(part.text for part in told), clause.written]))
    return Ask(text=clause.written, topic=topic_of(clause.plain))
