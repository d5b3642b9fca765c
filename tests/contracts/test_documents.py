from pathlib import Path

import pytest

from contracts.generate import documents

CONTRACTS = Path(__file__).parents[2] / "contracts"


@pytest.mark.parametrize("name", ["openapi.json", "asyncapi.json"])
def test_the_published_document_is_current(name):
    is_current = (CONTRACTS / name).read_text(encoding="utf-8") == documents()[name]

    assert is_current, "run `make contracts`"
