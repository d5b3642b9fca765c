"""Finds passwords and door codes in a gestor's words. In doubt, it hides too much."""

import re
from collections.abc import Iterator

from lastro_portuguese.data import load_data
from lastro_portuguese.text import compose, fold

Span = tuple[int, int]

_DATA = load_data(__package__, "data/secrets.yaml")
_CUE = re.compile(_DATA["cue"].replace(" |", "|"))
_DENIAL, _END, _SUSPECT = (re.compile(_DATA[key]) for key in ("denial", "end", "suspect"))
_SIGNING_IN = re.compile(_DATA["signing_in"])
_UNANNOUNCED = [re.compile(pattern) for pattern in _DATA["unannounced"]]
_HARMLESS = frozenset(_DATA["harmless"].split())
_CHUNK = re.compile(r"[^\s:=]\S*")
MASK: str = _DATA["mask"]


def redact_secrets(text: str, *, question: str = "") -> str:
    """Hide every secret. Give the `question` that the text answers to catch a bare one too.

    >>> redact_secrets("Rede Clinico, a senha é ipe 2024, pega no térreo")
    'Rede Clinico, a senha é [senha omitida], pega no térreo'
    """
    text = compose(text)
    for start, end in reversed(_spans(text, question)):
        text = text[:start] + MASK + text[end:]
    return text


def find_secrets(text: str) -> list[str]:
    text = compose(text)
    return [text[start:end] for start, end in _spans(text, "")]


def _spans(text: str, question: str) -> list[Span]:
    folded = fold(text).replace(MASK, " " * len(MASK))
    found = [*_announced(folded)]
    found += [match.span(1) for pattern in _UNANNOUNCED for match in pattern.finditer(folded)]
    both = f"{folded} {fold(question)}"
    if _CUE.search(both) or _SIGNING_IN.search(both):
        found += [match.span() for match in _SUSPECT.finditer(folded)]
    if not found and _CUE.search(fold(question)) and len(folded.split()) == 1:
        found += _from_first_distinctive_word(folded, 0, len(folded))
    return _joined(found)


def _announced(folded: str) -> Iterator[Span]:
    for cue in _CUE.finditer(folded):
        if _DENIAL.search(folded, 0, cue.start()):
            continue
        # A line break or a dash right after the cue introduces the secret, and ends nothing.
        start = len(folded) - len(folded[cue.end() :].lstrip(" \n:=-–,?"))
        stop = _END.search(folded, start)
        end = stop.start() if stop else len(folded)
        distinctive = _from_first_distinctive_word(folded, start, end)
        is_labelled = re.search("[:=]", folded[cue.end() : start])
        if start < end and (is_labelled or (not distinctive and " " not in folded[start:end])):
            yield start, end
        elif not distinctive and (last := re.search(r"(?::| e) (\S+)$", folded[cue.end() : end])):
            yield end - len(last[1]), end
        else:
            yield from distinctive


def _from_first_distinctive_word(folded: str, start: int, end: int) -> list[Span]:
    for chunk in _CHUNK.finditer(folded, start, end):
        if chunk[0].strip("?:()") not in _HARMLESS:
            return [(chunk.start(), end)]
    return []


def _joined(spans: list[Span]) -> list[Span]:
    joined: list[Span] = []
    for start, end in sorted(spans):
        if joined and start <= joined[-1][1]:
            joined[-1] = joined[-1][0], max(end, joined[-1][1])
        else:
            joined.append((start, end))
    return joined
