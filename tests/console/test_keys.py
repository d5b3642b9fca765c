import pytest
from playwright.sync_api import expect

from lastro_contracts.envelope import Scope
from tests.support.people import Doctor, ok

KEY = "Chave de acesso"


@pytest.fixture
def stranger(visit, quiet_stack):
    stranger = visit(quiet_stack, signed_in=False)
    stranger.tolerates("status of 401")
    return stranger


def sends_as_the_key_is_revoked(box, address, keys, record):
    """Revoked any sooner, a socket may notice first, and the prompt for a key takes the Enter."""

    def revoke_on_the_way(route):
        keys.revoke(record.id)
        route.continue_()

    box.page.route(address, revoke_on_the_way, times=1)
    box.press("Enter")


def test_a_key_is_asked_for_and_opens_only_its_own_pages(stranger, keys):
    page = stranger.opens("conversa")
    stranger.fills(KEY, "lastro_wrong").press("Enter")
    expect(stranger.dialog.get_by_role("alert")).to_contain_text("inválida")

    stranger.fills(KEY, keys.create("doctors", [Scope.CHAT])[1]).press("Enter")
    expect(page.get_by_role("navigation").get_by_role("link")).to_have_text(["Conversa"])
    stranger.says("bom dia")
    expect(stranger.transcript.get_by_role("article")).to_have_count(2)
    assert "lastro.key" not in page.evaluate("Object.keys(localStorage)")

    stranger.opens("painel")
    expect(page.get_by_text("Sua chave não dá acesso a esta página")).to_be_visible()


def test_a_revoked_key_is_replaced_without_losing_the_message(stranger, keys):
    record, secret = keys.create("doctors", [Scope.CHAT])
    stranger.opens("conversa")
    stranger.fills(KEY, secret).press("Enter")
    stranger.says("bom dia")
    expect(stranger.transcript.get_by_role("article")).to_have_count(2)
    box = stranger.fills("Sua mensagem", "muito obrigada")

    sends_as_the_key_is_revoked(box, "**/messages", keys, record)
    stranger.fills(KEY, keys.create("doctors", [Scope.CHAT])[1]).press("Enter")
    expect(stranger.transcript.get_by_role("article")).to_have_count(4)
    expect(stranger.transcript).to_contain_text("muito obrigada")
    expect(stranger.dialog).to_be_hidden()


def test_a_gestors_key_sees_an_import_arrive(stranger, keys, quiet_stack, quiet_gestor):
    hospital = quiet_gestor.adds_hospital()
    page = stranger.opens("conhecimento", hospital=hospital["id"])
    stranger.fills(KEY, keys.create("gestores", [Scope.GESTOR])[1]).press("Enter")

    # Twice, since the page also reads everything again as its socket opens.
    for value in ("Na copa", "No refeitório"):
        sheet = f"hospital;cafe\n{hospital['name']};{value}"
        ok(quiet_stack.http.post("/api/v1/facts/import", content=sheet), 202)
        expect(page.get_by_text(value)).to_be_visible()


def test_signing_out_signs_every_tab_out(stranger, keys):
    secret = keys.create("doctors", [Scope.CHAT])[1]
    other = stranger.opens_another_tab()
    for tab in (stranger, other):
        tab.opens("conversa")
        tab.fills(KEY, secret).press("Enter")
        tab.fills("Sua mensagem", "um assunto particular")

    stranger.page.get_by_role("button", name="Preferências").click()
    stranger.clicks("Sair")
    for tab in (stranger, other):
        expect(tab.page.get_by_label(KEY)).to_be_visible()
        kept = tab.page.evaluate("JSON.stringify([sessionStorage, localStorage])")
        assert secret not in kept
        assert "particular" not in kept


def test_the_next_key_does_not_sign_with_the_last_persons_name(
    stranger, keys, quiet_stack, quiet_gestor
):
    hospital = quiet_gestor.adds_hospital()
    request = Doctor(quiet_stack.http, hospital["id"]).asks("tem vestiário?")
    record, secret = keys.create("gestores", [Scope.GESTOR])
    page = stranger.opens("pendencias", pergunta=request)
    stranger.fills(KEY, secret).press("Enter")
    page.get_by_role("button", name="Preferências").click()
    stranger.fills("Seu nome", "Marta").press("Enter")
    box = stranger.fills("Sua resposta", "Tem, no térreo")

    sends_as_the_key_is_revoked(box, "**/answers", keys, record)
    stranger.fills(KEY, keys.create("gestores", [Scope.GESTOR])[1]).press("Enter")
    expect(stranger.card("vestiário")).to_contain_text("Aprendido")
    assert quiet_gestor.facts(hospital["id"])["vestiario"]["author"] == "gestores"
    expect(page.get_by_text("Marta")).to_have_count(0)


def test_another_clients_key_keeps_the_draft_and_gets_its_own_conversation(stranger, keys):
    record, secret = keys.create("doctors", [Scope.CHAT])
    page = stranger.opens("conversa")
    stranger.fills(KEY, secret).press("Enter")
    stranger.says("bom dia")
    expect(stranger.transcript.get_by_role("article")).to_have_count(2)
    box = stranger.fills("Sua mensagem", "muito obrigada")

    sends_as_the_key_is_revoked(box, "**/messages", keys, record)
    stranger.fills(KEY, keys.create("testers", [Scope.CHAT, Scope.QUERY])[1]).press("Enter")
    expect(page.get_by_role("navigation").get_by_role("link")).to_have_count(2)
    expect(box).to_have_value("muito obrigada")

    box.press("Enter")
    expect(stranger.transcript.get_by_role("article")).to_have_count(2)
    expect(stranger.transcript).not_to_contain_text("bom dia")
