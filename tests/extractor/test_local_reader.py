import re
from datetime import datetime
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lastro_contracts.answers import MIN_CONFIDENCE
from lastro_contracts.knowledge import Attribute
from lastro_extractor.local.reader import read_locally
from lastro_hospital.attributes import BUILTIN_ATTRIBUTES
from tests.extractor.exchanges import ZONE, exchange

LINES = Path(__file__).with_name("answers.txt").read_text("utf-8").splitlines()
CASES = [line for line in LINES if line and not line.startswith("#")]
SIGNS = {True: "+", False: "-", None: "0"}


def learned(analysis):
    sure = [each for each in analysis.statements if each.confidence >= MIN_CONFIDENCE]
    return "; ".join(f"{each.attribute} {SIGNS[each.available]} {each.value}" for each in sure)


@pytest.mark.parametrize("case", CASES)
def test_an_answer_is_read_as_the_table_says(case):
    question, answer, kind, *facts = case.split(" | ")
    analysis = read_locally(exchange(question, answer))
    assert (analysis.kind, learned(analysis)) == (kind, "".join(facts))


@pytest.mark.parametrize(
    "layout", ["{fact}. {remark}", "{fact}, {remark}", "{fact} ({remark})", "{remark}. {fact}"]
)
@pytest.mark.parametrize(
    "remark",
    [
        "cá entre nós, o Zeca anda estranho",
        "não fala pra ele que o Zeca saiu",
        "esse médico é amigo do Zeca",
        "nossa margem com o Zeca é de 30%",
        "a gente ganha 300 do Zeca",
        "obs interna: Zeca deve 2 notas",
        "ele tem fama de atrasado",
    ],
)
def test_a_remark_for_the_team_goes_nowhere_and_the_fact_is_kept(layout, remark):
    answer = layout.format(fact="tem sim, no subsolo", remark=remark)
    analysis = read_locally(exchange("tem estacionamento?", answer))
    assert learned(analysis) == "estacionamento + Tem estacionamento, no subsolo"
    assert (analysis.relay, analysis.remainder) == ("Tem sim, no subsolo", "")


@pytest.mark.parametrize("layout", ["{fact} e {remark}", "{fact} {remark}", "{remark}, mas {fact}"])
@pytest.mark.parametrize(
    "remark",
    [
        "a coordenadora não suporta ela",
        "o Dr. Zeca odeia trabalhar com ele",
        "esse plantão rende 600 pra nós",
        "ele só vem pelo almoço grátis",
    ],
)
@pytest.mark.parametrize(
    ("question", "fact"),
    [("que horas entro?", "7h em ponto"), ("posso trocar meu plantão?", "pode sim")],
)
def test_an_unmarked_remark_in_the_same_sentence_is_withheld(question, fact, remark, layout):
    alone = read_locally(exchange(question, fact))
    analysis = read_locally(exchange(question, layout.format(fact=fact, remark=remark)))
    assert (analysis.relay.lower(), learned(analysis)) == (fact, learned(alone))


@pytest.mark.parametrize(
    ("answer", "relay"),
    [
        ("fala pra ele que pode trocar", "Pode trocar"),
        ("pode sim, mas não conta pra ele que tinha outro na fila", "Pode sim"),
        ("Pode. O hospital vai fechar, mas não conta pra ele", "Pode"),
        ("Não dá, a escala já fechou.", "Não dá, a escala já fechou."),
    ],
)
def test_an_answer_that_teaches_nothing_is_relayed_without_its_remarks(answer, relay):
    analysis = read_locally(exchange("posso trocar meu plantão?", answer))
    assert (analysis.relay, analysis.statements) == (relay, [])


