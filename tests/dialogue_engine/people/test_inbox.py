from uuid import uuid4

from lastro_contracts.conversations import Attachment
from lastro_contracts.envelope import Caller, Scope, on_behalf_of
from lastro_contracts.inbox import InboxFilter, ListInbox, ReadConversation
from tests.support.contacts import Person
from tests.support.people import invented_word, ok


def listed(stack, **params):
    return [it["id"] for it in ok(stack.http.get("/api/v1/inbox", params=params))["items"]]


def test_search_finds_a_name_a_phone_or_a_message(stack, person, hospital):
    word = invented_word()
    person.listed(hospital).says(f"meu pagamento não caiu, {word} (50%)")
    unaccented = person.name.replace("Conceição", "CONCEICAO")

    for q in (unaccented, f"(31) {person.phone[6:]}", person.phone[-7:], f"{word.lower()} (50%"):
        assert listed(stack, q=q) == [person.id], q
    assert listed(stack, q=f"{word}.*") == []
    assert person.id in listed(stack, waiting=True)


def test_pages_hold_each_conversation_once_and_the_latest_first(stack, hospital):
    word = invented_word()
    people = [Person(stack) for _ in range(3)]
    for each in people:
        each.says(word)
    first = ok(stack.http.get("/api/v1/inbox", params={"q": word, "limit": 2}))

    found = [it["id"] for it in first["items"]] + listed(stack, q=word, cursor=first["next"])

    assert found == [each.id for each in reversed(people)]


def test_what_a_gestor_writes_goes_word_for_word_and_teaches_nothing(person, hospital, gestor):
    [request_id] = person.listed(hospital).says("tem estacionamento?")["help_request_ids"]
    assert gestor.request(request_id)["askers"][0]["name"] == person.name
    assert person.entry()["waiting"]

    sent = person.gestor("messages", 201, text="Use a *minha* vaga {hoje}")

    assert (sent["text"], sent["sender"]) == ("Use a *minha* vaga {hoje}", "Marta")
    assert person.history()[-1] == sent
    assert not person.entry()["waiting"]
    assert list(gestor.facts(hospital["id"])) == ["wifi"]


def test_the_assistant_keeps_quiet_until_it_is_handed_back(person, hospital):
    person.listed(hospital).says("oi")
    assert person.gestor("take")["taken_by"] == "Marta"

    assert person.says("tem wifi?") is None
    assert person.entry()["waiting"]
    person.gestor("messages", 201, text="Já te passo.")
    assert person.gestor("release")["taken_by"] is None

    assert "ipe2024" in person.says("tem wifi?")["text"]
    assert sum("ipe2024" in message["text"] for message in person.history()) == 1


def test_a_forgotten_take_over_lapses_and_what_was_asked_is_answered(person, hospital, sql):
    person.listed(hospital).says("oi")
    person.gestor("take")
    assert person.says("tem wifi?") is None
    assert person.says("não vou conseguir ir hoje") is None
    assert person.entry()["urgent"]

    sql(f"UPDATE dialogue.conversations SET taken_until = now() WHERE id = '{person.id}'")

    person.hears("ipe2024")
    assert (person.entry()["taken_by"], len(person.entry()["requests"])) == (None, 1)


def test_an_api_client_gets_an_empty_reply_during_a_take_over(stack, doctor):
    doctor.says("oi", sender="Dr. Rui")
    taken = ok(stack.http.post(f"/api/v1/inbox/{doctor.id}/take", json={"author": "Marta"}))

    reply = doctor.says("tem wifi?")

    assert (taken["name"], reply["text"], reply["outcome"]) == ("Dr. Rui", "", "escalated")
    assert doctor.history()[-1]["text"] == "tem wifi?"


def test_a_voice_note_reaches_a_person_who_then_says_it_is_dealt_with(person, hospital, gestor):
    note = Attachment(id=uuid4(), kind="audio")

    reply = person.listed(hospital).says("[áudio]", attachments=[note])

    [request_id] = reply["help_request_ids"]
    assert "uma pessoa" in reply["text"]
    assert person.history()[0]["attachments"][0]["id"] == str(note.id)
    assert not person.gestor("dismiss")["waiting"]
    assert gestor.request(request_id)["status"] == "answered"
    assert person.history()[-1] == reply


def test_queries_are_hidden_from_a_key_without_their_scope(stack, person, stranger):
    stranger.says("oi")
    assert stranger.says("liste os cartões bloqueados por roubo")["skill"] == "query"

    with on_behalf_of(Caller(client="gestora", scopes={Scope.GESTOR}), "test"):
        read = person.ask(ReadConversation(conversation_id=stranger.id))
        [entry] = person.ask(ListInbox(filter=InboxFilter(q=stranger.id))).items
        found = person.ask(ListInbox(filter=InboxFilter(q="liste os cartões bloqueados")))

    assert [message.seq for message in read.items] == [1, 2]
    assert entry.last_message == read.items[-1].text
    assert stranger.id not in [it.id for it in found.items]


def test_an_urgent_request_heads_the_queue_with_its_asker(stack, person, doctor, hospital, gestor):
    earlier = doctor.asks("tem estacionamento?")
    gestor.puts(hospital["id"], "atraso", "Avise a coordenação em caso de atraso.")

    reply = person.listed(hospital).says("vou atrasar uns 40 min, tem wifi?")

    assert reply["outcome"] == "partial" and "ipe2024" in reply["text"]
    wanted = {"hospital_id": hospital["id"], "status": "open", "limit": 1}
    first = ok(stack.http.get("/api/v1/help-requests", params=wanted))
    rest = ok(stack.http.get("/api/v1/help-requests", params=wanted | {"cursor": first["next"]}))
    [urgent] = first["items"]
    assert (urgent["id"], urgent["urgent"]) == (*reply["help_request_ids"], True)
    assert [asker["phone"] for asker in urgent["askers"]] == [person.phone]
    assert [it["id"] for it in rest["items"]] == [earlier]
    assert person.entry()["urgent"]


def test_a_call_for_a_person_needs_no_hospital_and_small_talk_no_person(stranger):
    for text in ("Bom dia, aqui é a Dra. Helena", "uma dúvida", "ok", "alguma novidade?"):
        reply = stranger.says(text)
        assert (reply["outcome"], reply["help_request_ids"]) == ("social", []), text

    assert stranger.says("quero falar com alguém")["outcome"] == "escalated"


def test_a_reply_is_kept_only_by_choice_and_is_screened(stack, hospital, doctor, colleague, gestor):
    def keeps(question, text, status=202):
        body = {"question": question, "text": text, "author": "Marta"}
        path = f"/api/v1/hospitals/{hospital['id']}/answers"
        return ok(stack.http.post(path, json=body), status)

    doctor.asks("tem estacionamento?")
    private = gestor.settled(keeps("tem estacionamento?", "Só pra você: use a minha vaga, a 12."))
    kept = gestor.settled(keeps("sou a Dra. Quitéria, tem estacionamento?", "Tem, no subsolo."))

    assert (private["learned"], kept["result"]) == ([], "learned")
    doctor.hears("subsolo")
    assert len(doctor.late_messages()) == 1
    assert "subsolo" in colleague.says("tem onde estacionar?")["text"]
    assert "Quitéria" not in str(gestor.request(kept["help_request_id"]))
    assert keeps("meu pagamento não caiu", "Cai sexta.", 400)["code"] == "PERSONAL_QUESTION"
