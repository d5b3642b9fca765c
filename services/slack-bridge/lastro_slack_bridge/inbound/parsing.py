"""Decides which requests a reply answers, and with which words."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from uuid import UUID

from lastro_contracts.base import MAX_TEXT_CHARS
from lastro_portuguese.text import fold
from lastro_slack_bridge.outbound.records import Term

_NUMBERED = re.compile(r"([0-9]{1,2}) ?(?:[:=)]|[.–—-] )(?![0-9])\s*(.*)")
_NAMED = re.compile(r"(.+?)(?: ?[:=]| [–—-] )\s*(.*)")


@dataclass(frozen=True)
class ParsedReply:
    answers: dict[UUID, str] = field(default_factory=dict)
    """By help request."""
    notice: str | None = None
    """What to explain to its author: a key of `notices` in the wording."""


def parse_answer(words: str, request_id: UUID) -> ParsedReply:
    return _unless_unusable({request_id: words})


def parse_definitions(words: str, terms: Sequence[Term]) -> ParsedReply:
    """Each line that starts with a term of the digest, or its number, begins a definition."""
    answers: dict[UUID, str] = {}
    current = None
    for line in words.splitlines():
        if start := _start_of_definition(line.lstrip("•- "), terms):
            current, line = start
        if current:
            answers[current] = f"{answers.get(current, '')}\n{line}".strip()
    if answers:
        return _unless_unusable(answers)
    if len(terms) == 1:
        return parse_answer(words, terms[0].help_request_id)
    return ParsedReply(notice="which_term" if words else "empty")


def _start_of_definition(line: str, terms: Sequence[Term]) -> tuple[UUID, str] | None:
    numbered = _NUMBERED.fullmatch(line)
    rest = numbered[2] if numbered else line
    named = _NAMED.fullmatch(rest)
    # The name wins over the number, which may be that of the gestor's own list.
    for term in sorted(terms, key=lambda each: -len(each.term)):
        name = fold(term.term)
        if named and fold(named[1]).strip("\"“”' ") == name:
            return term.help_request_id, named[2]
        if re.match(rf"{re.escape(name)} (?:é|são|significa|quer dizer) ", _fold_name(rest, name)):
            return term.help_request_id, rest
    for term in terms:
        if numbered and int(numbered[1]) == term.number:
            return term.help_request_id, rest
    return None


def _fold_name(line: str, name: str) -> str:
    """The verb keeps its accent: "é" defines, while "e" only joins."""
    return fold(line[: len(name)]) + line[len(name) :].lower()


def _unless_unusable(answers: dict[UUID, str]) -> ParsedReply:
    if any(len(text) > MAX_TEXT_CHARS for text in answers.values()):
        return ParsedReply(notice="too_long")
    legible = {request: text for request, text in answers.items() if _is_legible(text)}
    return ParsedReply(legible, notice=None if legible else "empty")


def _is_legible(text: str) -> bool:
    return any(char.isprintable() and not char.isspace() for char in text)