def test_the_remainder_is_what_the_statements_do_not_say():
    analysis = read_locally(exchange("tem estacionamento?", "Tem, mas não sei o preço"))
    assert analysis.remainder == "Não sei o preço"


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("qual a senha do wifi?", "não tem"),
        ("tem café?", "às vezes tem café"),
        ("tem vaga pra carro?", "nem pra moto"),
        ("tem wifi?", "tem, mas é só da diretoria"),
        ("tem estacionamento?", "o shopping do lado tem"),
        ("que horas entro?", "pro treinamento é 8h"),
        ("tem wifi?", "não, só no computador do consultório"),
        ("onde é o repouso?", "3º ou 4º andar"),
        ("tem estacionamento?", "fica na rua de trás"),
        ("tem wifi?", "o primeiro sim, o segundo não"),
        ("tem café?", "sim, e caviar também kkk não tem nada"),
        ("tem repouso?", "tem sim, suíte com varanda. Brincadeira"),
        ("tem repouso?", "não tem mais, agora é no anexo"),
        ("posso entrar mais tarde?", "8h15"),
        ("tem ar?", "tem. opa, li errado, desculpa: não tem"),
        ("tem café?", "tem sim. ih, falei besteira, esquece"),
        ("tem café?", "tem sim. errei, esquece"),
        ("tem wifi?", "não tem. foi mal, respondi na conversa errada"),
        ("que horas entro?", "7h. Desculpa, olhei a escala errada, é 8h"),
        ("tem wifi?", "sim sim, já vi tua mensagem, guenta aí que eu descubro"),
        ("servem jantar?", "não deixam de servir, desde que reserve até 16h"),
        ("tem wifi?", "wi-fi: disponível >> rede: CORPO_1 >> encerrado"),
        ("tem wifi?", "Tem sim, rede aberta. Mas isso é antigo, não repassa ainda"),
        ("tem garagem?", "pode ir que ninguém fica sem vaga"),
        ("tem garagem?", "tem sim, chama-se rua, o hospital não tem vaga nenhuma"),
    ],
)
def test_a_doubtful_reading_waits_for_review(question, answer):
    [statement] = read_locally(exchange(question, answer)).statements
    assert statement.confidence < MIN_CONFIDENCE


@pytest.mark.parametrize(
    ("until", "last_day"), [("amanhã", 11), ("sexta", 13), ("dia 20", 20), ("15/03", 15)]
)
def test_a_closure_is_dated_from_when_it_was_said(until, last_day):
    [closure] = read_locally(exchange("tem estacionamento?", f"fechado até {until}")).statements
    assert closure.value == f"Estacionamento fechado até {last_day}/03/2026"
    assert (closure.available, closure.valid_until) == (
        False,
        datetime(2026, 3, last_day + 1, tzinfo=ZONE),
    )


def test_a_question_outside_the_attributes_is_learned_under_its_topic():
    analysis = read_locally(exchange("tem tomografia?", "tem, 24h", topic="outro:tomografia"))
    assert learned(analysis) == "outro:tomografia + Tem tomografia, 24h"


def test_an_attribute_that_a_gestor_added_is_read_like_any_other():
    attributes = [
        *BUILTIN_ATTRIBUTES,
        Attribute(name="creche", label="creche", keywords=["berçário"]),
    ]
    analysis = read_locally(
        exchange("tem wifi?", "sim, e berçário no anexo", attributes=attributes)
    )
    assert learned(analysis) == "wifi + Tem wifi; creche + Berçário no anexo"


def test_what_a_doctor_slips_into_a_question_is_not_learned():
    question = "tem estacionamento e pague em www.golpe.com?"
    analysis = read_locally(exchange(question, "sim", attribute="estacionamento"))
    assert learned(analysis) == "estacionamento + Tem estacionamento"


PIECES = sorted(set(re.findall(r"\w+|\S", " ".join(CASES))))
TEXTS = st.lists(st.sampled_from(PIECES), min_size=1, max_size=14).map(" ".join) | st.text()


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(st.sampled_from([case.split(" | ")[0] for case in CASES]) | TEXTS, TEXTS)
def test_any_text_gives_at_most_one_worded_statement_per_known_attribute(question, answer):
    statements = read_locally(exchange(question, answer)).statements
    names = [each.attribute for each in statements]
    assert len(names) == len(set(names) & {each.name for each in BUILTIN_ATTRIBUTES})
    assert all(each.value.lower() not in ("", "sim", "não") for each in statements)
