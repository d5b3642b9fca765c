import asyncio
from contextlib import AsyncExitStack
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from uuid import uuid4

import pytest
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

from lastro_bus.service import Service
from lastro_bus.settings import ServiceSettings
from lastro_bus.stream import STREAM
from lastro_contracts.base import MAX_MESSAGE_BYTES, Done
from lastro_contracts.envelope import Event, Request
from lastro_contracts.erasure import EraseTraces
from lastro_contracts.operations import InspectService, ListDeadLetters, ResolveDeadLetter
from lastro_contracts.problems import Conflict, Internal, TooLarge, Unavailable
from tests.support.waiting import eventually_async


class Order(Request[Done]):
    topic_name = "test.order"
    item: str


class Ordered(Event):
    topic_name = "test.ordered"
    item: str


async def place_order(work, order):
    await work.emit(Ordered(item=order.item))
    if order.item == "sold out":
        raise Conflict("Acabou.", details={"item": order.item})
    if order.item == "bug":
        raise KeyError(order.item)
    if order.item == "very slow":
        await asyncio.sleep(5)
    if order.item == "slow":
        await asyncio.sleep(0.3)
    return Done()


async def ignore(message):
    pass


async def ship(work, event):
    await work.db.execute("INSERT INTO shipped VALUES ($1)", event.item)


@pytest.fixture
async def replicas():
    async with AsyncExitStack() as stack:
        yield stack


@pytest.fixture
def start(backend, replicas):
    async def start(on_order=ship, give_up=None, **extra):
        settings = ServiceSettings(
            **backend.settings, **extra, event_attempts=3, event_retry_seconds=0.05
        )
        service = Service("shop", package="lastro_bus", schema="shop", settings=settings)
        service.on_command(Order, place_order)
        service.on_event(Ordered, on_order, give_up=give_up)
        store = await replicas.enter_async_context(service.running())
        await store.pool.execute("CREATE TABLE IF NOT EXISTS shipped (item text)")
        return store.pool

    return start


async def shipped(db, count):
    await eventually_async(lambda: db.fetchval("SELECT count(*) >= $1 FROM shipped", count))
    return sorted(row["item"] for row in await db.fetch("SELECT item FROM shipped"))


async def settled(bus):
    async def nothing_in_flight():
        info = await bus.nats.jetstream().consumer_info(STREAM, "shop_test-ordered")
        return info.num_pending == info.num_ack_pending == 0

    await eventually_async(nothing_in_flight)


async def test_an_event_is_published_only_if_its_work_commits(start, bus):
    db = await start()

    with pytest.raises(Conflict) as refusal:
        await bus.ask(Order(item="sold out"))
    with pytest.raises(Internal):
        await bus.ask(Order(item="bug"))
    await bus.ask(Order(item="tea"))

    assert refusal.value.problem.details == {"item": "sold out"}
    assert await shipped(db, 1) == ["tea"]
    assert await db.fetchval("SELECT count(*) FROM outbox") == 1


async def test_asking_inside_a_transaction_is_reported(start, bus, caplog):
    async def ship_after_asking(work, event):
        if event.item == "early":
            await work.commit()
        await work.bus.ask(ListDeadLetters(service="shop"))
        await ship(work, event)

    db = await start(ship_after_asking)
    await bus.ask(Order(item="early"))
    await shipped(db, 1)
    assert "transaction.held_while_asking" not in caplog.messages

    await bus.ask(Order(item="late"))
    await shipped(db, 2)
    assert "transaction.held_while_asking" in caplog.messages


async def test_copies_of_an_event_on_two_slow_replicas_have_one_effect(start, bus):
    async def ship_slowly(work, event):
        await ship(work, event)
        await asyncio.sleep(0.2)

    db = await start(ship_slowly)
    await start(ship_slowly)
    payload = Ordered(item="tea").model_dump_json().encode()

    for _ in range(6):
        await bus.nats.jetstream().publish(Ordered.subject(), payload)
    await settled(bus)

    assert await shipped(db, 1) == ["tea"]


async def test_a_failing_event_is_retried_and_then_kept_as_a_dead_letter(start, bus):
    attempts = []

    async def fail(work, event):
        attempts.append(event.item)
        await ship(work, event)
        raise ValueError("no such shelf")

    async def apologise(work, event):
        await work.db.execute("INSERT INTO shipped VALUES ('an apology')")

    db = await start(fail, apologise)
    await bus.ask(Order(item="tea"))

    letter = await eventually_async(lambda: db.fetchrow("SELECT * FROM dead_letters"))
    assert Ordered.model_validate_json(letter["payload"]).item == "tea"
    assert "no such shelf" in letter["error"]
    assert attempts == ["tea"] * 3
    assert await shipped(db, 1) == ["an apology"]


async def test_an_outage_never_makes_a_dead_letter(start, bus):
    outages = [Unavailable("Fora do ar.")] * 3

    async def ship_after_outages(work, event):
        if outages:
            raise outages.pop()
        await ship(work, event)

    db = await start(ship_after_outages)
    await bus.ask(Order(item="tea"))

    assert await shipped(db, 1) == ["tea"]
    assert await db.fetchval("SELECT count(*) FROM dead_letters") == 0


async def test_a_poison_message_is_set_aside_whole_and_blocks_nothing(start, bus):
    db = await start()

    await bus.nats.jetstream().publish(Ordered.subject(), b"\xff\x00 not json")
    await bus.ask(Order(item="tea"))
    await settled(bus)

    assert await shipped(db, 1) == ["tea"]
    assert await db.fetchval("SELECT payload FROM dead_letters") == b"\xff\x00 not json"


