"""Claude's screening of an answer. It can hold more, and it writes nothing that a doctor reads."""

import re
from importlib.resources import files
from typing import Literal

from pydantic import BaseModel

from lastro_claude.client import Claude
from lastro_claude.prompts import FENCE_RULE, fence
from lastro_contracts.answers import Analysis, AnswerKind
from lastro_contracts.knowledge import Concern
from lastro_hospital.screening import in_order, public_question
from lastro_hospital.secrets import MASK, redact_secrets

_SYSTEM = files(__package__).joinpath("claude_prompt.txt").read_text("utf-8") + FENCE_RULE
_LIKE_A_PASSWORD = re.compile(r"(?<!\S)(?=\S*[^\W\d]{3})(?=\S*\d)\S+")
_MILD = frozenset({Concern.STRAYS, Concern.UNSURE})


class Screening(BaseModel):
    kind: Literal[
        "factual", "opinion", "guess", "deferral", "chatter", "one_off", "personal", "other"
    ]
    concerns: list[
        Literal["addressed", "person", "private", "team", "strays", "unsure", "question"]
    ]


def needs_claude(local: Analysis) -> bool:
    """Words already held as somebody's own are not sent anywhere."""
    return bool(local.relay) and _MILD.issuperset(local.concerns or ())


async def screened_by_claude(local: Analysis, question: str, claude: Claude) -> Analysis:
    """Raises `ClaudeFailed` if the call fails."""
    public, is_safe = public_question(question)
    asked = _masked(public) if is_safe else ""
    answer = _masked(local.relay, question)
    prompt = f"{fence('question', asked)}\n{fence('answer', answer)}"
    screening = await claude.fill(Screening, system=_SYSTEM, prompt=prompt)
    return _combined(local, screening, saw_it_all=answer == local.relay)


def _masked(text: str, question: str = "") -> str:
    return _LIKE_A_PASSWORD.sub(MASK, redact_secrets(text, question=question))


def _combined(local: Analysis, screening: Screening, *, saw_it_all: bool) -> Analysis:
    # "Strays" is only a doubt about the wording, so it alone may be cleared.
    concerns = set(local.concerns or ()) - ({Concern.STRAYS} if saw_it_all else set())
    raised, kind = set(map(Concern, screening.concerns)), AnswerKind(screening.kind)
    if kind is AnswerKind.CHATTER:
        # A gestor decides, so that no answer is dropped unseen.
        kind, raised = local.kind, raised | {Concern.TEAM}
    if local.kind is not AnswerKind.FACTUAL and kind is not AnswerKind.PERSONAL:
        kind = local.kind
    if kind is AnswerKind.PERSONAL:
        raised &= {Concern.TEAM, Concern.PERSON}
    elif kind is not AnswerKind.FACTUAL:
        raised -= {Concern.UNSURE, Concern.QUESTION}
    teaches = kind is AnswerKind.FACTUAL
    return Analysis(
        kind=kind,
        relay=local.relay,
        concerns=in_order(concerns | raised),
        statements=local.statements if teaches else [],
        omits_what_was_asked=local.omits_what_was_asked and teaches,
        reader="claude",
    )
