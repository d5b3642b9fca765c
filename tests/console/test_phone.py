from playwright.sync_api import expect

PAGES = ["conversa", "pendencias", "medicos", "conhecimento", "consultas", "conceitos", "painel"]
MISFITS = """() => [...document.querySelectorAll("nav a, h1")].filter((element) => {
    const words = document.createTreeWalker(element, NodeFilter.SHOW_TEXT).nextNode();
    const range = new Range();
    range.selectNodeContents(words);
    const { left, right } = element.getBoundingClientRect();
    return left < 0 || right > innerWidth || range.getClientRects().length > 1;
}).map((element) => element.textContent)"""


def test_every_page_fits_a_phone_with_text_twice_as_large(visit, stack):
    visitor = visit(stack, viewport={"width": 360, "height": 740})
    for name in PAGES:
        page = visitor.opens(name)
        page.evaluate("document.documentElement.style.fontSize = '200%'")
        expect(page.locator(f"nav.menu [href*={name}]")).to_have_attribute("aria-current", "page")
        expect(page.get_by_text("Carregando…")).to_have_count(0)

        assert page.evaluate(MISFITS) == [], name
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, name
