"""Seeded. The wording here is written apart from the summary's, and varies at random."""

import random
from datetime import date

from lastro_query_interpreter.catalog.loading import DEMO_CATALOG, load_catalog
from lastro_query_interpreter.catalog.model import TEMPORAL
from lastro_query_interpreter.language.grammar import known_words
from lastro_query_interpreter.language.interpreter import Interpreter
from lastro_query_interpreter.language.results import Interpretation, Refused
from lastro_query_interpreter.plan import AllOf, AnyOf, Exists
from tests.support.plans import random_plan

CATALOG = load_catalog(DEMO_CATALOG)
INTERPRETER = Interpreter(CATALOG)
TODAY = date(2026, 3, 31)
TABLES = {"card_main": "cartões", "account_main": "contas", "invoice": "faturas"}
OPERATORS = {
    "=": ["igual a", "="],
    "!=": ["diferente de", "!=", "que não seja"],
    ">": ["maior que", "acima de", ">"],
    ">=": ["a partir de", "maior ou igual a"],
    "<": ["menor que", "inferior a", "<"],
    "<=": ["até", "não superior a"],
    "IN": ["igual a"],
    "NOT IN": ["diferente de"],
    "BETWEEN": ["entre"],
    "IS NULL": ["nulo"],
    "IS NOT NULL": ["não nulo", "preenchido"],
}
FUNCTIONS = {"sum": "a soma", "avg": "a média", "min": "o mínimo", "max": "o máximo"}


def name(rng, column):
    return rng.choice([column.name, column.label])


def value(rng, column, stored):
    if isinstance(stored, bool):
        return "verdadeiro" if stored else "falso"
    if column.type in TEMPORAL:
        return rng.choice([stored, f"{date.fromisoformat(stored):%d/%m/%Y}"])
    if isinstance(stored, str):
        return f"'{stored}'"
    return str(stored).replace(".", ",")


def worded(rng, condition, table):
    if isinstance(condition, AllOf | AnyOf):
        joint, parts = (
            (" e ", condition.all) if isinstance(condition, AllOf) else (" ou ", condition.any)
        )
        return f"({joint.join(worded(rng, part, table) for part in parts)})"
    if isinstance(condition, Exists):
        other = CATALOG[condition.exists]
        inner = f" ({worded(rng, condition.where, other)})" if condition.where else ""
        return f"({'sem' if condition.negated else 'com'} {other.name}{inner})"
    column = table[condition.field]
    if "LIKE" in condition.operator:
        pattern = condition.value
        verb = (
            "começa com" if pattern[0] != "%" else "contém" if pattern[-1] == "%" else "termina em"
        )
        denial = "não " * condition.operator.startswith("NOT")
        return f"com {name(rng, column)} que {denial}{verb} '{pattern.strip('%')}'"
    joint = " e " if condition.operator == "BETWEEN" else " ou "
    values = joint.join(value(rng, column, each) for each in condition.values)
    return f"com {name(rng, column)} {rng.choice(OPERATORS[condition.operator])} {values}"


def request(rng, plan):
    table = CATALOG[plan.table]
    head = " e ".join(f"{name(rng, table[column])}" for column in plan.columns)
    for aggregate in plan.aggregates:
        is_count = aggregate.function == "count"
        head = (
            "a quantidade" if is_count else f"{FUNCTIONS[aggregate.function]} de {aggregate.field}"
        )
    text = f"{rng.choice(['mostre', 'preciso de', ''])} {head and head + ' de'} "
    text += f"{TABLES.get(table.name, table.name)} {worded(rng, plan.where, table)}"
    text += "".join(f", por {name(rng, table[column])}" for column in plan.group_by)
    for key in plan.order:
        text += f", em ordem {'de' * key.descending}crescente de {name(rng, table[key.field])}"
    return text + (f", no máximo {plan.limit} linhas" if plan.limit else "")


def test_a_random_plan_worded_in_portuguese_reads_back_the_same():
    rng, read = random.Random(3), 0
    for _ in range(200):
        plan = random_plan(rng, CATALOG)
        prompt = request(rng, plan)
        expected, result = INTERPRETER.check(plan), INTERPRETER.interpret(prompt, today=TODAY)
        if isinstance(expected, Refused):
            assert result.message == expected.message or "contradição" in result.message, prompt
        else:
            assert getattr(result, "plan", result) == expected, prompt
            read += 1
    assert read > 150


def test_an_unknown_word_anywhere_is_never_dropped():
    rng = random.Random(4)
    for _ in range(80):
        words = request(rng, random_plan(rng, CATALOG)).split()
        words.insert(rng.randint(0, len(words)), "jabuticaba")
        result = INTERPRETER.interpret(" ".join(words), today=TODAY)
        assert isinstance(result, Refused) or "jabuticaba" in result.summary, words


def test_no_text_raises():
    rng = random.Random(5)
    catalog = DEMO_CATALOG.read_text(encoding="utf-8").replace(",", " ").replace("[", " ").split()
    odd = [*"()'\",.-=<>!?%\\\0\ud800²ªİß🙏", "R$", "0", "1", "2026", "9" * 30]
    odd += ["31/12/9999", "01/01/0001", "ontem"]
    common = [
        "cartões",
        "contas",
        "faturas",
        "com",
        "sem",
        "de",
        "ou",
        "e",
        "não",
        "entre",
        "valor",
        "vencimento",
        "por",
        "mais",
        "que",
    ]
    pools = [sorted(known_words()), catalog, odd, common, common]
    previous = None
    for n in range(800):
        size = 400 if n % 400 == 0 else rng.randint(0, 9)
        text = " ".join(rng.choice(rng.choice(pools)) for _ in range(size))
        result = INTERPRETER.interpret(text, today=TODAY, previous=previous)
        previous = result.plan if isinstance(result, Interpretation) else previous
        assert isinstance(result, Interpretation) or result.suggestions, text
        assert isinstance(INTERPRETER.affinity(text), bool)
        INTERPRETER.read_definition("vip", text, "card_main", today=TODAY)
