from datetime import date

import pytest

from lastro_cli import catalogs
from lastro_deploy.errors import CommandError
from lastro_query_interpreter.catalog.loading import DEMO_CATALOG, load_catalog
from lastro_query_interpreter.drafting.document import document_text, read_document
from lastro_query_interpreter.language.interpreter import Interpreter
from lastro_query_interpreter.plan import Comparison
from tests.support.fake_anthropic import FakeAnthropic, error, filled
from tests.support.servers import sql
from tests.support.shop import create_shop


@pytest.fixture
def file(tmp_path):
    return tmp_path / "catalog.yaml"


@pytest.fixture
def claude(monkeypatch):
    with FakeAnthropic() as fake:
        for name, value in fake.env.items():
            monkeypatch.setenv(name, value)
        yield fake


def edit(file, old, new):
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new, 1))


def test_a_draft_has_the_schemas_types_comments_keys_and_values(file, shop_url):
    catalogs.extract(file, shop_url, [])

    catalog = load_catalog(file)
    orders, clients = catalog["Loja.order"], catalog["Loja.clientes"]
    assert " ".join(column.type for column in orders.columns) == (
        "integer integer text text money money number boolean date timestamp other"
    )
    assert clients.description == "Quem compra: pessoas físicas"
    assert orders["centavos"].description == "Total, em centavos"
    assert [link.on for link in catalog.links(orders)] == [{"clienteId": "id"}]
    assert list(orders["fase"].values) == ["NOVO", "PAGO", "ENVIADO"]
    assert list(orders["canal"].values) == ["no", "08", "d'app"]
    assert list(clients["uf"].values) == ["", "RJ", "SP"]
    assert not clients["nome"].values
    assert [column.name for column in clients.columns if column.sensitive] == ["cpf", "salario"]


def test_extracting_again_keeps_edits_and_deletions_and_adds_what_is_new(
    file, new_database, capsys
):
    create_shop(url := new_database())
    catalogs.extract(file, url, [])
    edit(file, "PAGO: []", "PAGO: [pago, quitado]  # pedido da Ana")
    edit(file, "Total, em centavos", "O preço")
    edit(file, "name: peso\n        type: number", "name: peso\n        type: money")
    edit(file, "      - name: extra\n        type: other\n", "")
    edited = file.read_text()

    catalogs.extract(file, url, [])
    assert file.read_text() == edited

    sql(
        url,
        """
        ALTER TYPE "Loja".fase ADD VALUE 'DEVOLVIDO';
        ALTER TABLE "Loja"."order" ADD cupom text, DROP peso, ALTER entrega TYPE timestamp;
        CREATE TABLE "Loja".notas (pedido bigint REFERENCES "Loja"."order");
        """,
    )
    catalogs.extract(file, url, ["Loja"])

    catalog = load_catalog(file)
    orders = catalog["order"]
    assert "# pedido da Ana" in file.read_text()
    assert orders["fase"].values["PAGO"] == ("pago", "quitado")
    assert (orders["peso"].type, orders["centavos"].description) == ("money", "O preço")
    assert orders.column("extra") is None
    assert "DEVOLVIDO" in orders["fase"].values
    assert (orders["cupom"].type, orders["entrega"].type) == ("text", "timestamp")
    assert [link.on for link in catalog.links(catalog["notas"])] == [{"pedido": "id"}]
    assert "Loja.order.peso: not found in the database" in capsys.readouterr().out


def test_two_keys_to_one_table_are_both_drafted_and_a_request_must_pick(file, new_database):
    sql(
        url := new_database(),
        """
        CREATE TABLE airports (id int PRIMARY KEY);
        CREATE TABLE flights (origin int REFERENCES airports, destination int REFERENCES airports);
        """,
    )
    catalogs.extract(file, url, [])

    def read(prompt):
        return Interpreter(load_catalog(file)).interpret(prompt, today=date(2026, 1, 1))

    assert read("flights com destino 7").plan.where == Comparison(
        field="destination", operator="=", value=7
    )
    assert len(read("flights do airport 7").suggestions) == 2


def test_names_and_comments_give_words_and_say_what_is_sensitive(file, new_database, capsys):
    sql(
        url := new_database(),
        """
        CREATE TABLE tb_cobrancas (
            id int PRIMARY KEY, st char(1), vl_total numeric(8, 2), dt_emissao date NOT NULL,
            numero_cartao text, bandeira_cartao text, api_token text, "passwordHash" text, doc text
        );
        COMMENT ON COLUMN tb_cobrancas.st IS 'Situação (A = em aberto, P = paga)';
        COMMENT ON COLUMN tb_cobrancas.doc IS 'CPF do pagador';
        """,
    )
    catalogs.extract(file, url, [])

    catalog = load_catalog(file)
    read = Interpreter(catalog).interpret(
        "cobranças pagas de ontem acima de 50", today=date(2026, 1, 2)
    )
    assert [(each.field, each.value) for each in read.plan.where.all] == [
        ("st", "P"),
        ("dt_emissao", "2026-01-01"),
        ("vl_total", 50),
    ]
    assert [c.name for c in catalog.tables[0].columns if c.sensitive] == ["numero_cartao", "doc"]
    assert capsys.readouterr().out.count("looks like a secret") == 2
    assert "token" not in file.read_text()


