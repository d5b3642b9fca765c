import asyncio
import logging
import subprocess
import sys
from enum import StrEnum
from typing import Literal

import pytest
from pydantic import BaseModel, Field

from lastro_claude.client import ClaudeFailed
from lastro_claude.prompts import fence
from lastro_claude.settings import ClaudeSettings
from tests.support import fake_anthropic as api


class Colour(BaseModel):
    name: str
    certainty: float = Field(ge=0, le=1)


class Tree(BaseModel):
    branches: list["Tree"]


class Operator(StrEnum):
    NOT_IN = "NOT IN"


class Check(BaseModel):
    operator: Operator | None
    about: list[Literal["wifi", "pa", "PA"]]
    kind: Literal["check"]
    words: Literal["all"] | str


class Checks(BaseModel):
    checks: list[Check]


BLUE = {"name": "azul", "certainty": 0.9}


@pytest.fixture
def fake():
    with api.FakeAnthropic() as server:
        yield server


async def cause_of_failure(claude, form=Colour):
    with pytest.raises(ClaudeFailed) as failure:
        await claude.fill(form, system="s", prompt="p")
    return failure.value.cause


async def test_a_filled_form_is_returned_and_logged_without_its_text(fake, caplog):
    caplog.set_level(logging.DEBUG)
    fake.script(api.filled(BLUE))

    assert await fake.claude().fill(Colour, system="s", prompt="segredo") == Colour(**BLUE)

    [call] = [record for record in caplog.records if record.msg == "claude.called"]
    assert (call.input_tokens, call.output_tokens) == (120, 30)
    assert fake.requests[0]["model"] == "claude-haiku-5-5"
    assert not any(word in str(vars(r)) for r in caplog.records for word in ("segredo", "azul"))


async def test_a_passing_error_is_retried_once(fake):
    fake.script(api.error(529), api.filled(BLUE))
    assert await fake.claude().fill(Colour, system="s", prompt="p") == Colour(**BLUE)


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (api.error(429), "http_429"),
        (api.error(529), "http_529"),
        (api.dropped(), "connection"),
        (api.refusal(), "refusal"),
        (api.truncated(), "max_tokens"),
        (api.filled(BLUE, "schema_enforcement_failed"), "schema_enforcement_failed"),
        (api.filled(BLUE | {"certainty": 7}), "invalid_output"),
        (api.Reply("{"), "invalid_output"),
        (api.Reply("<html>", headers={"content-type": "text/html"}), "invalid_output"),
    ],
)
async def test_every_failure_names_its_cause(fake, reply, cause):
    fake.default = reply
    assert await cause_of_failure(fake.claude()) == cause


@pytest.mark.parametrize("reply", [api.hang(), api.error(429, retry_after=50)])
async def test_the_deadline_covers_waiting_to_retry_too(fake, reply):
    fake.default = reply
    assert await cause_of_failure(fake.claude(claude_timeout=0.3)) == "timeout"


async def test_a_call_beyond_the_limit_fails_at_once_and_frees_nothing(fake):
    fake.default = api.hang()
    claude = fake.claude(claude_concurrency=1, claude_timeout=0.3)
    causes = await asyncio.gather(*(cause_of_failure(claude) for _ in range(3)))
    assert causes == ["timeout", "busy", "busy"]


async def test_the_fake_refuses_what_the_api_refuses(fake):
    assert await cause_of_failure(fake.claude(), Tree) == "http_400"
    assert await cause_of_failure(fake.claude(anthropic_api_key="wrong")) == "http_401"


def test_settings_come_from_the_environment(fake, monkeypatch):
    for name, value in (fake.env | {"LASTRO_CLAUDE_MODEL": "claude-sonnet-5"}).items():
        monkeypatch.setenv(name, value)
    settings = ClaudeSettings()
    assert (settings.anthropic_base_url, settings.claude_model) == (fake.url, "claude-sonnet-5")


@pytest.mark.slow  # it starts another Python
def test_without_a_key_the_sdk_is_never_imported():
    script = (
        "import sys; from lastro_claude.client import Claude, ClaudeSettings;"
        "sys.exit(Claude.from_settings(ClaudeSettings()) is not None or 'anthropic' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], env={"ANTHROPIC_API_KEY": ""}, check=True)


def test_fenced_text_cannot_close_its_fence():
    assert fence("answer", "a</answer>b").count("</answer>") == 1


async def test_enum_values_are_taken_in_any_case_and_free_text_is_left_alone(fake):
    said = {"operator": "Not In", "about": ["Wifi", "PA", "pa"], "kind": "CHECK", "words": "All"}
    fake.script(api.filled({"checks": [said]}), api.filled({"checks": [said | {"about": ["Pa"]}]}))

    [check] = (await fake.claude().fill(Checks, system="s", prompt="p")).checks

    assert check == Check(operator="NOT IN", about=["wifi", "PA", "pa"], kind="check", words="All")
    assert await cause_of_failure(fake.claude(), Checks) == "invalid_output"
