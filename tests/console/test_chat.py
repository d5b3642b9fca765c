from playwright.sync_api import expect

from tests.support.people import invented_word


def test_a_newcomer_asks_answers_as_the_gestor_and_asks_again(visitor, hospital):
    visitor.chats_about(hospital)
    visitor.clicks("Tem estacionamento?")
    visitor.clicks("Responder como gestor")
    expect(visitor.page.get_by_label("Sua resposta")).to_be_focused()
    visitor.page.keyboard.type("Tem sim, gratuito no subsolo\n")

    expect(visitor.card("Tem estacionamento?")).to_contain_text("Aprendido")
    expect(visitor.transcript).to_contain_text("subsolo")

    visitor.clicks("Perguntar de novo")
    expect(visitor.page.get_by_text("já não espera por ninguém")).to_be_visible()
    reply = visitor.transcript.get_by_role("article").last
    expect(reply).to_contain_text("subsolo")
    expect(reply.get_by_role("list", name="1 fonte")).to_contain_text("Estacionamento")

    visitor.page.reload()
    expect(visitor.transcript.get_by_role("article")).to_have_count(5)


def test_the_link_to_a_card_that_is_still_being_read_leads_to_it(visitor, hospital):
    visitor.chats_about(hospital)
    with visitor.holds("**/help-requests/*"):
        visitor.says("tem estacionamento?")
        visitor.clicks("Responder como gestor")

    expect(visitor.page.get_by_label("Sua resposta")).to_be_focused()


def test_choosing_no_hospital_leaves_the_one_that_was_talked_about(visitor, gestor, hospital):
    gestor.puts(hospital["id"], "estacionamento", "Gratuito no subsolo")
    visitor.chats_about(hospital)
    visitor.says("tem estacionamento?")
    expect(visitor.transcript).to_contain_text("subsolo")

    picker = visitor.page.get_by_label("Hospital", exact=True)
    picker.select_option(label="Nenhum em especial")
    visitor.says("tem estacionamento?")
    expect(visitor.transcript.get_by_role("article").last).to_contain_text("hospital")
    expect(visitor.transcript).not_to_contain_text("subsolo")

    visitor.says(hospital["name"])
    expect(picker).to_have_value(hospital["id"])


def test_asking_again_is_about_the_hospital_that_was_asked_about(visitor, gestor, hospital):
    other = gestor.adds_hospital()
    gestor.puts(other["id"], "estacionamento", "Pago, no terraço")
    visitor.chats_about(hospital)
    visitor.says("tem estacionamento?")
    visitor.answers(visitor.card("estacionamento"), "Tem sim, gratuito no subsolo")

    visitor.page.get_by_label("Hospital", exact=True).select_option(other["id"])
    visitor.clicks("Perguntar de novo")
    messages = visitor.transcript.get_by_role("article")
    expect(messages).to_have_count(5)
    expect(messages.last).to_contain_text("subsolo")


def test_a_message_is_in_the_transcript_while_it_is_being_sent(visitor, stack):
    visitor.opens("conversa")
    messages = visitor.transcript.get_by_role("article")
    with visitor.holds("**/messages"):
        visitor.says("bom dia")
        expect(messages).to_contain_text(["bom diaEnviando…"])

    expect(messages).to_have_count(2)
    expect(visitor.transcript).not_to_contain_text("Enviando")


def test_an_answer_promised_to_a_closed_tab_is_found_in_another(visitor, gestor, stack, hospital):
    visitor.chats_about(hospital)
    visitor.says("tem estacionamento?")
    expect(visitor.transcript).to_contain_text("Foi ao gestor")
    tab = visitor.opens_another_tab()
    visitor.page.close()
    waiting = stack.http.get("/api/v1/help-requests", params={"hospital_id": hospital["id"]})
    gestor.answers(waiting.json()["items"][0]["id"], "Tem, no subsolo")

    tab.opens("conversa")
    tab.clicks("Conversas anteriores")
    expect(tab.dialog).to_contain_text("Resposta nova")
    tab.clicks("tem estacionamento?", tab.dialog)

    expect(tab.transcript).to_contain_text("subsolo")


def opens_the_chat_listing(visitor, *hospitals):
    """As if the shared stack had no others, so that these come first in the picker."""
    listed = {"items": hospitals, "next": None}
    visitor.page.route("**/api/v1/hospitals?*", lambda route: route.fulfill(json=listed))
    return visitor.opens("conversa")


def test_suggestions_name_their_hospital_until_one_is_chosen(visitor, hospital):
    page = opens_the_chat_listing(visitor, hospital)

    visitor.clicks(f"{hospital['name']}: tem estacionamento?")

    expect(visitor.transcript).to_contain_text("Foi ao gestor")
    expect(page.get_by_label("Hospital", exact=True)).to_have_value(hospital["id"])


def test_which_hospital_is_a_choice_of_buttons_and_not_the_first_listed(visitor, gestor):
    name = invented_word()
    north, south = (gestor.adds_hospital(f"Hospital {name} {side}") for side in ("Norte", "Sul"))
    gestor.puts(north["id"], "estacionamento", "Gratuito no subsolo")
    opens_the_chat_listing(visitor, north, south)
    visitor.says(f"tem estacionamento no {name}?")

    visitor.clicks(north["name"], visitor.transcript)

    expect(visitor.transcript.get_by_role("article").last).to_contain_text("subsolo")
