"""The decisions that need no server."""

from uuid import uuid4

import pytest

from lastro_slack_bridge.inbound.markup import decode, is_for_a_colleague
from lastro_slack_bridge.inbound.parsing import parse_definitions
from lastro_slack_bridge.outbound.blocks import clip
from lastro_slack_bridge.outbound.records import Term
from lastro_slack_bridge.settings import SlackSettings


@pytest.mark.parametrize(
    ("markup", "words"),
    [
        ("*Tem* sim, _gratuito_ e *_coberto_*", "Tem sim, gratuito e coberto"),
        ("Custa ~R$ 20~ R$ 30", "Custa R$ 30"),
        ("Custa ~20 reais, ~10 min a pé", "Custa ~20 reais, ~10 min a pé"),
        ("A &amp; B, &lt;2h, &amp;lt;", "A & B, <2h, &lt;"),
        ("&lt;!channel&gt; &lt;@U1&gt;", "<!channel> <@U1>"),
        ("Veja <https://h.example/?a=_1_&amp;b=2>", "Veja https://h.example/?a=_1_&b=2"),
        ("Veja o <https://h.example/m|mapa>", "Veja o mapa (https://h.example/m)"),
        ("<http://h.example|h.example>", "h.example"),
        ("<mailto:a@h.example|a@h.example> <tel:1130|11 30>", "a@h.example 11 30"),
        ("Fale com <@U1> no <#C1|portaria>", "Fale com alguém da equipe no #portaria"),
        ("<!here> Tem sim cc <@U1> <@U2>", "Tem sim"),
        ("Até <!date^1700000000^{date}|14/11>", "Até 14/11"),
        (":+1::skin-tone-3: :tada:", "👍"),
        ("Das 07:00:00 às 19:00, rede:medicos:5g", "Das 07:00:00 às 19:00, rede:medicos:5g"),
        ("A rede é hosp_med_5g, senha ab*cd*ef", "A rede é hosp_med_5g, senha ab*cd*ef"),
        ("A senha é `_a*b*:x:_`", "A senha é _a*b*:x:_"),
        ("A senha é _plantao_, *sem* espaço", "A senha é _plantao_, sem espaço"),
        ("*Senha* do wifi *Med2024*.", "Senha do wifi *Med2024*."),
        ("Senha:\n__a1*", "Senha:\n__a1*"),
        ("A senha *não* muda", "A senha não muda"),
        ("*2º", "*2º"),
        ("*2º andar, *sem* elevador", "*2º andar, sem elevador"),
        ("A senha é ab:x:12", "A senha é ab:x:12"),
        ("&gt; tem estacionamento?\nNão", "Não"),
        ("Recebi isto:\n&gt; Custa R$ 20", "Recebi isto:\nCusta R$ 20"),
    ],
)
def test_markup_becomes_the_words_that_were_meant(markup, words):
    assert decode(markup) == words


@pytest.mark.parametrize(
    ("text", "is_aside"),
    [
        ("<@U1> você sabe", True),
        ("Bom dia, <@U1>! Vê isso", True),
        (":wave: <@U1> tem sim", True),
        ("<!subteam^S1> olhem aqui", True),
        ("Tem sim, né <@U1>?", True),
        ("<!here> alguém sabe?", True),
        ("Essa é com você, <@U1>", True),
        ("Vê isso aí <@U1> :pray:", True),
        ("Tem sim, pegue o cartão com a <@U1>.", False),
        ("Tem sim, a <@U1> libera a vaga", False),
        ("Tem sim (cc <@U1>)", False),
        ("Tem sim, fale com <@U1> ou veja <https://h.example/?a=1>", False),
        ("Tem sim, por quê?", False),
    ],
)
def test_speaking_to_a_colleague_differs_from_speaking_of_one(text, is_aside):
    assert is_for_a_colleague(text) is is_aside


TERMS = [
    Term(help_request_id=uuid4(), number=number, term=term)
    for number, term in enumerate(["sobreaviso", "cartão VIP", "pró-labore"], start=1)
]


@pytest.mark.parametrize(
    ("words", "definitions"),
    [
        ("Sobreaviso: plantão à distância", {1: "plantão à distância"}),
        ("cartao vip = limite > 1000", {2: "limite > 1000"}),
        ("pró-labore - o pagamento do sócio", {3: "o pagamento do sócio"}),
        (
            "2. limite alto\n1) em casa,\nde prontidão",
            {2: "limite alto", 1: "em casa,\nde prontidão"},
        ),
        ("1: 12 horas em casa", {1: "12 horas em casa"}),
        ("1. pró-labore: pagamento", {3: "pagamento"}),
        ("Sobreaviso é plantão à distância", {1: "Sobreaviso é plantão à distância"}),
        ("sobreaviso e pró-labore eu não sei", {}),
        ("1:30 da tarde eu vejo", {}),
        ("2.000 reais", {}),
        ("9: não existe", {}),
    ],
)
def test_a_definition_goes_to_the_term_that_it_names(words, definitions):
    parsed = parse_definitions(words, TERMS)

    assert parsed.answers == {TERMS[n - 1].help_request_id: d for n, d in definitions.items()}
    assert parsed.notice == (None if definitions else "which_term")


def test_a_digest_of_one_term_needs_no_name():
    assert [*parse_definitions("plantão em casa", TERMS[:1]).answers.values()] == [
        "plantão em casa"
    ]


def test_clipping_never_splits_a_character():
    assert clip("a😀😀", 5) == "a😀😀"
    assert clip("😀😀😀", 4) == "😀…"


@pytest.mark.parametrize(
    ("given", "named"),
    [
        ({"slack_channel": "C01"}, "LASTRO_SLACK_BOT_TOKEN"),
        ({"slack_bot_token": "x", "slack_channel": "#gestores"}, "LASTRO_SLACK_CHANNEL"),
        ({"slack_bot_token": "x", "slack_channel": "C01"}, "LASTRO_SLACK_APP_TOKEN"),
    ],
)
def test_a_half_done_set_up_names_what_is_missing(given, named):
    assert named in SlackSettings(nats_url="unused", database_url="unused", **given).oversight()
