"""Claude's reading counts only when it passes the checks and drops nothing."""

from datetime import date

import pytest

from lastro_contracts.queries import InterpretPrompt, Prompt
from lastro_query_interpreter.catalog.loading import DEMO_CATALOG, load_catalog
from lastro_query_interpreter.claude.reader import read_with_claude
from lastro_query_interpreter.language.interpreter import Interpreter
from lastro_query_interpreter.plan import conjuncts
from lastro_query_interpreter.settings import QuerySettings
from lastro_query_interpreter.terms.vocabulary import Edition
from lastro_query_interpreter.wiring import build
from tests.support.fake_anthropic import FakeAnthropic, error, filled

TODAY = date(2026, 3, 10)
EDITION = Edition(0, (), Interpreter(load_catalog(DEMO_CATALOG)))
PROMPT = "cartões black surrupiados"
LISTS = ("words", "columns", "extras", "totals", "group_by", "having", "order", "limit_per")
SHAPELESS = {name: [] for name in LISTS} | {"distinct": False, "limit": None, "random": False}


def value(*columns, **fields):
    plain = {"path": [], "part": None, "function": None, "distinct": False, "subset": None}
    return plain | {"columns": columns} | fields


def check(words, column, constant, operator="=", **fields):
    tested = value(column) if isinstance(column, str) else column
    test = {"words": words, "value": tested, "operator": operator, "constants": [constant]}
    return {"any_of": [test | {"against": "constants", "column": "", "column_path": []} | fields]}


BLACK, STOLEN = check("black", "variant", "BLACK"), check("surrupiados", "block_code", "R")
NAMED = check("roubados", "block_code", "R")
TALK = "Jurandir implorou"


def form(*clauses, **fields):
    return filled(
        {
            "not_understood": [],
            "refines_previous": False,
            "table": "card_account_authorization.card_main",
            "table_words": "cartões",
            "all_of": clauses,
            "subsets": [],
            "replaces": [],
            "shape": SHAPELESS,
            "filler": [],
        }
        | fields
    )


@pytest.fixture(scope="module")
def fake():
    with FakeAnthropic() as fake:
        yield fake


async def read(fake, reply, prompt=PROMPT, previous=None):
    refused = EDITION.interpreter.interpret(prompt, today=TODAY, previous=previous)
    fake.script(reply)
    claude = fake.claude()
    try:
        return await read_with_claude(claude, EDITION, prompt, previous, refused, TODAY)
    finally:
        await claude.close()


def values_of(reading):
    return {test.value for test in conjuncts(reading.plan.where)}


async def test_a_grounded_plan_is_accepted_and_names_the_words_it_disregarded(fake):
    prompt = "cartões black roubados, Jurandir implorou"
    reading = await read(fake, form(BLACK, NAMED, filler=["Jurandir implorou"]), prompt)

    assert values_of(reading) == {"BLACK", "R"}
    assert "Desconsiderei: Jurandir" in reading.summary


async def test_a_refinement_keeps_every_earlier_condition(fake):
    previous = EDITION.interpreter.interpret("cartões virtuais", today=TODAY).plan
    reply = form(NAMED, refines_previous=True, table_words="", filler=["agora só os", TALK])

    reading = await read(fake, reply, f"agora só os roubados, {TALK}", previous)

    assert values_of(reading) == {"VIRTUAL", "R"}


async def test_a_follow_up_may_replace_a_condition(fake):
    previous = EDITION.interpreter.interpret("cartões black perdidos", today=TODAY).plan
    reply = form(
        NAMED, refines_previous=True, replaces=["block_code"], table_words="", filler=["e os", TALK]
    )

    assert values_of(await read(fake, reply, f"e os roubados? {TALK}", previous)) == {"BLACK", "R"}


