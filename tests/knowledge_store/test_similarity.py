from uuid import uuid4

import pytest

from lastro_contracts.knowledge import Hospital
from lastro_knowledge_store.hospitals.index import NameIndex
from lastro_knowledge_store.hospitals.similarity import similar_hospitals

ON_RECORD = {
    "Hospital Santa Inês": ["HSI"],
    "Santa Casa de Pedra Lisa": [],
    "UPA Vale Sereno": [],
    "Hospital Monte Carvalhal": ["Carvalhão"],
}


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Hosp. Sta. Inês", ["Hospital Santa Inês"]),
        ("SANTA INES", ["Hospital Santa Inês"]),
        ("Hospital Santa Inês de Campo Alto", ["Hospital Santa Inês"]),
        ("hsi", ["Hospital Santa Inês"]),
        ("Hospital Carvalhão", ["Hospital Monte Carvalhal"]),
        ("Hospital Monte Carvalal", ["Hospital Monte Carvalhal"]),
        ("Santa Casa", ["Santa Casa de Pedra Lisa"]),
        ("Santa Casa de Campo Alto", []),
        ("Hospital Santa Rita", []),
        ("Maternidade Vale Sereno", []),
    ],
)
def test_a_name_that_may_be_another_hospitals_is_noticed(name, expected):
    index = NameIndex()
    for known, aliases in ON_RECORD.items():
        index.put(Hospital(id=uuid4(), name=known, aliases=aliases))

    assert [it.name for it in similar_hospitals(index, uuid4(), [name])] == expected
