from datetime import date

import pytest

from lastro_query_interpreter.catalog.loading import DEMO_CATALOG, load_catalog
from lastro_query_interpreter.language.interpreter import Interpreter
from lastro_query_interpreter.language.results import LearnedTerm, Refused
from lastro_query_interpreter.plan import Comparison

CATALOG = load_catalog(DEMO_CATALOG)
PLAIN = Interpreter(CATALOG)
TODAY = date(2026, 3, 31)


@pytest.mark.parametrize(
    ("prompt", "term"),
    [
        ("cartões vip", "vip"),
        ("cartões com campo xyz", None),
        ("contas black", "black"),
        ("cartões mais São", None),
        ("cartões do joão silva", None),
        ("cartões de Maria Lima", None),
        ("cartões muito", None),
        ("faturas do CEP 01000-000", None),
        ("cartões vip de gente que mora longe", None),
    ],
)
def test_only_a_lone_unknown_phrase_is_a_term_to_ask_about(prompt, term):
    assert PLAIN.interpret(prompt, today=TODAY).term == term


@pytest.mark.parametrize(
    "text",
    [
        "vip são os cartões black",
        "são os black",
        "VIP = black",
        'Oi! "vip" significa variante black.',
    ],
)
def test_a_definition_makes_the_term_work(text):
    learned = PLAIN.read_definition("vip", text, "card_main", today=TODAY)
    result = Interpreter(CATALOG, [learned]).interpret("cartões não vips", today=TODAY)
    assert result.plan.where == Comparison(field="variant", operator="!=", value="BLACK")
    assert result.learned_terms == ("vip",)


@pytest.mark.parametrize(
    ("term", "text"),
    [
        ("vip", "não sei"),
        ("vip", "são os cartões"),
        ("vip", "são os black?"),
        ("vip", "são os black de quem viaja"),
        ("vip", "são os black. Mas só os de quem viaja muito"),
        ("vip", "são os black. Tem que ser da diretoria"),
        ("vip", "são os virtuais físicos"),
        ("vip", "vip não são os black"),
        ("vip", "não são os black"),
        ("vip", "acho que são os black"),
        ("vip", "são os black, eu acho"),
        ("roubado", "são os black"),
        ("sem", "são os black"),
    ],
)
def test_what_is_no_valid_definition_teaches_nothing(term, text):
    assert isinstance(PLAIN.read_definition(term, text, "card_main", today=TODAY), Refused)


@pytest.mark.parametrize(
    "text",
    [
        "vip são os cartões black. Nossa margem nesse contrato é 30%",
        "são os black, nossa margem nesse contrato é 30%",
        "Nossa margem nesse contrato é 30%. Vip significa black",
        "vip = black (a margem desse contrato é 30%)",
        "são os black, porque a margem é boa",
    ],
)
def test_only_the_condition_is_kept(text):
    learned = PLAIN.read_definition("vip", text, "card_main", today=TODAY)
    assert learned.where == Comparison(field="variant", operator="=", value="BLACK")
    assert "margem" not in learned.model_dump_json()


def test_a_date_that_moves_keeps_its_own_words_and_no_others():
    text = "são as que vencem amanhã. Nossa margem nesse contrato é 30%"
    learned = PLAIN.read_definition("iminente", text, "invoice", today=TODAY)
    assert (learned.relative, learned.definition) == (True, "as que vencem amanhã")


@pytest.mark.parametrize("text", ["contas com cartão black", "são os cartões black"])
def test_a_term_is_learned_whole_for_the_table_that_was_asked_about(text):
    asked = PLAIN.interpret("contas black", today=TODAY)
    learned = PLAIN.read_definition(asked.term, text, asked.table, today=TODAY)
    taught = Interpreter(CATALOG, [learned]).interpret("contas black", today=TODAY)
    assert taught.plan == PLAIN.interpret("contas com cartões black", today=TODAY).plan


def test_a_term_stored_by_the_first_release_still_moves_with_the_day():
    stored = {
        "term": "iminente",
        "table": "credit.invoice",
        "where": {"field": "dueDate", "operator": "=", "value": "2026-04-01"},
        "definition": "Oi! Iminente significa faturas que vencem amanhã.",
        "summary": '"iminente" são faturas com vencimento em 01/04/2026.',
        "relative": True,
    }
    taught = Interpreter(CATALOG, [LearnedTerm.model_validate(stored)])
    assert (
        taught.interpret("faturas iminentes", today=date(2027, 1, 1)).plan.where.value
        == "2027-01-02"
    )


def test_a_relative_date_moves_with_the_day():
    learned = PLAIN.read_definition("iminente", "faturas que vencem amanhã", today=TODAY)
    result = Interpreter(CATALOG, [learned]).interpret("faturas iminentes", today=date(2027, 1, 1))
    assert result.plan.where.value == "2027-01-02"


def test_a_term_whose_column_is_gone_stops_working():
    learned = PLAIN.read_definition("vip", "cartões black", today=TODAY)
    stale = learned.model_copy(update={"where": Comparison(field="gone", operator="IS NULL")})
    assert Interpreter(CATALOG, [stale]).interpret("cartões vip", today=TODAY).term == "vip"


def test_a_vague_word_of_size_can_be_taught_and_keeps_its_other_uses():
    learned = PLAIN.read_definition("altas", "acima de 3 mil reais", "invoice", today=TODAY)
    taught = Interpreter(CATALOG, [learned])
    assert taught.interpret("faturas altas", today=TODAY).plan.where.value == 3000
    assert taught.interpret("as 3 faturas mais altas", today=TODAY).plan.where is None
