from tests.support.fake_slack import shown
from tests.support.people import Doctor, invented_word, ok
from tests.support.waiting import eventually


def test_an_erased_persons_words_leave_slack_and_the_bridge(world):
    mark = invented_word()
    alone, shared = (world.asks(f"sou o {mark}, tem estacionamento?") for _ in range(2))
    Doctor(world.stack.http, shared.hospital["id"]).asks("tem onde estacionar?")
    erased_post = alone.post
    alone.replies(f"Vou verificar, {mark}")
    eventually(lambda: mark in world.sql("SELECT * FROM slack.replies"))
    assert mark in shown(erased_post) and mark in shown(shared.post)

    for case in (alone, shared):
        ok(world.stack.http.delete(f"/api/v1/admin/people/{case.doctor.id}"))

    eventually(lambda: not world.slack.posts(mark))
    assert "tem onde estacionar?" in shown(shared.post)
    assert mark not in world.sql("SELECT * FROM slack.replies")
    world.slack.replies(erased_post, "Tem sim")
    world.slack.sees("foi apagada", erased_post)
