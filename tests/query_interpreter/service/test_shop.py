"""Prompts on the sample shop, from its drafted catalog to rows, against SQL written by hand."""

import asyncio
from dataclasses import replace

import asyncpg
import pytest

from evaluation import databases
from evaluation.databases import TODAY, ZONE
from lastro_query_interpreter import paging
from lastro_query_interpreter.claude.form import plan_of
from lastro_query_interpreter.language.interpreter import Interpreter
from lastro_query_interpreter.language.results import Interpretation, Refused
from lastro_query_interpreter.sql import render
from tests.support.forms import form_of
from tests.support.servers import sql

SHOP = databases.DATABASES / "shop"
FOLDED = "translate(lower({}), 'áàâãéêíóôõúç', 'aaaaeeiooouc')"
ITEMS = "itens_pedido i JOIN pedidos p ON p.id = pedido_id JOIN produtos r ON r.id = produto_id"

# A " + " leads to a follow-up.
DRAFT = {
    "pedidos sem pagamento": "pedidos WHERE id NOT IN (SELECT pedido_id FROM pagamentos)",
    "itens do pedido 77": "itens_pedido WHERE pedido_id = 77",
    "endereços da cidade de são paulo": f"enderecos WHERE {FOLDED.format('cidade')} = 'sao paulo'",
    "clientes cujo nome começa com joao": f"clientes WHERE {FOLDED.format('nome')} LIKE 'joao%'",
    "clientes chamados Márcia": f"clientes WHERE {FOLDED.format('nome')} LIKE 'marcia %'",
    "cliente pedro silva": f"clientes WHERE {FOLDED.format('nome')} = 'pedro silva'",
    "cliente A9F7E979-65D6-CF79-9A52-9102A973B8B9": "clientes WHERE id = md5('c1')::uuid",
    "cliente com cpf 101.987.654-31": "clientes WHERE cpf = '10198765431'",
    "clientes pessoa jurídica inativos": "clientes WHERE tipo_pessoa = 'J' AND NOT ativo",
    "cupom black20": "cupons WHERE id = 2",
    "pedido br000001234sp": "pedidos WHERE codigo_rastreio = 'BR000001234SP'",
    "lista os cupons": "cupons",
    "não vou apagar nada, só listar os pedidos do app": "pedidos WHERE canal = 'app'",
    "pedidos dos últimos 7 dias": "pedidos WHERE criado_em::date > current_date - 7",
    "pedidos feitos depois das 18h": "pedidos WHERE criado_em::time > '18:00'",
    "pedidos entregues depois da previsão": "pedidos WHERE entregue_em::date > previsao_entrega",
    "produtos com estoque abaixo do mínimo": "produtos WHERE estoque < estoque_minimo",
    "aniversariantes do mês": "clientes WHERE extract(month FROM data_nascimento) = 12",
    "produtos em promoção": "produtos JOIN produtos_tags ON produto_id = id WHERE tag_id = 1",
    "subcategorias de Eletrônicos": "categorias WHERE categoria_pai_id = 1",
    "pedidos com endereço de cobrança em Recife": """pedidos WHERE endereco_cobranca_id IN
        (SELECT id FROM enderecos WHERE cidade = 'Recife')""",
    "produtos mais caros que a média da sua categoria": """produtos p
        WHERE preco > (SELECT avg(preco) FROM produtos WHERE categoria_id = p.categoria_id)""",
    "clientes com mais de 10 pedidos": """SELECT cliente_id FROM pedidos
        GROUP BY 1 HAVING count(*) > 10""",
    "produtos ativos com o nome da categoria": """SELECT p.id, c.nome FROM produtos p
        JOIN categorias c ON c.id = categoria_id WHERE ativo""",
    "qual o valor total dos pedidos entregues?": """SELECT sum(valor_total) FROM pedidos
        WHERE status = 'entregue'""",
    "quantos pedidos por cliente": "SELECT cliente_id, count(*) FROM pedidos GROUP BY 1",
    "quantos pedidos por mês e canal": """SELECT date_trunc('month', criado_em)::date, canal,
        count(*) FROM pedidos GROUP BY 1, 2""",
    "valor total dos pedidos por método de pagamento": """SELECT metodo::text, sum(valor_total)
        FROM pedidos JOIN (SELECT DISTINCT pedido_id, metodo FROM pagamentos) m ON pedido_id = id
        GROUP BY 1""",
    "produto mais caro de cada categoria": """SELECT DISTINCT ON (categoria_id) id FROM produtos
        ORDER BY categoria_id, preco DESC""",
    "percentual de pedidos cancelados por canal": """SELECT canal,
        100.0 * count(*) FILTER (WHERE status = 'cancelado') / count(*) FROM pedidos GROUP BY 1""",
    "percentual de pedidos por canal": "SELECT canal, count(*) / 20.0 FROM pedidos GROUP BY 1",
    "marcas com mais de 25 produtos": """SELECT marca FROM produtos
        GROUP BY 1 HAVING count(marca) > 25""",
    "pedidos acima de 5000 + agora acima de 1000": "pedidos WHERE valor_total > 1000",
    "quantos pedidos do app + e por status?": """SELECT status::text, count(*) FROM pedidos
        WHERE canal = 'app' GROUP BY 1""",
    "quantos pedidos do app em outubro + e em novembro? + quais são?": """pedidos
        WHERE canal = 'app' AND to_char(criado_em, 'YYYY-MM') = '2026-11'""",
    "pedidos do app acima de 900 + também os do site + tira o filtro de valor": """pedidos
        WHERE canal <> 'marketplace'""",
    "clientes inativos + e os pedidos deles?": """pedidos
        WHERE cliente_id IN (SELECT id FROM clientes WHERE NOT ativo)""",
    "preço médio dos produtos por categoria": """SELECT avg(preco) FROM produtos
        GROUP BY categoria_id""",
    "produtos com notebook no nome": "produtos WHERE nome ILIKE '%notebook%'",
    "clientes cujo nome tem Silva": "clientes WHERE nome ILIKE '%silva%'",
    "últimos 10 pedidos": "pedidos ORDER BY criado_em DESC LIMIT 10",
    "#77": None,
    "clientes cujo último pedido foi em maio + e em junho?": """SELECT cliente_id FROM pedidos
        GROUP BY 1 HAVING to_char(max(criado_em), 'YYMM') = '2606'""",
    "pedidos de 2025 + e no 1º trimestre?": "pedidos WHERE to_char(criado_em, 'YYQ') = '251'",
    "pedidos de outubro + e nesse mês, quantos cancelados?": None,
    "últimos 10 pedidos + os próximos 10": None,
    "clientes com mais de 10 pedidos + e com menos de 2?": """clientes c
        WHERE (SELECT count(*) FROM pedidos WHERE cliente_id = c.id) < 2""",
    "produtos com nome grande": None,
    "pedidos de outubro + e no mês anterior?": "pedidos WHERE to_char(criado_em, 'YYMM') = '2609'",
    "pedidos de 10/11 + e no dia seguinte?": "pedidos WHERE criado_em::date = '2026-11-11'",
    "pedidos de outubro + e no ano passado?": None,
    "pedidos que falam de portaria na observação": "pedidos WHERE observacao LIKE '%portaria%'",
    "pedidos com menção a portaria na observação": "pedidos WHERE observacao LIKE '%portaria%'",
    "pedidos que reclamam de atraso na observação": None,
    "categorias cuja categoria pai tem nome Moda": "categorias WHERE categoria_pai_id = 3",
    "categorias em que a categoria pai tem o nome Moda": "categorias WHERE categoria_pai_id = 3",
    "bom dia! pedidos dos últimos 7 dias incluindo hoje? valeu": """pedidos
        WHERE criado_em::date > current_date - 7""",
    "total de pedidos por canal em 2026": """SELECT canal, count(*) FROM pedidos
        WHERE criado_em >= '2026-01-01' GROUP BY 1""",
    "pedidos não entregues em novembro": """pedidos
        WHERE to_char(entregue_em, 'YYYY-MM') IS DISTINCT FROM '2026-11'""",
    "pedidos cujo endereço de entrega é diferente do de cobrança": """pedidos
        WHERE endereco_entrega_id <> endereco_cobranca_id""",
    "categorias que não são pai de nenhuma categoria": """categorias c
        WHERE NOT EXISTS (SELECT FROM categorias WHERE categoria_pai_id = c.id)""",
    "clientes com pedidos em outubro mas não em novembro": """SELECT cliente_id FROM pedidos
        GROUP BY 1 HAVING bool_or(to_char(criado_em, 'YYYY-MM') = '2026-10')
        AND NOT bool_or(to_char(criado_em, 'YYYY-MM') = '2026-11')""",
    "clientes cujo último pedido foi antes de junho": """SELECT cliente_id FROM pedidos
        GROUP BY 1 HAVING max(criado_em) < '2026-06-01'""",
    "os 5 clientes com maior valor em pedidos": """SELECT cliente_id FROM pedidos
        GROUP BY 1 ORDER BY sum(valor_total) DESC LIMIT 5""",
    "valor total dos itens do pedido 77": """SELECT sum(quantidade * preco_unitario)
        FROM itens_pedido WHERE pedido_id = 77""",
    "pedidos do app com valor acima da média deles": """pedidos WHERE canal = 'app'
        AND valor_total > (SELECT avg(valor_total) FROM pedidos WHERE canal = 'app')""",
    "pedidos do app ou sem pagamento": """pedidos
        WHERE canal = 'app' OR id NOT IN (SELECT pedido_id FROM pagamentos)""",
    "pedidos do app + ordena por id + só os 5 primeiros": """pedidos WHERE canal = 'app'
        ORDER BY id LIMIT 5""",
    "cupom com mais pedidos, só o código": """SELECT codigo FROM pedidos JOIN cupons c
        ON c.id = cupom_id GROUP BY 1 ORDER BY count(*) DESC LIMIT 1""",
    "pedidos com mais de 8 unidades": """SELECT pedido_id FROM itens_pedido
        GROUP BY 1 HAVING sum(quantidade) > 8""",
    "cupons de mais de 15%": "cupons WHERE percentual_desconto > 15",
    "produtos com menos de 10 em estoque": "produtos WHERE estoque < 10",
    "pedidos do app + e também do site": "pedidos WHERE canal <> 'marketplace'",
    "pedidos do app acima de 900 + tira o app": "pedidos WHERE valor_total > 900",
    "pedidos acima de 900 + tira os do app": "pedidos WHERE valor_total > 900 AND canal <> 'app'",
    "cliente com cpf 10198765431 com o número de produtos": f"""SELECT count(DISTINCT produto_id)
        FROM {ITEMS} WHERE cliente_id = md5('c1')::uuid""",
    "pedido 77 + quais os itens?": "itens_pedido WHERE pedido_id = 77",
    "quantos pedidos por canal + e no total?": "SELECT count(*) FROM pedidos",
    "quantos pedidos por canal + em percentual": """SELECT canal, count(*) / 20.0 FROM pedidos
        GROUP BY 1""",
    "quantos pedidos por status + do maior para o menor + só o primeiro": """SELECT status::text
        FROM pedidos GROUP BY 1 ORDER BY count(*) DESC LIMIT 1""",
    "pedidos 2026": "pedidos WHERE criado_em >= '2026-01-01'",
    "pedidos entregues em até 3 dias": None,
    "produtos com menos de 10 unidades": None,
    "quantidade total de itens do pedido 77": None,
    "primeiro pedido de cada email": None,
    "quantos clientes por cpf e nome": None,
    "clientes com o total de pedidos e de endereços": None,
    "clientes com cpf começando com 101": None,
    "clientes com cpf 10198765431 ou 10397530862": None,
    "clientes ordenados por email": None,
    "senha do cliente Ana Lima": None,
    "itens do pedido mais caro": None,
    "clientes que só têm pedidos cancelados": None,
    "últimos 10 pedidos + quantos são do app?": None,
}
EDITED = {
    "clientes que nunca compraram": "clientes WHERE id NOT IN (SELECT cliente_id FROM pedidos)",
    "clientes que não compram há mais de 90 dias": """clientes WHERE id NOT IN
        (SELECT cliente_id FROM pedidos WHERE criado_em::date >= current_date - 90)""",
    "top 10 clientes que mais gastaram": """SELECT cliente_id, sum(valor_total) FROM pedidos
        GROUP BY 1 ORDER BY 2 DESC LIMIT 10""",
    "clientes que compraram mais de 25 produtos": f"""SELECT cliente_id FROM {ITEMS}
        GROUP BY 1 HAVING count(DISTINCT produto_id) > 25""",
    "unidades vendidas por marca em novembro": f"""SELECT marca, sum(quantidade) FROM {ITEMS}
        WHERE to_char(p.criado_em, 'YYYY-MM') = '2026-11' GROUP BY 1""",
    "marca mais vendida": f"""SELECT marca FROM {ITEMS} WHERE marca IS NOT NULL
        GROUP BY 1 ORDER BY sum(quantidade) DESC LIMIT 1""",
    "clientes com faturamento acima de 5000 em novembro": """SELECT cliente_id FROM pedidos
        WHERE to_char(criado_em, 'YYYY-MM') = '2026-11' GROUP BY 1
        HAVING sum(valor_total) > 5000""",
    "quantos itens vendidos ontem": f"""SELECT count(*) FROM {ITEMS}
        WHERE p.criado_em::date = current_date - 1""",
    "top 5 clientes que mais gastaram + e em 2025?": """SELECT cliente_id FROM pedidos
        WHERE criado_em < '2026-01-01' AND criado_em >= '2025-01-01'
        GROUP BY 1 ORDER BY sum(valor_total) DESC LIMIT 5""",
    "faturamento por categoria": None,
    "faturamento acima de 100 mil por mês": None,
    "produto mais vendido por mês": None,
}


