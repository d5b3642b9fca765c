from uuid import uuid4

import pytest

from lastro_contracts.knowledge import Hospital
from lastro_contracts.questions import GetBriefing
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
        ("nove", "HOSP 9 DE JULHO"),
        ("igesp", "HOSPITAL IGESP"),
        ("umbuzeiro", "Hospital Umbuzeiro"),
        ("sakura", "Hospital Sakura"),
        ("sucupira", "Hospital Sucupira"),
        ("paulo", "HOSPITAL SAO PAULO HOSPITAL DE ENSINO DA UNIFESP"),
        ("cruz-azul", "HOSPITAL CRUZ AZUL DE SAO PAULO"),
        ("servidor", "HOSP DO SERV PUB EST DE SAO PAULO"),
        ("couto", "HOSP MUN DR MIGUEL COUTO"),
        ("joao", "HOSPITAL JOAO XXIII S/A"),
        ("ipe", "Hospital Ipê Amarelo", "Ipê"),
    ]
}
KEYS = {hospital.id: key for key, hospital in HOSPITALS.items()}


@pytest.fixture(scope="module")
def index():
    index = NameIndex()
    for hospital in HOSPITALS.values():
        index.put(hospital)

    return index


@pytest.fixture(scope="module")
def meant(index):
    def meant(text, context=None, among=(), **request):
        request["hospital_id"] = HOSPITALS[context].id if context else None
        request["among"] = [HOSPITALS[key].id for key in among]
        found = identify(index, GetBriefing(text=text, **request))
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
        ("o hospital serneo tem wifi?", "sereno"),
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
        ("tem wifi no Nove de Julho?", "nove"),
        ("o 9 de julho tem wifi?", "nove"),
        ("no joão 23 tem wifi?", "joao"),
        ("no servidor público estadual tem wifi?", "servidor"),
        ("quanto paga o miguel couto?", "couto"),
        ("no igesp tem wifi?", "igesp"),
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
        ("tem wifi no três riachos?", {"riachos-leste", "riachos-oeste"}),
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
        "Tem vestiário no Hospital São Lucas?",
        "o são lucas tem vestiário",
        "O Einstein tem estacionamento?",
        "no ICESP tem wifi?",
        "no icesp tem wifi?",
        "tem wifi no santa cruz?",
        "Miguel Pereira tem wifi?",
        "quanto paga o ipiranga?",
        "qual a senha do wifi do tide setubal?",
        "tem janta no vinte e oito de agosto?",
        "tem janta no hospital de urgência?",
        "tem janta no regional?",
        "tem janta no quinta d'or?",
        "ops, Jatobá",
        "no Hospital XV tem wifi?",
        "quanto paga o plantão do Antônio Dias?",
        "no Hospital Central e Sul tem wifi?",
        "tem vestiário no hospital são lucas?",
        "o einstein tem estacionamento?",
        "tem wifi no monumento?",
        "tem wifi no águas claras?",
        "tem wifi no dois irmãos?",
        "tem wifi no banco de olhos?",
        "tem wifi no ps lauro ribas?",
        "tem wifi no parque belém?",
        "tem wifi no hrs?",
        "tem wifi na bom parto?",
        "tem wifi na 21 de abril?",
        "tem wifi no instituto do cérebro?",
        "no hospital xv o médico almoça?",
        "quanto paga o plantão do rosário?",
        "quanto paga o plantão da leila diniz?",
        "quanto paga o plantão da upa três pontes?",
        "quem manda na ortopedia do mandaguari?",
        "vou pra climério amanhã, tem vestiário?",
        "e o cachoeirinha?",
        "tem wifi no dr beda?",
        "tem wifi no ouro verde?",
        "tem wifi no Aeroporto?",
        "tem wifi no sete de setembro?",
        "tem wifi no pronto socorro municipal?",
        "onde fica o mário degni?",
        "o nardini dá almoço?",
        "o pedro segundo é bom?",
        "no sakura 2 o médico almoça?",
        "na santa casa de dois córregos tem wifi?",
        "tem wifi no hospital de Linha Bonita?",
        "tem wifi no hospital de linha bonita?",
        "tem wifi na unidade de cacimba funda?",
        "tem wifi na Beira Rio?",
        "tem wifi no pa do sossego?",
        "tem wifi no 27?",
        "quanto paga o plantão do mirante?",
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
        "a evolução é no Tasy ou no MV?",
        "precisa de ACLS na UTI e no PS?",
        "tem cama no repouso? e monitor na sala vermelha?",
        "o Dr. Paulo Couto tem a chave?",
        "o Miguel tem plantão hoje?",
        "no 7 de setembro paga dobrado?",
        "tem plantão dia 9 de julho?",
        "quantos são fixos no diurno?",
        "o rocurônio tem na farmácia?",
        "moro em São Paulo, tem pedágio?",
        "a internet do hospital aguenta chamada de vídeo?",
        "tem wifi no repouso?",
        "tem ar no repouso feminino?",
        "tem pediatra no PS infantil?",
        "tem computador no posto de enfermagem?",
        "onde fica o refeitório?",
        "e o estacionamento?",
        "o hospital dá almoço?",
        "se o hospital cancelar meu plantão eu recebo?",
        "o servidor caiu?",
        "tem wifi no Refeitório e no Pronto Socorro?",
        "tem elevador no bloco norte?",
        "qual o telefone da Luciana?",
        "posso cobrir o plantão do Rafael?",
        "tem banheiro no 3 andar?",
        "no geral, o plantão é tranquilo?",
        "posso entrar no hospital de jaleco?",
        "tem wifi na Unidade de Terapia Intensiva?",
        "tem monitor na unidade de dor torácica?",
        "tem wifi na Pediatria? e na Hemodinâmica?",
        "o pagamento cai no 15?",
        "pra chamar a ambulância liga no 192?",
    ],
)
def test_everyday_words_name_no_hospital(meant, text):
    assert meant(text, context="sereno") == "none"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("sereno", "sereno"),
        ("é o do coração", "coracao"),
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


