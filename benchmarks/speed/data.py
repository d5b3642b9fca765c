"""Synthetic data of a chosen size, and varied requests over it."""

import asyncio
import json
import random
import time
from contextlib import closing
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

import asyncpg

from benchmarks.client import Connection
from lastro_deploy.launcher import Launcher

_FACTS = {
    "estacionamento": "Tem estacionamento gratuito no subsolo",
    "wifi": "Tem wifi na rede Clinico",
    "refeicao": "Tem refeição inclusa no refeitório",
    "vestiario": "Tem vestiário com armário e chuveiro",
    "descanso": "Tem sala de descanso no 3º andar",
}
# Some 10,000 wordings, far more than any cache of readings holds.
GREETINGS = ("", "oi, ", "olá! ", "opa, ", "bom dia! ", "boa tarde, ", "boa noite. ", "e aí, ")
_LEAD_INS = ("", "uma dúvida: ", "sabe se ", "será que ", "queria saber se ", "por acaso ")
_VERBS = ("tem", "vai ter", "existe", "tem algum")
_THINGS = (
    "estacionamento",
    "lugar pra estacionar",
    "wifi",
    "internet",
    "refeição",
    "vestiário",
    "lugar pra trocar de roupa",
    "sala de descanso",
    "lugar pra dormir",
)
ENDINGS = ("?", "", "??", "? obrigado", "? valeu", ", por favor?")
_PROMPTS = (
    "cartões bloqueados por roubo com bin {n}",
    "faturas vencidas com valor acima de {n} reais",
    "me arruma {few} contas ativas do picpay",
    "cartoes virtuais platinum ativos com id maior que {n}",
    "quantas faturas abertas têm valor entre {few} e {n}?",
    "{few} contas em CRELI com charge-off",
)


@dataclass(frozen=True)
class Size:
    hospitals: int
    turns: int
    tables: int

    @property
    def conversations(self) -> int:
        return self.turns // 20


USUAL = Size(hospitals=1_000, turns=100_000, tables=20)
TENFOLD = Size(hospitals=10_000, turns=1_000_000, tables=200)


def invented_word(chance: random.Random) -> str:
    return "".join(chance.choice("bdfgjklmptvxz") + chance.choice("aeiou") for _ in range(5))


def write_catalog(file: Path, size: Size) -> None:
    """The card catalog, padded with tables of ten columns each."""
    chance = random.Random(1)
    cards = files("lastro_query_interpreter") / "catalog" / "cards.yaml"
    padding = [
        {
            "name": f"synthetic_{number}",
            "synonyms": [invented_word(chance)],
            "columns": [
                {
                    "name": f"column_{column}",
                    "type": "text",
                    "synonyms": [invented_word(chance)],
                    "values": {code: [invented_word(chance)] for code in "ABC"},
                }
                for column in range(10)
            ],
        }
        for number in range(size.tables - 4)
    ]
    listed = "".join(f"  - {json.dumps(table)}\n" for table in padding)
    text = cards.read_text(encoding="utf-8").replace("\ntables:\n", f"\ntables:\n{listed}", 1)
    file.write_text(text, encoding="utf-8")


class Traffic:
    """Fills a stack, and then makes requests that its data can answer."""

    def __init__(self, size: Size) -> None:
        self._size, self._chance = size, random.Random(2)
        self._names = [
            f"Hospital {invented_word(self._chance).title()}" for _ in range(size.hospitals)
        ]

    async def fill(self, stack: Launcher) -> None:
        started = time.perf_counter()
        await self._import_facts(stack.port)
        facts = self._size.hospitals * len(_FACTS)
        print(f"import of {facts:,} facts: {time.perf_counter() - started:.1f} s")
        db = await asyncpg.connect(stack.database_url)
        await db.execute(
            """
            WITH started AS (
                INSERT INTO dialogue.conversations (id, client, last_seq)
                SELECT 'c' || n, 'local', 40 FROM generate_series(0, $1 - 1) n RETURNING id
            )
            INSERT INTO dialogue.messages (conversation_id, seq, id, created_at, author, text,
                                           skill, outcome, sources, help_request_ids, late)
            SELECT started.id, seq, gen_random_uuid(), now(),
                   (ARRAY['assistant', 'user'])[seq % 2 + 1], 'mensagem sintética', 'hospital',
                   (ARRAY['answered', NULL])[seq % 2 + 1], '[]', '[]', false
            FROM started, generate_series(1, 40) seq
            """,
            self._size.conversations,
        )
        await db.execute("VACUUM ANALYZE")
        await db.execute("CHECKPOINT")
        await db.close()

    async def _import_facts(self, port: int) -> None:
        rows = [["hospital", *_FACTS], *([name, *_FACTS.values()] for name in self._names)]
        sheet = "\n".join(map(";".join, rows)).encode()
        with closing(Connection(port)) as api:
            started = (await api.send("POST", "/api/v1/facts/import", sheet)).json()
            path = f"/api/v1/imports/{started['id']}"
            while (state := (await api.get(path)).json())["status"] == "running":
                await asyncio.sleep(0.2)
        if state["status"] != "done":
            raise RuntimeError(f"the import failed: {str(state)[:500]}")

    async def ask_known_fact(self, api: Connection) -> None:
        parts = (GREETINGS, _LEAD_INS, _VERBS, _THINGS, self._names, ENDINGS)
        text = "{}{}{} {} no {}{}".format(*map(self._chance.choice, parts))
        path = f"/api/v1/conversations/c{self._chance.randrange(self._size.conversations)}/messages"
        reply = await api.post(path, {"text": text})
        if b'"outcome":"answered"' not in reply.body:
            raise RuntimeError(f"“{text}” was not answered: {reply.body.decode()}")

    async def interpret(self, api: Connection) -> None:
        numbers = {
            "n": self._chance.randrange(100_000, 999_999),
            "few": self._chance.randint(2, 99),
        }
        prompt = self._chance.choice(_PROMPTS).format(**numbers)
        reply = await api.post("/api/v1/query/interpret", {"prompt": prompt})
        if reply.status != 200:
            raise RuntimeError(f"“{prompt}” was refused: {reply.body.decode()}")

    async def leave_note(self, api: Connection) -> None:
        reply = await api.post("/notes", {"text": f"nota {self._chance.random()}"})
        if reply.status != 200:
            raise RuntimeError(f"the relay answered {reply.status}")
