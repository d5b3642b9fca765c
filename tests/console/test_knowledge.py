from playwright.sync_api import expect

from tests.support.people import Doctor, invented_word, ok


def test_a_fact_is_filled_in_saved_over_a_colleagues_and_undone(visitor, gestor, hospital):
    page = visitor.opens("conhecimento")
    visitor.fills("Buscar hospital", hospital["name"])
    expect(page.get_by_role("rowheader")).to_have_count(1)
    page.get_by_role("link", name=hospital["name"]).click()
    visitor.clicks("Preencher: Estacionamento")
    visitor.fills("O que dizer a quem perguntar", "Não tem")
    gestor.puts(hospital["id"], "estacionamento", "Gratuito no subsolo", author="Rui")

    visitor.tolerates("status of 409")
    visitor.clicks("Salvar")
    expect(visitor.dialog.get_by_role("alert")).to_contain_text("Gratuito no subsolo")
    assert gestor.facts(hospital["id"])["estacionamento"]["author"] == "Rui"
    visitor.clicks("Salvar")
    expect(visitor.dialog).to_be_hidden()
    assert gestor.facts(hospital["id"])["estacionamento"]["available"] is False

    visitor.clicks("Editar: Estacionamento")
    expect(visitor.dialog).to_contain_text("traz de volta: “Gratuito no subsolo”")
    visitor.clicks("Desfazer")
    expect(page.get_by_role("main")).to_contain_text("Gratuito no subsolo")


def test_a_duplicate_hospital_is_warned_of_merged_and_removed(visit, quiet_stack, quiet_gestor):
    hospital, visitor = quiet_gestor.adds_hospital(), visit(quiet_stack)
    visitor.tolerates("status of 409", "status of 404")
    quiet_gestor.puts(hospital["id"], "cafe", "Na copa")
    page = visitor.opens("conhecimento")
    visitor.clicks("Novo hospital")
    visitor.fills("Nome", hospital["name"].replace("Hospital", "Hosp.") + " - Centro")
    visitor.clicks("Salvar")
    expect(visitor.dialog.get_by_role("link")).to_have_text(hospital["name"])
    visitor.clicks("É outro hospital, salvar")
    visitor.clicks("Nova resposta")
    visitor.fills("Pergunta", "Tem café?")
    visitor.fills("O que dizer a quem perguntar", "No refeitório")
    visitor.clicks("Salvar")

    visitor.clicks("Unir a outro")
    page.get_by_label("Hospital que fica").select_option(hospital["id"])
    visitor.clicks("Unir")
    page.get_by_role("link", name="1 revisão espera").click()
    visitor.clicks("Usar o do outro", visitor.card(hospital["name"]))
    expect(visitor.card(hospital["name"])).to_contain_text("Você decidiu")
    visitor.opens("conhecimento", hospital=hospital["id"])
    expect(page.get_by_role("heading", level=1)).to_have_text(hospital["name"])
    expect(page.get_by_text("No refeitório")).to_be_visible()

    visitor.clicks("Remover hospital")
    visitor.clicks("Remover")
    visitor.fills("Buscar hospital", hospital["name"])
    expect(page.get_by_text("Nenhum hospital com esse nome")).to_be_visible()


