"""What an answer is about, and for how long. Its words are never changed."""

from datetime import datetime

from lastro_contracts.answers import Statement


def statements_in(text: str, question: str, said_at: datetime) -> list[Statement]:
    """The answer to the public `question` first, then any remarks on other amenities."""
    raise NotImplementedError


def availability(text: str, question: str) -> bool | None:
    """Whether the hospital has the thing. `question` may be just a label."""
    raise NotImplementedError


def is_agency_wide(text: str) -> bool:
    raise NotImplementedError
