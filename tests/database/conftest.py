from uuid import uuid4

import pytest

from tests.support.servers import sql


@pytest.fixture
def url(postgres):
    name = f"test_{uuid4().hex}"
    sql(postgres.url, f"CREATE DATABASE {name}")
    yield postgres.url_of(name)
    sql(postgres.url, f"DROP DATABASE {name} WITH (FORCE)")
