"""How often a turn about a concept leaves the right state, and whether all it says is backed."""

import re
from pathlib import Path
from string import Formatter
from typing import Any

from evaluation.assistant import Chat, running_demo
from evaluation.figures import Figure, read_cases
from lastro_claude.client import Claude
from lastro_cli.client import Client
from lastro_contracts.conversations import ChatMessage, ConversationState
from lastro_deploy.launcher import Launcher
from lastro_dialogue_engine.concept.passages import WORDING

_ROLES = ("neutro", "definidora", "explicadora", "exploradora")
# Wording that carries a statement, and so is no excuse for a line that no source backs.
_CARRIERS = {"definition", "bare_definition", "link", "item", "numbered", "inferred", "dated"}
_CARRIERS |= {"signed", "suggestion", "lesson_reason", "cycle", "contradiction"}
_CARRIERS |= {"undefined_neighbour", "relations", "missing"}


async def evaluate(cases: Path, claude: Claude | None, lexicon: Path | None = None) -> list[Figure]:
    turns = 0
    wrong: list[str] = []
    unbacked: list[str] = []
    with running_demo(lexicon) as stack:
        for dialogue in playable(read_cases(cases), stack, lexicon):
            chat = Chat(stack)
            for turn in dialogue["turns"]:
                reply = chat.say(turn["text"])
                turns += 1
                if not is_right(turn, reply):
                    wrong.append(f"{turn} → {reply.skill}: {reply.state}")
                if reply.skill == "concept" and (lines := unbacked_lines(reply)):
                    unbacked.append(f"{turn['text']} → {lines}")
    right = turns - len(wrong)
    return [
        Figure("right topic, depth, role and type", right, turns, 0.95, misses=tuple(wrong)),
        Figure("state something without a source", len(unbacked), turns, None, 0, tuple(unbacked)),
    ]


def playable(
    dialogues: list[dict[str, Any]], stack: Launcher, lexicon: Path | None
) -> list[dict[str, Any]]:
    """With no dictionary, only those whose topics the starter glossary has."""
    if lexicon:
        return dialogues
    with Client(stack.url) as client:
        known = {None, *(sense["term"] for sense in client.items("/api/v1/concepts", limit=1_000))}
    kept = [each for each in dialogues if {turn["topic"] for turn in each["turns"]} <= known]
    print(f"  {len(kept)} of {len(dialogues)} dialogues played: the rest need --lexicon")
    return kept


def is_right(turn: dict[str, Any], reply: ChatMessage) -> bool:
    """A null `type` or `depth` accepts any. A null `topic` must get no definition."""
    state = reply.state or ConversationState()
    if state.topic != turn["topic"] or turn["type"] not in (None, state.question_type):
        return False
    if turn["topic"] is None:
        return not reply.sources
    return state.depth == turn["depth"] and state.role == _ROLES[min(state.depth, 3)]


def unbacked_lines(reply: ChatMessage) -> list[str]:
    """The lines that neither repeat one of the reply's sources nor are fixed wording."""
    backed = [text for source in reply.sources for text in _wordings(source.model_dump())]
    return [
        line
        for line in filter(None, reply.text.splitlines())
        if not (any(text in line for text in backed) or _FIXED.fullmatch(line))
        and not (reply.outcome == "clarify" and re.fullmatch(r"\d\. [^:]+", line))
    ]


def _wordings(source: dict[str, Any]) -> list[str]:
    if source["kind"] == "definition":
        return list(filter(None, source["definition"].splitlines()))
    from_subject, from_object, sentence = WORDING["relations"][source["type"]]
    return [
        f"{from_subject}: {source['object']}",
        f"{from_object}: {source['subject']}",
        sentence.format(**source),
    ]


def _as_pattern(template: str) -> str:
    parts = Formatter().parse(template)
    return "".join(re.escape(text) + (".+" if field else "") for text, field, *_ in parts)


_TEMPLATES = [text for key, text in WORDING.items() if key not in _CARRIERS]
_TEMPLATES += [f"- {text}" for text in WORDING["missing"].values()]
_TEMPLATES += [f"{WORDING['unknown']} {WORDING['try_instead']}"]
_FIXED = re.compile("|".join(map(_as_pattern, _TEMPLATES)))
