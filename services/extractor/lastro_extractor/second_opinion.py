"""Claude's screening of an answer. It can hold more, and it writes nothing that a doctor reads."""

from importlib.resources import files
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator

from lastro_claude.client import Claude
from lastro_claude.prompts import FENCE_RULE, fence
from lastro_contracts.answers import Analysis, AnswerKind
from lastro_contracts.knowledge import Concern
from lastro_hospital.screening import public_question
from lastro_hospital.secrets import redact_secrets

_SYSTEM = files(__package__).joinpath("claude_prompt.txt").read_text("utf-8") + FENCE_RULE
_ANY_CASE = BeforeValidator(lambda word: str(word).lower())  # The API does not promise enum case.
_FOR_THE_ASKER = frozenset({Concern.TEAM, Concern.PERSON})


class Screening(BaseModel):
    kind: Annotated[
        Literal[
            "factual", "opinion", "guess", "deferral", "chatter", "one_off", "personal", "other"
        ],
        _ANY_CASE,
    ]
    concerns: list[
        Annotated[
            Literal["addressed", "person", "private", "team", "strays", "unsure", "question"],
            _ANY_CASE,
        ]
    ]


async def screened_by_claude(local: Analysis, question: str, claude: Claude) -> Analysis:
    """Raises `ClaudeFailed` if the call fails."""
    public, _ = public_question(question)
    parts = {
        "question": redact_secrets(public),
        "answer": redact_secrets(local.relay, question=question),
    }
    prompt = "\n".join(fence(tag, text) for tag, text in parts.items())
    return combined(local, await claude.fill(Screening, system=_SYSTEM, prompt=prompt))


def combined(local: Analysis, screening: Screening) -> Analysis:
    kind, raised = AnswerKind(screening.kind), set(map(Concern, screening.concerns))
    # Only the allow-list's concern may be cleared: it says no more than that a word was unknown.
    concerns = set(local.concerns or ()) - {Concern.STRAYS} | raised
    if local.kind is AnswerKind.PERSONAL:
        concerns &= _FOR_THE_ASKER | set(local.concerns or ())
    if local.kind is not AnswerKind.FACTUAL:
        kind = AnswerKind.PERSONAL if kind is AnswerKind.PERSONAL else local.kind
    elif kind is AnswerKind.CHATTER:
        # Dropping an answer unseen is no decision for a model alone.
        kind, concerns = AnswerKind.FACTUAL, concerns | {Concern.TEAM}
    if kind is not AnswerKind.FACTUAL:
        concerns -= {Concern.UNSURE, Concern.QUESTION}
    update: dict[str, object] = {"kind": kind, "reader": "claude"}
    update["concerns"] = [concern for concern in Concern if concern in concerns]
    if kind is not AnswerKind.FACTUAL:
        update |= {"statements": [], "omits_what_was_asked": False}
    return local.model_copy(update=update)
