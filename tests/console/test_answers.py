"""Held answers, offers and stored answers, as gestores and doctors see them."""

from playwright.sync_api import expect

from tests.support.people import Doctor, invented_word

QUESTION = "quanto custa o estacionamento?"
DELICATE = "O estacionamento custa R$ 20. Seu pagamento de R$ 1.800 cai sexta"


def test_a_held_answer_is_edited_beside_the_chat(visitor, gestor, hospital):
    visitor.chats_about(hospital)
    visitor.says(QUESTION)
    visitor.answers(visitor.card(QUESTION), DELICATE)
    review = visitor.page.get_by_role("region", name="Resposta retida")
    expect(review).to_contain_text(DELICATE)
    expect(review).to_contain_text(gestor.reviews(hospital["id"])[0]["explanation"])

    visitor.clicks("Editar", review)
    visitor.fills("Pergunta que os médicos vão ler", "qual o preço do estacionamento?")
    visitor.fills("Texto que os médicos vão receber", "Custa R$ 20")
    visitor.clicks("Salvar e enviar")

    expect(visitor.card(QUESTION)).to_contain_text("Aprendido")
    expect(visitor.transcript).to_contain_text("“qual o preço do estacionamento?”")
    expect(visitor.transcript).not_to_contain_text("1.800")


def test_an_answer_with_no_hospital_goes_to_the_asker_alone(visit, quiet_stack, quiet_gestor):
    doctor, name = Doctor(quiet_stack.http), invented_word()
    text = f"Cai sexta. A {name} do financeiro tá afastada por depressão"
    quiet_gestor.answers(doctor.asks("meu pagamento não caiu"), text)
    visitor = visit(quiet_stack)
    visitor.opens("pendencias", aba="revisoes")
    expect(visitor.card(name)).to_contain_text("Nada será guardado")

    visitor.clicks("Só para quem perguntou", visitor.card(name))

    expect(visitor.card(name)).to_contain_text("Você decidiu")
    doctor.hears("cai sexta")


def test_an_offer_is_turned_down_and_the_gestor_reuses_an_answer(visitor, gestor, hospital):
    gestor.puts(hospital["id"], "estacionamento", "Gratuito no subsolo")
    visitor.chats_about(hospital)
    visitor.says("tem estacionamento pra moto?")
    visitor.clicks("Não", visitor.transcript)
    card = visitor.card("pra moto?")
    expect(visitor.transcript.get_by_role("group")).to_have_count(0)
    expect(card.get_by_role("listitem").first).to_contain_text("Neste hospital")

    card.get_by_role("button", name="Usar esta").first.click()

    expect(card).to_contain_text("Aprendido")
    expect(visitor.transcript.get_by_role("article").last).to_contain_text("subsolo")


def test_an_offer_is_accepted_by_its_button_and_counted(visit, quiet_stack, quiet_gestor):
    hospital, visitor = quiet_gestor.adds_hospital(), visit(quiet_stack)
    doctor = Doctor(quiet_stack.http, hospital["id"])
    quiet_gestor.puts(hospital["id"], "estacionamento", "Gratuito no subsolo")
    doctor.says("tem estacionamento pra moto?")
    (request,) = doctor.says("não")["help_request_ids"]
    quiet_gestor.answers(request, "Moto paga R$ 5")
    visitor.chats_about(hospital)
    visitor.says("o estacionamento é coberto?")

    visitor.transcript.get_by_role("button", name="pra moto?").click()

    reply = visitor.transcript.get_by_role("article").nth(3)
    expect(reply).to_contain_text("Moto paga R$ 5")
    expect(reply).not_to_contain_text("subsolo")
    counts = quiet_stack.http.get("/api/v1/stats").json()["offers"]
    offers = visitor.opens("painel").locator("section.card").filter(has_text="oferecidas")
    expect(offers).to_contain_text(
        "Feitas{made}Aceitas{accepted}Recusadas{declined}".format(**counts)
    )
    assert min(counts.values()) > 0


def test_an_edit_keeps_a_facts_scope_and_changes_its_question(visit, quiet_stack, quiet_gestor):
    hospital, visitor = quiet_gestor.adds_hospital(), visit(quiet_stack)
    quiet_gestor.puts(hospital["id"], "wifi", "Só no PS", agency_wide=True, question="tem wifi?")
    page = visitor.opens("conhecimento", hospital=hospital["id"])
    expect(page.get_by_text("Vale em todos os hospitais")).to_be_visible()

    page.get_by_role("button", name="Editar: ").click()
    visitor.fills("Pergunta que ele responde", "onde pega o wifi?")
    visitor.fills("O que dizer a quem perguntar", "Só na UTI")
    visitor.clicks("Salvar")

    expect(page.get_by_text("“onde pega o wifi?”")).to_be_visible()
    fact = quiet_gestor.facts(hospital["id"])["wifi"]
    quiet_stack.http.delete(f"/api/v1/hospitals/{hospital['id']}/facts/wifi")  # others would see it
    assert (fact["value"], fact["agency_wide"]) == ("Só na UTI", True)


def test_a_notice_is_lifted_from_the_hospitals_page(visitor, stack, gestor, hospital):
    request = Doctor(stack.http, hospital["id"]).asks("tem tomografia?")
    gestor.answers(request, "Tem, no térreo")
    gestor.answers(request, "Tomógrafo quebrado, sem previsão")
    page = visitor.opens("conhecimento", hospital=hospital["id"])
    expect(page.get_by_text("sem previsão")).to_be_visible()

    page.get_by_role("button", name="Editar: ").click()
    visitor.clicks("Já foi resolvido")

    expect(page.get_by_text("sem previsão")).to_have_count(0)
    expect(page.get_by_text("Tem, no térreo")).to_be_visible()
