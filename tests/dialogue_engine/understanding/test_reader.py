import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st


@pytest.mark.parametrize(
    ("text", "attribute"),
    [
        ("tem estacionamento?", "estacionamento"),
        ("posso ir de carro?", "estacionamento"),
        ("tem vaga pra carro?", "estacionamento"),
        ("Esse hospital tem onde estacionar?", "estacionamento"),
        ("tem refeição inclusa?", "refeicao"),
        ("onde almoço?", "refeicao"),
        ("tem refeitório?", "refeicao"),
        ("tem vestiário?", "vestiario"),
        ("onde troco de roupa?", "vestiario"),
        ("como é o hospital?", None),
        ("é bom trabalhar lá?", None),
    ],
)
def test_the_specifications_sentences(ask, text, attribute):
    assert ask(text).attribute == attribute


@pytest.mark.parametrize(
    ("text", "attribute"),
    [
        ("TEM ESTASIONAMENTO", "estacionamento"),
        ("tem xuveiro la", "vestiario"),
        ("q hrs eu entro", "horario_entrada"),
        ("tem ☕?", "cafe"),
        ("o quarto dos médicos tem ar?", "ar_condicionado"),
        ("vou de moto, tem lugar?", "estacionamento"),
        ("não vivo sem café, tem lá?", "cafe"),
        ("tem a/c?", "ar_condicionado"),
        ("tem um armariozinho?", "vestiario"),
        ("moro em outra cidade tem garagem lá", "estacionamento"),
        ("dá pra estender uma rede ou tem cama?", "descanso"),
        ("servem uma lasanha de vez em quando?", "refeicao"),
    ],
)
def test_chat_spelling_and_context_are_read(ask, text, attribute):
    assert ask(text).attribute == attribute


@pytest.mark.parametrize(
    "text",
    [
        "onde fica o carro de parada?",
        "meu carro quebrou",
        "não preciso de estacionamento",
        "minha internet caiu, tem outro jeito de assinar?",
        "o paciente pode jantar antes do exame?",
        "quem vai me render?",
        "estou almoçando, já te ligo",
        "a janta tá no forno, já te retorno",
        "meu carro novo tem ar",
        "tem motorista?",
        "tem geladeira?",
    ],
)
def test_keywords_in_another_sense_ask_about_no_attribute(reader, text):
    assert not any(ask.attribute for ask in reader.read(text).asks)


@pytest.mark.parametrize(
    ("text", "attributes"),
    [
        ("wifi tanto faz, tem garagem?", ["estacionamento"]),
        ("garagem não precisa mas tem café?", ["cafe"]),
        ("banho eu tomo em casa queria saber se tem cama", ["descanso"]),
        ("não ligo pra wifi e café, que horas eu entro?", ["horario_entrada"]),
        ("o horário já sei, só falta a senha do wifi", ["wifi"]),
        ("tem garagem? digo, tem chuveiro?", ["vestiario"]),
        ("tem café? não, pera, queria saber se tem wifi", ["wifi"]),
        ("tem café? ops, e tem wifi também?", ["cafe", "wifi"]),
        ("tem wifi? quer dizer, tem internet boa?", ["wifi"]),
        ("garagem nem precisa ver pq vou de metrô, só me diz se tem bandejão", ["refeicao"]),
        ("com o wifi eu nem esquento, quero saber se tem split", ["ar_condicionado"]),
        ("levo café ou não precisa", ["cafe"]),
        ("garagem não precisa?", ["estacionamento"]),
    ],
)
def test_what_is_set_aside_is_not_asked(reader, text, attributes):
    assert [ask.attribute for ask in reader.read(text).asks] == attributes


@pytest.mark.parametrize(
    ("text", "questions"),
    [
        ("tem wifi e lugar pra dormir", ["tem wifi", "tem lugar pra dormir"]),
        ("Oi Ju! tem wifi, café e chuveiro?", ["tem wifi", "tem café?", "tem chuveiro?"]),
        ("tem wifi? e quando cai o pagamento?", ["tem wifi?", "quando cai o pagamento?"]),
        ("tem wifi e tomografia?", ["tem wifi?", "tem tomografia?"]),
        ("tem tomografia e ressonância?", ["tem tomografia?", "tem ressonância?"]),
        (
            "wifi e café são pagos?",
            ["wifi: wifi e café são pagos?", "café: wifi e café são pagos?"],
        ),
        ("tem wifi? vou ter que cancelar sexta", ["tem wifi?", "vou ter que cancelar sexta"]),
        ("a garagem é coberta e tem wifi", ["a garagem é coberta", "tem wifi"]),
        ("tem wifi tem café", ["tem wifi", "tem café"]),
        ("tem wifi? tem internet?", ["tem wifi?"]),
    ],
)
def test_each_question_stands_alone_and_none_is_dropped(reader, text, questions):
    assert [ask.text for ask in reader.read(text).asks] == questions


@pytest.mark.parametrize(
    "wordings",
    [
        [
            "tem estacionamento?",
            "Bom dia! O hospital tem onde estacionar?",
            "vou de carro amanhã, sabe se tem garagem pros médicos?",
            "hospital tem estacionamento?",
            "onde deixo o carro",
        ],
        ["tem refeição?", "levo marmita?", "onde almoço?", "dá pra comer no hospital?"],
        ["tem wifi?", "preciso estudar, tem internet pra eu usar no notebook?"],
        ["quanto custa o almoço?", "qual o preço do almoço no hospital", "o almoço é qto?"],
        ["tem tomografia?", "o hospital possui tomógrafo?", "oi, sabe se lá faz TC"],
        ["qual o endereço?", "me passa o endereço do hospital pfv", "onde fica o hospital?"],
    ],
)
def test_rewordings_share_a_key(ask, wordings):
    keys = {ask(text).key for text in wordings}
    assert len(keys) == 1
    assert None not in keys


