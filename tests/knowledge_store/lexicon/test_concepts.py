import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from lastro_contracts.concepts import ConceptQuery, LookUpConcepts, ResolveTerms
from tests.support.people import invented_word, ok, socket
from tests.support.waiting import TIMEOUT


def words(count):
    return [invented_word().lower() for _ in range(count)]


def sense(key, terms, definition=None, **fields):
    return {"key": key, "terms": terms.split("|"), "definition": definition, **fields}


def relation(subject, kind, object_):
    """An end is `word`, or `word:key`."""
    ends = {}
    for role, end in (("subject", subject), ("object", object_)):
        term, _, key = end.partition(":")
        ends |= {role: term, f"{role}_key": key or None}
    return {"type": kind, **ends}


async def look_up(bus, *phrases, **fields):
    query = ConceptQuery(phrases=list(phrases), **fields)
    return (await bus.ask(LookUpConcepts(queries=[query]))).items[0]


def test_a_definition_is_added_corrected_and_removed_with_an_event_each_time(lexicon):
    [term] = words(1)
    with socket(lexicon.stack, "/ws/events?types=concept.defined,concept.removed") as events:
        added = lexicon.define(term, "turno extra", author="Ana", area="plantões")
        assert lexicon.define(term, "turno extra", author="Ana", area="plantões") == added
        assert added["origin"]["tier"] == "team"
        path = f"/api/v1/concepts/senses/{added['id']}"
        corrected = ok(lexicon.http.put(path, json={"definition": "turno de reserva"}))
        assert (corrected["id"], corrected["area"]) == (added["id"], "plantões")
        assert lexicon.concept(f"{term.upper()}S")["senses"] == [corrected]
        ok(lexicon.http.delete(path))
        heard = [json.loads(events.recv(TIMEOUT))["type"] for _ in range(4)]
    assert sorted(heard) == [*["concept.defined"] * 3, "concept.removed"]
    assert lexicon.definition(term) is None
    assert lexicon.http.delete(path).status_code == 404


def test_the_same_definition_sent_twice_at_once_is_one_sense(lexicon):
    [term] = words(1)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: lexicon.define(term, "turno extra"), range(4)))
    assert len(lexicon.concept(term)["senses"]) == 1


def test_sources_rank_as_team_then_modern_then_historic(lexicon):
    [term] = words(1)
    lexicon.load("old", "historic", senses=[sense("1", term, "antiga")])
    lexicon.load("new", "modern", senses=[sense("1", term, "moderna")])
    lexicon.load("sheet", "team", senses=[sense("1", term, "da planilha")])
    lexicon.define(term, "da equipe")
    ranked = [each["definition"] for each in lexicon.concept(term)["senses"]]
    assert ranked == ["da equipe", "da planilha", "moderna", "antiga"]


async def test_the_context_chooses_among_senses_and_a_given_sense_wins(lexicon, lexicon_bus):
    senses = [
        sense("1", "manga", "parte da camisa", rank=1),
        sense("2", "manga", "fruto da mangueira", rank=2, area="botânica"),
    ]
    lexicon.load("new", senses=senses)
    plain = (await look_up(lexicon_bus, "manga")).concept
    assert plain.sense.definition == "parte da camisa"
    for hint in ({"context": ["que frutos são doces?"]}, {"area": "Botanica"}):
        assert (await look_up(lexicon_bus, "manga", **hint)).concept.sense == plain.senses[1]
    asked = await look_up(lexicon_bus, "manga", context=["fruto"], sense_id=plain.sense.id)
    assert asked.concept.sense == plain.sense


