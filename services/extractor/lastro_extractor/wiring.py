from lastro_bus.service import Service
from lastro_claude.client import Claude
from lastro_contracts.answers import AnswerReceived
from lastro_extractor import repository
from lastro_extractor.handlers import Analyst, give_up
from lastro_extractor.settings import ExtractorSettings


def build(settings: ExtractorSettings) -> Service:
    service = Service("extractor", package=__package__, schema="extractor", settings=settings)
    analyst = Analyst(Claude.from_settings(settings), settings.timezone)
    service.on_event(AnswerReceived, analyst.analyse, give_up=give_up, deferred=True)
    service.on_erasure(repository.erase)
    service.every(3600, repository.forget_old)
    return service


async def serve() -> None:
    await build(ExtractorSettings()).run()
