"""The sources' own labels, in the words that people read."""

from lastro_portuguese.data import load_data

_LABELS = load_data(__package__, "labels.yaml")

GRAMMAR: dict[str, str] = _LABELS["grammar"]
DOMAINS: dict[str, str] = _LABELS["domains"]
PARTS_OF_SPEECH: dict[str, str] = _LABELS["parts_of_speech"]
COLUMNS: dict[str, list[str]] = _LABELS["columns"]
