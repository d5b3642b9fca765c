import pytest

from lastro_dialogue_engine.hospital.understanding.reader import QuestionReader
from lastro_hospital.attributes import BUILTIN_ATTRIBUTES


@pytest.fixture(scope="session")
def reader():
    return QuestionReader(BUILTIN_ATTRIBUTES)


@pytest.fixture
def ask(reader):
    """The one thing that a message asks."""

    def only_ask(text, previous=None):
        (found,) = reader.read(text, previous=previous).asks
        return found

    return only_ask
