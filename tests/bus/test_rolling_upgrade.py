from lastro_bus.service import Service
from lastro_bus.settings import ServiceSettings
from lastro_contracts.base import Done
from lastro_contracts.envelope import Request


class Restock(Request[Done]):
    topic_name = "test.restock"


async def restock(work, _request):
    await work.db.fetch("INSERT INTO stock (n) VALUES (1) RETURNING *")
    return Done()


async def test_an_old_replica_goes_on_answering_once_a_column_is_added(backend, bus):
    settings = ServiceSettings(**backend.settings, database_pool_size=2)
    service = Service("shop", package="lastro_bus", schema="shop", settings=settings)
    service.on_command(Restock, restock)
    async with service.running() as store:
        await store.pool.execute("CREATE TABLE stock (n int)")
        for _ in range(5):
            await bus.ask(Restock())

        await store.pool.execute("ALTER TABLE stock ADD colour text")
        for _ in range(5):
            await bus.ask(Restock())

        assert await store.pool.fetchval("SELECT count(*) FROM stock") == 10
