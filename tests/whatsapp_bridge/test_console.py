"""A gestor in a real browser, and doctors on the loopback WhatsApp."""

import io
import wave
from base64 import b64decode

import pytest
from playwright.sync_api import expect

from tests.console.conftest import browser as browser
from tests.console.conftest import visit as visit
from tests.support.people import invented_word
from tests.support.waiting import eventually
from tests.whatsapp_bridge.conftest import PASSWORD, WIFI

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True}
PIXEL = b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg=="
)


def one_second_of_silence():
    file = io.BytesIO()
    with wave.open(file, "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(16000))
    return file.getvalue()


def entry(visitor, name):
    return visitor.page.get_by_role("list", name="Conversas").get_by_role("link", name=name)


@pytest.mark.parametrize("screen", [{}, PHONE], ids=["desk", "phone"])
def test_a_gestor_steps_in_hands_back_and_keeps_a_reply(world, visit, screen):
    visitor, name = visit(world.stack, **screen), f"Dra. <b>{invented_word()}</b>"
    page, doctor = visitor.opens("medicos"), world.doctor(name=name)
    visitor.fills("Nome, telefone ou mensagem", name[8:-4])
    expect(page.get_by_text("Nenhuma conversa encontrada")).to_be_visible()

    doctor.says("não vou conseguir ir hoje")
    expect(entry(visitor, name)).to_contain_text("UrgenteEsperando")
    entry(visitor, name).click()
    visitor.clicks("Assumir")
    expect(page.get_by_text("O Lastro fica em silêncio")).to_be_visible()
    doctor.writes("tem estacionamento?")
    expect(visitor.transcript).to_contain_text("tem estacionamento?")
    box = visitor.fills("Mensagem para o médico", "Tem, no subsolo.")
    expect(box).to_be_in_viewport()
    box.press("Enter")

    doctor.sees("subsolo")
    assert doctor.texts[1:] == ["Tem, no subsolo."]
    expect(visitor.transcript.get_by_role("article").last).to_contain_text("Entregue")
    expect(box).to_have_value("")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    visitor.clicks("Guardar como resposta")
    visitor.clicks("Guardar", visitor.dialog)
    expect(visitor.dialog).to_contain_text("Aprendido")
    visitor.clicks("Fechar")
    visitor.clicks("Resolver")
    visitor.clicks("Devolver ao Lastro")
    expect(page.get_by_role("button", name="Assumir")).to_be_visible()
    doctor.says("tem onde estacionar?")
    assert "subsolo" in doctor.texts[2]
    page.go_back()
    expect(entry(visitor, name)).not_to_contain_text("Urgente")


def test_a_stranger_is_let_in_by_one_click_and_their_files_open(world, visit):
    visitor, hospital = visit(world.stack), world.hospital()
    stranger = world.meta.phone(invented_word())
    stranger.says(f"qual a senha do wifi do {hospital['name']}?")
    page = visitor.opens("medicos", espera=1)
    entry(visitor, stranger.name).click()
    expect(visitor.transcript).to_contain_text("ainda não encontrei o seu número")

    visitor.clicks("Liberar acesso")

    stranger.sees(PASSWORD)
    expect(entry(visitor, stranger.name)).to_have_count(0)
    stranger.sends(
        stranger.file("audio", one_second_of_silence(), "audio/ogg; codecs=opus"),
        stranger.file("image", PIXEL, "image/png"),
        stranger.file("document", b"<script>alert(1)</script>", "text/html", filename="nota.html"),
    )
    expect(page.get_by_text("nota.html", exact=True)).to_be_visible()
    eventually(lambda: world.sql("SELECT count(*) FROM whatsapp.media WHERE due_at NOTNULL") == "0")
    visitor.clicks("Ouvir o áudio")
    expect(page.locator("audio")).to_have_js_property("duration", 1)
    visitor.clicks("Ver a imagem")
    expect(page.get_by_role("img", name="imagem")).to_have_js_property("naturalWidth", 1)
    with page.expect_download() as download:
        visitor.clicks("Baixar o documento")
    assert download.value.suggested_filename == "nota.html"

    visitor.tolerates("status of 404")
    world.stack.http.delete(f"/api/v1/admin/people/{world.conversation_of(stranger)}")
    # Well before the inbox would look again by itself.
    expect(page.get_by_text("Esta conversa não existe")).to_be_visible(timeout=20_000)
    expect(page.locator("audio")).to_have_count(0)
    assert world.sql("SELECT count(*) FROM whatsapp.media WHERE content ~~ '<script>%'") == "0"


def test_doctors_are_listed_by_hand_and_by_spreadsheet_and_briefed(world, visit):
    visitor, hospital, name = visit(world.stack), world.hospital(), invented_word()
    first, second = world.meta.phone(), world.meta.phone()
    page = visitor.opens("medicos", aba="cadastro")
    visitor.tolerates("status of 422")
    visitor.fills("Buscar nome ou telefone", name)
    visitor.clicks("Novo médico")
    visitor.fills("Nome", f"Ana {name}")
    visitor.dialog.get_by_label(hospital["name"]).check()
    visitor.fills("Telefone", "98888-7777").press("Enter")
    expect(visitor.dialog.get_by_role("alert")).to_contain_text("DDD")
    visitor.fills("Telefone", first.number).press("Enter")
    expect(page.get_by_role("row", name=name)).to_contain_text(hospital["name"])

    visitor.clicks(f"Enviar resumo: Ana {name}")
    expect(visitor.dialog).to_contain_text(PASSWORD)
    visitor.clicks("Enviar pelo WhatsApp")
    page.get_by_role("link", name="Ver conversa").click()
    expect(visitor.transcript).to_contain_text("Convite enviado")
    first.writes("ok")
    first.sees(PASSWORD)
    expect(visitor.transcript.get_by_role("article").first).to_contain_text("Entregue")

    page.get_by_role("link", name="Cadastro", exact=True).click()
    visitor.clicks("Importar planilha")
    rows = f"Nome;Celular;Hospital\nRui {name};{second.number};{hospital['name']}\nLia;123;"
    file = {"name": "médicos.csv", "mimeType": "text/csv", "buffer": rows.encode()}
    page.get_by_label("Escolha ou arraste uma planilha").set_input_files(file)
    expect(visitor.dialog).to_contain_text("Novos1Alterados0Iguais0De fora1")
    visitor.clicks("Fechar")
    second.says(WIFI)
    assert PASSWORD in second.texts[0]

    visitor.fills("Buscar nome ou telefone", name)
    visitor.clicks(f"Editar: Rui {name}")
    visitor.clicks("Remover")
    visitor.clicks("Remover", page.get_by_role("dialog", name=f"Remover Rui {name}?"))
    expect(page.get_by_role("row", name=name)).to_have_count(1)
    second.says(WIFI)
    assert "cadastrados" in second.texts[1]
