"""What the conversation so far adds to a message: the hospital, and questions left pending."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from uuid import UUID

from lastro_contracts.base import Model
from lastro_contracts.knowledge import Briefing
from lastro_dialogue_engine.hospital.citing import WORDING
from lastro_dialogue_engine.hospital.remarks import corrects_the_hospital, fails_to_name_one
from lastro_dialogue_engine.hospital.understanding.clauses import clauses
from lastro_dialogue_engine.hospital.understanding.reading import Ask, Reading
from lastro_dialogue_engine.hospital.understanding.topics import is_affair
from lastro_dialogue_engine.hospital.understanding.vocabulary import plain
from lastro_portuguese.text import compose, words

MAX_CHOICES = len(WORDING["ordinals"])
MAX_DOUBTS = 6

_PENDING_LIFETIME = timedelta(hours=1)
_LONGEST_NAMING_WORDS = 7


class Doubt(Model):
    ask: Ask
    question: str
    """As the gestor should read it."""


class Memory(Model):
    at: datetime | None = None
    hospital_id: UUID | None = None
    last_ask: Ask | None = None
    cited: tuple[str, ...] = ()
    """The attributes whose facts the last reply gave."""
    listed: bool = False
    """The last reply was across hospitals."""
    pending: tuple[Doubt, ...] = ()
    """Waiting to hear which hospital they are about."""
    offered: tuple[UUID, ...] = ()
    attempts: int = 0
    """How many times in a row the doctor was asked which hospital."""

    def as_of(self, now: datetime, hospital_lifetime: timedelta) -> "Memory":
        age = now - (self.at or now)
        if age > hospital_lifetime:
            return Memory()
        return (
            Memory(hospital_id=self.hospital_id, cited=self.cited)
            if age > _PENDING_LIFETIME
            else self
        )

    def waiting(self, doubts: Sequence[Doubt], briefing: Briefing) -> "Memory":
        """After asking which hospital. The one from before is no longer assumed."""
        return Memory(
            last_ask=last_ask(doubts) or self.last_ask,
            pending=tuple(doubt for doubt in doubts if not doubt.ask.personal),
            offered=tuple(each.id for each in briefing.candidates[:MAX_CHOICES]) or self.offered,
            attempts=self.attempts + 1,
        )


def last_ask(doubts: Sequence[Doubt]) -> Ask | None:
    return next((doubt.ask for doubt in reversed(doubts) if not doubt.ask.personal), None)


def chosen_from_list(text: str, offered: Sequence[UUID]) -> UUID | None:
    """The hospital meant by "2" or "o primeiro", or by "sim" when only one was offered."""
    said = set(words(text))
    if (
        len(offered) == 1
        and said & {*WORDING["agreement"]}
        and said <= {*WORDING["agreement"], *WORDING["choice_filler"]}
    ):
        return offered[0]
    said -= set(WORDING["choice_filler"])
    ranked = zip(offered, WORDING["ordinals"], strict=False)
    return next((hospital for hospital, names in ranked if said and said <= set(names)), None)


def without_name(text: str, briefing: Briefing) -> str:
    """So that "Copa D'Or" or "Vale do Café" is not read as a question about coffee."""
    name = briefing.mentioned_as
    return compose(text).replace(compose(name), "hospital") if name else text


def doubts_in(text: str, reading: Reading, briefing: Briefing, memory: Memory) -> list[Doubt]:
    """What there is to answer now: this message's questions and the pending ones."""
    masked = without_name(text, briefing)
    asks = list(reading.asks)
    if memory.pending and _is_naming(masked, briefing):
        asks = [ask for ask in asks if not ask.personal]
    elif reading.names_only and memory.last_ask and (memory.listed or _asks_the_same(masked)):
        asks = [memory.last_ask]
    stands_alone = len(asks) == 1 and set(words(asks[0].text)) <= set(words(masked))
    fresh = [Doubt(ask=ask, question=text if stands_alone else ask.text) for ask in asks]
    distinct = {doubt.ask.key or doubt.question: doubt for doubt in [*memory.pending, *fresh]}
    doubts = list(distinct.values())
    # More than a person can follow is one request, with nothing left out.
    return doubts if len(doubts) <= MAX_DOUBTS else [*memory.pending, _personal(text)]


def goes_on_listing(text: str, reading: Reading, briefing: Briefing, memory: Memory) -> bool:
    """As "e wifi?" does after "quais hospitais têm café?"."""
    has_no_hospital = briefing.mention == "none" and briefing.hospital is None
    asks_more = words(text)[:1] == ["e"] and any(not ask.personal for ask in reading.asks)
    return memory.listed and has_no_hospital and asks_more


def is_hopeless(memory: Memory, reading: Reading, briefing: Briefing) -> bool:
    """The doctor has tried twice to name a hospital that is not on record: a person must help."""
    asks_more = any(not ask.personal for ask in reading.asks)
    return memory.attempts >= 2 and briefing.mention != "ambiguous" and not asks_more


def handed_over(doubts: Sequence[Doubt], text: str) -> Doubt:
    return _personal(" / ".join(dict.fromkeys([*(doubt.question for doubt in doubts), text])))


def _personal(text: str) -> Doubt:
    return Doubt(ask=Ask(text=text), question=text)


def _is_naming(masked: str, briefing: Briefing) -> bool:
    """Whether a message only replies to "qual hospital?". Any other must reach a person."""
    if "?" in masked or len(words(masked)) > _LONGEST_NAMING_WORDS or is_affair(plain(masked)):
        return False
    if briefing.mention == "none":
        return fails_to_name_one(masked)
    return not any(part.tells and "hospital" not in part.plain for part in clauses(masked))


def _asks_the_same(masked: str) -> bool:
    """As in "e no Santa Clara?"."""
    return "?" in masked or words(masked)[:1] == ["e"] or corrects_the_hospital(masked)
