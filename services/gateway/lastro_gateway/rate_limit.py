"""A token bucket for each caller."""

import math

from lastro_contracts.problems import Throttled


class RateLimit:
    def __init__(self, per_second: float) -> None:
        self._rate = per_second
        self._burst = max(per_second, 1.0)
        self._buckets: dict[str, tuple[float, float]] = {}

    def spend(self, client: str, now: float) -> None:
        if not self._rate:
            return
        tokens, then = self._buckets.get(client, (self._burst, now))
        tokens = min(self._burst, tokens + (now - then) * self._rate)
        if tokens < 1:
            wait = math.ceil((1 - tokens) / self._rate)
            raise Throttled(
                f"Muitos pedidos: o limite é de {self._rate:g} por segundo. Espere {wait} s.",
                details={"retry_after": wait},
            )
        self._buckets[client] = (tokens - 1, now)
