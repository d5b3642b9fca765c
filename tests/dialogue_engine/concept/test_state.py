from datetime import UTC, datetime, timedelta

from lastro_dialogue_engine.concept.state import Memory, Topic, role_at

LUZ, SOM = Topic(term="luz"), Topic(term="som")


def test_the_role_follows_the_depth():
    roles = ["neutro", "definidora", "explicadora", "exploradora", "exploradora"]
    assert [role_at(depth) for depth in range(5)] == roles


def test_coming_back_to_a_concept_starts_at_depth_one():
    memory = Memory().moved_to(LUZ).moved_to(LUZ).moved_to(SOM).moved_to(LUZ)
    assert (memory.depth, memory.history) == (1, (SOM,))


def test_another_sense_is_another_concept():
    assert Memory().moved_to(LUZ).moved_to(Topic(term="luz", sense_id="other")).depth == 1


def test_a_stale_topic_expires_and_a_stated_wish_does_not():
    then, lifetime = datetime(2026, 1, 1, tzinfo=UTC), timedelta(minutes=30)
    memory = Memory(at=then, topic=LUZ, depth=2, brief=True)
    assert memory.as_of(then + lifetime, lifetime) == memory
    assert memory.as_of(then + 2 * lifetime, lifetime) == Memory(brief=True)
