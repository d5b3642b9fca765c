import csv
import io
import re

from playwright.sync_api import expect

from lastro_contracts.envelope import Scope
from tests.support.people import invented_word, ok
from tests.support.waiting import eventually

PROMPT = "O que você procura?"


def test_a_prompt_gives_its_sql_its_rows_and_a_link(visit, stack):
    visitor = visit(stack, permissions=["clipboard-read", "clipboard-write"])
    page = visitor.opens("consultas")
    visitor.fills(PROMPT, "cartões bloqueados por roubo").press("Enter")

    rows = page.get_by_role("region", name="Resultado").get_by_role("row")
    expect(rows.nth(1)).to_be_visible()
    expect(page.locator("pre")).to_contain_text("block_code")
    assert len(visitor.downloads("Baixar CSV").splitlines()) == rows.count()

    visitor.clicks("Copiar SQL")
    expect(page.get_by_text("Copiado.")).to_be_visible()
    assert "= 'R'" in page.evaluate("navigator.clipboard.readText()")

    page.reload()
    expect(page.get_by_label(PROMPT)).to_have_value("cartões bloqueados por roubo")
    expect(rows.nth(1)).to_be_visible()

    visitor.fills(PROMPT, "faturas com CPF").press("Enter")
    expect(page.get_by_role("alert")).to_be_visible()
    assert "consulta=" not in page.url


def test_a_refusal_names_its_cause_and_offers_prompts_that_work(visitor):
    page = visitor.opens("consultas")
    visitor.fills(PROMPT, "faturas com CPF").press("Enter")
    refusal = page.get_by_role("alert")
    expect(refusal).to_contain_text("CPF")
    expect(page.locator("pre")).to_have_count(0)

    refusal.get_by_role("button").first.click()
    expect(page.locator("pre")).to_contain_text("SELECT")


def test_the_vocabulary_is_searched_without_accents(visitor):
    page = visitor.opens("consultas", aba="vocabulario")
    visitor.fills("Buscar tabela, coluna ou palavra", "CODIGO de bloqueio")
    expect(page.get_by_role("cell", name="block_code").first).to_be_visible()


def test_an_unknown_term_is_taught_in_the_queue_and_can_be_forgotten(visitor, stack):
    term = invented_word().lower()
    stack.http.post("/api/v1/query/interpret", json={"prompt": f"cartões {term}"})

    def asked():
        wanted = {"kind": "catalog_term", "status": "open", "limit": 1000}
        requests = ok(stack.http.get("/api/v1/help-requests", params=wanted))["items"]
        return [request["id"] for request in requests if request["topic"] == term]

    request_id = eventually(asked)[0]
    page = visitor.opens("pendencias", pergunta=request_id)
    card = visitor.card(f"O que significa “{term}”")
    visitor.answers(card, "são os cartões black")
    expect(card).to_contain_text("Aprendido")

    visitor.opens("consultas", aba="termos")
    visitor.clicks(f"Esquecer: {term}")
    visitor.clicks("Esquecer", visitor.dialog)
    expect(page.get_by_text(term)).to_have_count(0)

    visitor.opens("pendencias", pergunta=request_id)
    expect(card).to_contain_text("esquecido")
    expect(card).not_to_contain_text("Aprendido")


def test_rows_are_paged_while_the_csv_and_the_sql_keep_up(visit, stack):
    visitor = visit(stack, permissions=["clipboard-read", "clipboard-write"])
    page = visitor.opens("consultas")
    visitor.fills(PROMPT, "cartões ativos").press("Enter")
    page.get_by_label("Limite de linhas").select_option("10")
    expect(page.get_by_text("Linhas 1 a 10", exact=True)).to_be_visible()
    visitor.clicks("Próxima")
    expect(page.get_by_text("Linhas 11 a 20")).to_be_visible()

    visitor.clicks("Copiar SQL")
    expect(page.get_by_text("Copiado.")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()").endswith("LIMIT 10 OFFSET 10")
    _, *saved = csv.reader(io.StringIO(visitor.downloads("Baixar CSV")))
    shown = page.locator(".grid td:first-child").all_inner_texts()
    assert shown == [row[0] for row in saved[10:20]]
    count = ok(
        stack.http.post("/api/v1/query/interpret", json={"prompt": "quantos cartões ativos"})
    )
    (total,) = ok(stack.http.post(f"/api/v1/query/{count['id']}/execute"))["rows"][0].values()
    assert len(saved) == total


def test_a_refined_query_keeps_its_limit_and_comes_back_whole(visitor):
    page = visitor.opens("consultas")
    visitor.fills(PROMPT, "cartões virtuais").press("Enter")
    page.get_by_label("Limite de linhas").select_option("10")
    visitor.fills(PROMPT, "agora só os black").press("Enter")
    sql = page.locator("pre")
    refined = re.compile(r"(?=.*'VIRTUAL')(?=.*'BLACK').*LIMIT 10$", re.DOTALL)
    expect(sql).to_have_text(refined)

    page.get_by_role("link", name="Vocabulário").click()
    expect(sql).to_have_count(0)
    page.get_by_role("link", name="Consultar").click()
    expect(sql).to_have_text(refined)

    visitor.fills(PROMPT, "faturas vencidas").press("Enter")
    expect(sql).to_contain_text("invoice")
    # The rows push the recent queries down, and these are then drawn again.
    expect(page.get_by_role("button", name="faturas vencidas", exact=True)).to_be_visible()
    visitor.clicks("cartões virtuais → agora só os black")
    expect(sql).to_have_text(refined)


def test_a_copied_link_opens_for_a_colleague(visit, quiet_stack, keys):
    def tester(client, **options):
        visitor = visit(quiet_stack, signed_in=False, **options)
        visitor.tolerates("status of 409")  # this stack has a catalog, but no database
        secret = keys.create(client, [Scope.QUERY])[1]
        visitor.page.context.add_init_script(f"localStorage['lastro.key'] = '{secret}'")
        return visitor

    author = tester("ana", permissions=["clipboard-read", "clipboard-write"])
    author.opens("consultas")
    author.fills(PROMPT, "cartões bloqueados por roubo").press("Enter")
    author.clicks("Copiar link")
    expect(author.page.get_by_text("Copiado.")).to_be_visible()

    page = tester("bia").page
    page.goto(author.page.evaluate("navigator.clipboard.readText()"))
    expect(page.locator("pre")).to_contain_text("block_code")