def test_an_everyday_word_is_a_sister_unit_beside_its_sister_and_a_guess_elsewhere(meant):
    assert meant("e no leste, tem wifi?", context="riachos-oeste") == "riachos-leste"
    assert meant("e no leste, tem wifi?", context="sereno") == {"riachos-leste"}


@pytest.mark.parametrize(
    ("text", "guess"),
    [
        ("o HU tem wifi?", "umbuzeiro"),
        ("o hvs tem wifi?", "sereno"),
        ("no igespe tem wifi?", "igesp"),
        ("no Hospital Morumbi tem wifi?", "luiz-1"),
        ("no Hospital Campo das Garças tem wifi?", "upa"),
        ("na UPA tem wifi?", "upa"),
        ("no campo das garças tem wifi?", "upa"),
        ("o joão tem wifi?", "joao"),
    ],
)
def test_a_guess_is_confirmed_first(meant, text, guess):
    assert meant(text, context="sakura") == {guess}
    assert meant("sim", among=[guess], expects_name=True) == guess


def test_a_common_word_of_its_own_name_stays_with_the_hospital_in_context():
    index = NameIndex()
    island = Hospital(id=uuid4(), name="Pronto-Socorro Municipal Ilha do Sargaço", aliases=[])
    index.put(island)
    index.put(HOSPITALS["sakura"])

    def about(context):
        request = GetBriefing(text="quanto paga o plantão na ilha?", hospital_id=context.id)
        return identify(index, request).hospital_id

    assert (about(island), about(HOSPITALS["sakura"])) == (island.id, None)


def test_the_best_match_comes_first_and_context_does_not_settle_a_chance_one(index):
    request = GetBriefing(text="Hospital São Paulo tem wifi?", hospital_id=HOSPITALS["servidor"].id)
    found = identify(index, request)
    assert (found.mention, KEYS[found.candidates[0]]) == ("ambiguous", "paulo")


