"""The service on its own, with a user's catalog and database."""

from contextlib import asynccontextmanager
from datetime import UTC, datetime
from uuid import uuid4

import asyncpg
import pytest

from lastro_contracts import queries
from lastro_contracts.answers import Analysis, AnswerAnalysed, AnswerRevision, HelpKind
from lastro_contracts.base import Paging
from lastro_contracts.envelope import Caller, Scope, on_behalf_of
from lastro_contracts.operations import CheckHealth, InspectService
from lastro_contracts.problems import Conflict, Invalid, NotFound, Rejected, Unavailable
from lastro_query_interpreter.settings import QuerySettings
from lastro_query_interpreter.wiring import build
from tests.support import shop
from tests.support.middlemen import wire_to
from tests.support.servers import sql
from tests.support.waiting import eventually_async


@pytest.fixture
def replica(backend, shop_url, tmp_path):
    @asynccontextmanager
    async def running(catalog=shop.CATALOG, **settings):
        (file := tmp_path / f"{uuid4()}.yaml").write_text(catalog, encoding="utf-8")
        settings = {"catalog": file, "query_database_url": shop_url} | settings
        async with build(QuerySettings(**backend.settings, **settings)).running() as store:
            yield store

    return running


async def interpret(bus, text):
    return await bus.ask(queries.InterpretPrompt(prompt=queries.Prompt(prompt=text)))


async def execute(bus, query, limit=None, offset=None):
    rows = queries.RowLimit(limit=limit, offset=offset)
    request = queries.ExecuteQuery(query_id=query.id, rows=rows)
    return (await bus.ask(request)).accepted()


async def rows_for(bus, text, limit=None):
    return await execute(bus, (await interpret(bus, text)).accepted(), limit)


async def test_with_no_catalog_it_is_healthy_and_says_what_is_missing(backend, bus):
    async with build(QuerySettings(**backend.settings)).running():
        await bus.ask(CheckHealth(service="query-interpreter"))
        prompt = queries.Prompt(prompt="pedidos pagos")

        assert (await bus.ask(queries.ListSources())).items == []
        assert not (await bus.ask(queries.RecognisePrompt(prompt=prompt))).is_data_request
        with pytest.raises(Conflict, match="Nenhum catálogo"):
            await interpret(bus, "pedidos pagos")


async def test_a_broken_catalog_stops_the_start_with_its_line(replica):
    with pytest.raises(Invalid, match=r"yaml:7: type"):
        async with replica(shop.CATALOG.replace("integer", "inteiro", 1)):
            pass


async def test_wildcards_and_quotes_in_a_users_text_are_only_text(replica, bus):
    async with replica():
        for text, found in [('"100%"', [61]), ('"d\'Ávila_"', [64]), ('"\\"', [])]:
            grid = await rows_for(bus, f"clientes cujo nome contém {text}")
            assert [row[0] for row in grid.cells] == found

        first = await bus.ask(queries.ListSources(paging=Paging(limit=1)))
        rest = await bus.ask(queries.ListSources(paging=Paging(cursor=first.next)))
        assert [source.name for source in first.items + rest.items] == ["cliente", "pedido"]


async def test_a_query_is_its_clients_and_runs_under_the_catalog_of_the_day(replica, bus):
    mine, theirs = (Caller(client=name, scopes={Scope.QUERY}) for name in ("mine", "theirs"))
    with on_behalf_of(mine, "test"):
        async with replica():
            clients = (await interpret(bus, "clientes paulistas")).accepted()
            orders = (await interpret(bus, "pedidos pagos")).accepted()

        changed = shop.CATALOG.replace("nome, type: text", "nome, type: text, sensitive: true")
        async with replica(changed.replace("name: fase", "name: etapa")):
            assert "Cliente" not in str((await execute(bus, clients)).cells)
            with pytest.raises(Conflict, match="O catálogo mudou"):
                await execute(bus, orders)
            with on_behalf_of(theirs, "test"), pytest.raises(NotFound):
                await execute(bus, clients)


async def test_a_shared_query_opens_for_whoever_has_its_id(replica, bus):
    mine, theirs = (Caller(client=name, scopes={Scope.QUERY}) for name in ("mine", "theirs"))
    async with replica():
        with on_behalf_of(mine, "test"):
            query = (await interpret(bus, "clientes paulistas")).accepted()
        with on_behalf_of(theirs, "test"), pytest.raises(NotFound):
            await bus.ask(queries.ShareQuery(query_id=query.id))
        with on_behalf_of(mine, "test"):
            await bus.ask(queries.ShareQuery(query_id=query.id))
        with on_behalf_of(theirs, "test"):
            assert (await execute(bus, query)).row_count > 0


async def test_an_edited_catalog_is_used_at_once_and_a_broken_one_is_reported(
    replica, bus, tmp_path
):
    async def warnings():
        return (await bus.ask(InspectService(service="query-interpreter"))).problems

    async with replica():
        (file,) = tmp_path.glob("*.yaml")
        assert (await interpret(bus, "clientes bandeirantes")).refusal

        file.write_text(shop.CATALOG.replace("[paulista]", "[paulista, bandeirante]"))
        assert (await interpret(bus, "clientes bandeirantes")).accepted().filters[0].value == "SP"

        file.write_text(shop.CATALOG.replace("integer", "inteiro", 1))
        assert (await interpret(bus, "clientes bandeirantes")).accepted().filters[0].value == "SP"
        assert any("yaml:7: type" in warning for warning in await warnings())

        file.write_text(shop.CATALOG)
        assert not any("catalog" in warning for warning in await warnings())
        assert (await interpret(bus, "clientes bandeirantes")).refusal


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("pedidos com id acima de 0", 300),
        ("pedidos com id acima de 0 ordenados por fase", 300),
        ("90 pedidos ordenados por canal", 90),
    ],
)
async def test_pages_hold_each_row_once_and_their_sql_gives_the_same(
    replica, bus, shop_url, text, count
):
    db, seen, is_partial = await asyncpg.connect(shop_url), [], True
    async with replica():
        query = (await interpret(bus, text)).accepted()
        while is_partial:
            grid = await execute(bus, query, limit=40, offset=len(seen))
            ids, is_partial = [row[0] for row in grid.cells], grid.is_partial
            assert [row[0] for row in await db.fetch(grid.sql)] == ids
            seen += ids
    await db.close()

    assert len(seen) == len(set(seen)) == count


