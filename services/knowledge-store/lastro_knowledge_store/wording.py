"""The words that gestores and language models read."""

from collections.abc import Sequence

from lastro_portuguese.data import load_data

_WORDING = load_data(__package__, "wording.yaml")

PROMPT_HEADING: str = _WORDING["prompt_heading"]
REASONS: dict[str, str] = _WORDING["reasons"]
FROM_DAY: str = _WORDING["from_day"]
NO_LABEL: str = _WORDING["no_label"]


def explanation(reason: str, concerns: Sequence[str]) -> str:
    """Why a review waits."""
    return " ".join([_WORDING["reviews"][reason], *(_WORDING["concerns"][it] for it in concerns)])