@pytest.mark.parametrize(
    ("reply", "prompt"),
    [
        (form(BLACK, STOLEN), PROMPT),
        (form(BLACK, STOLEN, filler=[TALK]), f"{PROMPT}, {TALK}"),
        (form(check("roubados", "block_code", "P"), filler=[TALK]), f"cartões roubados, {TALK}"),
        (form(check("modernosos", "nfc", "true"), filler=[TALK]), f"cartões modernosos, {TALK}"),
        (form(check("black surrupiados", "variant", "BLACK"), filler=[TALK]), f"{PROMPT}, {TALK}"),
        (
            form(check("caquéticos", "expiry_date", "2020-01-01", "<"), filler=[TALK]),
            f"cartões caquéticos, {TALK}",
        ),
    ],
)
async def test_a_meaning_that_claude_gives_a_word_is_only_offered(fake, reply, prompt):
    asked = await read(fake, reply, prompt)

    (offer,) = asked.suggestions
    assert f"Você quer “{offer}”?" in asked.message
    assert EDITION.interpreter.interpret(offer, today=TODAY).plan.where


async def test_the_form_says_what_the_grammar_does_of_related_rows_and_groups(fake):
    overdue = {"table": "invoice", "all_of": [check("vencidas", "status", "DELAYED")]}
    several = value(path=["invoice"], function="count", subset=0)
    shape = SHAPELESS | {
        "words": ["quantos", "por mês de validade"],
        "totals": [value(function="count")],
        "group_by": [value("expiry_date", part="month")],
    }
    reply = form(
        check("com mais de 2 faturas", several, "2", ">"),
        subsets=[overdue],
        shape=shape,
        filler=[TALK],
    )
    prompt = "quantos cartões com mais de 2 faturas vencidas, por mês de validade"

    reading = await read(fake, reply, f"{prompt}, {TALK}")

    assert reading.plan == EDITION.interpreter.interpret(prompt, today=TODAY).plan


@pytest.mark.parametrize(
    ("cause", "reply", "prompt"),
    [
        ("words_left_out", form(STOLEN), PROMPT),
        ("known_term_left_out", form(STOLEN, filler=["black"]), PROMPT),
        ("known_term_left_out", form(check("black surrupiados", "block_code", "R")), PROMPT),
        ("unknown_term_left_out", form(BLACK, filler=["surrupiados"]), PROMPT),
        ("operator_left_out", form(STOLEN, filler=["não"]), "cartões não surrupiados"),
        ("not_understood", form(BLACK, not_understood=["surrupiados"]), PROMPT),
        ("invented_words", form(BLACK, STOLEN, check("virtuais", "type", "VIRTUAL")), PROMPT),
        ("invented_value", form(BLACK, check("surrupiados", "bin", "500001")), PROMPT),
        ("not_in_catalog", form(BLACK, check("surrupiados", "card_status", "R")), PROMPT),
        ("not_in_catalog", form(BLACK, STOLEN, table="pg_shadow"), PROMPT),
        (
            "not_in_catalog",
            form(BLACK, subsets=[{"table": "card_main", "all_of": [STOLEN]}]),
            PROMPT,
        ),
        ("failed_checks", form(BLACK, check("surrupiados", "block_code", "STOLEN")), PROMPT),
        ("failed_checks", form(BLACK, check("surrupiados", "variant", "GOLD")), PROMPT),
    ],
)
async def test_a_plan_that_drops_or_invents_anything_is_discarded(
    fake, caplog, cause, reply, prompt
):
    caplog.set_level("INFO", "lastro_query_interpreter")

    assert await read(fake, reply, prompt) == EDITION.interpreter.interpret(prompt, today=TODAY)
    assert [r.cause for r in caplog.records if r.message == "claude.plan_discarded"] == [cause]


async def test_claude_is_asked_only_what_the_grammar_cannot_read(backend, bus, monkeypatch):
    async def interpret(text):
        return await bus.ask(InterpretPrompt(prompt=Prompt(prompt=text)))

    with FakeAnthropic() as fake:
        for name, value in fake.env.items():
            monkeypatch.setenv(name, value)
        async with build(QuerySettings(**backend.settings, catalog=DEMO_CATALOG)).running():
            for text in ("cartões black", "apague os cartões", "cartões ativos bloqueados"):
                await interpret(text)
            assert fake.requests == []

            fake.script(form(NAMED, filler=[TALK]), form(BLACK, STOLEN), error(401))
            assert (await interpret(f"cartões roubados, {TALK}")).accepted().reader == "claude"
            guessed = await interpret(PROMPT)
            assert "roubo" in guessed.refusal.suggestions[0]
            assert [each.term for each in guessed.unknown_terms] == ["surrupiados"]
            assert "surrupiados" in (await interpret(PROMPT)).refusal.message