UNITS = ["riachos-leste", "riachos-oeste"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("não é o Leste", "riachos-oeste"),
        ("Leste não", "riachos-oeste"),
        ("não é o leste é o oeste", "riachos-oeste"),
        ("não é o primeiro", "riachos-oeste"),
        ("não, o leste", "riachos-leste"),
        ("o último", "riachos-oeste"),
        ("2", "riachos-oeste"),
        ("o primeiro, e tem wifi?", "riachos-leste"),
        ("não, é no sucupira", "sucupira"),
        ("é o norte", {"ines-norte"}),
        ("sim", set(UNITS)),
        ("não o leste", set(UNITS)),
        ("os dois", set(UNITS)),
        ("7", set(UNITS)),
        ("nenhum dos dois", set()),
        ("segunda tem vaga?", "none"),
    ],
)
def test_the_reply_to_a_list(meant, text, expected):
    assert meant(text, among=UNITS, expects_name=True) == expected


def test_refusing_one_of_three_leaves_two_to_ask_about(meant):
    assert meant("sakura não", among=["sakura", *UNITS], expects_name=True) == set(UNITS)


def test_a_refused_guess_is_not_offered_again(meant):
    assert meant("não", "sakura", among=["umbuzeiro"], expects_name=True) == set()
    assert meant("não, o HU", "sakura", among=["umbuzeiro"], expects_name=True) == "unknown"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("ops, no Sucupira", "sucupira"),
        ("*sucupira", "sucupira"),
        ("tem café no Sakura, digo, no Sucupira?", "sucupira"),
        ("não é no Sakura, é no Sucupira", "sucupira"),
        ("não é o Vale Sereno", set()),
        ("tem wifi no Sakura não?", "sakura"),
        ("no sakura não tem wifi?", "sakura"),
        ("semana passada fui no Sakura, aqui tem wifi também?", "none"),
        ("no sakura tem wifi, e aqui?", "none"),
        ("aqui tem wifi igual no sakura?", "none"),
        ("venho direto do einstein, tem chuveiro?", "none"),
        ("como transfiro paciente pro Sakura?", "none"),
        ("tô no sakura, aqui tem wifi?", "sakura"),
        ("fui no sakura ontem, tem wifi lá?", "sakura"),
        ("tem restaurante perto do sakura?", "sakura"),
        ("já trabalhei no sakura, tem wifi?", {"sakura", "sereno"}),
        ("é igual no sakura?", {"sakura", "sereno"}),
    ],
)
def test_a_hospital_that_is_ruled_out_or_only_brought_up_is_not_the_subject(meant, text, expected):
    assert meant(text, context="sereno") == expected


@pytest.mark.parametrize(
    ("on_record", "text"),
    [
        ("UPA NORDESTE", "tem wifi na upa noroeste?"),
        ("Hospital Prontomed Infantil", "tem wifi no prontomed adulto?"),
        ("Hospital Salgado Filho", "tem wifi na evangelina rocha?"),
        ("Hospital Salgado Filho", "tem wifi no da paz?"),
        ("Hospital Salgado Filho", "tem wifi no leão xiii?"),
        ("Hospital Salgado Filho", "tem wifi no iv centenário?"),
        ("Hospital Salgado Filho", "tem wifi no ps 1º de março?"),
        ("Hospital Salgado Filho", "tem wifi no mirante?"),
        ("Santa Casa de Pirajubi do Sul", "tem wifi na santa casa de pirajubi?"),
        ("Hospital Unimed Itaporé Unidade II", "tem wifi no hospital da unimed?"),
    ],
)
def test_a_name_that_may_be_another_place_is_asked_about(on_record, text):
    index, here = NameIndex(), HOSPITALS["sakura"]
    index.put(here)
    index.put(Hospital(id=uuid4(), name=on_record, aliases=[]))

    assert identify(index, GetBriefing(text=text, hospital_id=here.id)).hospital_id is None
