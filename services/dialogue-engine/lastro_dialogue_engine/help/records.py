"""The help queue's rows, as its use cases see them."""

from datetime import datetime
from uuid import UUID

from pydantic import Field

from lastro_contracts.answers import AnswerResult, HelpKind
from lastro_contracts.base import Model
from lastro_contracts.help import HelpStatus
from lastro_contracts.knowledge import Fact
from lastro_portuguese.clauses import plain


class Understanding(Model):
    text: str
    """The question as it stands alone, with no hospital's name in it."""
    declined: list[str] = Field(default_factory=list)
    """The stored answers that the doctor said were not it, which must not close the request."""

    @staticmethod
    def name_of(fact: Fact) -> str:
        return f"{fact.hospital_id}/{fact.attribute}/{fact.version}"


class Question(Model):
    """What a skill could not answer."""

    kind: HelpKind
    merge_key: str | None
    """Equal for the same question; None for one that must stay apart."""
    question: str
    gist: str
    """The question alone, without the rest of its message."""
    hospital_id: UUID | None = None
    hospital_name: str | None = None
    attribute: str | None = None
    topic: str | None = None
    understanding: Understanding | None = None
    known: str | None = None
    urgent: bool = False


class StoredRequest(Question):
    id: UUID
    status: HelpStatus
    closed_by_answer: UUID | None
    correlation_id: str | None
    is_reworded: bool = False
    """`gist` is in other words than those that opened the request."""

    @property
    def asked(self) -> str:
        return self.understanding.text if self.understanding else self.question

    @property
    def wordings(self) -> list[str]:
        """What this asker said, in plain words: as written, and without the hospital's name."""
        return [plain(self.gist)] if self.is_reworded else [plain(self.gist), plain(self.asked)]

    @property
    def declined(self) -> list[str]:
        return self.understanding.declined if self.understanding else []

    def as_put_by(self, waiter: "Waiter") -> "StoredRequest":
        """One asker's words may be about themselves, so they are never quoted to another."""
        is_reworded = plain(waiter.gist) != plain(self.gist)
        return self.model_copy(update={"gist": waiter.gist, "is_reworded": is_reworded})


class Waiter(Model):
    conversation_id: str
    gist: str
    joined_at: datetime
    served: bool


class StoredAnswer(Model):
    id: UUID
    help_request_id: UUID
    revision: int
    sender_revision: int
    text: str
    author: str
    first_asker: str | None
    retracted: bool
    replied: bool
    settlement: int
    result: AnswerResult


class Recipient(Model):
    revision: int
    told: str
