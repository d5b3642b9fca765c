import pytest
from playwright.sync_api import expect

from lastro_contracts.envelope import Scope
from tests.support.people import ok

KEY = "Chave de acesso"


@pytest.fixture
def stranger(visit, quiet_stack):
    stranger = visit(quiet_stack, signed_in=False)
    stranger.tolerates("status of 401")
    return stranger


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

    keys.revoke(record.id)
    box.press("Enter")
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
