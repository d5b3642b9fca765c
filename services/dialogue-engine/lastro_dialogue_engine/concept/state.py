"""Layers 1 and 2: where the dialogue stands, and the role that follows from it."""

from datetime import datetime, timedelta
from enum import StrEnum
from typing import Any, Self

from lastro_contracts.base import Model
from lastro_contracts.concepts import Sense

_TOPICS_REMEMBERED = 10


class Role(StrEnum):
    NEUTRAL = "neutro"
    DEFINER = "definidora"
    EXPLAINER = "explicadora"
    EXPLORER = "exploradora"
    TEACHER = "professora"
    DEBUGGER = "debugadora"
    QUESTIONER = "questionadora"


_BY_DEPTH = (Role.NEUTRAL, Role.DEFINER, Role.EXPLAINER, Role.EXPLORER)


def role_at(depth: int) -> Role:
    return _BY_DEPTH[min(depth, len(_BY_DEPTH) - 1)]


class Topic(Model):
    term: str
    sense_id: str | None = None
    area: str | None = None

    @classmethod
    def of(cls, sense: Sense) -> Self:
        return cls(term=sense.term, sense_id=sense.id, area=sense.area)


class Memory(Model):
    """Facts about the dialogue. It holds no mood, and no preference that was not stated."""

    at: datetime | None = None
    topic: Topic | None = None
    depth: int = 0
    history: tuple[Topic, ...] = ()
    """Earlier topics, the latest last."""
    offered: tuple[Topic, ...] = ()
    """What the last reply gave to choose from: near misses, senses or suggestions."""
    unresolved: str | None = None
    """The word whose near misses were offered."""
    invited: bool = False
    stalls: int = 0
    """Turns in a row that brought nothing new."""
    brief: bool = False

    def as_of(self, now: datetime, lifetime: timedelta) -> "Memory":
        return self.started_over() if self.at and now - self.at > lifetime else self

    def started_over(self) -> "Memory":
        return Memory(brief=self.brief)

    def with_(self, **changes: Any) -> "Memory":
        return self.model_copy(update=changes)

    def moved_to(self, topic: Topic | None, *, is_step: bool = False) -> "Memory":
        """The same concept, or a step to its neighbour, goes deeper; any other starts at 1."""
        stays = topic is not None and topic == self.topic
        earlier = [*self.history, self.topic]
        history = [each for each in earlier if each and each.term != (topic and topic.term)]
        return Memory(
            topic=topic,
            depth=0 if topic is None else self.depth + 1 if stays or is_step else 1,
            history=tuple(history[-_TOPICS_REMEMBERED:]),
            stalls=self.stalls if stays or topic is None else 0,
            brief=self.brief,
        )

    def public(self, role: Role | None = None) -> dict[str, Any]:
        """This skill's part of the conversation's `state`."""
        return {
            "topic": self.topic.term if self.topic else None,
            "area": self.topic.area if self.topic else None,
            "depth": self.depth,
            "role": (role or role_at(self.depth)).value,
        }


def changed_area(before: Topic | None, after: Topic) -> bool:
    return bool(before and before.area and after.area and before.area != after.area)
