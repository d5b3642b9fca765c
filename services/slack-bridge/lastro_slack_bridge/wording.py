"""The words that gestores read in Slack."""

from lastro_portuguese.data import load_data

_WORDING = load_data(__package__, "wording.yaml")


def say(key: str, **values: object) -> str:
    """`key` is a path in wording.yaml. An entry with `one` and `many` goes by `count`."""
    entry = _WORDING
    for part in key.split("."):
        entry = entry[part]
    if isinstance(entry, dict):
        entry = entry["one" if values["count"] == 1 else "many"]
    text: str = entry.format(**values)
    return text