def test_a_draft_finds_cents_and_undeclared_keys_and_copies_no_personal_value(file, new_database):
    sql(
        url := new_database(),
        """
        CREATE TABLE enderecos (id int PRIMARY KEY, cidade text);
        CREATE TABLE reservas (
            id int PRIMARY KEY, endereco_id int, valor_centavos int, status int, contato text
        );
        COMMENT ON COLUMN reservas.status IS '1 confirmada, 2 cancelada';
        INSERT INTO reservas SELECT n, 1, 1, 1, '11 99999-0000' FROM generate_series(1, 9) n;
        """,
    )
    catalogs.extract(file, url, [])

    catalog = load_catalog(file)
    read = Interpreter(catalog).interpret(
        "reservas canceladas acima de 50 da cidade Natal", today=date(2026, 1, 2)
    )
    status, amount, address = read.plan.where.all
    assert (status.value, amount.field, address.where.value) == (2, "valor_centavos", "Natal")
    assert catalog["reservas"]["valor_centavos"].cents
    assert not catalog["reservas"]["endereco_id"].sensitive
    assert "99999" not in file.read_text()


def test_a_draft_takes_no_name_from_a_comment_that_gives_none(file, new_database):
    sql(
        url := new_database(),
        """
        CREATE TABLE pessoas (cod_pessoa int PRIMARY KEY);
        CREATE TABLE contratos (
            cod_contrato int PRIMARY KEY, cod_fiador int REFERENCES pessoas, status int,
            cod_contrato_anterior int REFERENCES contratos
        );
        COMMENT ON TABLE pessoas IS 'Proprietários, inquilinos e fiadores';
        COMMENT ON COLUMN contratos.status IS '1-Vigente 2-Encerrado';
        COMMENT ON COLUMN contratos.cod_contrato_anterior IS 'Preenchido quando é renovação';
        """,
    )
    catalogs.extract(file, url, [])

    catalog = load_catalog(file)
    assert catalog["pessoas"].synonyms == ("pessoa",)
    assert catalog["contratos"]["status"].values == {"1": ("vigente",), "2": ("encerrado",)}
    assert not catalog["contratos"]["status"].synonyms
    assert not any(each.synonyms for each in catalog["contratos"].relationships)


def test_a_hand_written_catalog_comes_back_byte_for_byte():
    text = DEMO_CATALOG.read_text(encoding="utf-8")

    assert document_text(read_document(text, "cards.yaml")) == text


def test_a_broken_catalog_is_named_by_line_and_left_untouched(file, shop_url):
    broken = "tables:\n  - name: a\n    columns:\n      - {name: b, type: texto}\n"
    file.write_text(broken)

    with pytest.raises(CommandError, match=r"catalog\.yaml:4: type"):
        catalogs.extract(file, shop_url, [])
    assert file.read_text() == broken


def test_a_schema_that_is_not_there_is_named(file, shop_url):
    with pytest.raises(CommandError, match="no table in loja"):
        catalogs.extract(file, shop_url, ["loja"])
    assert not file.exists()


def proposing(synonym, **columns):
    return filled(
        {
            "description": "Proposta.",
            "synonyms": [synonym],
            "columns": [
                {
                    "name": name,
                    "description": "",
                    "synonyms": [],
                    "values": [{"value": code, "words": [word]} for code, word in values.items()],
                }
                for name, values in columns.items()
            ],
        }
    )


def test_only_approved_proposals_for_real_blanks_are_written(file, shop_url, claude):
    catalogs.extract(file, shop_url, [])
    edit(file, "RJ: [Rio de Janeiro]", "RJ: [carioca]  # de propósito")
    edit(file, "SP: [São Paulo]", "SP: []")
    uf = {"SP": "paulista", "RJ": "fluminense", "MG": "mineiro"}
    claude.script(proposing("freguês", uf=uf, inventada={"A": "a"}), proposing("venda"))

    catalogs.enrich(file, approve=iter([True, False]).__next__)

    catalog = load_catalog(file)
    assert catalog["clientes"].synonyms == ("cliente", "freguês")
    assert catalog["clientes"].description == "Quem compra: pessoas físicas"
    assert catalog["clientes"]["uf"].values == {"": (), "RJ": ("carioca",), "SP": ("paulista",)}
    assert catalog["order"].synonyms == ("pedido",)
    assert "# de propósito" in file.read_text()


def test_a_proposal_that_collides_is_left_out_and_the_rest_are_kept(file, shop_url, claude, capsys):
    catalogs.extract(file, shop_url, [])
    edit(file, "[Rio de Janeiro]", "[]")
    edit(file, "[São Paulo]", "[]")
    claude.script(proposing("cliente", uf={"RJ": "local", "SP": "local"}), proposing("pedido"))

    catalogs.enrich(file, approve=lambda: True)

    assert load_catalog(file)["clientes"]["uf"].values == {"": (), "RJ": ("local",), "SP": ()}
    assert "invalid: uf = SP: local" in capsys.readouterr().out


def test_a_draft_can_be_queried_before_anyone_edits_it(file, shop_url):
    catalogs.extract(file, shop_url, [])

    read = Interpreter(load_catalog(file)).interpret("clientes com uf SP", today=date(2026, 1, 1))

    assert read.plan.where == Comparison(field="uf", operator="=", value="SP")


def test_the_command_exits_with_the_fault(stack, file):
    file.write_text("tables: []\n")

    assert stack.cli("catalog", "validate", DEMO_CATALOG).returncode == 0
    failed = stack.cli("catalog", "validate", file)
    assert (failed.returncode, "catalog.yaml:1" in failed.stderr) == (1, True)


def test_when_claude_fails_what_was_accepted_stays(file, shop_url, claude):
    catalogs.extract(file, shop_url, [])
    claude.script(proposing("freguês"), error(401))

    with pytest.raises(CommandError, match="http_401"):
        catalogs.enrich(file, approve=lambda: True)
    assert load_catalog(file)["clientes"].synonyms == ("cliente", "freguês")