@pytest.fixture(scope="module")
def shop(postgres):
    sql(postgres.url, "CREATE DATABASE sample_shop")
    url = postgres.url_of("sample_shop")
    asyncio.run(databases.load(url, SHOP / "schema.sql"))
    catalogs = asyncio.run(databases.catalogs(url, SHOP))
    yield url, {state: Interpreter(catalog) for state, catalog in catalogs.items()}
    sql(postgres.url, "DROP DATABASE sample_shop WITH (FORCE)")


@pytest.fixture
async def db(shop):
    db = await asyncpg.connect(shop[0], server_settings={"TimeZone": ZONE.key})
    yield db
    await db.close()


def read(interpreter, prompts):
    result = None
    for prompt in prompts.split(" + "):
        result = interpreter.interpret(prompt, today=TODAY, previous=result and result.plan)
    return result


@pytest.mark.parametrize(("state", "cases"), [("draft", DRAFT), ("edited", EDITED)])
async def test_a_prompt_gives_the_rows_of_its_sql_or_is_refused(shop, db, state, cases):
    interpreter, misses = shop[1][state], {}
    for prompts, rows in cases.items():
        reference = rows and (rows if rows.startswith("SELECT") else f"SELECT id FROM {rows}")
        assert not reference or await db.fetch(databases.on_the_day(reference)), prompts
        result = read(interpreter, prompts)
        if await databases.judge(db, result, reference, interpreter.catalog) != "right":
            misses[prompts] = getattr(result, "summary", result)
    assert not misses


