"""A gestor chooses to keep what they wrote to one doctor, for whoever asks next."""

from uuid import uuid4

from lastro_bus.work import Work
from lastro_contracts.help import Answer, AnswerDraft, GiveAnswer, HelpStatus
from lastro_contracts.inbox import KeepReply
from lastro_contracts.knowledge import GetHospital
from lastro_contracts.problems import Rejected
from lastro_dialogue_engine.help import request_repository as requests
from lastro_dialogue_engine.help.answering import give_answer
from lastro_dialogue_engine.hospital import agenda
from lastro_dialogue_engine.hospital.escalation import request_for
from lastro_hospital.messages import question_of
from lastro_hospital.public_questions import made_public


async def keep_reply(work: Work, command: KeepReply) -> Answer:
    """It answers a request of its own, on which nobody waits, so only a fact reaches others."""
    if question_of(command.question).personal:
        raise Rejected(
            "Essa pergunta é um assunto pessoal. Escreva-a como qualquer médico a faria.",
            code="PERSONAL_QUESTION",
        )
    hospital = await work.bus.ask(GetHospital(hospital_id=command.hospital_id))
    asked = agenda.alone(question_of(made_public(command.question).text))
    question = request_for(asked, hospital, ()).model_copy(update={"merge_key": uuid4().hex})
    await work.begin()
    request_id, _ = await requests.open_or_join(work.db, question)
    await requests.close(work.db, request_id, HelpStatus.ANSWERED, by=None)
    draft = AnswerDraft(text=command.text, author=command.author)
    answer = GiveAnswer(help_request_id=request_id, answer=draft, meta=command.meta)
    return await give_answer(work, answer)
