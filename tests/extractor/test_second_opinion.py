import json

import pytest

from lastro_extractor.handlers import Analyst
from lastro_extractor.reader import read
from tests.extractor.answers import ZONE, answer
from tests.support import fake_anthropic as api


@pytest.fixture
def fake():
    with api.FakeAnthropic() as server:
        yield server


async def screened(fake, said, kind="factual", concerns=()):
    fake.script(api.filled({"kind": kind, "concerns": list(concerns)}))
    return await Analyst(fake.claude(), ZONE).read(said)


@pytest.mark.parametrize(
    ("text", "verdict", "raised", "kind", "concerns"),
    [
        ("tem, no térreo", "factual", [], "factual", []),
        ("tem, no térreo", "Factual", ["Private"], "factual", ["private"]),
        ("tem, fiqa no térreo", "factual", [], "factual", []),
        ("tem, fiqa no térreo, senha ipe2026", "factual", [], "factual", ["strays"]),
        ("tem, e é péssimo", "factual", [], "factual", ["unsure"]),
        ("tem, no térreo", "guess", ["unsure"], "guess", []),
        ("tem, no térreo", "chatter", [], "factual", ["team"]),
        ("acho que tem", "factual", [], "guess", []),
        ("tem, só pra ele", "factual", ["addressed"], "personal", []),
    ],
)
async def test_claude_can_hold_more_and_clear_only_unknown_words(
    fake, text, verdict, raised, kind, concerns
):
    analysis = await screened(fake, answer("tem wifi?", text), verdict, raised)
    assert (analysis.reader, analysis.kind, analysis.concerns) == ("claude", kind, concerns)
    assert analysis.relay == text
    assert [each.value for each in analysis.statements] == [text] * (kind == "factual")


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (api.error(529), "http_529"),
        (api.hang(), "timeout"),
        (api.refusal(), "refusal"),
        (api.filled({"kind": "factual", "concerns": ["none"]}), "invalid_output"),
    ],
)
async def test_a_failure_falls_back(fake, caplog, reply, cause):
    fake.default, said = reply, answer("tem wifi?", "tem, fiqa no térreo")
    claude = fake.claude(claude_timeout=0.3 if cause == "timeout" else 30)
    assert await Analyst(claude, ZONE).read(said) == read(said, ZONE)
    assert [each.cause for each in caplog.records if each.msg == "reader.fell_back"] == [cause]


@pytest.mark.parametrize(
    ("question", "text", "secret"),
    [
        ("tem wifi?", "tem, senha Med#77", "Med#77"),
        ("qual a senha do wifi?", "girassol", "girassol"),
        ("tem wifi?", "tem, é Clinico2026", "Clinico2026"),
        ("tô grávida, tem elevador?", "tem", "grávida"),
        ("tem wifi?", "tem. Nossa margem é alta", "margem"),
    ],
)
async def test_what_is_secret_or_private_is_never_sent(fake, question, text, secret):
    assert (await screened(fake, answer(question, text))).relay == text
    assert secret not in json.dumps(fake.requests, ensure_ascii=False)
