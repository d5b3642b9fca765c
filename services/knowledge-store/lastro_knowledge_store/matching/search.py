"""What is sure and what is worth offering, among a hospital's answers and the agency's."""

from collections.abc import Sequence

from lastro_contracts.questions import Match, Question
from lastro_hospital.matters import Matter, matter_of
from lastro_knowledge_store.matching.certainty import overrides, speaks_of
from lastro_knowledge_store.matching.entries import Entry
from lastro_knowledge_store.matching.index import Index, Known
from lastro_knowledge_store.matching.ranking import Scored, outstanding, worth_offering


def match(question: Question, known: Known, *, offering: bool = True) -> Match:
    if not question.asks:
        return Match()
    asked = matter_of(question.text, known.topics)
    found = None if question.personal else _sure(asked, known)
    near = [] if found else closest(question, known)
    if not question.personal and (found := found or _confirmed(asked, near, known.own)):
        return Match(sure=[entry.fact for entry in (found, *known.own.notices(found))])
    if not offering:
        return Match()
    alike = (it.entry for it in near if asked.topic and it.entry.matter.topic is asked.topic)
    return Match(
        related=[each.entry.fact for each in worth_offering(near)],
        on_the_topic=next((entry.stored.value for entry in alike), None),
    )


def closest(question: Question, known: Known) -> list[Scored]:
    own = known.own.ranking.closest(question.text, known.topics)
    if not known.agency.entries:
        return own
    names = {(each.entry.stored.hospital_id, each.entry.stored.attribute) for each in own}
    wide = [
        each
        for each in known.agency.ranking.closest(question.text, known.topics)
        if (each.entry.stored.hospital_id, each.entry.stored.attribute) not in names
    ]
    # A rule is not offered where its very question has another answer.
    excepted = {it.entry.matter.broad_key for it in own if not it.entry.stored.agency_wide}
    found = (
        each
        for each in (*own, *wide)
        if not (each.entry.stored.agency_wide and each.entry.matter.broad_key in excepted)
    )
    return sorted(found, key=lambda each: -each.score)


def _confirmed(asked: Matter, near: Sequence[Scored], own: Index) -> Entry | None:
    """The hospital's likeliest answer, if it stands out and the rules find nothing uncovered."""
    if (first := outstanding(near)) is None:
        return None
    best, topic = first.entry, first.entry.matter.topic
    is_outdated = any(overrides(it.entry, best) for it in near if it.entry.matter.topic is topic)
    if best.stored.agency_wide or own.has_rival(asked, best) or (topic and is_outdated):
        return None
    return best if speaks_of(asked, best, first.score) else None


def _sure(asked: Matter, known: Known) -> Entry | None:
    own = known.own.sure(asked, known.wordings)
    if own and not own.stored.agency_wide:
        return own
    wide = known.agency.sure(asked, known.wordings)
    # Anything that the hospital says on the topic may be its exception, so then both are offered.
    excepted = any(
        entry.matter.topic is asked.topic is not None and not entry.stored.agency_wide
        for entry in (known.own.entries if wide else ())
    )
    if excepted:
        local = Index(e for e in known.own.entries if not e.stored.agency_wide)
        return local.sure(asked, known.wordings)
    return wide