async def test_a_lost_stream_is_refilled_from_the_outbox_with_no_second_effect(start, bus):
    db = await start()
    await bus.ask(Order(item="before"))
    await shipped(db, 1)

    await bus.nats.jetstream().delete_stream(STREAM)
    await bus.ask(Order(item="after"))
    await shipped(db, 2)
    await eventually_async(lambda: db.fetchval("SELECT NOT bool_or(lost) FROM outbox"))
    await settled(bus)

    assert await shipped(db, 2) == ["after", "before"]
    assert (await bus.nats.jetstream().stream_info(STREAM)).state.messages == 2


async def test_a_refill_starts_with_the_latest_events_and_lets_new_ones_overtake(start, bus):
    busy, go_on = asyncio.Event(), asyncio.Event()

    async def ship_when_told(work, event):
        busy.set()
        await go_on.wait()
        await ship(work, event)

    db = await start(ship_when_told)
    old = [Ordered(item=str(number)) for number in range(1_000)]
    await db.executemany(
        "INSERT INTO outbox (event_id, subject, payload, published_to) VALUES ($1, $2, $3, 'gone')",
        [(event.meta.id, event.subject(), event.model_dump_json()) for event in old],
    )
    jetstream = bus.nats.jetstream()
    await jetstream.delete_stream(STREAM)
    await busy.wait()
    await bus.ask(Order(item="new"))
    is_published = "SELECT published_to IS NOT NULL FROM outbox ORDER BY position DESC LIMIT 1"
    await eventually_async(lambda: db.fetchval(is_published))
    go_on.set()

    assert len(await shipped(db, 1_001)) == 1_001
    stored = [await jetstream.get_msg(STREAM, sequence) for sequence in range(1, 1_002)]
    order = [Ordered.model_validate_json(message.data).item for message in stored]
    assert order.index("999") < order.index("0")
    assert order.index("new") < order.index("0")


async def test_a_stopping_service_answers_what_it_has_taken(start, replicas, bus):
    await start()
    orders = asyncio.gather(*(bus.ask(Order(item="slow")) for _ in range(12)))
    await asyncio.sleep(0)
    await bus.nats.flush()

    await replicas.aclose()

    assert await orders == [Done()] * 12
    with pytest.raises(Unavailable):
        await bus.ask(Order(item="late"))


async def test_a_caller_waits_for_a_slow_replica_and_not_for_a_silent_one(start, bus):
    class Unheard(Request[Done]):
        topic_name = "test.unheard"

    await start()
    await bus.nats.subscribe(Unheard.subject(), cb=ignore)

    silent = asyncio.create_task(bus.ask(Unheard(), timeout=3600))
    assert await bus.ask(Order(item="very slow"), timeout=3600) == Done()

    with pytest.raises(Unavailable):
        await asyncio.wait_for(silent, 30)


async def test_an_oversized_message_is_refused_and_the_connection_survives(start, bus):
    await start()

    with pytest.raises(TooLarge):
        await bus.ask(Order(item="x" * MAX_MESSAGE_BYTES))

    assert await bus.ask(Order(item="tea")) == Done()


async def test_a_dead_letter_stays_until_a_replay_works_and_then_has_one_effect(start, bus):
    shelves = []

    async def ship_if_possible(work, event):
        await ship(work, event)
        shelves.pop()

    db = await start(ship_if_possible)
    await bus.ask(Order(item="tea"))
    await eventually_async(lambda: db.fetchval("SELECT count(*) FROM dead_letters"))
    (letter,) = (await bus.ask(ListDeadLetters(service="shop"))).items
    replay = ResolveDeadLetter(service="shop", id=letter.id, replay=True)

    with pytest.raises(Conflict, match="IndexError"):
        await bus.ask(replay)
    assert "dead letter" in (await bus.ask(InspectService(service="shop"))).problems[0]
    shelves.append("tea")
    await bus.ask(replay)

    assert await shipped(db, 1) == ["tea"]
    assert (await bus.ask(InspectService(service="shop"))).problems == []


async def test_an_erasure_takes_a_persons_dead_letters_and_no_others(start, bus):
    db, theirs = await start(), uuid4()
    for payload in (f"broken {theirs}", "broken too"):
        await bus.nats.jetstream().publish(Ordered.subject(), payload.encode())
    await settled(bus)

    traces = {"id": uuid4(), "conversation_id": "a", "person": "a", "own_ids": [theirs]}
    traces["at"] = "2026-01-01T00:00:00Z"
    await bus.ask(EraseTraces(service="shop", traces=traces))

    assert await db.fetchval("SELECT array_agg(payload) FROM dead_letters") == [b"broken too"]


async def test_one_trace_runs_from_a_request_through_its_event(start, replicas, bus):
    exported = []

    class Collector(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["Content-Length"]))
            exported.extend(ExportTraceServiceRequest.FromString(body).resource_spans)
            self.send_response(200)
            self.end_headers()

    with ThreadingHTTPServer(("127.0.0.1", 0), Collector) as collector:
        Thread(target=collector.serve_forever, daemon=True).start()
        db = await start(otel_endpoint=f"http://127.0.0.1:{collector.server_port}")
        await bus.ask(Order(item="tea"))
        await shipped(db, 1)
        await replicas.aclose()
        collector.shutdown()

    spans = {span.name: span for batch in exported for span in batch.scope_spans[0].spans}
    assert spans["test.ordered"].parent_span_id == spans["test.order"].span_id