async def test_the_sql_to_copy_keeps_a_users_text_as_text(replica, bus, shop_url):
    async with replica():
        grid = await rows_for(bus, 'clientes cujo nome contém "d\'Ávila_"')

    db = await asyncpg.connect(shop_url)
    assert [row["id"] for row in await db.fetch(grid.sql)] == [64]
    await db.close()


async def test_an_export_is_one_run_in_several_batches_up_to_its_limit(replica, bus, new_database):
    url = new_database()
    sql(url, "CREATE VIEW notas AS SELECT n AS id, md5(n::text) FROM generate_series(1, 50001) n")
    catalog = (
        "tables: [{name: notas, columns: [{name: id, type: integer}, {name: md5, type: text}]}]"
    )
    async with replica(catalog, query_database_url=url) as store:
        query = (await interpret(bus, "notas com id acima de 0")).accepted()
        executed = await bus.ask(queries.ExecuteQuery(query_id=query.id, is_export=True))
        rest = [await bus.ask(queries.TakeBatch(batch_id=each)) for each in executed.rest]
        (audited,) = (await bus.ask(queries.ListExecutions())).items
        assert await store.pool.fetchval("SELECT count(*) FROM export_batches") == 0

    ids = [row[0] for batch in (executed.grid, *rest) for row in batch.cells]
    assert ids == list(range(1, 50_001))
    assert (audited.row_count, executed.grid.is_partial) == (50_000, True)


async def test_a_search_by_a_sensitive_column_is_audited_without_its_value(replica, bus):
    async with replica():
        await rows_for(bus, "clientes paulistas")
        await rows_for(bus, "pedidos de clientes com cpf 90000000002")
        by_cpf, by_state = (await bus.ask(queries.ListExecutions())).items

    assert (by_cpf.looked_up, by_state.looked_up) == (["Loja.clientes.cpf"], [])
    assert "90000000002" not in by_cpf.model_dump_json()


async def test_a_url_that_works_in_psql_works_and_a_silent_server_is_an_outage(
    replica, bus, shop_url
):
    async with wire_to(shop_url) as wire:
        url = f"{wire.url}?connect_timeout=5&keepalives=1&channel_binding=prefer"
        async with replica(query_database_url=url, query_timeout=0.5):
            assert (await rows_for(bus, "clientes paulistas")).row_count > 0
            wire.cut()
            with pytest.raises(Unavailable, match="banco de dados consultado"):
                await rows_for(bus, "clientes paulistas")
            wire.mend()
            assert (await rows_for(bus, "clientes paulistas")).row_count > 0


async def test_big_results_are_cut_to_fit_and_slow_ones_are_stopped(replica, bus, new_database):
    url = new_database()
    sql(
        url,
        """
        CREATE VIEW notas AS
            SELECT n AS id, repeat('ç', 5000) AS corpo FROM generate_series(1, 900) n;
        CREATE VIEW esperas AS SELECT 1 AS id FROM pg_sleep(60);
        """,
    )
    catalog = """
    tables:
      - {name: notas, columns: [{name: id, type: integer}, {name: corpo, type: text}]}
      - {name: esperas, columns: [{name: id, type: integer}]}
    """
    async with replica(catalog, query_database_url=url, query_timeout=1):
        grid = await rows_for(bus, "notas com id acima de 0", limit=1_000)
        with pytest.raises(Rejected, match="limite de 1 s"):
            await rows_for(bus, "esperas com id acima de 0")
        slow, big = (await bus.ask(queries.ListExecutions())).items

    assert grid.is_partial
    assert 50 < grid.row_count == big.row_count < 900
    assert "cabem" in grid.notice
    assert "cortados" in grid.notice
    assert slow.failure == "QUERY_TIMEOUT"


async def test_every_replica_follows_the_latest_revision_in_any_order(replica, bus):
    answer_id, request_id = uuid4(), uuid4()

    async def answer(store, revision, text):
        def settled():
            return store.pool.fetchval(
                "SELECT count(*) FROM outbox WHERE subject LIKE '%answer.settled'"
            )

        async def is_settled():
            return await settled() > before

        before = await settled()
        revised = AnswerRevision(
            id=answer_id,
            revision=revision,
            text=text,
            author="gestora",
            said_at=datetime.now(UTC),
            help_request_id=request_id,
            kind=HelpKind.CATALOG_TERM,
            question="pedidos vip",
            topic="vip",
        )
        screened = Analysis(kind="factual", concerns=[], reader="local")
        async with store.writing() as work:
            await work.emit(AnswerAnalysed(answer=revised, analysis=screened))
        await eventually_async(is_settled)

    async def meanings():
        reads = [(await interpret(bus, "pedidos vip")).interpretation for _ in range(12)]
        return {read and read.filters[0].value for read in reads}

    async with replica() as store, replica():
        assert await meanings() == {None}
        await answer(store, 2, "vip são os pedidos enviados")
        await answer(store, 1, "vip são os pedidos novos")
        assert await meanings() == {"ENVIADO"}
        await answer(store, 4, None)
        await answer(store, 3, "vip são os pedidos pagos")
        assert await meanings() == {None}
