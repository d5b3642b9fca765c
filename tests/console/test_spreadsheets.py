from playwright.sync_api import expect


def test_an_import_is_previewed_confirmed_and_exported(visitor, gestor, hospital):
    gestor.puts(hospital["id"], "cafe", "Só de manhã")
    sheet = f"Hospital;Café;Refeição\n{hospital['name']};O dia todo;Almoço no refeitório\n"
    page = visitor.uploads("plantões.csv", sheet.encode("cp1252"))

    expect(page.get_by_role("region", name="Alterações")).to_contain_text("Só de manhã")
    expect(page.get_by_role("region", name="Fatos novos")).to_contain_text("Almoço no refeitório")
    assert gestor.facts(hospital["id"]).keys() == {"cafe"}

    visitor.clicks("Confirmar importação")
    expect(page.get_by_text("Planilha importada.")).to_be_visible()
    assert gestor.facts(hospital["id"])["cafe"]["value"] == "O dia todo"
    assert "Almoço no refeitório" in visitor.downloads("Baixar CSV")


def test_a_sheet_with_a_refused_row_cannot_be_confirmed(visitor, hospital):
    sheet = f"hospital,atributo,valor\n{hospital['name']},cafe,Tem\n{hospital['name']},zepelim,Tem"
    page = visitor.uploads("fatos.csv", sheet.encode())

    refusal = page.get_by_role("region", name="Recusas").get_by_role("row").last
    expect(refusal).to_contain_text("zepelim")
    expect(refusal.get_by_role("cell").first).to_have_text("Linha 3")
    expect(page.get_by_role("button", name="Confirmar importação")).to_have_count(0)

    visitor.uploads("modelo.csv", b"hospital,atributo,valor")
    expect(page.get_by_text("Não há o que importar")).to_be_visible()
