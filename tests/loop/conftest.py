import pytest


@pytest.fixture
def sql(stack):
    """Moves time along, which no route can."""

    def run(statements):
        done = stack.cli("db", "shell", stdin=statements)
        assert done.returncode == 0, done.stderr

    return run
