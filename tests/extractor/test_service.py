from contextlib import asynccontextmanager
from datetime import UTC, datetime
from uuid import uuid4

from lastro_bus.service import Service
from lastro_contracts.answers import AnswerAnalysed, AnswerReceived, AnswerRevision, HelpKind
from lastro_contracts.base import Page
from lastro_contracts.knowledge import Attribute, ListAttributes
from lastro_contracts.problems import Internal
from lastro_extractor.settings import ExtractorSettings
from lastro_extractor.wiring import build
from tests.support import fake_anthropic as api
from tests.support.waiting import eventually_async

CRECHE = Attribute(name="creche", label="creche")


@asynccontextmanager
async def extractor(backend, attributes, **settings):
    """Runs the service beside a stand-in for its neighbours; yields a function that asks it."""
    settings = ExtractorSettings(**backend.settings, **settings)
    analysed = []

    async def list_attributes(_work, _request):
        if not attributes:
            raise Internal("sem atributos")
        return Page[Attribute](items=attributes)

    async def keep(_work, event):
        analysed.append(event.analysis)

    peer = Service("peer", package="lastro_extractor", schema="peer", settings=settings)
    peer.on_query(ListAttributes, list_attributes)
    peer.on_event(AnswerAnalysed, keep)

    async with peer.running() as store, build(settings).running():

        async def analyse(*answers):
            async with store.writing() as work:
                for answer in answers:
                    await work.emit(AnswerReceived(answer=answer))
            await eventually_async(lambda: analysed)
            return analysed.pop()

        yield analyse


def answer(text, kind=HelpKind.HOSPITAL):
    return AnswerRevision(
        id=uuid4(),
        revision=1,
        text=text,
        author="gestora",
        said_at=datetime(2026, 3, 11, 1, tzinfo=UTC),
        help_request_id=uuid4(),
        kind=kind,
        question="tem creche?",
        attribute="creche",
    )


async def test_answers_about_hospitals_are_analysed_in_the_configured_zone(backend):
    async with extractor(backend, [CRECHE]) as analyse:
        closure = await analyse(answer("sim", HelpKind.TERM), answer("fechada até amanhã"))
        assert closure.statements[0].value == "Creche fechada até 11/03/2026"
        assert (await analyse(answer(None))).kind == "retracted"


async def test_a_replay_never_asks_claude_again(backend):
    fact = {"attribute": "creche", "quote": "sim", "value": "Tem creche"}
    fact |= {"availability": "yes", "confidence": 0.9}
    with api.FakeAnthropic() as fake:
        fake.default = api.filled({"kind": "factual", "facts": [fact], "team_only": []})
        keys = {"anthropic_api_key": api.KEY, "anthropic_base_url": fake.url, "claude_timeout": 30}
        async with extractor(backend, [CRECHE], **keys) as analyse:
            said = answer("sim")
            first, replayed = await analyse(said), await analyse(said)
    assert (first.reader, replayed, len(fake.requests)) == ("claude", first, 1)


async def test_an_answer_that_cannot_be_read_relays_nothing_and_can_be_replayed(backend):
    attributes, said = [], answer("sim")
    async with extractor(backend, attributes, event_attempts=1) as analyse:
        failed = await analyse(said)
        assert (failed.kind, failed.relay) == ("unreadable", "")
        attributes.append(CRECHE)
        assert (await analyse(said)).kind == "factual"
