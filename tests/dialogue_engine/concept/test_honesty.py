"""Whatever is said to it, every statement is a stored one and is cited."""

import random
from importlib.resources import files

import pytest

from evaluation.dialogues import unbacked_lines
from lastro_contracts.concepts import SYMMETRIC, Provenance, Relation
from lastro_contracts.conversations import ChatMessage
from lastro_dialogue_engine.concept.roles import contradictions, cycles
from lastro_portuguese.data import parse_data

STARTER = files("lastro_knowledge_store.lexicon").joinpath("starter")
ENTRIES = [e for file in STARTER.iterdir() for e in parse_data(file.read_bytes())["terms"]]
DEFINITIONS = {entry["term"]: entry["definition"] for entry in ENTRIES}
RELATIONS = {
    (entry["term"], kind, other)
    for entry in ENTRIES
    for kind, others in entry.get("relations", {}).items()
    for other in others
}
SAYINGS = """
    o que é {x}? | fale sobre {x} | como funciona o {x}? | por que existe {x}? | e o {x}? | {x}
    | por que ele é azul? | por que é importante? | qual a relação entre {x} e {y}? | e depois?
    | qual a relação com {y}? | me conte mais | sim | não | 2 | volta | outro sentido | um exemplo
    | me ensine sobre {x} | tem contradições? | quais as lacunas? | o que você sugere?
    | quem inventou isso? | o que é {x}zzq? | respostas curtas | respostas completas | {x} {y} ?!
"""


def is_stored(source):
    if source["kind"] == "definition":
        return DEFINITIONS[source["term"]] == source["definition"]
    subject, kind, other = source["subject"], source["type"], source["object"]
    mirrored = kind in SYMMETRIC and (other, kind, subject) in RELATIONS
    return mirrored or (subject, kind, other) in RELATIONS


@pytest.mark.parametrize("seed", range(3))
def test_nothing_is_stated_without_a_stored_source(person, seed):
    chance, terms, cited = random.Random(seed), sorted(DEFINITIONS), 0
    for _ in range(60):
        saying = chance.choice(SAYINGS.split("|")).strip()
        text = saying.format(x=chance.choice(terms), y=chance.choice(terms))
        reply = person.says(text, skill="concept")

        assert unbacked_lines(ChatMessage.model_validate(reply)) == [], text
        for source in reply["sources"]:
            assert source["origin"]["title"].partition(" (")[0] in reply["text"]
            if source["origin"]["tier"] == "starter":
                assert is_stored(source), source
                cited += 1
    assert cited > 30


def test_the_check_catches_a_statement_that_no_source_backs(person):
    person.says("o que é energia?")
    reply = ChatMessage.model_validate(person.says("e como funciona?"))
    embellished = reply.model_copy(update={"text": f"{reply.text}\n- causa: alegria"})
    assert unbacked_lines(embellished) == ["- causa: alegria"]
    assert unbacked_lines(reply.model_copy(update={"sources": reply.sources[1:]})) != []


def test_the_starter_glossary_defines_every_term_that_it_relates_and_holds_no_fault():
    origin = Provenance(source="starter", tier="starter", title="", credit="")
    graph = [
        Relation(id=str(number), subject=subject, type=kind, object=other, origin=origin)
        for number, (subject, kind, other) in enumerate(sorted(RELATIONS))
    ]
    assert {relation.object for relation in graph} <= DEFINITIONS.keys()
    assert [*cycles(graph), *contradictions(graph)] == []
