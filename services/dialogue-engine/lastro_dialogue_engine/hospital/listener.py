"""Reads a doctor's message with the attributes as they are now, and with Claude when unsure."""

import asyncio

from lastro_bus.client import Bus
from lastro_claude.client import Claude
from lastro_contracts.knowledge import Attribute, Briefing, GetPromptContext, ListAttributes
from lastro_dialogue_engine.hospital.understanding.claude import reconsider
from lastro_dialogue_engine.hospital.understanding.reader import QuestionReader
from lastro_dialogue_engine.hospital.understanding.reading import Ask, Reading


class Listener:
    def __init__(self, claude: Claude | None) -> None:
        self._claude = claude
        self._training = asyncio.Lock()
        self._version: int | None = None
        self._attributes: list[Attribute] = []
        self._reader: QuestionReader

    async def read(self, bus: Bus, text: str, briefing: Briefing, previous: Ask | None) -> Reading:
        if briefing.attributes_version != self._version:
            await self._train(bus, briefing.attributes_version)
        reading = self._reader.read(text, previous=previous)
        if reading.sure or self._claude is None:
            return reading
        known = ""
        if briefing.hospital:
            known = (await bus.ask(GetPromptContext(hospital_id=briefing.hospital.id))).text
        return await reconsider(self._claude, text, reading, self._attributes, known)

    async def _train(self, bus: Bus, version: int) -> None:
        async with self._training:
            if version == self._version:
                return
            attributes = await bus.ask_all(lambda paging: ListAttributes(paging=paging))
            self._reader = await asyncio.to_thread(QuestionReader, attributes)
            self._attributes, self._version = attributes, version