def test_gaps_are_filled_one_after_another_and_a_rule_gets_an_exception(
    visit, quiet_stack, quiet_gestor
):
    known, new, thing = quiet_gestor.adds_hospital(), quiet_gestor.adds_hospital(), invented_word()
    for attribute in ("vestiario", "refeicao"):
        quiet_gestor.puts(known["id"], attribute, "Tem, no térreo")
    rule = {"question": f"Precisa de {thing}?", "value": "Precisa, sempre", "agency_wide": True}
    ok(quiet_stack.http.post(f"/api/v1/hospitals/{known['id']}/facts", json=rule), 201)
    visitor = visit(quiet_stack)
    page = visitor.opens("conhecimento", hospital=new["id"])

    visitor.clicks("Preencher uma a uma")
    for step in (1, 2):
        expect(visitor.dialog).to_contain_text(f"{step} de ")
        page.keyboard.type("Fica no anexo")
        visitor.clicks("Salvar e seguir")
    expect(page.get_by_role("main").get_by_text("Fica no anexo")).to_have_count(2)
    page.keyboard.press("Escape")
    visitor.clicks(f"Criar exceção: Precisa de {thing}?")
    visitor.fills("O que dizer a quem perguntar", "Aqui é dispensado")
    visitor.clicks("Salvar")
    expect(visitor.dialog).to_be_hidden()
    visitor.fills("Buscar neste hospital", "dispensado")

    expect(page.get_by_role("main").get_by_role("listitem")).to_have_count(1)
    assert "dispensado" in Doctor(quiet_stack.http, new["id"]).says(rule["question"])["text"]
    ok(quiet_stack.http.delete(f"/api/v1/hospitals/{known['id']}/facts/outro:1"))


def test_attributes_are_merged_and_removed_with_no_answer_lost(visitor, gestor, hospital, doctor):
    old, kept = invented_word(), invented_word()
    page = visitor.opens("conhecimento", aba="atributos")
    for label in (old, kept):
        ok(gestor.http.post("/api/v1/attributes", json={"name": label.lower()}), 201)
    gestor.puts(hospital["id"], old.lower(), "Fica no anexo")
    expect(page.get_by_role("row").filter(has_text=kept)).to_be_visible()

    visitor.clicks(f"Unir: {old}")
    page.get_by_label("Assunto que fica").select_option(label=kept)
    visitor.clicks("Unir")
    expect(visitor.dialog).to_be_hidden()
    assert "anexo" in doctor.says(f"tem {old}?")["text"]
    visitor.clicks(f"Remover: {kept}")
    visitor.clicks("Remover")

    expect(page.get_by_role("row").filter(has_text=kept)).to_have_count(0)
    assert "anexo" in doctor.says(f"tem {kept}?")["text"]


def test_a_stale_fact_is_marked_until_it_is_confirmed(visitor, stack, gestor, hospital):
    gestor.puts(hospital["id"], "cafe", "Na copa")
    ageing = "UPDATE conhecimento_hospitais SET updated_at = '2020-01-01' WHERE hospital_id = '{}';"
    assert "UPDATE 1" in stack.cli("db", "shell", stdin=ageing.format(hospital["id"])).stdout
    page = visitor.opens("conhecimento", hospital=hospital["id"])
    fact = page.get_by_role("main").get_by_role("listitem").filter(has_text="Na copa")
    expect(fact).to_contain_text("Antigo")

    visitor.clicks("Editar: Café")
    visitor.clicks("Ainda vale")
    expect(fact).not_to_contain_text("Antigo")


def test_a_refused_form_says_why_and_keeps_what_was_typed(visitor, hospital):
    visitor.tolerates("status of 409")
    visitor.opens("conhecimento")
    visitor.clicks("Novo hospital")
    name = visitor.fills("Nome", hospital["name"])
    visitor.clicks("Salvar")

    expect(visitor.dialog.get_by_role("alert")).to_contain_text(hospital["name"])
    expect(name).to_have_value(hospital["name"])


def test_editing_from_the_list_of_facts_keeps_the_password(visitor, gestor, hospital):
    value = "Rede Visitantes, senha abacaxi42"
    gestor.puts(hospital["id"], "wifi", value)
    page = visitor.opens("conhecimento", aba="fatos")
    visitor.fills("Buscar no texto dos fatos", hospital["name"].upper())
    row = page.get_by_role("row").filter(has_text=hospital["name"])
    expect(row).not_to_contain_text("abacaxi42")

    visitor.clicks("Wifi", row)
    expect(page.get_by_label("O que dizer a quem perguntar")).to_have_value(value)


