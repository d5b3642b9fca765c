import pytest

from lastro_contracts.knowledge import Attribute
from lastro_knowledge_store.attributes.availability import plain_availability

PARKING = Attribute(name="estacionamento", label="estacionamento")


@pytest.mark.parametrize(
    ("value", "available"),
    [
        ("Infelizmente não tem estacionamento", False),
        ("O hospital não possui estacionamento.", False),
        ("Tem não, só na rua", False),
        ("Inexistente", False),
        ("O estacionamento foi desativado", False),
        ("Agora tem, no subsolo", True),
        ("O estacionamento é gratuito", True),
        ("Custa R$ 20", True),
        ("Não é pago", None),
        ("Não tem estacionamento coberto", None),
        ("Nenhuma vaga é reservada", None),
        ("Tem estacionamento não", None),
    ],
)
def test_only_plain_words_set_the_mark(value, available):
    assert plain_availability(value, PARKING) is available
