from tests.support.people import Doctor, invented_word


def test_an_unknown_word_gets_no_definition_and_ends_the_topic(person):
    person.says("o que é luz?")
    reply = person.says(f"o que é {invented_word()}?")
    assert (reply["outcome"], reply["state"]["topic"], reply["sources"]) == ("unknown", None, [])
    assert person.says("como funciona?")["sources"] == []


def test_one_request_counts_everyone_who_asks_for_a_word(stack, gestor):
    word = invented_word()
    texts = (f"o que é {word}?", f"oq sao {word.lower()}s", f"como funciona o {word.upper()}?")
    (request_id,) = {Doctor(stack.http).asks(text) for text in texts}
    request = gestor.request(request_id)
    assert (request["kind"], request["demand"], request["topic"]) == ("term", 3, word)


def test_a_gestors_answer_reaches_who_asked_and_becomes_the_definition(person, gestor):
    word = invented_word()
    gestor.answers(person.asks(f"o que é {word}?"), "É a sala onde ficam os arquivos antigos.")
    assert person.hears("arquivos antigos")["skill"] == "concept"
    assert "arquivos antigos" in person.says(f"o que é {word}?")["sources"][0]["definition"]
    assert len(person.late_messages()) == 1


def test_a_definition_added_through_the_api_closes_the_request(person, gestor, glossary):
    word = invented_word()
    request_id = person.asks(f"o que é {word}?")
    glossary.defines("etiqueta de um leito", word)
    assert person.hears("etiqueta de um leito")["sources"][0]["kind"] == "definition"
    assert gestor.request(request_id)["status"] == "answered"