async def test_phrases_resolve_in_order_but_a_verb_form_comes_last(lexicon, lexicon_bus):
    lexicon.load(
        "new",
        senses=[sense(term, term, "…") for term in ("coaxar", "rã", "rã de vidro")],
        inflections=[{"lemma": "coaxar", "is_verb": True, "stem": "coaxa", "endings": "- -m"}],
    )
    found = await look_up(lexicon_bus, "como coaxam", "coaxam", "rãs de vidro", "rãs")
    assert (found.phrase, found.concept.term) == ("rãs de vidro", "rã de vidro")
    resolved = await lexicon_bus.ask(ResolveTerms(phrases=["coaxam", "ras", "coaxo", "?"]))
    assert resolved.terms == {"coaxam": "coaxar", "ras": "rã"}


@pytest.mark.parametrize("typo", ["ornitorinco", "onritorrincos", "ornitorinko"])
def test_a_near_miss_is_offered_and_never_assumed(lexicon, typo):
    lexicon.load("new", senses=[sense("1", "ornitorrinco", "mamífero que põe ovos")])
    assert ok(lexicon.get(typo), 404)["suggestions"] == ["ornitorrinco"]


def test_links_go_both_ways_with_each_neighbour_s_other_connections(lexicon):
    a, b, c, d = words(4)
    lexicon.relate(a, "cause", b)  # before either is defined
    for term in (a, b, c):
        lexicon.define(term, "algo")
    lexicon.relate(c, "part_of", b)
    lexicon.relate(b, "related", d)
    assert lexicon.relate(d, "related", b)["subject"] == b

    assert lexicon.links(b) == [("related", True, d), ("cause", False, a), ("part_of", False, c)]
    [link] = lexicon.concept(a)["links"]
    assert (link["degree"], link["sense_id"]) == (2, lexicon.concept(b)["sense"]["id"])
    path = lexicon.path(a, c)
    assert path["terms"] == [a, b, c]
    assert [(r["subject"], r["object"]) for r in path["relations"]] == [(a, b), (c, b)]
    assert lexicon.path(a, c, max_length=1)["terms"] == []
    assert lexicon.path(a, invented_word())["end"] is None


def test_a_neighbourhood_is_bounded_and_shows_cycles(lexicon):
    a, b, c, d = terms = words(4)
    for term in terms:
        lexicon.define(term, "algo")
    for subject, object_ in ((a, b), (b, c), (c, a), (c, d)):
        lexicon.relate(subject, "kind_of", object_)
    near = lexicon.graph(a, depth=1)
    assert {node["term"] for node in near["nodes"]} == {a, b, c}
    assert {(r["subject"], r["object"]) for r in near["relations"]} == {(a, b), (b, c), (c, a)}
    assert lexicon.graph(a)["nodes"][-1] == {
        "term": d,
        "distance": 2,
        "sense": lexicon.concept(d)["sense"],
    }
    cut = lexicon.graph(a, max_nodes=2)
    assert (len(cut["nodes"]), cut["truncated"]) == (2, True)


def test_a_path_never_crosses_from_one_homonym_to_another(lexicon):
    lexicon.load(
        "new",
        senses=[
            sense("roupa", "camisa", "peça de roupa"),
            sense("parte", "manga", "parte da camisa"),
            sense("fruto", "manga", "fruto doce", rank=1),
            sense("árvore", "mangueira", "árvore tropical"),
        ],
        relations=[
            relation("manga:parte", "part_of", "camisa:roupa"),
            relation("manga:fruto", "part_of", "mangueira:árvore"),
        ],
    )
    assert lexicon.path("camisa", "mangueira")["terms"] == []
    assert lexicon.path("mangueira", "manga")["terms"] == ["mangueira", "manga"]
    assert lexicon.links("manga") == [("part_of", True, "camisa")]


def test_an_old_definition_takes_the_relations_of_the_wordnet_meaning_that_it_describes(lexicon):
    lexicon.load("old", "historic", senses=[sense("1", "manga", "Fruto da mangueira.")])
    lexicon.load(
        "net",
        senses=[sense("parte", "manga"), sense("fruto", "manga")],
        relations=[
            relation("manga:parte", "part_of", "camisa:roupa"),
            relation("manga:fruto", "kind_of", "fruto:f"),
        ],
    )
    assert lexicon.links("manga") == [("kind_of", True, "fruto")]


