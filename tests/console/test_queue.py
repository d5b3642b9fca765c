from playwright.sync_api import expect

from tests.support.people import Doctor, invented_word, ok
from tests.support.waiting import eventually


def test_an_answer_is_given_corrected_and_retracted_in_place(visitor, stack, gestor, hospital):
    doctor = Doctor(stack.http, hospital["id"])
    visitor.opens("pendencias", pergunta=doctor.asks("tem estacionamento?"))
    card = visitor.card(hospital["name"])

    visitor.answers(card, "Tem, no subsolo")
    expect(card).to_contain_text("Aprendido")
    doctor.hears("subsolo")

    visitor.clicks("Corrigir", card)
    visitor.fills("Sua resposta", "Tem, no terraço", visitor.dialog)
    visitor.clicks("Salvar")
    doctor.hears("terraço")

    visitor.clicks("Retirar", card)
    visitor.clicks("Retirar", visitor.dialog)
    expect(card).to_contain_text("Resposta retirada")
    eventually(lambda: gestor.facts(hospital["id"]) == {})


def test_live_updates_leave_a_draft_and_the_focus_alone(visit, quiet_stack, quiet_gestor):
    hospital, visitor = quiet_gestor.adds_hospital(), visit(quiet_stack)
    doctor = Doctor(quiet_stack.http, hospital["id"])
    request = doctor.asks("tem vestiário?")
    visitor.opens("pendencias")
    cards = visitor.card(hospital["name"])
    draft = visitor.fills("Sua resposta", "Tem, fica no", cards)

    quiet_gestor.answers(request, "Tem vestiário no térreo")
    expect(cards).to_contain_text("Aprendido")
    expect(draft).to_be_focused()
    doctor.asks("tem wifi?")
    expect(cards).to_have_count(2)

    visitor.page.keyboard.type(" porão")
    expect(draft.first).to_have_value("Tem, fica no porão")


def test_a_long_queue_pages_and_sorts_by_demand(visit, quiet_stack, quiet_gestor):
    hospitals = [quiet_gestor.adds_hospital() for _ in range(21)]
    for hospital in hospitals + hospitals[-1:] * 4:
        Doctor(quiet_stack.http, hospital["id"]).asks("tem café?")
    visitor = visit(quiet_stack)
    cards = visitor.opens("pendencias").get_by_role("article")
    expect(cards).to_have_count(20)

    visitor.clicks("Mostrar mais")
    expect(cards.last).to_contain_text(hospitals[-1]["name"])
    visitor.page.get_by_label("Ordem").select_option("demand")
    expect(cards.first).to_contain_text(hospitals[-1]["name"])
    visitor.page.get_by_label("Assunto").focus()
    visitor.page.get_by_label("Assunto").select_option("catalog_term")
    expect(visitor.page.get_by_text("Há perguntas à espera nos outros.")).to_be_visible()


def test_a_conflicting_fact_is_settled_in_review(visit, quiet_stack, quiet_gestor):
    hospital, visitor = quiet_gestor.adds_hospital(), visit(quiet_stack)
    proposed = f"Não tem mais, diz {invented_word()}"
    quiet_gestor.puts(hospital["id"], "wifi", "Tem wifi no prédio todo")
    visitor.opens("pendencias", aba="revisoes")
    quiet_gestor.puts(hospital["id"], "wifi", proposed, source="medico")

    visitor.clicks("Usar o proposto", visitor.card(proposed))
    expect(visitor.card(proposed)).to_contain_text("Você decidiu")
    assert quiet_gestor.facts(hospital["id"])["wifi"]["value"] == proposed


def test_a_disputed_fact_is_rewritten_from_its_review(visit, quiet_stack, quiet_gestor):
    hospital, visitor = quiet_gestor.adds_hospital(), visit(quiet_stack)
    quiet_gestor.puts(hospital["id"], "estacionamento", "Gratuito no subsolo")
    for said in ("tem estacionamento?", "isso está errado"):
        message = {"text": said, "hospital_id": hospital["id"]}
        ok(quiet_stack.http.post(f"/api/v1/conversations/{hospital['id']}/messages", json=message))
    visitor.opens("pendencias", aba="revisoes")
    card = visitor.card(hospital["name"])

    expect(card).to_contain_text("o fato será removido")
    visitor.clicks("Escrever o certo", card)
    visitor.fills("Texto que os médicos vão receber", "Pago, no subsolo")
    visitor.clicks("Salvar e enviar")
    expect(card).to_contain_text("Você decidiu")
    assert quiet_gestor.facts(hospital["id"])["estacionamento"]["value"] == "Pago, no subsolo"


def test_a_draft_survives_leaving_the_page_until_it_is_sent(visitor, stack, hospital):
    request = Doctor(stack.http, hospital["id"]).asks("tem vestiário?")
    page = visitor.opens("pendencias", pergunta=request)
    box = visitor.fills("Sua resposta", "Tem, no térreo")
    visitor.opens("pendencias", aba="revisoes")
    expect(box).to_have_count(0)

    page.go_back()
    expect(box).to_have_value("Tem, no térreo")
    box.press("Enter")
    expect(visitor.card("vestiário")).to_contain_text("Aprendido")
    page.reload()
    expect(box).to_have_value("")


def test_the_next_page_of_answers_starts_at_its_top_with_its_own_cards(
    visit, quiet_stack, quiet_gestor
):
    hospitals = [quiet_gestor.adds_hospital() for _ in range(30)]
    for hospital in hospitals:
        request = Doctor(quiet_stack.http, hospital["id"]).asks("tem café?")
        answer = {"text": "Tem, na copa", "author": "Marta"}
        quiet_stack.http.post(f"/api/v1/help-requests/{request}/answers", json=answer)
    visitor = visit(quiet_stack)
    page = visitor.opens("pendencias", aba="respondidas")
    newest = visitor.card(hospitals[-1]["name"])
    visitor.clicks("Corrigir", newest)
    visitor.fills("Sua resposta", "Tem, no térreo", visitor.dialog)
    visitor.clicks("Salvar")
    expect(visitor.dialog).to_be_hidden()

    visitor.clicks("Próxima")
    expect(page.get_by_text("Página 2")).to_be_visible()
    expect(newest).to_have_count(0)
    expect(page.get_by_role("article").first).to_be_in_viewport()


def test_a_discarded_question_is_reopened(visitor, stack, gestor, hospital):
    request = Doctor(stack.http, hospital["id"]).asks("tem vestiário?")
    ok(stack.http.post(f"/api/v1/help-requests/{request}/cancel"))
    page = visitor.opens("pendencias", pergunta=request)
    visitor.clicks("Reabrir")
    expect(page.get_by_label("Sua resposta")).to_be_focused()
    assert gestor.request(request)["status"] == "open"


def test_an_urgent_request_arrives_on_top_and_leads_to_its_asker(visit, quiet_stack, quiet_gestor):
    visitor, hospital = visit(quiet_stack), quiet_gestor.adds_hospital()
    doctor = Doctor(quiet_stack.http, hospital["id"])
    requests = [doctor.asks("tem estacionamento?")]
    first = visitor.opens("pendencias").get_by_role("article").first
    expect(first).not_to_contain_text("Urgente")

    requests += doctor.says("estou preso no trânsito", sender="Dr. Rui")["help_request_ids"]

    expect(first).to_contain_text("Urgente")
    first.get_by_role("link", name="Dr. Rui").click()
    expect(visitor.transcript).to_contain_text("estou preso no trânsito")
    for request_id in requests:
        quiet_stack.http.post(f"/api/v1/help-requests/{request_id}/cancel")
