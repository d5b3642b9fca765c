from datetime import datetime
from uuid import uuid4
from zoneinfo import ZoneInfo

from lastro_contracts.answers import AnswerRevision, HelpKind

ZONE = ZoneInfo("America/Sao_Paulo")


def answer(question, text, **more):
    """Given on a Tuesday night, when it is already Wednesday in UTC."""
    return AnswerRevision(
        **{
            "id": uuid4(),
            "revision": 1,
            "text": text,
            "author": "gestora",
            "said_at": datetime.fromisoformat("2026-03-11T02:30Z"),
            "help_request_id": uuid4(),
            "kind": HelpKind.HOSPITAL,
            "question": question,
            "topic": "outro",
        }
        | more
    )