def test_what_the_team_hid_or_corrected_survives_an_import(lexicon):
    a, b, c = words(3)
    data = {
        "senses": [sense(term, term, "importada") for term in (a, b, c)],
        "relations": [
            relation(f"{a}:{a}", kind, f"{term}:{term}")
            for kind, term in (("cause", b), ("related", b), ("part_of", c))
        ],
    }
    lexicon.load("kept", **data)
    first = lexicon.concept(a)
    routes = "/api/v1/concepts"
    ok(lexicon.http.put(f"{routes}/senses/{first['sense']['id']}", json={"definition": "nossa"}))
    ok(lexicon.http.delete(f"{routes}/relations/{first['links'][0]['relation']['id']}"))
    ok(lexicon.http.delete(f"{routes}/senses/{lexicon.concept(c)['sense']['id']}"))

    lexicon.load("kept", **data)
    assert [each["definition"] for each in lexicon.concept(a)["senses"]] == ["nossa"]
    assert lexicon.links(a) == [("related", True, b)]
    assert lexicon.definition(c) is None
    ok(lexicon.http.delete(f"{routes}/senses/{first['sense']['id']}"))
    assert lexicon.definition(a) is None


def test_a_relation_is_corrected_and_a_bad_one_changes_nothing(lexicon):
    a, b = words(2)
    lexicon.define(a, "algo")
    path = f"/api/v1/concepts/relations/{lexicon.relate(a, 'cause', b)['id']}"
    body = {"subject": a, "type": "kind_of", "object": b}
    assert lexicon.http.put(path, json=body | {"object": a}).status_code == 422
    assert lexicon.http.put(path, json=body | {"object_sense_id": "0" * 16}).status_code == 404
    assert lexicon.links(a) == [("cause", True, b)]
    ok(lexicon.http.put(path, json=body))
    assert lexicon.links(a) == [("kind_of", True, b)]


def test_a_search_pages_through_the_terms_that_start_so(lexicon):
    lexicon.load("new", senses=[sense(t, t, "…") for t in ("zebra", "zênite", "zero", "zinco")])
    params, found = {"q": "ZE", "source": "new", "limit": 2}, []
    for _ in range(2):
        page = ok(lexicon.http.get("/api/v1/concepts", params=params))
        found += [item["term"] for item in page["items"]]
        params["cursor"] = page["next"]
    assert (found, params["cursor"]) == (["zebra", "zênite", "zero"], None)


def test_an_import_is_seen_only_once_it_is_whole(lexicon):
    old, new = words(2)
    lexicon.load("new", senses=[sense("1", old, "antes")])
    path = lexicon.begin("new")
    for _ in range(2):
        ok(lexicon.http.put(f"{path}/chunks/0", json={"senses": [sense("1", new, "depois")]}))
    assert lexicon.http.post(f"{path}/activate", json={"chunks": 2}).status_code == 409
    assert (lexicon.definition(old), lexicon.definition(new)) == ("antes", None)

    activated = ok(lexicon.http.post(f"{path}/activate", json={"chunks": 1}))
    assert ok(lexicon.http.post(f"{path}/activate", json={"chunks": 1})) == activated
    assert (activated["terms"], activated["senses"]) == (1, 1)
    assert (lexicon.definition(old), lexicon.definition(new)) == (None, "depois")


@pytest.mark.parametrize("name", ["team", "starter"])
def test_the_built_in_sources_cannot_be_replaced_or_removed(lexicon, name):
    source = {"name": name, "tier": "team", "title": "x", "credit": "x"}
    assert lexicon.http.post("/api/v1/lexicon/imports", json=source).status_code == 400
    assert lexicon.http.delete(f"/api/v1/lexicon/sources/{name}").status_code == 400
