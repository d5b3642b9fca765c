from tests.knowledge_store.lexicon.test_concepts import relation, sense, words
from tests.support.people import ok

ROUTES = "/api/v1/concepts"


def test_a_relation_goes_with_its_sense_and_passes_to_no_other(lexicon):
    manga, fruit, allergy = words(3)
    lexicon.define(fruit, "parte doce da planta")
    lexicon.relate(manga, "cause", allergy)  # it waits for the word's first sense
    first = lexicon.define(manga, "fruto da mangueira")
    lexicon.relate(manga, "kind_of", fruit)
    sleeve = lexicon.define(manga, "parte da camisa")
    assert len(lexicon.links(manga, sense_id=first["id"])) == 2
    assert lexicon.links(manga, sense_id=sleeve["id"]) == []

    ok(lexicon.http.delete(f"{ROUTES}/senses/{first['id']}"))
    assert (lexicon.links(manga), lexicon.links(fruit)) == ([], [])
    ok(lexicon.http.delete(f"{ROUTES}/senses/{sleeve['id']}"))
    lexicon.define(manga, "filtro em forma de saco")
    assert lexicon.links(manga) == []


def test_the_gestor_chooses_among_senses_and_can_choose_again(lexicon):
    manga, shirt = words(2)
    fruit, sleeve = lexicon.define(manga, "fruto"), lexicon.define(manga, "parte da camisa")
    lexicon.define(shirt, "roupa")
    body = {"subject": shirt, "type": "related", "object": manga}
    refusal = ok(lexicon.http.post(f"{ROUTES}/relations", json=body), 400)
    assert refusal["code"] == "AMBIGUOUS_SENSE"
    assert {each["id"] for each in refusal["details"]["senses"]} == {fruit["id"], sleeve["id"]}

    made = lexicon.relate(shirt, "related", manga, object_sense_id=fruit["id"])
    chosen = body | {"object_sense_id": sleeve["id"]}
    ok(lexicon.http.put(f"{ROUTES}/relations/{made['id']}", json=chosen))
    assert [link["sense_id"] for link in lexicon.concept(shirt)["links"]] == [sleeve["id"]]


def test_a_relation_made_again_once_its_words_are_defined_is_the_same_one(lexicon):
    a, b = words(2)
    first = lexicon.relate(a, "cause", b)
    lexicon.define(a, "algo")
    assert lexicon.relate(a, "cause", b)["id"] == first["id"]


def test_a_glossary_s_bare_word_is_none_of_several_senses(lexicon):
    manga, shirt, tree = words(3)
    links = [relation(f"{shirt}:1", "related", manga)]
    lexicon.load("csv", "team", senses=[sense("1", shirt, "roupa")], relations=links)
    fruit = lexicon.define(manga, "fruto")
    assert lexicon.links(manga) == [("related", False, shirt)]
    lexicon.relate(tree, "cause", manga)
    lexicon.define(manga, "parte da camisa")
    assert lexicon.links(manga, sense_id=fruit["id"]) == [("cause", False, tree)]
    assert lexicon.path(tree, shirt)["terms"] == []


def test_a_row_deleted_from_a_glossary_leaves_its_relations_to_no_other(lexicon):
    manga, fruit, shirt = words(3)

    def load(*definitions):
        rows = [sense(f"{manga}#{n}", manga, each, rank=n) for n, each in enumerate(definitions)]
        lexicon.load("csv", "team", senses=rows)
        return [each["id"] for each in lexicon.concept(manga)["senses"]]

    first, second = load("fruto", "parte da camisa")
    lexicon.relate(manga, "kind_of", fruit, subject_sense_id=first)
    lexicon.relate(manga, "part_of", shirt, subject_sense_id=second)
    assert load("parte da camisa", "fruto") == [second, first]
    for definition in ("parte da camisa", "parte da blusa"):
        load(definition)
        assert lexicon.links(manga) == [("part_of", True, shirt)]


def test_a_null_clears_a_field_and_one_left_out_stays(lexicon):
    [term] = words(1)
    made = lexicon.define(term, "algo", part_of_speech="verbo", area="plantões")
    body = {"definition": "algo", "area": None}
    changed = ok(lexicon.http.put(f"{ROUTES}/senses/{made['id']}", json=body))
    assert (changed["part_of_speech"], changed["area"]) == ("verbo", None)