@pytest.mark.parametrize(("state", "cases"), [("draft", DRAFT), ("edited", EDITED)])
async def test_claudes_form_can_say_each_of_those(shop, db, state, cases):
    interpreter = shop[1][state]
    for prompts, rows in ((prompts, rows) for prompts, rows in cases.items() if rows):
        result = read(interpreter, prompts)
        plan = plan_of(form_of(result.plan), interpreter.catalog, TODAY)
        result = replace(result, plan=interpreter.check(plan))
        reference = rows if rows.startswith("SELECT") else f"SELECT id FROM {rows}"
        assert await databases.judge(db, result, reference, interpreter.catalog) == "right", prompts


@pytest.mark.parametrize(
    "prompt",
    [
        "pedidos de SP",
        "clientes de São Paulo",
        "pedidos pagos com pix",
        "o valor dos pedidos do app",
        "total de pagamentos por mês",
        "pedidos da última semana",
        "pedidos sem pagamento de ontem",
        "produtos ativos com preço acima da média",
        "clientes com pedidos em outubro e em novembro",
    ],
)
def test_two_readings_are_offered_as_prompts_that_work(shop, prompt):
    interpreter = shop[1]["draft"]
    asked = read(interpreter, prompt)

    assert (asked.code, asked.term) == ("AMBIGUOUS_PROMPT", None)
    plans = {read(interpreter, each).plan for each in asked.suggestions if each in asked.message}
    assert len(plans) == 2


