"""The interpreter's SQL beside SQL written by hand, on a shop with a million orders.

    python -m benchmarks.queries

The catalog is the unedited draft. The two statements of a pair run in alternation, so that a busy
machine slows both alike, and each is planned anew at every run, as the service's are.
"""

import argparse
import asyncio
import statistics
import time
from collections.abc import Sequence
from typing import Any

import asyncpg

from evaluation import databases
from evaluation.databases import TODAY, ZONE
from lastro_query_interpreter import paging
from lastro_query_interpreter.language.interpreter import Interpreter
from lastro_query_interpreter.language.results import Refused
from lastro_query_interpreter.sql import render, row_limit

_TARGET = 2
_SECONDS_EACH = 2
_FEWEST_RUNS = 5
_SHOP = databases.DATABASES / "shop"
_CUSTOMER = "a9f7e979-65d6-cf79-9a52-9102a973b8b9"
_GROWTH = """
SET session_replication_role = replica;
INSERT INTO clientes (id, nome, email, cpf, tipo_pessoa, senha_hash, ativo, criado_em)
SELECT md5('c' || n)::uuid, 'Cliente ' || n, 'c' || n || '@exemplo.com', 90000000000 + n, 'F', '',
       n % 9 > 0, now()
FROM generate_series(1001, 1000 + {orders} / 5) n;
INSERT INTO pedidos (id, cliente_id, endereco_entrega_id, endereco_cobranca_id, status, canal,
                     valor_frete, valor_total, codigo_rastreio, criado_em)
SELECT n, md5('c' || 1001 + n % ({orders} / 5))::uuid, 1, 1,
       CASE WHEN n % 500 = 0 THEN 'devolvido' ELSE 'entregue' END::status_pedido, 'site', 10,
       n % 3001, 'BR' || lpad(n::text, 9, '0') || 'RJ', now() - n * interval '1 minute'
FROM generate_series(10001, 10000 + {orders}) n;
INSERT INTO pagamentos (id, pedido_id, metodo, status, valor, parcelas, criado_em)
SELECT md5('g' || id)::uuid, id, 'pix', 2, valor_total, 1, criado_em
FROM pedidos WHERE id > 10000 AND id % 1000 > 0;
ANALYZE;
"""
_BY_HAND = {
    f"pedidos do cliente {_CUSTOMER}": f"SELECT * FROM pedidos WHERE cliente_id = '{_CUSTOMER}'",
    "pedido 500000": "SELECT * FROM pedidos WHERE id = 500000",
    "pedidos com rastreio br000500000rj": """SELECT * FROM pedidos
        WHERE codigo_rastreio = 'BR000500000RJ'""",
    "cliente com cpf 900.000.050-00": "SELECT * FROM clientes WHERE cpf = '90000005000'",
    "cliente com email C5000@exemplo.com": """SELECT * FROM clientes
        WHERE email = 'c5000@exemplo.com'""",
    "quantos pedidos de 10/11/2026": """SELECT count(*) FROM pedidos
        WHERE criado_em >= '2026-11-10' AND criado_em < '2026-11-11'""",
    "os 10 pedidos mais recentes": "SELECT * FROM pedidos ORDER BY criado_em DESC LIMIT 10",
    "pedidos acima de 5000": "SELECT * FROM pedidos WHERE valor_total > 5000 LIMIT 100",
    "quantos clientes com pedidos devolvidos": """SELECT count(*) FROM clientes
        WHERE id IN (SELECT cliente_id FROM pedidos WHERE status = 'devolvido')""",
    "quantos pedidos sem pagamento": """SELECT count(*) FROM pedidos p
        WHERE NOT EXISTS (SELECT FROM pagamentos WHERE pedido_id = p.id)""",
    "valor total dos pedidos por mês": """SELECT date_trunc('month', criado_em), sum(valor_total)
        FROM pedidos GROUP BY 1 LIMIT 100""",
    "os 10 clientes com mais pedidos": """SELECT c.*, n FROM clientes c JOIN
        (SELECT cliente_id, count(*) n FROM pedidos GROUP BY 1 ORDER BY 2 DESC LIMIT 10) top
        ON cliente_id = c.id""",
    f"cliente {_CUSTOMER} com o número de pedidos": f"""SELECT c.*,
        (SELECT count(*) FROM pedidos WHERE cliente_id = c.id) FROM clientes c
        WHERE id = '{_CUSTOMER}'""",
    "cliente com cpf 900.000.050-00 com o número de pedidos": """SELECT c.*,
        (SELECT count(*) FROM pedidos WHERE cliente_id = c.id) FROM clientes c
        WHERE cpf = '90000005000'""",
}


async def _milliseconds(db: Any, sql: str, parameters: Sequence[object] = ()) -> float:
    started = time.perf_counter()
    await db.fetch(sql, *parameters)
    return (time.perf_counter() - started) * 1000


async def _compare(db: Any, interpreter: Interpreter, prompt: str, by_hand: str) -> float:
    read = interpreter.interpret(prompt, today=TODAY)
    if isinstance(read, Refused):
        raise SystemExit(f"{prompt}: {read.message}")
    ours = paging.page(render(read.plan, interpreter.catalog, row_limit(read.plan), ZONE))
    counts = len(await db.fetch(ours.sql, *ours.parameters)), len(await db.fetch(by_hand))
    if not 0 < counts[0] == counts[1]:
        raise SystemExit(f"{prompt}: {counts[0]} rows, and {counts[1]} by hand")
    pairs, deadline = list[tuple[float, float]](), time.monotonic() + _SECONDS_EACH
    while len(pairs) < _FEWEST_RUNS or time.monotonic() < deadline:
        first = await _milliseconds(db, ours.sql, ours.parameters)
        pairs.append((first, await _milliseconds(db, by_hand)))
    rendered, written = map(statistics.median, zip(*pairs, strict=True))
    ratio: float = rendered / written
    missed = "  MISSED" * (ratio > _TARGET)
    print(f"{prompt[:56]:<56} {rendered:9.2f} {written:9.2f} {ratio:6.2f}{missed}", flush=True)
    return ratio


async def measure(url: str, orders: int) -> list[float]:
    await databases.load(url, _SHOP / "schema.sql")
    db = await asyncpg.connect(url, server_settings={"TimeZone": ZONE.key}, statement_cache_size=0)
    try:
        await db.execute(databases.on_the_day(_GROWTH.format(orders=orders)))
        await db.execute("VACUUM")
        interpreter = Interpreter((await databases.catalogs(url, _SHOP))["draft"])
        print(f"{'median ms':<56} {'rendered':>9} {'by hand':>9} {'ratio':>6}")
        return [await _compare(db, interpreter, *pair) for pair in _BY_HAND.items()]
    finally:
        await db.close()


def main() -> int:
    argparse.ArgumentParser(prog="python -m benchmarks.queries", description=__doc__).parse_args()
    with databases.server() as postgres:
        ratios = asyncio.run(measure(postgres.url, 1_000_000))
    return 0 if max(ratios) <= _TARGET else 1


if __name__ == "__main__":
    raise SystemExit(main())
