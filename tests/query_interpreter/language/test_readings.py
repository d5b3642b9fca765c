import gc
from datetime import date
from functools import cache
from pathlib import Path

import pytest

from lastro_query_interpreter.catalog.loading import DEMO_CATALOG, load_catalog
from lastro_query_interpreter.language.interpreter import Interpreter
from lastro_query_interpreter.language.results import Interpretation, Refused
from lastro_query_interpreter.language.sentence import Sentence
from lastro_query_interpreter.plan import (
    Aggregate,
    AllOf,
    AnyOf,
    Average,
    Exists,
    Part,
    Related,
    Rollup,
)

HERE = Path(__file__).parent
TODAY = date(2026, 3, 31)
NEW_YEARS_EVE = date(2026, 12, 30)


@cache
def interpreter(name):
    return Interpreter(load_catalog(DEMO_CATALOG if name == "cards" else HERE / f"{name}.yaml"))


def cases():
    catalog, prompts = None, []
    for line in (HERE / "readings.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("## "):
            catalog = line[3:]
        elif " | " in line:
            prompt, expected = line.split(" | ")
            prompts = [*prompts, prompt[2:]] if prompt.startswith("+") else [prompt]
            yield pytest.param(catalog, prompts, expected, id=prompt)


def short(condition):
    if isinstance(condition, AllOf):
        return f"({' and '.join(map(short, condition.all))})"
    if isinstance(condition, AnyOf):
        return f"({' or '.join(map(short, condition.any))})"
    if isinstance(condition, Exists):
        table = condition.exists.split(".")[-1] + (f" via {condition.via}" if condition.via else "")
        where = short(condition.where) if condition.where else ""
        return f"{'no' if condition.negated else 'some'} {table}[{where}]"
    other = operand(condition.other) if condition.other else ",".join(map(str, condition.values))
    return f"{operand(condition.field)} {condition.operator} {other}"


def operand(field):
    match field:
        case Related(path=path, column=column):
            return f"{path[-1].table.split('.')[-1]}.{column}"
        case Part(part=part, of=of):
            return f"{part}({operand(of)})"
        case Aggregate(function=function, field=inner, where=where):
            return f"{function}({operand(inner or '')})" + (f"[{short(where)}]" if where else "")
        case Rollup(path=path, total=total):
            return f"{path[-1].table.split('.')[-1]}.{operand(total)}"
        case Average(average=inner, within=within):
            return f"avg({inner}{f' within {within}' if within else ''})"
    return field


def shorthand(plan):
    parts = [
        f"{plan.table.split('.')[-1]}:",
        plan.where and short(plan.where),
        plan.columns and f"show {','.join(map(operand, plan.columns))}",
        *(f"plus {operand(each)}" for each in plan.extras),
        *map(operand, plan.aggregates),
        *(f"by {operand(key)}" for key in plan.group_by),
        *(f"order {'-' * each.descending}{operand(each.field)}" for each in plan.order),
        plan.limit and f"limit {plan.limit}",
    ]
    return " ".join(filter(None, parts)).strip()


@pytest.mark.parametrize(("catalog", "prompts", "expected"), list(cases()))
def test_a_request_is_read_or_refused_with_suggestions_that_work(catalog, prompts, expected):
    previous = None
    for prompt in prompts:
        result = interpreter(catalog).interpret(prompt, today=TODAY, previous=previous)
        previous = result.plan if isinstance(result, Interpretation) else previous
    if not expected[0].isupper():
        assert isinstance(result, Interpretation), result.message
        assert shorthand(result.plan) == expected
        return
    code, named = expected.split(" ", 1)
    assert isinstance(result, Refused), result.summary
    assert (result.code, named in result.message) == (code, True), result.message
    assert result.suggestions
    for suggestion in result.suggestions:
        assert isinstance(interpreter(catalog).interpret(suggestion, today=TODAY), Interpretation)


@pytest.mark.parametrize(
    ("prompt", "days"),
    [
        ("faturas com vencimento entre 28/12 e 03/01", ("2026-12-28", "2027-01-03")),
        ("faturas que vão vencer em janeiro", ("2027-01-01", "2027-01-31")),
        ("faturas que venceram em janeiro", ("2026-01-01", "2026-01-31")),
        ("faturas que venceram nos últimos 7 dias", ("2026-12-24", "2026-12-30")),
        ("faturas que vencem nos próximos 7 dias", ("2026-12-30", "2027-01-05")),
        ("faturas que vencem nos próximos 7 dias, sem contar hoje", ("2026-12-31", "2027-01-06")),
    ],
)
def test_a_date_with_no_year_follows_the_tense_and_seven_days_are_seven(prompt, days):
    assert interpreter("cards").interpret(prompt, today=NEW_YEARS_EVE).plan.where.value == days


def test_the_summary_owns_up_to_corrections_and_purposes():
    plain = interpreter("cards").interpret("cartões físicos", today=TODAY)
    result = interpreter("cards").interpret("cartões fizicos pra testar o login", today=TODAY)
    assert result.summary == (
        'Cartões com tipo igual a físico (PHYSICAL). Li "fizicos" como "físicos".'
        ' Entendi "pra testar o login" como o motivo do pedido, e não como filtro.'
    )
    assert 0.5 < result.confidence < plain.confidence


def test_too_many_guesses_are_refused():
    result = interpreter("cards").interpret("catões fizicos paltinum roubdos", today=TODAY)
    assert (result.code, result.unreadable) == ("AMBIGUOUS_PROMPT", True)


@pytest.mark.parametrize("prompt", ["apaga as faturas vencidas", "contas ativas encerradas"])
def test_a_write_or_a_contradiction_gets_no_second_reader(prompt):
    assert not interpreter("cards").interpret(prompt, today=TODAY).unreadable


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("me arruma cartões bloqueados por roubo", True),
        ("quantas faturas vencidas?", True),
        ("cartões vip", True),
        ("tem fatrua abaixo de R$ 19,90?", True),
        ("CRELI", True),
        ("o refeitório aceita cartão de crédito?", False),
        ("aceita cartão?", False),
        ("o que é cartão de crédito?", False),
        ("me conta se tem estacionamento", False),
        ("está aberto?", False),
        ("transporte", False),
    ],
)
def test_affinity_claims_only_plain_requests_for_data(text, expected):
    assert interpreter("cards").affinity(text) is expected


def test_a_prompt_is_not_kept_once_it_has_been_read():
    found = interpreter("cards").interpret("faturas com valor acima de 73519", today=TODAY)
    gc.collect()

    assert isinstance(found, Interpretation)
    assert not [it for it in gc.get_objects() if type(it) is Sentence and "73519" in it.texts]
