from tests.support.people import invented_word, ok


def test_a_duplicate_is_warned_of_then_merged_and_removed(stack, gestor, hospital):
    similar = hospital["name"].replace("Hospital", "Hosp.") + " - Centro"
    assert hospital["name"] in stack.cli("hospitals", "add", similar).stderr
    duplicate = stack.cli("hospitals", "add", similar, "--anyway").stdout.strip()
    gestor.puts(hospital["id"], "cafe", "Na copa")
    gestor.puts(duplicate, "cafe", "No refeitório")

    merged = stack.cli("hospitals", "merge", similar, hospital["name"], stdin="y\n")

    assert "Disagreements to review: 1." in merged.stdout
    line = f"{hospital['id']}\t1\t{hospital['name']}\t{similar}"
    assert line in stack.cli("hospitals", "list").stdout.splitlines()
    assert stack.cli("hospitals", "remove", hospital["id"], stdin="n\n").returncode == 1
    assert stack.cli("hospitals", "remove", hospital["id"], "--yes").returncode == 0
    assert stack.http.get(f"/api/v1/hospitals/{hospital['id']}").status_code == 404


def test_an_attribute_is_renamed_and_removed(stack, gestor, hospital):
    name = invented_word().lower()
    ok(stack.http.post("/api/v1/attributes", json={"name": name}), 201)
    gestor.puts(hospital["id"], name, "No térreo")

    stack.cli("attributes", "rename", name, f"{name}_2")
    assert list(gestor.facts(hospital["id"])) == [f"{name}_2"]
    stack.cli("attributes", "remove", f"{name}_2")
    assert list(gestor.facts(hospital["id"])) == ["outro:1"]
