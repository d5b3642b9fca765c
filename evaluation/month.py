"""A month of an agency's matters, replayed through the API: taught once, then asked again."""

from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from evaluation.assistant import Chat, Gestor, running_demo
from evaluation.figures import Figure, read_cases
from lastro_claude.client import Claude
from lastro_contracts.answers import AnswerResult
from lastro_contracts.conversations import ChatMessage, Outcome
from lastro_deploy.launcher import Launcher
from lastro_portuguese.text import fold

Row = dict[str, Any]

_GIVEN = (Outcome.ANSWERED, Outcome.PARTIAL)


@dataclass
class Tally:
    """For each measure, the cases that count towards it and those that do not."""

    yes: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    no: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))

    def count(self, measure: str, holds: bool, case: str) -> None:
        (self.yes if holds else self.no)[measure].append(case)

    def figure(self, measure: str, least: float | None = None, most: float | None = None) -> Figure:
        yes, no = self.yes[measure], self.no[measure]
        misses = tuple(no if least is not None else yes)
        return Figure(measure, len(yes), len(yes) + len(no), least, most, misses)


async def evaluate(
    cases: Path, _claude: Claude | None, lexicon: Path | None = None
) -> list[Figure]:
    with running_demo(lexicon) as stack:
        return replay(stack, read_cases(cases))


def replay(stack: Launcher, rows: list[Row]) -> list[Figure]:
    gestor, tally = Gestor(stack), Tally()
    hospitals = {
        name: gestor.add_hospital(name) for name in dict.fromkeys(r["hospital"] for r in rows)
    }
    for row in rows:
        _teach(gestor, hospitals[row["hospital"]], row, tally)
    for row in rows:
        _ask_again(stack, hospitals[row["hospital"]], row, tally)
    return [
        tally.figure("same words: at once", least=0.98),
        tally.figure("other words: at once", least=0.25),
        tally.figure("other words: at once or in the first offer", least=0.70),
        tally.figure("all questions: wrong or cut", most=0.01),
        tally.figure("first asks: offered something", most=1 / 3),
        tally.figure("near misses: offered something"),
        tally.figure("answers that needed a click", most=0.25),
    ]


def _teach(gestor: Gestor, hospital_id: str, row: Row, tally: Tally) -> None:
    chat, question = Chat(gestor.stack), row["asks"][0]
    reply = chat.say(question, hospital_id)
    tally.count("all questions: wrong or cut", reply.outcome in _GIVEN, _shown(question, reply))
    tally.count("first asks: offered something", _is_an_offer(reply), question)
    if not reply.help_request_ids:
        reply = chat.say("não" if _is_an_offer(reply) else "não era isso", hospital_id)
    for request_id in reply.help_request_ids[:1]:
        answer = gestor.answer(request_id, row["answer"])
        tally.count(
            "answers that needed a click", answer.result is AnswerResult.REVIEW, row["answer"]
        )
        if answer.review_ids:
            gestor.approve(answer)


def _ask_again(stack: Launcher, hospital_id: str, row: Row, tally: Tally) -> None:
    for at, question in enumerate(row["asks"]):
        reply = Chat(stack).say(question, hospital_id)
        is_whole = all(fold(part) in fold(reply.text) for part in row["keep"])
        is_wrong = reply.outcome in _GIVEN and not is_whole
        at_once = reply.outcome is Outcome.ANSWERED and is_whole
        tally.count("all questions: wrong or cut", is_wrong, _shown(question, reply))
        tally.count(f"{'other' if at else 'same'} words: at once", at_once, question)
        if at:
            tally.count("other words: at once or in the first offer", is_whole, question)
    for question in row["near"]:
        reply = Chat(stack).say(question, hospital_id)
        tally.count("all questions: wrong or cut", reply.outcome in _GIVEN, _shown(question, reply))
        tally.count("near misses: offered something", _is_an_offer(reply), question)


def _is_an_offer(reply: ChatMessage) -> bool:
    return reply.outcome is Outcome.CLARIFY and bool(reply.sources)


def _shown(question: str, reply: ChatMessage) -> str:
    return f"{question} → {reply.text!r}"