def test_facts_are_sorted_by_subject_and_by_age(visitor, gestor, hospital):
    for attribute in ("vestiario", "cafe", "wifi"):
        gestor.puts(hospital["id"], attribute, "No térreo")
    page = visitor.opens("conhecimento", aba="fatos")
    visitor.fills("Buscar no texto dos fatos", hospital["name"])
    subjects = page.get_by_role("table").get_by_role("button")

    page.get_by_label("Ordem").select_option(label="Por assunto")
    expect(subjects).to_have_text(["Café", "Vestiário", "Wifi"])
    page.get_by_label("Ordem").select_option(label="Mais recentes")
    expect(subjects).to_have_text(["Wifi", "Café", "Vestiário"])


def test_a_term_is_defined_related_and_drawn(visitor):
    term, other = invented_word().lower(), invented_word().lower()
    page = visitor.opens("conceitos")
    visitor.clicks("Nova definição")
    visitor.fills("Termo", term)
    visitor.fills("Definição", "Turno de doze horas.")
    visitor.clicks("Salvar")
    expect(page.get_by_role("heading", level=1)).to_have_text(term)

    visitor.clicks("Nova relação")
    visitor.fills("Outro termo", other).press("Enter")
    expect(visitor.dialog).to_be_hidden()
    expect(page.get_by_role("listitem").filter(has_text=f"é um tipo de {other}")).to_be_visible()

    visitor.tolerates("status of 404")
    page.get_by_role("group", name="Vizinhança").get_by_role("link", name=other).press("Enter")
    expect(page.get_by_text(f"Ainda não há definição de “{other}”")).to_be_visible()


def test_a_relation_gets_its_sense_and_is_corrected(visitor, stack):
    manga, shirt = invented_word().lower(), invented_word().lower()
    for definition in ("fruto doce", "parte da camisa"):
        body = {"term": manga, "definition": definition, "area": "testes"}
        stack.http.post("/api/v1/concepts", json=body)
    page = visitor.opens("conceitos", termo=manga)
    page.get_by_role("button", name="Editar").first.click()
    visitor.fills("Área (opcional)", "")
    visitor.clicks("Salvar")
    expect(page.get_by_text("testes")).to_have_count(1)

    visitor.clicks("Nova definição")
    visitor.fills("Termo", shirt)
    visitor.fills("Definição", "roupa")
    visitor.clicks("Salvar")
    expect(page.get_by_role("heading", level=1)).to_have_text(shirt)

    visitor.tolerates("status of 400")
    visitor.clicks("Nova relação")
    visitor.fills("Outro termo", manga).press("Enter")
    page.get_by_label("Em qual sentido?").select_option(label="fruto doce")
    visitor.clicks("Salvar")
    visitor.clicks(f"Editar: {shirt} é um tipo de {manga}")
    page.get_by_label("Relação", exact=True).select_option("related")
    page.get_by_label("Em qual sentido?").select_option(label="parte da camisa")
    visitor.clicks("Salvar")
    expect(page.get_by_role("listitem").filter(has_text=f"tem a ver com {manga}")).to_be_visible()
    [link] = stack.http.get(f"/api/v1/concepts/terms/{shirt}").json()["links"]
    sleeve = stack.http.get(f"/api/v1/concepts/terms/{manga}").json()["sense"]
    assert (link["sense_id"], sleeve["definition"]) == (sleeve["id"], "parte da camisa")


def test_the_dashboard_charts_each_metric_and_gives_the_numbers(visitor, stack, gestor, hospital):
    gestor.puts(hospital["id"], "cafe", "Na copa")
    page = visitor.opens("painel")
    expect(page.get_by_role("img", name="por semana")).to_have_count(5)

    page.get_by_text("Números por semana", exact=True).click()
    this_week = stack.http.get("/api/v1/stats").json()["weeks"][-1]
    learned = page.get_by_role("row").nth(1).get_by_role("cell").nth(3)
    expect(learned).to_have_text(f"{this_week['facts_per_week']:_.0f}".replace("_", "."))
