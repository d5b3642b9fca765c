"""How a service's delivery is doing: its outbox, its consumers and its dead letters."""

from collections.abc import Iterable, Iterator

from nats.js.errors import NotFoundError

from lastro_bus.stream import STREAM, Consumer
from lastro_bus.work import Work
from lastro_contracts.operations import ServiceStatus

_SLOW_OUTBOX_SECONDS = 30
_LONG_LAG = 1_000


async def inspect(work: Work, service: str, consumers: Iterable[Consumer]) -> ServiceStatus:
    # What refills a stream is as old as its first publication, and is late for nobody.
    [counts] = await work.db.fetch(
        """
        SELECT count(*) AS outbox_pending,
               coalesce(extract(epoch FROM now() - min(created_at) FILTER (WHERE NOT lost)), 0)
                   AS outbox_age_seconds,
               (SELECT count(*) FROM dead_letters) AS dead_letters
        FROM outbox WHERE published_to IS NULL
        """
    )
    lag, lost = {}, []
    for consumer in consumers:
        try:
            info = await work.bus.nats.jetstream(timeout=2).consumer_info(STREAM, consumer.name)
        except NotFoundError:
            lost.append(f"JetStream has no consumer for {consumer.event.topic_name}")
        else:
            lag[consumer.event.topic_name] = (info.num_pending or 0) + (info.num_ack_pending or 0)
    status = ServiceStatus(service=service, consumer_lag=lag, **counts)
    return status.model_copy(update={"problems": [*lost, *_problems(status)]})


def _problems(status: ServiceStatus) -> Iterator[str]:
    if status.dead_letters:
        yield f"{status.dead_letters} dead letter(s): see `lastro dead-letters list`"
    if status.outbox_age_seconds > _SLOW_OUTBOX_SECONDS:
        yield f"{status.outbox_pending} event(s) unpublished for {status.outbox_age_seconds:.0f} s"
    for event, waiting in status.consumer_lag.items():
        if waiting > _LONG_LAG:
            yield f"{waiting} {event} events behind"
