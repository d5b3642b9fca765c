"""Whatever people type is shown as typed. A script that ran would fail the `visit` fixture."""

import pytest
from playwright.sync_api import expect

from tests.support.people import Doctor, invented_word

MARKUP = "<img src=x onerror=alert(1)>'><script>alert(2)</script>&amp;%#?/"
PHONE = {"width": 360, "height": 740}


def hostile():
    return f"{invented_word()} {MARKUP}{'W' * 60}"


@pytest.fixture
def phone(visit, quiet_stack):
    return visit(quiet_stack, viewport=PHONE)


def shows(visitor, *texts):
    page = visitor.page
    for text in texts:
        expect(page.locator("body")).to_contain_text(text)
    expect(page.locator("body script, img[src=x]")).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


def saves(visitor, opener, fields):
    visitor.clicks(opener)
    for label, text in fields.items():
        visitor.fills(label, text, visitor.dialog)
    visitor.clicks("Salvar")
    expect(visitor.dialog).to_be_hidden()


def test_in_hospitals_facts_and_attributes(phone):
    name, alias, value, label, keyword, example = (hostile() for _ in range(6))
    phone.opens("conhecimento", aba="atributos")
    about = {"Nome": label, "Outros nomes": keyword, "Perguntas que os médicos fazem": example}
    saves(phone, "Novo atributo", about)
    shows(phone, label, keyword, example)
    expect(phone.page.get_by_role("row").filter(has_text=label)).to_contain_text("180 dias")

    phone.opens("conhecimento")
    saves(phone, "Novo hospital", {"Nome": name, "Apelidos": alias})
    saves(phone, f"Preencher: {label}", {"O que dizer a quem perguntar": value})
    shows(phone, name, alias, label, value)

    phone.opens("conhecimento", q=name)
    expect(phone.page.get_by_role("rowheader", name=name)).to_be_visible()
    shows(phone, alias)
    phone.opens("conhecimento", aba="fatos")
    phone.fills("Buscar no texto dos fatos", value)
    shows(phone, name, value)


def test_in_conversations_answers_and_reviews(phone, quiet_stack, quiet_gestor):
    name, author, question, answer, claim = (hostile() for _ in range(5))
    hospital = quiet_gestor.adds_hospital(name)
    phone.chats_about(hospital)
    saves(phone, "console Preferências", {"Seu nome": author})
    phone.says(f"tem piscina {question}?")
    phone.page.get_by_label("Enviar também o texto exato").first.check()
    phone.answers(phone.card(name).first, answer)
    expect(phone.transcript).to_contain_text(answer)
    shows(phone, name, author, question)

    quiet_gestor.puts(hospital["id"], "cafe", "Tem café")
    quiet_gestor.puts(
        hospital["id"], "cafe", claim, available=False, source="medico", author=author
    )
    phone.opens("pendencias", aba="revisoes")
    shows(phone, name, claim, author)

    for _ in range(3):
        Doctor(quiet_stack.http, hospital["id"]).asks("tem wifi?")
    phone.opens("painel")
    shows(phone, name)


def test_in_the_glossary(phone):
    term, definition, area, other = (hostile() for _ in range(4))
    phone.opens("conceitos")
    about = {"Termo": term, "Definição": definition, "Área (opcional)": area}
    saves(phone, "Nova definição", about)
    saves(phone, "Nova relação", {"Outro termo": other})
    shows(phone, term, definition, area, other)


def test_in_spreadsheets_prompts_and_addresses(visit, stack):
    phone = visit(stack, viewport=PHONE)
    name, value, column, prompt, term = (hostile() for _ in range(5))
    phone.uploads("<b>a.csv", f"hospital\tcafe\n{name}\t{value}".encode())
    shows(phone, "<b>a.csv", name, value)
    phone.uploads("b.csv", f"hospital\tcafe\t{column}\n{name}\tTem\tTem".encode())
    shows(phone, column[:40])

    phone.opens("consultas")
    phone.fills("O que você procura?", f'cartões com "{prompt}"').press("Enter")
    shows(phone, "Esta consulta não foi feita")

    phone.tolerates("status of 404")
    phone.opens("conceitos", termo=term)
    shows(phone, term)
