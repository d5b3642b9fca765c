import pytest

from lastro_extractor.definitions import read_condition, read_definition


@pytest.mark.parametrize(
    ("text", "definition"),
    [
        ("É o médico que cobre faltas.", "o médico que cobre faltas"),
        ("Oi! Coringão é: plantão extra", "plantão extra"),
        ("Bom dia, o coringao significa plantão extra kkkk", "plantão extra"),
        ("coringão - turno de reserva. Obrigado!", "turno de reserva"),
        ("e quando o médico dobra o turno", "quando o médico dobra o turno"),
        ("Exame que serve para ver o coração", "Exame que serve para ver o coração"),
        ("turno extra, que pode ser de 6 ou 12 h", "turno extra, que pode ser de 6 ou 12 h"),
        ("Médico que não tem escala fixa", "Médico que não tem escala fixa"),
        ("Plantão extra. Cá entre nós, paga mal.", "Plantão extra"),
        ("plantão extra (não fala pra ele que paga mal)", "plantão extra"),
        ("Plantão extra. Alguém viu minha caneca?", "Plantão extra"),
        ("Plantão extra. Qualquer coisa me chama", "Plantão extra"),
        ("Bom dia, doutor, coringão é plantão extra, tá?", "plantão extra"),
        ("É um turno. Também chamado de extra", "um turno. Também chamado de extra"),
        ("São Paulo", "São Paulo"),
        ("pessoal de apoio do plantão", "pessoal de apoio do plantão"),
        ("gente que cobre faltas", "gente que cobre faltas"),
    ],
)
def test_a_definition_keeps_the_gestor_s_words_and_nothing_around_them(text, definition):
    read = read_definition("coringão", text)
    assert (read.relay, read.concerns) == (definition, [])


@pytest.mark.parametrize(
    ("kind", "texts"),
    [
        ("deferral", "vou ver|Vou dar uma olhada e te falo|peraí|não sei|n sei|nunca ouvi falar"),
        ("deferral", "Não faço a menor ideia|boa pergunta!|deixa eu perguntar pro RH|nao sei nao"),
        ("guess", "acho que é plantão extra|Deve ser um turno|plantão extra, se não me engano"),
        ("guess", "Coringão deve ser um turno|turno extra, eu acho|talvez um turno|Turno. Eu acho"),
        ("other", "pergunta pro RH|essa palavra não existe|procura no google|pode ignorar"),
        ("chatter", "kkkk|ok|👍|:+1:|bom dia pessoal|@Ana você sabe|alguém sabe?|coringão|sim"),
        ("chatter", "é plantão extra?|pessoal, reunião às 15h|https://example.org/x|..."),
    ],
)
def test_what_is_not_a_sure_definition_teaches_nothing_and_says_why(kind, texts):
    for text in texts.split("|"):
        reading = read_definition("coringão", text)
        assert (text, reading.kind, reading.relay) == (text, kind, "")
        assert reading.reason


@pytest.mark.parametrize(
    "text",
    [
        "É o plantão extra. Nossa margem nesse contrato é 30%",
        "plantão extra, nossa margem nesse contrato é 30%",
        "É o plantão extra e o hospital atrasou o repasse",
        "É quem cobre faltas, a Carla está de licença por depressão",
        "Plantão extra\nO refeitório fecha às 20h",
        "A reunião ficou pra sexta",
        "O estacionamento alaga",
        "café na copa",
        "Reunião cancelada",
        "plantão pago a 900 e faturado a 1500",
        "médico reserva como o takeshi",
        "É a sala onde o coordenador bebe",
        "É o convênio que nunca paga em dia",
        "É o turno que paga R$ 1.800",
        "É o que o Dr. Paulo faz toda semana",
    ],
)
def test_what_says_more_than_a_definition_is_held_whole(text):
    read = read_definition("coringão", text)
    assert read.concerns
    assert text.split()[-1] in read.relay


@pytest.mark.parametrize(
    ("text", "is_held"),
    [
        ("vip são os cartões black com limite acima de R$ 5.000", False),
        ("são as contas bloqueadas por fraude nos últimos 30 dias", False),
        ("clientes com salário maior que 10 mil", False),
        ("Oi! clientes de São Paulo, que compraram em maio.", False),
        ("são os cartões black. O Caio tá saindo da empresa", True),
        ("status bloqueado (a gerente foi demitida por isso)", True),
        ("cartões black, margem do contrato é 30%", True),
        ("são os cartões black. Nossa margem nesse contrato é 30%", True),
        ("são os cartões black, a Carla está de licença por depressão", True),
    ],
)
def test_a_catalog_term_is_held_if_it_says_more_than_a_condition(text, is_held):
    assert bool(read_condition(text).concerns) is is_held
