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
    held = []
    visitor.page.route("**/messages", lambda route: held.append(route))
    visitor.says("bom dia")
    expect(messages).to_contain_text(["bom diaEnviando…"])

    with visitor.page.expect_response("**/messages"):
        visitor.page.unroute("**/messages")  # lets what was held go on
    expect(messages).to_have_count(2)
    expect(visitor.transcript).not_to_contain_text("Enviando")
