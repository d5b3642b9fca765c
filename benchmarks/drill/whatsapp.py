"""Doctors on WhatsApp: one asks and waits for the gestor, and the next is answered at once."""

import asyncio
import time
from collections.abc import Sequence
from dataclasses import dataclass, field

from benchmarks.drill.traffic import Caller, stated
from tests.support.fake_whatsapp import FakeWhatsApp, Phone

_QUESTION, _ANSWER = "tem estacionamento?", "tem, custa R$ {}"
_IN_FLIGHT_SECONDS = 1
_INTERIM = "Estou conferindo a resposta"
"""Said, rightly, while a fault keeps an answer from being read."""


@dataclass(frozen=True)
class PhonesAudit:
    expected: int
    lost: int
    repeated: int
    doubled_unknowingly: int
    """Sent again because a bridge was killed as it first sent them."""
    violations: int


@dataclass
class Phones:
    meta: FakeWhatsApp
    patience_seconds: float
    due: list[tuple[Phone, list[str]]] = field(default_factory=list)
    """Words from each message that a phone should get, in order."""

    async def go_round(self, caller: Caller, number: int) -> None:
        hospital_id, price = await caller.add_hospital(f"Zap {number}"), f"R$ {stated(number)}"
        first = await self._asks(caller, hospital_id, ["", price])
        if not await self._receives(first, 1):
            return
        [request] = (await caller.call(f"/api/v1/help-requests?hospital_id={hospital_id}"))["items"]
        await caller.answer(request["id"], _ANSWER, number)
        if await self._receives(first, 2):
            await self._receives(await self._asks(caller, hospital_id, [price]), 1)

    def audit(self, kills: Sequence[tuple[str, float]]) -> PhonesAudit:
        deaths = [at for name, at in kills if name.startswith("whatsapp-bridge")]
        lost = repeated = excused = 0
        for phone, wanted in self.due:
            texts = _replies(phone)
            lost += len(wanted) - sum(it in text for it, text in zip(wanted, texts, strict=False))
            copies = len(phone.texts) - len(set(phone.texts))
            silent = sum(
                abs(at - it["at"]) < _IN_FLIGHT_SECONDS for it in phone.received for at in deaths
            )
            excused += min(copies, silent)
            repeated += max(0, len(texts) - len(wanted)) + copies - min(copies, silent)
        expected = sum(len(wanted) for _, wanted in self.due)
        return PhonesAudit(expected, lost, repeated, excused, len(self.meta.violations))

    async def _asks(self, caller: Caller, hospital_id: str, wanted: list[str]) -> Phone:
        phone = self.meta.phone()
        listed = {"name": phone.name, "phone": phone.number, "hospital_ids": [hospital_id]}
        await caller.call("/api/v1/doctors", listed, phone.user_id)
        self.due.append((phone, wanted))
        value = phone.value(phone.text(_QUESTION))
        await asyncio.gather(self.meta.keep_offering(value), self.meta.keep_offering(value))
        return phone

    async def _receives(self, phone: Phone, count: int) -> bool:
        deadline = time.monotonic() + self.patience_seconds
        while time.monotonic() < deadline:
            if len(_replies(phone)) >= count:
                return True
            await asyncio.sleep(0.1)
        return False


def _replies(phone: Phone) -> list[str]:
    return [text for text in dict.fromkeys(phone.texts) if _INTERIM not in text]
