import re
from pathlib import Path

import pytest

from lastro_query_interpreter.catalog.loading import CatalogError, load_catalog, parse_catalog
from lastro_query_interpreter.catalog.overlaps import hidden_tables
from lastro_query_interpreter.catalog.schema import json_schema

DOCS = Path(__file__).parents[3] / "docs"
CATALOG = """\
tables:
  - name: orders
    synonyms: [pedido]
    columns:
      - name: state
        type: text
        synonyms: [situação]
        values:
          N: [novo]
          on: [ligado]
          08: [entregue]
          8:
      - {name: total, type: money}
    conditions:
      - terms: [caro]
        where: {total: {">": 500}}
"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_a_file_saved_on_windows_reads_the_same(tmp_path, encoding):
    path = tmp_path / "catálogo.yaml"
    path.write_bytes(CATALOG.replace("\n", "\r\n").encode(encoding))
    assert load_catalog(path) == parse_catalog(CATALOG)


def test_a_no_break_space_around_a_value_is_no_part_of_it():
    pasted = CATALOG.replace("orders", "orders\xa0").replace("[pedido]", "[\xa0pedido]")
    assert parse_catalog(pasted) == parse_catalog(CATALOG)


def test_codes_stay_as_they_are_written():
    assert list(parse_catalog(CATALOG)["orders"]["state"].values) == ["N", "on", "08", "8"]


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("type: text", "type: texto", 6, "type: Input should be 'text'"),
        ("synonyms: [situação]", "sinonimos: [situação]", 7, "sinonimos: unknown key"),
        ("synonyms: [pedido]", "synonyms: pedido", 3, "expected a list"),
        ("name: total, type: money", "name: total", 13, "type: required"),
        ("on: [ligado]", "N: [ligado]", 10, "repeated"),
        ("[ligado]", "[novas]", 10, '"novas" collides'),
        ("[caro]", "[entregue]", 15, '"entregue" collides'),
        ("name: total", "name: state", 13, "state is listed twice"),
        ("{total:", "{price:", 16, "no column price"),
        ("500", "muito", 16, "cannot hold 'muito'"),
        ('{total: {">": 500}}', "{state: X}", 16, "does not take the value X"),
        ('">"', '"~"', 16, "~ is not one of"),
        ("        type: text", "\ttype: text", 6, "a tab"),
        ("        type: text", "\xa0       type: text", 6, "a no-break space (U+00A0)"),
        ("type: text", "type:\xa0text", 6, "a no-break space"),
        ("- name: state", "-\xa0name: state", 5, "a no-break space"),
        ("total, type", "total,\xa0type", 13, "a no-break space"),
        ("type: text", "type\u200b: text", 6, "a zero width space"),
        ("          08:", "          \xa008:", 11, "a no-break space"),
        ("tables:", "```yaml\ntables:", 1, "in: ```yaml"),
        ("name: orders", "name:", 2, "name: has no value"),
        ("[pedido]", "[pedido", 4, "not YAML"),
        (
            "    conditions:",
            "    relationships: [{table: x, on: {a: b}}]\n    conditions:",
            14,
            "no table",
        ),
        (CATALOG, "", 1, "empty"),
        (CATALOG, "&loop [*loop]", 1, "nested too deeply"),
    ],
)
def test_a_broken_catalog_is_refused_with_file_line_and_cause(old, new, line, cause):
    with pytest.raises(CatalogError) as refusal:
        parse_catalog(CATALOG.replace(old, new), "shop.yaml")
    assert str(refusal.value).startswith(f"shop.yaml:{line}: ")
    assert cause in refusal.value.faults[0].cause


@pytest.mark.parametrize(
    ("old", "new", "warnings"),
    [
        ("[pago]", "[pago]", []),
        ("[pago]", "[pago, pagamento]", ["hides the table pagamentos in requests about orders"]),
        ("[pedido]", "[pedido, pagamento]", ["hides the table pagamentos"]),
        ("tables:", "fillers: [pagamento]\ntables:", ["also names the table pagamentos"]),
    ],
)
def test_a_word_that_hides_a_table_is_found(old, new, warnings):
    payments = """\
  - name: pagamentos
    columns: [{name: order_total, type: money, synonyms: [pedido]}]
    relationships: [{table: orders, on: {order_total: total}}]
"""
    text = (CATALOG.replace("ligado", "pago") + payments).replace(old, new)
    found = [cause for _, cause in hidden_tables(parse_catalog(text))]
    assert found == [f'"pagamento" {warning}' for warning in warnings]


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(CatalogError, match=r"none\.yaml:1: cannot be read"):
        load_catalog(tmp_path / "none.yaml")


def test_the_published_schema_is_current():
    assert (DOCS / "catalog.schema.json").read_text(encoding="utf-8").strip() == json_schema()


def test_the_manuals_example_loads():
    example = re.search(r"```yaml\n(.*?)```", (DOCS / "catalog.md").read_text("utf-8"), re.DOTALL)
    catalog = parse_catalog(example[1])
    assert [link.on for link in catalog.links(catalog["orders"])] == [{"customer_id": "id"}]
