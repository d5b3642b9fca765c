"""The bridge's own words, for doctors and for gestores."""

from lastro_portuguese.data import load_data

WORDING = load_data(__package__, "wording.yaml")


def say(key: str, **values: object) -> str:
    """`key` is a path in wording.yaml."""
    entry = WORDING
    for part in key.split("."):
        entry = entry[part]
    text: str = entry.format(**values)
    return text
