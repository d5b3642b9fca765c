from uuid import uuid4

import pytest

from lastro_contracts.knowledge import GetBriefing, Hospital
from lastro_knowledge_store.hospitals.identification import identify
from lastro_knowledge_store.hospitals.index import NameIndex

HOSPITALS = {
    key: Hospital(id=uuid4(), name=name, aliases=aliases)
    for key, name, *aliases in [
        ("sereno", "Hospital Vale Sereno"),
        ("ines", "Hospital Santa Inês", "HSI"),
        ("ines-norte", "Santa Inês - Unidade Norte"),
        ("luiz-1", "Hospital São Luiz Morumbi"),
        ("luiz-2", "Hospital São Luiz Anália"),
        ("clinicas", "Hospital das Clínicas", "HC"),
        ("coracao", "Hospital do Coração", "HC", "HCor"),
        ("copa", "Copa D'Or"),
        ("casa", "Santa Casa de Pedra Lisa"),
        ("gracas", "Hospital Nossa Senhora das Graças"),
        ("marta", "Hospital Santa Marta"),
        ("x", "Hospital X"),
        ("central", "Hospital Central"),
        ("upa", "UPA Campo das Garças"),
        ("teste-1", "Hospital Teste 4f3a91"),
        ("teste-2", "Hospital Teste 4f3a92"),
        ("riachos-leste", "Hospital Três Riachos - Unidade Leste"),
        ("riachos-oeste", "Hospital Três Riachos - Unidade Oeste"),
        ("ipe", "Hospital Ipê Amarelo", "Ipê"),
    ]
}
KEYS = {hospital.id: key for key, hospital in HOSPITALS.items()}


@pytest.fixture(scope="module")
def meant():
    index = NameIndex()
    for hospital in HOSPITALS.values():
        index.put(hospital)

    def meant(text, context=None, **request):
        hospital_id = HOSPITALS[context].id if context else None
        found = identify(index, GetBriefing(text=text, hospital_id=hospital_id, **request))
        if found.mention == "ambiguous":
            return {KEYS[candidate] for candidate in found.candidates}
        return KEYS[found.hospital_id] if found.mention == "known" else found.mention

    return meant


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Hospital Vale Sereno tem estacionamento?", "sereno"),
        ("no vale sereno tem wifi", "sereno"),
        ("tem café no sereno?", "sereno"),
        ("hosp. vale serneo tem janta?", "sereno"),
        ("o HVS tem wifi?", "sereno"),
        ("o hospital serneo tem wifi?", "sereno"),
        ("a copa da garças tem café?", "upa"),
        ("O HOSPITAL VALE SERENO TEM WIFI", "sereno"),
        ("no h. sta ines tem onde dormir", "ines"),
        ("hsi tem garagem?", "ines"),
        ("no hospital santa ines tem wifi", "ines"),
        ("Santa Inês - Unidade Norte tem wifi?", "ines-norte"),
        ("no santa ines norte tem wifi?", "ines-norte"),
        ("tem wifi no sao luis morumbi", "luiz-1"),
        ("no hcor tem wifi", "coracao"),
        ("tem estacionamento no copa dor?", "copa"),
        ("tem café no Copa D'Or?", "copa"),
        ("a santa casa tem vestiario?", "casa"),
        ("no n. sra. das graças tem wifi?", "gracas"),
        ("Hospital X tem estacionamento?", "x"),
        ("no Central tem wifi?", "central"),
        ("na upa campo das garcas tem copa?", "upa"),
        ("Hospital Teste 4f3a92 tem wifi?", "teste-2"),
        ("no ipe tem wifi", "ipe"),
        ("vale sereno tem vale refeição?", "sereno"),
        ("vou pro Vale Sereno Quinta, tem wifi?", "sereno"),
    ],
)
def test_a_name_is_found_however_it_is_typed(meant, text, expected):
    assert meant(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("o Santa Inês tem wifi?", {"ines", "ines-norte"}),
        ("o HC tem wifi?", {"clinicas", "coracao"}),
        ("no São Luiz tem estacionamento?", {"luiz-1", "luiz-2"}),
        ("o Vale Sereno e o Hospital X têm wifi?", {"sereno", "x"}),
    ],
)
def test_several_fits_are_offered_and_none_is_picked(meant, text, expected):
    assert meant(text) == expected


def test_an_everyday_word_of_ones_own_is_no_answer_to_which_hospital(meant):
    assert meant("estou na minha casa ainda", expects_name=True) == "none"
    assert meant("santa casa", expects_name=True) == "casa"


def test_the_hospital_in_context_settles_a_name_that_fits_it(meant):
    assert meant("o HC tem wifi?", context="coracao") == "coracao"
    assert meant("o Santa Inês tem wifi?", context="ines-norte") == "ines-norte"


@pytest.mark.parametrize(
    "text",
    [
        "no Hospital Albert Sabin tem wifi?",
        "no hospital albert sabin tem wifi",
        "o Santa Maria tem wifi?",
        "o Hospital Brasil tem wifi?",
        "Hospital Y tem estacionamento?",
        "Hospital Teste 4f3a93 tem wifi?",
        "no Santa Inês unidade sul tem wifi?",
        "e na UPA Vila Rica, tem café?",
        "o São Luiz Itaim tem wifi?",
        "no albert sabin tem wifi?",
        "no pedro ernesto tem wifi",
    ],
)
def test_a_name_that_is_not_on_record_is_unknown_whatever_the_context(meant, text):
    assert meant(text, context="sereno") == "unknown"


@pytest.mark.parametrize(
    "text",
    [
        "o hospital tem wifi",
        "Esse hospital tem onde estacionar?",
        "o hospital fornece vale refeição?",
        "tem copa no andar?",
        "a internação é via central de regulação?",
        "o ar é central?",
        "boa tarde, da pra almoçar no proprio hospital",
        "vou dirigindo de Jundiaí, tem vaga coberta no prédio?",
        "tem raio x?",
        "preciso fazer teste de covid?",
        "sou o Dr. Luiz, tem wifi?",
        "a Inês ainda faz o plantão anterior?",
        "O HOSPITAL TEM RESTAURANTE LÁ DENTRO?",
        "o hospital empresta toalha?",
        "o hospital pedia exame admissional?",
        "tem wifi ou volto pra idade da pedra",
        "tem wifi no hospital ou uso o 4g",
        "o wifi daqui de casa ta horrível",
    ],
)
def test_everyday_words_name_no_hospital(meant, text):
    assert meant(text) == "none"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("sereno", "sereno"),
        ("é o do coração", "coracao"),
        ("norte", "ines-norte"),
        ("anália", "luiz-2"),
    ],
)
def test_a_bare_part_of_a_name_answers_which_hospital(meant, text, expected):
    assert meant(text, expects_name=True) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("e no analia?", "luiz-2"),
        ("e no outro hospital, tem wifi?", set()),
        ("tem café na outra unidade?", set()),
        ("e no jacaranda tem wifi?", "unknown"),
        ("tem janta no einstein?", "unknown"),
        ("e no elevador, pega?", "none"),
        ("e no domingo?", "none"),
        ("e no centro de imagem, pega?", "none"),
        ("venho de outro hospital, tem chuveiro?", "none"),
    ],
)
def test_a_turn_to_another_hospital_never_stays_with_the_one_in_context(meant, text, expected):
    assert meant(text, context="luiz-1") == expected


def test_an_everyday_word_names_a_sister_unit_only_beside_its_sister(meant):
    assert meant("e no leste, tem wifi?", context="riachos-oeste") == "riachos-leste"
    assert meant("e no leste, tem wifi?", context="sereno") == "none"
