"""The kinds of REST scenario. Each takes the target last."""

import time

import httpx2

from tests.qa.config import REST_PATH, TIMEOUT
from tests.qa.outcomes import Throttled, expect
from tests.qa.validators import accepted, has_exactly, refused, tables_of


async def post(target, prompt):
    async with httpx2.AsyncClient(timeout=TIMEOUT, trust_env=False) as http:
        url = target.url("http", REST_PATH)
        response = await http.post(url, json={"prompt": prompt}, headers=target.headers)
    if response.status_code == 429:
        raise Throttled
    return response


async def reply_to(target, prompt):
    if prompt not in target.replies:
        target.replies[prompt] = await post(target, prompt)
    return target.replies[prompt]


async def interprets(prompt, table, confidence, filters, target):
    data = accepted(await reply_to(target, prompt))
    expect(tables_of(data) == [table], f"tables {tables_of(data)}")
    expect(data["confidence"] >= confidence, f"confidence {data['confidence']} < {confidence}")
    has_exactly(data, filters)


async def refuses(prompt, codes, target):
    problem = refused(await reply_to(target, prompt), codes)
    expect(problem["suggestions"], "no suggestions")


async def finds_contradiction(prompt, target):
    message = refused(await reply_to(target, prompt), ["AMBIGUOUS_PROMPT"])["message"].lower()
    expect("contradição" in message or "conflito" in message, message)


async def reads_alike(prompts, filters, target):
    for prompt in prompts:
        has_exactly(accepted(await reply_to(target, prompt)), filters)


async def always_holds(rule, prompts, target):
    for prompt in prompts:
        expect(rule(accepted(await reply_to(target, prompt))), f"not so for “{prompt}”")


async def invents_nothing(prompts, target):
    for prompt in prompts:
        response = await reply_to(target, prompt)
        expect(response.status_code == 400, f"“{prompt}” gave {response.text}")


async def answers_in_time(prompt, warning, failure, target):
    started = time.monotonic()
    accepted(await post(target, prompt))
    seconds = time.monotonic() - started
    expect(seconds <= failure, f"took {seconds:.1f} s")
    return f"took {seconds:.1f} s" if seconds > warning else None
