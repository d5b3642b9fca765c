from playwright.sync_api import expect


def test_a_newcomer_asks_answers_as_the_gestor_and_asks_again(visitor, hospital):
    visitor.chats_about(hospital)
    visitor.clicks("Tem estacionamento?")
    visitor.clicks("Responder como gestor")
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
