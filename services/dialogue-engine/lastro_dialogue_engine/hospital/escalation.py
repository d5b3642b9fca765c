"""Sends a doctor's questions to the gestor."""

from collections.abc import Sequence
from uuid import UUID

from lastro_bus.work import Work
from lastro_contracts.answers import HelpKind
from lastro_contracts.knowledge import FREE_TOPIC_PREFIX, Fact, Hospital
from lastro_dialogue_engine.conversations.turn import Turn
from lastro_dialogue_engine.help.queue import ask_gestor
from lastro_dialogue_engine.help.records import Question, Understanding
from lastro_dialogue_engine.hospital.memory import Asked


async def escalate(
    work: Work,
    turn: Turn,
    hospital: Hospital | None,
    questions: Sequence[Asked],
    declined: Sequence[Fact] = (),
) -> list[UUID]:
    """`declined` are the stored answers that the doctor has just said are not it."""
    requests = (request_for(asked, hospital, declined) for asked in questions)
    return [await ask_gestor(work, request, turn.conversation.id) for request in requests]


def request_for(asked: Asked, hospital: Hospital | None, declined: Sequence[Fact]) -> Question:
    key = asked.key if hospital else None
    return Question(
        kind=HelpKind.HOSPITAL,
        merge_key=f"{hospital.id}:{key}" if hospital and key else None,
        question=asked.message,
        gist=asked.quoted,
        hospital_id=hospital.id if hospital else None,
        hospital_name=hospital.name if hospital else None,
        attribute=asked.topic if key else None,
        topic=FREE_TOPIC_PREFIX + key if key and not asked.topic else None,
        understanding=Understanding(
            text=asked.text, declined=[*map(Understanding.name_of, declined)]
        ),
        known=declined[0].value if declined else asked.known,
        urgent=asked.urgent,
    )
