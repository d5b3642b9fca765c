from tests.support.contacts import Person
from tests.support.fake_slack import shown
from tests.support.people import Doctor, ok
from tests.support.waiting import eventually


def test_a_post_names_those_who_wait_until_they_are_erased(world):
    hospital = world.gestor.adds_hospital()
    first, second = (Person(world.stack).listed(hospital) for _ in range(2))
    nameless = Doctor(world.stack.http, hospital["id"])
    for each in (first, nameless, second):
        each.says("tem estacionamento?")

    post = world.slack.sees(f"Também perguntou: {second.name}")
    assert f"{first.name} perguntou" in shown(post)
    assert nameless.id not in shown(post) and "Urgente" not in shown(post)

    for each in (second, first):
        ok(world.stack.http.delete(f"/api/v1/admin/people/{each.id}"))
        eventually(lambda name=each.name: not world.slack.posts(name))
    assert "Um médico perguntou" in shown(world.slack.sees(hospital["name"]))


def test_an_urgent_post_is_marked_and_reminded_sooner(world):
    ordinary, urgent = world.asks(), world.asks("não vou conseguir ir hoje")
    assert "🚨 Urgente" in shown(urgent.post) and ordinary.post
    world.waits_until_idle()  # a post that is not on record yet gets no reminder

    world.sql(
        "UPDATE dialogue.help_requests SET reminded_at = now() - interval '6 minutes' "
        f"WHERE id IN ('{ordinary.request_id}', '{urgent.request_id}')"
    )

    urgent.sees("Urgente: um médico ainda aguarda")
    world.waits_until_idle()
    assert ordinary.thread() == []
    urgent.replies("Combinado, já avisei a coordenação.")
    eventually(lambda: "Urgente" not in shown(urgent.post))
