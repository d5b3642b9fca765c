from playwright.sync_api import expect

from tests.knowledge_store.documents.files import SAMPLES
from tests.support.people import Doctor

PAGES = ["conversa", "pendencias", "medicos", "conhecimento", "consultas", "conceitos", "painel"]
MISFITS = """() => [...document.querySelectorAll("nav a, h1")].filter((element) => {
    const words = document.createTreeWalker(element, NodeFilter.SHOW_TEXT).nextNode();
    const range = new Range();
    range.selectNodeContents(words);
    const { left, right } = element.getBoundingClientRect();
    return left < 0 || right > innerWidth || range.getClientRects().length > 1;
}).map((element) => element.textContent)"""
SQUEEZED = """() => [...document.querySelectorAll("dd, .said, .spread > :first-child")]
    .filter((text) => text.offsetWidth > 0 && text.offsetWidth < innerWidth / 2)
    .map((text) => text.textContent)"""


def test_every_page_fits_a_phone_with_text_twice_as_large(visit, stack):
    visitor = visit(stack, viewport={"width": 360, "height": 740})
    for name in PAGES:
        page = visitor.opens(name)
        page.evaluate("document.documentElement.style.fontSize = '200%'")
        expect(page.locator(f"nav.menu [href*={name}]")).to_have_attribute("aria-current", "page")
        expect(page.get_by_text("Carregando…")).to_have_count(0)

        assert page.evaluate(MISFITS) == [], name
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, name


def test_proposals_and_reviews_are_readable_with_text_twice_as_large(
    visit, quiet_stack, quiet_gestor
):
    hospital = quiet_gestor.adds_hospital()
    request = Doctor(quiet_stack.http, hospital["id"]).asks("qual o valor do plantão?")
    quiet_gestor.answers(request, "Para você, Dr. Paulo, são R$ 1.800, não comente com os outros.")
    visitor = visit(quiet_stack, viewport={"width": 360, "height": 740})
    page = visitor.opens("conhecimento", aba="documentos")
    page.evaluate("document.documentElement.style.fontSize = '200%'")

    def fits(words):
        expect(page.get_by_text(words).first).to_be_visible()
        assert page.evaluate(SQUEEZED) == []
        assert page.evaluate("document.documentElement.scrollWidth") <= 360

    fits("Como funciona")
    page.get_by_label("De qual hospital?").select_option(hospital["id"])
    visitor.chooses_file("Escolha ou arraste um documento", SAMPLES / "manual.pdf")
    fits("Aprovar marcadas")
    visitor.opens("conhecimento", hospital=hospital["id"])
    fits("14 respostas propostas esperam")
    visitor.opens("pendencias", aba="revisoes")
    fits("Resposta retida")
