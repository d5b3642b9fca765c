"""Which messages answer which question. An export does not say, so in doubt none does."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from uuid import UUID

from lastro_contracts.answers import AnswerKind
from lastro_contracts.base import MAX_TEXT_CHARS
from lastro_contracts.questions import Question
from lastro_hospital.answer_kinds import kind_of
from lastro_hospital.courtesies import courtesy_in
from lastro_hospital.glossary import terms_of
from lastro_hospital.matters import matter_of
from lastro_hospital.messages import read_message, without_name
from lastro_hospital.topics import Topics
from lastro_knowledge_store.documents.chats.export import Message
from lastro_knowledge_store.documents.vocabulary import CUES
from lastro_knowledge_store.hospitals.identification import Identification
from lastro_portuguese.clauses import plain

_WAIT = timedelta(hours=24)
_WAIT_ONCE_PASSED_OVER = timedelta(minutes=30)
_FRESH = timedelta(hours=4)
_GOES_ON = timedelta(minutes=10)
_LONGEST_QUESTION = 500
_MOST_WAITING = 20


@dataclass(eq=False)
class Exchange:
    question: Question
    asker: str
    asked_at: datetime
    hospital: Identification
    """The one that the asker had last named that day."""
    replies: list[Message] = field(default_factory=list)
    is_passed_over: bool = False
    """The team has answered something else since."""
    is_interrupted: bool = False
    """A doctor has said something else since."""
    is_certain: bool = False
    """Its first reply names its subject, or came straight after it."""

    @property
    def key(self) -> tuple[UUID | None, str | None]:
        return self.hospital.hospital_id, self.question.key or self.question.text


def team_of(messages: Sequence[Message]) -> set[str]:
    """Those who more often offer a shift, or are first to reply, than they ask a question."""
    balance: Counter[str] = Counter()
    asker = None
    for message in messages:
        if message.text and message.text.rstrip("!. ").endswith("?"):
            is_the_teams = CUES["asks_a_doctor"].search(plain(message.text[-_LONGEST_QUESTION:]))
            balance[message.sender] += 1 if is_the_teams else -1
            asker = None if is_the_teams else message.sender
        elif asker not in (None, message.sender):
            balance[message.sender] += 1
            asker = None
    opener = messages[0].sender if messages else None
    # With no question mark in the whole chat, whoever starts it is taken to ask.
    return set(+balance) if balance else {it.sender for it in messages} - {opener}


class Pairing:
    def __init__(
        self, team: set[str], topics: Topics, locate: Callable[[str], Identification]
    ) -> None:
        self._team, self._topics, self._locate = team, topics, locate
        self._all: list[Exchange] = []
        self._waiting: list[Exchange] = []
        self._being_answered: dict[str, list[Exchange]] = {}
        self._last_asked: dict[str, Exchange] = {}
        self._named: dict[str, tuple[datetime, Identification]] = {}

    def exchanges(self, messages: Iterable[Message]) -> list[Exchange]:
        for message in messages:
            self._waiting = [it for it in self._waiting[-_MOST_WAITING:] if _waits(it, message.at)]
            if message.sender in self._team:
                self._hear_team(message)
            elif message.text is None:  # a voice note may be what the next reply answers
                self._ask(message, Question(text=""))
            else:
                self._hear_doctor(message, message.text)
        return self._all

    def _hear_doctor(self, message: Message, text: str) -> None:
        if len(text) > _LONGEST_QUESTION:
            self._ask(message, Question(text=""))
            return
        named = self._locate(text)
        if named.mention != "none":
            self._named[message.sender] = message.at, named
        last = self._last_asked.get(message.sender)
        is_recent = last and message.at - last.asked_at <= _WAIT_ONCE_PASSED_OVER
        previous = last.question.text if last and is_recent else None
        read = read_message(without_name(text, named.mentioned_as), self._topics, previous or None)
        if read.names_only and last and previous:
            if not last.replies and last.hospital.mention == "none":  # asked "em qual hospital?"
                last.hospital = named
            elif "?" in text:  # "e no outro?"
                self._ask(message, last.question)
        for question in read.questions:
            if question.asks and ("?" in text or matter_of(question.text, self._topics).terms):
                self._ask(message, Question(text="") if read.across_hospitals else question)
            else:
                for exchange in self._waiting:
                    exchange.is_interrupted = True
        if read.courtesy is None:
            self._being_answered.clear()

    def _ask(self, message: Message, question: Question) -> None:
        at, named = self._named.get(message.sender, (message.at, Identification("none")))
        hospital = named if message.at - at <= _WAIT else Identification("none")
        exchange = Exchange(question, message.sender, message.at, hospital)
        self._last_asked[message.sender] = exchange
        self._waiting.append(exchange)
        self._being_answered.clear()
        if question.text:
            self._all.append(exchange)

    def _hear_team(self, message: Message) -> None:
        text = message.text
        if text and (len(text) > MAX_TEXT_CHARS or courtesy_in(text) in ("greeting", "thanks")):
            return
        going_on = self._being_answered.get(message.sender, [])
        if going_on and message.at - going_on[0].replies[-1].at > _GOES_ON:
            going_on = []
        named = [it for it in self._waiting if text and self._names(text, it)]
        answered = named or going_on or self._waiting
        if not answered or (text and not self._is_an_answer(text, answered[-1], bool(going_on))):
            return
        if answered is going_on or _can_share_a_reply(answered, are_named=bool(named)):
            for exchange in answered:
                if not exchange.replies:
                    exchange.is_certain = bool(named) or _is_fresh(exchange, message.at)
                exchange.replies.append(message)
            self._being_answered[message.sender] = answered
            self._waiting = [it for it in self._waiting if it not in answered]
        for exchange in self._waiting:
            exchange.is_passed_over = True

    def _names(self, text: str, exchange: Exchange) -> bool:
        asked = matter_of(exchange.question.text, self._topics)
        own = asked.topic.names | asked.topic.parts if asked.topic else asked.details - asked.facets
        said = terms_of(text)
        return bool(own & said) if asked.topic else bool(own) and own <= said

    def _is_an_answer(self, text: str, exchange: Exchange, goes_on: bool) -> bool:
        """After "vou verificar", the question still waits."""
        if "?" in text and CUES["asks_a_doctor"].search(plain(text)):
            return False
        kind = kind_of(text, exchange.question.text)
        return kind is not AnswerKind.CHATTER and (goes_on or kind is not AnswerKind.DEFERRAL)


def _can_share_a_reply(exchanges: Sequence[Exchange], *, are_named: bool) -> bool:
    """They are one question, or the reply names the topic of each at one hospital."""
    topics = {it.question.topic for it in exchanges} if are_named else {None}
    hospitals = {it.hospital.hospital_id for it in exchanges}
    return len(hospitals) == 1 and len({it.key for it in exchanges}) <= len(topics)


def _is_fresh(exchange: Exchange, now: datetime) -> bool:
    is_last = not (exchange.is_passed_over or exchange.is_interrupted)
    return is_last and now - exchange.asked_at <= _FRESH


def _waits(exchange: Exchange, now: datetime) -> bool:
    is_patient = exchange.question.text and not exchange.is_passed_over
    return now - exchange.asked_at <= (_WAIT if is_patient else _WAIT_ONCE_PASSED_OVER)