def test_different_questions_have_different_keys(ask):
    questions = [
        "tem UTI?",
        "tem UTI neonatal?",
        "quantos leitos tem a UTI?",
        "onde fica a UTI?",
        "tem nefrologista?",
        "tem neurologista?",
        "tem estacionamento?",
        "o estacionamento é pago?",
        "tem vaga coberta?",
        "tem vestiário?",
        "tem secador?",
        "que horas é o almoço?",
        "que horas é o jantar?",
    ]
    assert len({ask(text).key for text in questions}) == len(questions)


@pytest.mark.parametrize(
    "text",
    [
        "quando cai meu pagamento?",
        "tem vaga domingo?",
        "preciso cancelar o plantão",
        "o plantão foi um caos",
        "tem anestesista amanhã?",
        "quanto custa?",
    ],
)
def test_the_doctors_own_affairs_are_personal_and_kept_whole(ask, text):
    assert ask(text).personal
    assert ask(text).text == text


@pytest.mark.parametrize(
    ("before", "text", "key", "question"),
    [
        ("tem estacionamento?", "é pago?", "estacionamento:charge", "estacionamento: é pago?"),
        ("tem garagem?", "é coberta?", "estacionamento:cobert", "estacionamento: é coberta?"),
        ("tem garagem?", "é ampla?", "estacionamento:ampl", "estacionamento: é ampla?"),
        ("tem garagem?", "é público?", "outro:public", "é público?"),
        ("tem wifi?", "qual a senha?", "wifi:password", "wifi: qual a senha?"),
        ("tem vestiário?", "e onde fica?", "vestiario:place", "vestiário: onde fica?"),
        ("tem janta?", "até que horas?", "refeicao:time:jantar", "jantar: até que horas?"),
        ("tem refeitório?", "quanto custa?", "refeicao:price", "refeição: quanto custa?"),
        ("que horas é o almoço?", "e o jantar?", "refeicao:time:jantar", "que horas é o jantar?"),
        ("tem wifi?", "e estacionamento?", "estacionamento", "estacionamento?"),
        ("tem wifi?", "tem tomografia?", "outro:tomografi", "tem tomografia?"),
        ("tem wifi?", "qual o valor do plantão?", None, "qual o valor do plantão?"),
        ("tem refeitório?", "que horas eu entro?", "horario_entrada", "que horas eu entro?"),
        ("tem refeitório?", "onde fica o hospital?", "outro:enderec", "onde fica o hospital?"),
    ],
)
def test_a_follow_up_borrows_only_the_subject_that_it_lacks(ask, before, text, key, question):
    found = ask(text, previous=ask(before))
    assert (found.key, found.text) == (key, question)


def test_a_list_of_names_may_come_before_its_question(reader):
    asks = reader.read("chuveiro, café e internet, tem tudo isso?").asks
    assert [ask.attribute for ask in asks] == ["vestiario", "cafe", "wifi"]


def test_a_follow_up_in_the_same_message_refines_the_question(ask):
    assert ask("tem estacionamento? é pago?").key == "estacionamento:charge"


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("Oi Julia, bom dia! Tudo bem?", "greeting"),
        ("ok, muito obrigada pela ajuda 🙏", "thanks"),
        ("até mais", "farewell"),
        ("blz", "acknowledgement"),
        ("👍", "acknowledgement"),
        ("obrigado! e tem wifi?", None),
    ],
)
def test_only_a_message_with_nothing_else_is_social(reader, text, kind):
    assert reader.read(text).social == kind


@pytest.mark.parametrize(
    ("text", "names_only"),
    [
        ("e no hospital?", True),
        ("hospital", True),
        ("Oi! Vou dar plantão no hospital amanhã", True),
        ("o hospital tem wifi?", False),
        ("não vou poder ir no hospital amanhã", False),
        ("tem plantão no hospital amanhã?", False),
    ],
)
def test_a_message_may_only_point_at_a_hospital(reader, text, names_only):
    assert reader.read(text).names_only is names_only


@pytest.mark.parametrize(
    ("text", "across", "negated"),
    [
        ("Quais hospitais têm estacionamento?", True, False),
        ("tem algum hospital com estacionamento", True, False),
        ("quais hospitais não têm estacionamento?", True, True),
        ("o hospital não tem estacionamento?", False, False),
    ],
)
def test_questions_across_hospitals(reader, text, across, negated):
    reading = reader.read(text)
    assert (reading.across_hospitals, reading.negated) == (across, negated)
    assert [ask.key for ask in reading.asks] == ["estacionamento"]


_PIECES = "tem|wifi|e|ou|o carro|hospital|é pago|?|,|☕|oi|são|/|\n|ç|UTI|dr.|quem|7:30|ß|ﬁ"


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.text() | st.lists(st.sampled_from(_PIECES.split("|")), max_size=60).map(" ".join))
def test_any_text_is_read_as_exactly_one_kind_of_message(reader, text):
    reading = reader.read(text)
    assert [bool(reading.asks), bool(reading.social), reading.names_only].count(True) == 1
    for ask in reading.asks:
        assert ask.text.strip()
        assert ask.topic is None or re.fullmatch(r"outro:[a-z0-9-]{1,94}", ask.topic)


def test_a_statement_after_a_vague_question_lends_it_its_subject(reader):
    assert [ask.attribute for ask in reader.read("tem lugar lá? vou de moto").asks] == [
        "estacionamento"
    ]
    assert [ask.attribute for ask in reader.read("qual o endereço? vou de moto").asks] == [None]
