import asyncio
from contextlib import asynccontextmanager, closing, suppress
from urllib.parse import urlsplit

from lastro_bus.client import Bus
from lastro_bus.settings import BusSettings
from lastro_deploy.ports import LOOPBACK


@asynccontextmanager
async def holding_unsubscribe(url, meanwhile):
    """Yield a URL to the same NATS, on which the first UNSUB waits for `meanwhile` to end."""
    steps = [meanwhile]

    async def pump(reader, writer):
        with closing(writer), suppress(ConnectionError):
            async for line in reader:
                if line.startswith(b"UNSUB") and steps:
                    await steps.pop()()
                writer.write(line)

    async def carry(reader, writer):
        far_reader, far_writer = await asyncio.open_connection(LOOPBACK, urlsplit(url).port)
        await asyncio.gather(pump(reader, far_writer), pump(far_reader, writer))

    async with await asyncio.start_server(carry, LOOPBACK, 0) as server:
        yield url.replace(f":{urlsplit(url).port}", f":{server.sockets[0].getsockname()[1]}")


async def test_a_request_routed_just_before_nats_hears_of_the_stop_is_answered(backend, bus):
    replies = await bus.nats.subscribe("reply")

    async def ask():
        await asyncio.sleep(0.2)  # so that whatever went ahead of the UNSUB has had its effect
        await bus.nats.publish("echo", b"last", reply="reply")
        await bus.nats.flush()
        await bus.nats.flush()

    async with holding_unsubscribe(backend.nats_url, ask) as url:
        replica = Bus("replica", BusSettings(nats_url=url))
        replica.listen("echo", lambda it: replica.nats.publish(it.reply, it.data), queue="replicas")
        await replica.connect()
        await replica.start()

        await replica.stop()

        assert (await replies.next_msg(timeout=10)).data == b"last"
