"""Which questions a turn has to deal with: its own, and those left from before."""

from collections.abc import Sequence

from lastro_contracts.questions import Briefing, Question
from lastro_dialogue_engine.hospital import intents, remarks
from lastro_dialogue_engine.hospital.memory import Asked, Memory
from lastro_dialogue_engine.hospital.urgency import is_urgent
from lastro_hospital.messages import question_of, read_message, without_name
from lastro_hospital.parts import parts_of, written

_LONGEST_NAMING_WORDS = 7
_BRIEFING_KEY = "primeira vez"


def asked_now(text: str, briefing: Briefing, memory: Memory) -> list[Asked]:
    questions = briefing.message.questions
    if intents.wants_a_briefing(unnamed := without_name(text, briefing.mentioned_as)):
        asked = alone(Question(text=unnamed, key=_BRIEFING_KEY))
        return [asked.model_copy(update={"message": text, "quoted": text, "for_briefing": True})]
    if memory.attempts and _is_only_naming(text, briefing):
        return []
    if briefing.message.names_only and memory.last_question and not memory.pending:
        is_the_same = memory.listed or remarks.turns_to_another_hospital(text)
        return [alone(question_of(memory.last_question))] if is_the_same else []
    if len(questions) != 1 or (memory.last_question and _was_resumed(questions[0], text, briefing)):
        return [alone(question) for question in questions]
    quoted = written(list(parts_of(text))) or text
    return [Asked(**vars(questions[0]), message=text, quoted=quoted)]


def carried_over(briefing: Briefing, memory: Memory, now: Sequence[Asked]) -> list[Asked]:
    """The questions that waited for a hospital, unless the doctor has gone on to another one."""
    stays_put = briefing.mention == "none" and briefing.hospital is not None
    if now and stays_put and briefing.hospital and briefing.hospital.id == memory.passed_over:
        return []
    pending = (
        it
        if it.for_briefing
        else Asked(**dict(question_of(it.text)), message=it.message, quoted=it.quoted)
        for it in memory.pending
    )
    return [it for it in pending if all(it.key != each.key for each in now)]


def disowned(text: str, briefing: Briefing, memory: Memory) -> list[Asked]:
    """The last message's questions as written, if the doctor now says that it named no hospital."""
    if memory.unplaced is None or briefing.mention == "known":
        return []
    # After a list of hospitals, "não era isso" may only turn those down.
    was_misread = briefing.mention == "none" and not memory.offered
    if not (
        remarks.says_it_named_no_hospital(text)
        or (was_misread and remarks.says_it_was_not_that(text))
    ):
        return []
    questions = read_message(memory.unplaced.text).questions
    return [alone(question) for question in questions if not question.personal]


def alone(question: Question) -> Asked:
    return Asked(**vars(question), message=question.text, quoted=question.text)


def for_a_person(text: str) -> Asked:
    """The whole message, which is never merged with another's."""
    return Asked(text=text, asks=False, message=text, quoted=text, urgent=is_urgent(text))


def is_hopeless(briefing: Briefing, memory: Memory, now: Sequence[Asked]) -> bool:
    """The doctor cannot name a hospital that is on record, so a person must help."""
    if briefing.mention == "ambiguous" and briefing.candidates:
        return False
    repeats = all(any(it.key == old.key for old in memory.pending) for it in now)
    is_another_try = not now or (repeats and briefing.mention == "unknown")
    return is_another_try and (memory.not_found or memory.attempts >= 2)


def handed_over(questions: Sequence[Asked], text: str) -> Asked:
    whole = " / ".join(dict.fromkeys([*(question.message for question in questions), text]))
    return alone(Question(text=whole, asks=False))


def _was_resumed(question: Question, text: str, briefing: Briefing) -> bool:
    """A follow-up was given its subject, and so no longer reads as it was sent."""
    return not briefing.mentioned_as and len(question.text) > len(text) + 1


def _is_only_naming(text: str, briefing: Briefing) -> bool:
    """Whether a message only replies to "qual hospital?". Any other must reach a person."""
    text = without_name(text, briefing.mentioned_as)
    if "?" in text or len(text.split()) > _LONGEST_NAMING_WORDS:
        return False
    parts = parts_of(text)
    tells = any(it.is_own_affair or (it.tells and "hospital" not in it.plain) for it in parts)
    return not tells and not any(it.topic for it in briefing.message.questions)
