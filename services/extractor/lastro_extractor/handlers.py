"""answer.received in, answer.analysed out."""

import logging
from dataclasses import dataclass
from zoneinfo import ZoneInfo

from lastro_bus.work import Work
from lastro_claude.client import Claude, ClaudeFailed
from lastro_contracts.answers import (
    Analysis,
    AnswerAnalysed,
    AnswerKind,
    AnswerReceived,
    AnswerRevision,
    HelpKind,
)
from lastro_extractor import reader, repository
from lastro_extractor.second_opinion import needs_claude, screened_by_claude

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Analyst:
    claude: Claude | None
    zone: ZoneInfo

    async def analyse(self, work: Work, event: AnswerReceived) -> None:
        answer = event.answer
        analysis = await repository.stored(work.db, answer) or await self.read(answer)
        await work.begin()
        await _announce(work, answer, await repository.save(work.db, answer, analysis))

    async def read(self, answer: AnswerRevision) -> Analysis:
        local = reader.read(answer, self.zone)
        if self.claude is None or answer.kind is not HelpKind.HOSPITAL or not needs_claude(local):
            return local
        try:
            return await screened_by_claude(local, answer.question, self.claude)
        except ClaudeFailed as failure:
            log.warning("reader.fell_back", extra={"cause": failure.cause})
            return local


async def give_up(work: Work, event: AnswerReceived) -> None:
    """Say that the answer could not be read. That is not stored, so a replay tries again."""
    unread = Analysis(kind=AnswerKind.UNREADABLE, concerns=[], reader="none")
    await _announce(work, event.answer, unread)


async def _announce(work: Work, answer: AnswerRevision, analysis: Analysis) -> None:
    await work.emit(AnswerAnalysed(answer=answer, analysis=analysis))
    log.info(
        "answer.analysed",
        extra={
            "answer_id": str(answer.id),
            "revision": answer.revision,
            "kind": analysis.kind,
            "reader": analysis.reader,
            "statements": len(analysis.statements),
        },
    )
