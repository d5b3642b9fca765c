"""Whether each kind of message reaches its skill, from a caller who may use all three."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from evaluation.assistant import Chat, running_demo
from evaluation.dialogues import playable
from evaluation.figures import Figure, read_cases
from lastro_claude.client import Claude
from lastro_contracts.conversations import ChatMessage, Outcome, Skill
from lastro_deploy.launcher import Launcher

_TARGET = 0.98
_Said = tuple[str, ChatMessage]


async def evaluate(cases: Path, claude: Claude | None, lexicon: Path | None = None) -> list[Figure]:
    """It has no cases of its own: it takes the other suites', from the folder of `cases`."""
    doctors = [row["text"] for row in _rows(cases, "doctor_questions")]
    prompts = [row["prompt"] for row in _rows(cases, "query_prompts") if "error" not in row]
    with running_demo(lexicon) as stack:
        played = playable(_rows(cases, "dialogues"), stack, lexicon)
        dialogues = [[turn["text"] for turn in row["turns"]] for row in played]
        hospital = stack.http.get("/api/v1/hospitals").json()["items"][0]
        named = f"o {hospital['name']} tem wifi?"
        runs = [
            ("doctors, first message", Skill.HOSPITAL, _each(stack, doctors)),
            ("doctors, at a hospital", Skill.HOSPITAL, _each(stack, doctors, named)),
            (
                "doctors, after a definition",
                Skill.HOSPITAL,
                _each(stack, doctors, named, "o que é plantão?"),
            ),
            ("requests for data, first message", Skill.QUERY, _each(stack, prompts)),
            (
                "requests for data, after the other skills",
                Skill.QUERY,
                _each(stack, prompts, named, "o que é cartão?"),
            ),
            ("turns of dialogues", Skill.CONCEPT, _in_order(stack, dialogues)),
        ]
        figures = [_figure(name, skill, list(said)) for name, skill, said in runs]
    return [figure for figure in figures if figure.total]


def _rows(beside: Path, suite: str) -> list[dict[str, Any]]:
    path = beside.with_name(f"{suite}.jsonl")
    return read_cases(path) if path.exists() else []


def _each(stack: Launcher, texts: list[str], *opening: str) -> Iterator[_Said]:
    for text in texts:
        chat = Chat(stack)
        for earlier in opening:
            chat.say(earlier)
        yield text, chat.say(text)


def _in_order(stack: Launcher, dialogues: list[list[str]]) -> Iterator[_Said]:
    for texts in dialogues:
        chat = Chat(stack)
        yield from ((text, chat.say(text)) for text in texts)


def _figure(name: str, skill: Skill, said: list[_Said]) -> Figure:
    """A courtesy belongs to no skill in particular."""
    misses = tuple(
        f"{text} → {reply.skill}"
        for text, reply in said
        if reply.skill is not skill
        and not (reply.skill is None and reply.outcome is Outcome.SOCIAL)
    )
    return Figure(name, len(said) - len(misses), len(said), _TARGET, misses=misses)
