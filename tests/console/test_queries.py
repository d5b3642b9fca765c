from playwright.sync_api import expect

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

    page = visitor.opens("pendencias", pergunta=eventually(asked)[0])
    card = visitor.card(f"O que significa “{term}”")
    visitor.answers(card, "são os cartões black")
    expect(card).to_contain_text("Aprendido")

    visitor.opens("consultas", aba="termos")
    visitor.clicks(f"Esquecer: {term}")
    visitor.clicks("Esquecer", visitor.dialog)
    expect(page.get_by_text(term)).to_have_count(0)
