"""The words that gestores and language models read."""

from lastro_portuguese.data import load_data

_WORDING = load_data(__package__, "wording.yaml")

PROMPT_HEADING: str = _WORDING["prompt_heading"]
REASONS: dict[str, str] = _WORDING["reasons"]
