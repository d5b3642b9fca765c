import pytest

from tests.support.people import Doctor, Gestor


@pytest.fixture
def gestor(stack):
    return Gestor(stack.http)


@pytest.fixture
def hospital(gestor):
    return gestor.adds_hospital()


@pytest.fixture
def doctor(stack, hospital):
    return Doctor(stack.http, hospital["id"])


@pytest.fixture
def colleague(stack, hospital):
    return Doctor(stack.http, hospital["id"])


@pytest.fixture
def stranger(stack):
    """A doctor whose channel does not say which hospital."""
    return Doctor(stack.http)
