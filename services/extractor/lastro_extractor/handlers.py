"""answer.received in, answer.analysed out."""

import logging
from dataclasses import dataclass
from zoneinfo import ZoneInfo

from lastro_bus.client import Bus
from lastro_bus.work import Work
from lastro_claude.client import Claude
from lastro_contracts.answers import (
    Analysis,
    AnswerAnalysed,
    AnswerKind,
    AnswerReceived,
    AnswerRevision,
    HelpKind,
)
from lastro_contracts.knowledge import ListAttributes
from lastro_extractor import repository
from lastro_extractor.exchange import Exchange
from lastro_extractor.readers import read

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Analyst:
    claude: Claude | None
    zone: ZoneInfo

    async def analyse(self, work: Work, event: AnswerReceived) -> None:
        answer = event.answer
        if answer.kind is not HelpKind.HOSPITAL:
            return
        analysis = await repository.claim(work.db, answer)
        if analysis is None:
            analysis = await self._read(work.bus, answer)
            await repository.save(work.db, answer, analysis)
        await _announce(work, answer, analysis)

    async def _read(self, bus: Bus, answer: AnswerRevision) -> Analysis:
        if answer.text is None:
            return Analysis(kind=AnswerKind.RETRACTED, reader="none")
        attributes = await bus.ask_all(lambda paging: ListAttributes(paging=paging))
        return await read(Exchange.of(answer, attributes, self.zone), self.claude)


async def give_up(work: Work, event: AnswerReceived) -> None:
    """Say that the answer could not be read. That is not stored, so a replay tries again."""
    if event.answer.kind is HelpKind.HOSPITAL:
        await _announce(work, event.answer, Analysis(kind=AnswerKind.UNREADABLE, reader="none"))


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
