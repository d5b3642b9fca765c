"""A gestor's answer as the extractor would get it."""

from datetime import datetime
from uuid import uuid4
from zoneinfo import ZoneInfo

from lastro_claude.client import Claude
from lastro_contracts.answers import Analysis, AnswerRevision, HelpKind
from lastro_extractor.handlers import Analyst

_ZONE = ZoneInfo("America/Sao_Paulo")


async def analysed(
    question: str, text: str, claude: Claude | None, hospital: str | None = None
) -> Analysis:
    answer = AnswerRevision(
        id=uuid4(),
        revision=1,
        text=text,
        author="gestora",
        said_at=datetime(2026, 3, 10, 14, tzinfo=_ZONE),
        help_request_id=uuid4(),
        kind=HelpKind.HOSPITAL,
        question=question,
        hospital_name=hospital,
        topic="outro",
    )
    return await Analyst(claude, _ZONE).read(answer)
