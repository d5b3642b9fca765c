import pytest

from tests.loop.conftest import sql as sql
from tests.support.contacts import Person


@pytest.fixture
def person(stack):
    return Person(stack)


@pytest.fixture
def hospital(gestor):
    hospital = gestor.adds_hospital()
    gestor.puts(hospital["id"], "wifi", "Rede Corpo, senha ipe2024")
    return hospital
