"""`lastro catalog validate`, against a live database."""

from uuid import uuid4

import pytest

from lastro_cli import catalogs
from lastro_deploy.errors import CommandError
from tests.support import shop
from tests.support.servers import sql


@pytest.fixture
def file(tmp_path):
    (file := tmp_path / "shop.yaml").write_text(shop.CATALOG, encoding="utf-8")
    return file


def test_a_catalog_that_fits_passes_with_a_warning_for_a_value_that_cannot_occur(
    file, shop_url, capsys
):
    catalogs.validate(file, f"{shop_url}?connect_timeout=5&keepalives=1")

    warning, verdict = capsys.readouterr().out.splitlines()
    assert warning.startswith(f"warning: {file}:21: PERDIDO: the enum")
    assert "is valid" in verdict


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("name: order", "name: Order", ":13: name: the database has no table Loja.Order"),
        ("name: peso", "name: massa", "the database has no column Loja.order.massa"),
        ("cpf, type: text", "cpf, type: integer", ":10: type: Loja.clientes.cpf is stored as text"),
    ],
)
def test_what_the_database_does_not_have_is_a_fault(file, shop_url, old, new, fault):
    file.write_text(shop.CATALOG.replace(old, new), encoding="utf-8")

    with pytest.raises(CommandError, match=fault):
        catalogs.validate(file, shop_url)


def test_a_column_that_the_role_may_not_read_is_a_fault(file, new_database):
    shop.create_shop(url := new_database())
    role = f"reader_{uuid4().hex}"
    sql(
        url,
        f"""
        CREATE ROLE {role};
        GRANT USAGE ON SCHEMA "Loja" TO {role};
        GRANT SELECT ON "Loja"."order" TO {role};
        GRANT SELECT (id, chave, nome, uf, salario) ON "Loja".clientes TO {role};
        """,
    )

    with pytest.raises(CommandError, match=r"10: name: this role may not read Loja.clientes.cpf$"):
        catalogs.validate(file, f"{url}?options=-c%20role%3D{role}")
