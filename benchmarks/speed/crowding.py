"""What a turn costs at a hospital with many answers, and beside another caller's long message."""

import asyncio
import random
import time
from collections.abc import Callable
from contextlib import closing
from itertools import count
from statistics import median

from benchmarks.client import Connection
from benchmarks.speed import load
from benchmarks.speed.data import ENDINGS, GREETINGS, invented_word
from lastro_contracts.base import MAX_TEXT_CHARS

# Ten topics, so that 500 answers leave each question fifty neighbours to be told from.
_QUESTIONS = (
    "onde fica o estacionamento da ala {}",
    "qual a rede do wifi da ala {}",
    "que horas abre o refeitório da ala {}",
    "onde fica o vestiário da ala {}",
    "onde fica a sala de descanso da ala {}",
    "qual o sistema de prontuário da ala {}",
    "quanto paga o plantão da ala {}",
    "que horas começa o plantão da ala {}",
    "onde pego o crachá da ala {}",
    "quem guarda a chave da ala {}",
)
_LONG_MESSAGES: dict[str, Callable[[random.Random], str]] = {
    "questions": lambda chance: chance.choice(_QUESTIONS).format(invented_word(chance)) + "?",
    "one sentence": lambda chance: chance.choice(_QUESTIONS).format(invented_word(chance)) + " e",
    "unknown words": invented_word,
    "hospital names": lambda chance: f"no Hospital {invented_word(chance).title()},",
    "a query": lambda chance: f"cartões bloqueados com bin {chance.randrange(10**5, 10**6)} ou",
    "a concept": lambda chance: f"o que é {invented_word(chance)} e energia,",
}
_TRIALS = 7
_conversations = count()


async def _say(api: Connection, text: str, hospital_id: str) -> str:
    """As the first message of a conversation. Returns the outcome."""
    path = f"/api/v1/conversations/crowd{next(_conversations)}/messages"
    return str((await api.post(path, {"text": text, "hospital_id": hospital_id})).json()["outcome"])


class Hospital:
    """One with a chosen number of stored answers."""

    def __init__(self, answers: int) -> None:
        self._chance = random.Random(answers)
        self._questions = [self._question(number) for number in range(answers)]

    async def fill(self, port: int) -> None:
        with closing(Connection(port)) as api:
            name = {"name": f"Hospital {invented_word(self._chance).title()}"}
            self.id: str = (await api.post("/api/v1/hospitals", name)).json()["id"]
            for question in self._questions:
                value = f"Está no mural da recepção, ao lado da sala {self._chance.randrange(900)}"
                answer = {"question": f"{question}?", "value": value}
                (await api.post(f"/api/v1/hospitals/{self.id}/facts", answer)).json()

    async def ask_known(self, api: Connection) -> None:
        text = self._worded(self._chance.choice(self._questions))
        if (outcome := await _say(api, text, self.id)) != "answered":
            raise RuntimeError(f"“{text}” is stored, and was {outcome}")

    async def ask_unknown(self, api: Connection) -> None:
        text = self._worded(self._question(self._chance.randrange(len(_QUESTIONS))))
        if await _say(api, text, self.id) == "answered":
            raise RuntimeError(f"“{text}” is not stored, and was answered")

    def _question(self, number: int) -> str:
        return _QUESTIONS[number % len(_QUESTIONS)].format(invented_word(self._chance))

    def _worded(self, question: str) -> str:
        return self._chance.choice(GREETINGS) + question + self._chance.choice(ENDINGS)


async def delays_ms(port: int, hospital: Hospital) -> dict[str, float]:
    """For each kind of long message, what it adds to the slowest of another caller's turns."""
    chance = random.Random(3)
    usual = median(await load.latencies(load.Path(port, hospital.ask_known), 1, 1))
    delays = {}
    for kind, piece in _LONG_MESSAGES.items():
        texts = (" ".join(piece(chance) for _ in range(200)) for _ in range(_TRIALS))
        slowest = [await _slowest_beside(text[:MAX_TEXT_CHARS], port, hospital) for text in texts]
        delays[kind] = (median(slowest) - usual) * 1000
    return delays


async def _slowest_beside(text: str, port: int, hospital: Hospital) -> float:
    with closing(Connection(port)) as talker, closing(Connection(port)) as other:
        talking, taken = asyncio.create_task(_say(talker, text, hospital.id)), []
        while not talking.done():
            started = time.perf_counter()
            await hospital.ask_known(other)
            taken.append(time.perf_counter() - started)
        await talking
        await asyncio.sleep(0.2)  # so that its events do not count against the next
    return max(taken)