async def test_a_sample_is_new_each_time_and_stays_the_same_for_its_query(shop, db):
    interpreter = shop[1]["draft"]
    first, second = (read(interpreter, "3 pedidos aleatórios").plan for _ in range(2))

    async def rows(plan):
        return await db.fetch(render(plan, interpreter.catalog, plan.limit, ZONE).sql)

    assert await rows(first) == await rows(first) != await rows(second)


@pytest.mark.parametrize(
    "prompt",
    [
        "pedidos de ontem",
        "quantos pedidos por dia",
        "pedidos à noite",
        "pedidos entregues após a previsão",
    ],
)
async def test_the_sql_gives_the_same_rows_in_any_time_zone(shop, db, prompt):
    interpreter = shop[1]["draft"]
    statement = render(read(interpreter, prompt).plan, interpreter.catalog, 9_999, ZONE)
    text = paging.standalone(paging.page(statement, 0))
    here = await db.fetch(text)

    await db.execute("SET TimeZone = 'Asia/Tokyo'")

    assert here
    assert await db.fetch(text) == here


@pytest.mark.parametrize(
    "prompt",
    [
        "pedidos do cliente a9f7e979-65d6-cf79-9a52-9102a973b8b9",
        "pedidos de ontem",
        "pedidos cancelados",
        "pedidos com rastreio br000001234sp",
        "cliente com cpf 10198765431",
        "cliente com email Cliente1@gmail.com",
        "os 10 pedidos mais recentes",
    ],
)
async def test_a_lookup_can_use_its_index(shop, db, prompt):
    interpreter = shop[1]["draft"]
    statement = paging.page(render(read(interpreter, prompt).plan, interpreter.catalog, 10, ZONE))

    await db.execute("SET enable_seqscan = off")
    steps = " ".join(
        r[0] for r in await db.fetch(f"EXPLAIN {statement.sql}", *statement.parameters)
    )

    assert "Index Cond" in steps or "Index Scan Backward" in steps, steps


def test_the_draft_masks_what_is_personal_and_leaves_secrets_out(shop):
    catalog = shop[1]["draft"].catalog
    masked = {c.name for table in catalog.tables for c in table.columns if c.sensitive}

    assert masked == {"email", "cpf", "telefone"}
    assert catalog["clientes"].column("senha_hash") is None
    assert not catalog["clientes"]["nome"].values


def test_a_sensitive_column_is_searched_only_where_the_catalog_allows(shop):
    catalog = shop[1]["draft"].catalog.model_dump()
    (customers,) = (table for table in catalog["tables"] if table["name"] == "clientes")
    next(c for c in customers["columns"] if c["name"] == "email")["searchable"] = True
    customers["conditions"] = [{"terms": ["paulistano"], "where": {"telefone": {"LIKE": "11%"}}}]
    interpreter = Interpreter(type(shop[1]["draft"].catalog).model_validate(catalog))

    assert isinstance(read(interpreter, "clientes cujo email contém gmail"), Interpretation)
    assert isinstance(read(interpreter, "clientes não paulistanos"), Interpretation)
    assert isinstance(read(interpreter, "clientes com telefone começando com 119"), Refused)
