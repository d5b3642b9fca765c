"""Which of a hospital's facts a value is, when it comes with the question that it answers."""

from collections import defaultdict
from collections.abc import Iterable
from uuid import UUID

from lastro_hospital.matters import matter_of
from lastro_hospital.topics import Topics
from lastro_knowledge_store.facts.naming import FREE_TOPIC, LITERAL, next_attribute, topic_name
from lastro_portuguese.text import words

FactKey = tuple[UUID, str]


class Filing:
    """Numbers differ from one install to another, so a question finds its fact by its matter."""

    def __init__(self, topics: Topics, used: Iterable[FactKey]) -> None:
        self._topics = topics
        self._questions: dict[FactKey, str] = {}
        self._by_matter: dict[tuple[UUID, str, str | None, bool], str] = {}
        self._used: defaultdict[UUID, set[str]] = defaultdict(set)
        for hospital_id, attribute in used:
            self._used[hospital_id].add(attribute)

    def matter(self, attribute: str, question: str) -> str:
        asked = matter_of(question, self._topics)
        is_title = asked.is_general or (asked.topic and len(words(question)) == 1)
        is_own = topic_name(attribute) == FREE_TOPIC and is_title and "?" not in question
        return LITERAL + asked.key if is_own else asked.key

    def note(self, key: FactKey, question: str | None, *, agency_wide: bool) -> None:
        hospital_id, attribute = key
        self._used[hospital_id].add(attribute)
        if question:
            self._questions[key] = question
        if question or ":" not in attribute:
            self._by_matter.setdefault(self._identity(key, question, agency_wide), attribute)

    def attribute_for(self, wanted: FactKey, question: str, *, agency_wide: bool) -> str:
        hospital_id, attribute = wanted
        if self._questions.get(wanted) == question:
            return attribute
        used = self._used[hospital_id]
        if filed := self._by_matter.get(self._identity(wanted, question, agency_wide)):
            return filed
        return next_attribute(topic_name(attribute), used) if attribute in used else attribute

    def _identity(
        self, key: FactKey, question: str | None, agency_wide: bool
    ) -> tuple[UUID, str, str | None, bool]:
        hospital_id, topic = key[0], topic_name(key[1])
        if question is None:
            return hospital_id, topic, None, agency_wide
        asked = matter_of(question, self._topics)
        is_whole = asked.topic and asked.is_general and asked.topic.is_thing and topic != FREE_TOPIC
        return hospital_id, topic, None if is_whole else asked.key, agency_wide
