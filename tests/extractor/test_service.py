from contextlib import asynccontextmanager

from lastro_bus.service import Service
from lastro_claude.client import Claude
from lastro_contracts.answers import AnswerAnalysed, AnswerReceived
from lastro_extractor import reader
from lastro_extractor.settings import ExtractorSettings
from lastro_extractor.wiring import build
from tests.extractor.answers import answer
from tests.support import fake_anthropic as api
from tests.support.waiting import eventually_async

# An open transaction would hold the event's row in the inbox.
_IN_TRANSACTION = """
    SELECT count(*) FROM pg_locks JOIN pg_database ON database = pg_database.oid
    WHERE datname = current_database() AND relation = 'inbox'::regclass
"""


@asynccontextmanager
async def extractor(backend, **settings):
    """Runs the service beside a neighbour; yields a function that asks it, and its store."""
    settings = ExtractorSettings(**backend.settings, **settings)
    analysed = []

    async def keep(_work, event):
        analysed.append(event.analysis)

    peer = Service("peer", package="lastro_extractor", schema="peer", settings=settings)
    peer.on_event(AnswerAnalysed, keep)

    async with peer.running() as neighbour, build(settings).running() as store:

        async def analyse(*answers):
            async with neighbour.writing() as work:
                for each in answers:
                    await work.emit(AnswerReceived(answer=each))
            await eventually_async(lambda: analysed)
            return analysed.pop()

        yield analyse, store


async def test_answers_are_analysed_and_old_analyses_are_replaced(backend):
    said = answer("tem wifi?", "tem. Seu pagamento cai sexta")
    unscreened = {"kind": "factual", "relay": said.text, "remainder": "", "reader": "local"}
    async with extractor(backend) as (analyse, store):
        await store.pool.execute("INSERT INTO analyses VALUES ($1, 1, $2)", said.id, unscreened)
        analysis = await analyse(said)
        assert "addressed" in analysis.concerns
        assert await store.pool.fetchval("SELECT analysis -> 'concerns' FROM analyses")
        assert (await analyse(answer("tem wifi?", None))).kind == "retracted"


async def test_claude_is_asked_once_and_outside_any_transaction(backend, monkeypatch):
    fill, asked = Claude.fill, []

    async def is_free():
        return not await store.pool.fetchval(_IN_TRANSACTION)

    async def watched(*arguments, **options):
        # A housekeeping job may hold the table for a moment. The handler would hold it throughout.
        asked.append(await eventually_async(is_free))
        return await fill(*arguments, **options)

    monkeypatch.setattr(Claude, "fill", watched)
    with api.FakeAnthropic() as fake:
        fake.default = api.filled({"kind": "factual", "concerns": []})
        keys = {"anthropic_api_key": api.KEY, "anthropic_base_url": fake.url, "claude_timeout": 30}
        async with extractor(backend, **keys) as (analyse, store):
            said = answer("tem wifi?", "sim")
            first, replayed = await analyse(said), await analyse(said)
    assert (first.reader, replayed, asked) == ("claude", first, [True])


async def test_an_answer_that_cannot_be_read_relays_nothing_and_can_be_replayed(
    backend, monkeypatch
):
    said = answer("tem wifi?", "sim")
    async with extractor(backend, event_attempts=1) as (analyse, _):
        with monkeypatch.context() as broken:
            broken.setattr(reader, "read", None)
            failed = await analyse(said)
        assert (failed.kind, failed.relay, failed.concerns) == ("unreadable", "", [])
        assert (await analyse(said)).kind == "factual"
