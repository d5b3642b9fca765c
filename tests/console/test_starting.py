"""An agency's first quarter of an hour."""

from playwright.sync_api import expect

from tests.knowledge_store.documents.files import CHAT, SAMPLES
from tests.knowledge_store.imports.spreadsheets import xlsx, zipped
from tests.support.people import Doctor, ok
from tests.support.stack import Stack

COLUMNS = {
    "Sigla": "HJQ",
    "Cidade": "Campinas",
    "Endereço": "Rua das Acácias, 120",
    "Café": "Na copa, o dia todo",
    "Ar condicionado": "Sim",
    "Repouso médico": "Quarto com duas camas",
    "Valor do plantão": "R$ 1.400 por 12h",
    "Carga horária": "12 horas",
    "Contratação": "Somente PJ",
    "Documentos exigidos": "CRM e diploma",
    "Coordenador": "Plantão administrativo, ramal 10",
    "Volume médio": "60 atendimentos por plantão",
    "Triagem": "Protocolo de Manchester",
    "Raio-X": "24 horas",
    "Ultrassom": "Só de dia",
    "Laboratório": "Próprio, 24 horas",
    "Uniforme": "Jaleco e sapato fechado",
    "Retaguarda": "Cirurgia e ortopedia",
    "Ambulância": "Uma UTI móvel",
    "Heliponto": "No terraço do bloco B",
    "Lavanderia": "No subsolo, sem custo",
    "Margem": "31%",
    "CNPJ": "00.000.000/0001-00",
    "Observações": "Paga com atraso",
}


def test_from_an_empty_install_to_doctors_answered_from_each_kind_of_file(visit, tmp_path):
    with Stack(tmp_path) as stack:
        visitor = visit(stack)
        page = visitor.page
        hospital = import_the_sheet(visitor, stack)
        add_document(visitor, "Manual.pdf", (SAMPLES / "manual.pdf").read_bytes())
        expect(page.get_by_role("checkbox", name="Acordo comercial")).not_to_be_checked()
        visitor.clicks("Aprovar marcadas")
        expect(page.get_by_text("13 respostas em uso")).to_be_visible()
        add_document(visitor, "Conversa.zip", zipped({"_chat.txt": CHAT}))
        expect(page.get_by_role("listitem").filter(has_text="Dia 15")).to_contain_text("3 vezes")
        visitor.clicks("Aprovar marcadas")
        expect(page.get_by_text("Nada à espera")).to_be_visible()

        answers = {
            "qual o valor do plantão?": "R$ 1.400",
            "tem heliponto?": "No terraço",
            "tem lavanderia?": "No subsolo, sem custo",
            "quanto custa o estacionamento?": "Manual, p. 2",
            "que dia cai o pagamento?": "Dia 15",
        }
        visitor.chats_about(hospital)
        for question, answer in answers.items():
            visitor.says(question)
            expect(visitor.transcript).to_contain_text(answer)
        assert "31%" not in stack.http.get("/api/v1/facts/export").text

        kept = put_right(visitor, stack, hospital)
        for question, answer in {**answers, "tem ressonância?": "No anexo"}.items():
            assert answer in Doctor(stack.http, kept["id"]).says(question)["text"]
        page.goto("about:blank")


def import_the_sheet(visitor, stack):
    ok(stack.http.post("/api/v1/attributes", json={"name": "lavanderia"}), 201)
    page = visitor.opens("conhecimento")
    page.get_by_role("link", name="Importe a planilha que você já tem").click()
    sheet = xlsx(["Unidade", *COLUMNS], ["Hospital Jequitibá", *COLUMNS.values()])
    visitor.uploads("unidades.xlsx", sheet)
    expect(page.get_by_role("region", name="Colunas").get_by_role("row")).to_have_count(1 + 25)
    visitor.clicks("Incluir a coluna Heliponto")
    expect(page.get_by_role("region", name="Fatos novos")).to_contain_text("No terraço")
    visitor.clicks("Confirmar importação")
    expect(page.get_by_text("Planilha importada.")).to_be_visible()
    [hospital] = ok(stack.http.get("/api/v1/hospitals"))["items"]
    return hospital


def add_document(visitor, name, contents):
    page = visitor.opens("conhecimento", aba="documentos")
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": contents}
    visitor.chooses_file("Escolha ou arraste um documento", file)
    scope = page.get_by_label("De qual hospital?")
    expect(scope).to_be_focused()
    scope.select_option(label="Toda a agência")  # as the arrow keys do, on the way down
    scope.select_option(label="Hospital Jequitibá")
    visitor.clicks(f"Enviar {name}")
    expect(page.get_by_text("Arquivo lido")).to_be_visible()


def put_right(visitor, stack, hospital):
    """Merges it into its duplicate, so that every answer has to move."""
    duplicate = ok(stack.http.post("/api/v1/hospitals", json={"name": "Jequitibá Centro"}), 201)
    fact = f"/api/v1/hospitals/{duplicate['id']}/facts/ressonancia"
    ok(stack.http.put(fact, json={"value": "No anexo, com hora marcada"}))
    page = visitor.opens("conhecimento", hospital=hospital["id"])
    visitor.clicks("Unir a outro")
    page.get_by_label("Hospital que fica").select_option(duplicate["id"])
    visitor.clicks("Unir")
    expect(page.get_by_role("heading", name="Jequitibá Centro")).to_be_visible()

    visitor.opens("conhecimento", aba="atributos")
    visitor.clicks("Remover: Lavanderia")
    visitor.clicks("Remover")
    expect(page.get_by_role("row").filter(has_text="Lavanderia")).to_have_count(0)
    return duplicate
