import pytest

from lastro_contracts.knowledge import Attribute
from lastro_dialogue_engine.hospital.understanding.reader import QuestionReader
from lastro_dialogue_engine.hospital.understanding.vocabulary import EXAMPLES
from lastro_hospital.attributes import BUILTIN_ATTRIBUTES

ADDED = [
    Attribute(
        name="pijama",
        label="pijama cirúrgico",
        examples=["fornecem pijama cirúrgico?", "preciso levar meu scrub?"],
    ),
    Attribute(
        name="recarga",
        label="recarga de carro elétrico",
        examples=["tem carregador pra carro elétrico?", "onde recarrego o carro?"],
    ),
    Attribute(
        name="academia",
        label="academia",
        examples=["tem academia?", "dá pra malhar lá?", "tem onde treinar depois do plantão?"],
    ),
    Attribute(
        name="prontuario",
        label="prontuário",
        examples=["qual o sistema de prontuário?", "o prontuário é eletrônico ou de papel?"],
        keywords=["tasy"],
        yes_no=False,
    ),
    Attribute(
        name="transporte",
        label="transporte",
        examples=["tem van do metrô até o hospital?", "o hospital oferece transporte?"],
    ),
]


@pytest.fixture(scope="module")
def taught():
    return QuestionReader([*BUILTIN_ATTRIBUTES, *ADDED])


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        ("o hospital dá pijama?", ["pijama"]),
        ("tem pijma cirurgico la", ["pijama"]),
        ("eles emprestam roupa privativa?", ["pijama"]),
        ("consigo recarregar meu carro elétrico?", ["recarga"]),
        ("tem acadmia pros medicos", ["academia"]),
        ("queria saber se consigo treinar por lá", ["academia"]),
        ("a academia é paga?", ["academia:charge"]),
        ("a academia tem piscina?", ["academia:piscin"]),
        ("usam tasy?", ["prontuario"]),
        ("que prontuario eles usam", ["prontuario"]),
        ("tem van?", ["transporte"]),
        ("tem academia e wifi?", ["academia", "wifi"]),
        ("vou direto da academia, tem chuveiro?", ["vestiario:chuveiro"]),
        ("tem chuveiro pra usar depois da academia?", ["vestiario:chuveiro"]),
        ("onde deixo o carro?", ["estacionamento"]),
    ],
)
def test_a_few_examples_teach_an_attribute(taught, text, keys):
    assert [ask.key for ask in taught.read(text).asks] == keys


@pytest.mark.parametrize(
    "text",
    ["tem centro cirúrgico?", "tem ventilador de transporte?", "o ponto é eletrônico?"],
)
def test_one_shared_word_does_not_make_a_question_about_it(taught, text):
    assert not any(ask.attribute for ask in taught.read(text).asks)


def test_added_attributes_leave_the_plain_questions_on_the_others_alone(reader, taught):
    questions = [line for name, lines in EXAMPLES.items() if "/plain" in name for line in lines]
    changed = [text for text in questions if reader.read(text).asks != taught.read(text).asks]
    assert [
        text for text in changed if not {"pijama", "privativo", "scrub"} & set(text.split())
    ] == []


def test_a_keyword_added_to_a_built_in_attribute_is_understood(reader):
    changed = [
        it.model_copy(update={"keywords": ["toca"]}) if it.name == "descanso" else it
        for it in BUILTIN_ATTRIBUTES
    ]
    assert reader.read("tem toca?").asks[0].attribute is None
    assert QuestionReader(changed).read("tem toca?").asks[0].key == "descanso"
