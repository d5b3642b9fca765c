"""One structured call to Claude, with one way to fail."""

import asyncio
import json
import logging
import time
from typing import TYPE_CHECKING, Self, TypeVar

from prometheus_client import Counter
from pydantic import BaseModel

from lastro_bus.transactions import expect_no_transaction
from lastro_claude.enums import respelled
from lastro_claude.settings import ClaudeSettings

if TYPE_CHECKING:
    from anthropic import AsyncAnthropic
    from anthropic.types import Message

log = logging.getLogger(__name__)

FormT = TypeVar("FormT", bound=BaseModel)

_MAX_TOKENS = 4_096  # Thinking counts against it too.

_CALLS = Counter("lastro_claude_calls", "Calls to Claude, by how they ended.", ["outcome"])
_TOKENS = Counter("lastro_claude_tokens", "Tokens that Claude billed.", ["direction"])


class ClaudeFailed(Exception):
    """Claude gave no usable result. The caller falls back to its local path."""

    def __init__(self, cause: str) -> None:
        super().__init__(cause)
        self.cause = cause
        """`busy`, `timeout`, `connection`, `http_<status>`, `invalid_output` or a stop reason."""


class Claude:
    def __init__(self, client: "AsyncAnthropic", settings: ClaudeSettings) -> None:
        self._client = client
        self._settings = settings
        self._slots = asyncio.Semaphore(settings.claude_concurrency)

    @classmethod
    def from_settings(cls, settings: ClaudeSettings) -> Self | None:
        """None without a key, in which case the SDK is never imported."""
        if settings.anthropic_api_key is None:
            return None
        from anthropic import AsyncAnthropic

        # At DEBUG the SDK logs whole requests, and those hold people's words.
        logging.getLogger("anthropic").setLevel(logging.WARNING)
        client = AsyncAnthropic(
            api_key=settings.anthropic_api_key.get_secret_value(),
            base_url=settings.anthropic_base_url,
            max_retries=1,
        )
        return cls(client, settings)

    async def fill(self, form: type[FormT], *, system: str, prompt: str) -> FormT:
        """Have Claude fill in a model. Raises `ClaudeFailed`, whatever went wrong."""
        expect_no_transaction("Claude")
        started = time.monotonic()
        call: dict[str, object] = {"form": form.__name__, "model": self._settings.claude_model}
        try:
            message = await self._send(form, system, prompt)
            if usage := getattr(message, "usage", None):
                call |= {"input_tokens": usage.input_tokens, "output_tokens": usage.output_tokens}
                _TOKENS.labels("input").inc(usage.input_tokens)
                _TOKENS.labels("output").inc(usage.output_tokens)
            filled = _filled(form, message)
        except ClaudeFailed as failure:
            _CALLS.labels(failure.cause).inc()
            log.warning("claude.failed", extra=call | {"cause": failure.cause})
            raise
        _CALLS.labels("ok").inc()
        log.info("claude.called", extra=call | {"seconds": round(time.monotonic() - started, 3)})
        return filled

    async def close(self) -> None:
        await self._client.close()

    async def _send(self, form: type[BaseModel], system: str, prompt: str) -> "Message":
        import anthropic

        if self._slots.locked():
            raise ClaudeFailed("busy")
        schema = anthropic.transform_schema(form)
        try:
            async with self._slots, asyncio.timeout(self._settings.claude_timeout):
                return await self._client.messages.create(
                    model=self._settings.claude_model,
                    max_tokens=_MAX_TOKENS,
                    system=system,
                    messages=[{"role": "user", "content": prompt}],
                    output_config={
                        "effort": "low",
                        "format": {"type": "json_schema", "schema": schema},
                    },
                )
        except (TimeoutError, anthropic.APITimeoutError) as error:
            raise ClaudeFailed("timeout") from error
        except anthropic.APIStatusError as error:
            raise ClaudeFailed(f"http_{error.status_code}") from error
        except anthropic.APIConnectionError as error:
            raise ClaudeFailed("connection") from error
        except (anthropic.AnthropicError, ValueError) as error:
            raise ClaudeFailed("invalid_output") from error


def _filled(form: type[FormT], message: "Message") -> FormT:
    # The SDK does not validate replies: a proxy's page arrives here as a plain string.
    stop_reason = getattr(message, "stop_reason", None)
    if stop_reason != "end_turn":
        raise ClaudeFailed(stop_reason or "invalid_output")
    text = "".join(block.text for block in message.content or () if block.type == "text")
    try:
        filled = respelled(json.loads(text), form.model_json_schema())
        return form.model_validate_json(json.dumps(filled))
    except ValueError:
        # Not chained: the error quotes the output, which quotes people.
        raise ClaudeFailed("invalid_output") from None
