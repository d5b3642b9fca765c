from uuid import uuid4

import pytest

from tests.support.servers import sql
from tests.support.shop import create_shop


@pytest.fixture(scope="session")
def new_database(postgres):
    def create():
        name = f"data_{uuid4().hex}"
        sql(postgres.url, f"CREATE DATABASE {name}")
        return postgres.url_of(name)

    return create


@pytest.fixture(scope="session")
def shop_url(new_database):
    """Shared: do not change it."""
    create_shop(url := new_database())
    return url
