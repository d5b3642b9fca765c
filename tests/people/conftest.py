import pytest

from tests.support.contacts import Line


@pytest.fixture
def line(stack):
    with Line.to(stack) as line:
        yield line
