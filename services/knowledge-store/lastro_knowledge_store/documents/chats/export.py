"""The text that WhatsApp exports, on Android and on an iPhone."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from lastro_knowledge_store.documents.vocabulary import CUES, refusal
from lastro_portuguese.text import fold

MAX_MESSAGES = 50_000

_MARKS = re.compile("[\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_STAMP = re.compile(
    r"^[ \t\u200e\u200f]*\[?(?P<date>\d{1,4}[/.-]\d{1,2}[/.-]\d{1,4}),?[^\S\n]+(?:às[^\S\n])?"
    r"(?P<hour>\d{1,2})[:h.](?P<minute>\d\d)(?:[:.]\d\d)?"
    r"(?:[^\S\n]*(?P<half>[AaPp]\.?[^\S\n]?[Mm]\.?|da (?:madrugada|manhã|tarde|noite)))?"
    r"(?:\]|[^\S\n]+[-–])[^\S\n]+",
    re.MULTILINE,
)
_SIGNED = re.compile(r"([^:\n]{1,80}):(?:\s|$)(.*)", re.DOTALL)
_OPENING_CHARS = 2_000
_LONGEST_PREAMBLE = 5


@dataclass(frozen=True)
class Message:
    at: datetime
    sender: str
    text: str | None
    """None for a voice note, a picture or a message that was deleted."""


def is_export(text: str) -> bool:
    """A manual may quote a message. An export starts with them."""
    first = _STAMP.search(text[:_OPENING_CHARS])
    above = text[: first.start()].strip().count("\n") if first else _LONGEST_PREAMBLE
    return above < _LONGEST_PREAMBLE


def read_export(text: str) -> list[Message]:
    """Without WhatsApp's own notices."""
    stamps = []
    for stamp in _STAMP.finditer(text):
        stamps.append(stamp)
        if len(stamps) > MAX_MESSAGES:
            raise refusal("long_chat")
    ends = [*(stamp.start() for stamp in stamps[1:]), len(text)]
    messages = []
    for stamp, end, at in zip(stamps, ends, _moments(stamps), strict=True):
        if signed := _SIGNED.match(text, stamp.end(), end):
            lines = CUES["edited"].sub("", _MARKS.sub("", signed[2]).strip()).split("\n")
            said = "\n".join(filter(None, (" ".join(line.split()) for line in lines)))
            sender = " ".join(_MARKS.sub("", signed[1]).split())
            if not said or CUES["missing"].fullmatch(fold(said.partition("\n")[0][:300])):
                messages.append(Message(at, sender, None))
            elif not signed[2].startswith("\u200e"):  # how an iPhone marks a notice
                messages.append(Message(at, sender, said))
    return messages


def _moments(stamps: Sequence[re.Match[str]]) -> list[datetime]:
    """The day comes first, as in Brazil, unless the phone was set to American English."""
    is_american = all(re.fullmatch(r"[1-9]\d?/[1-9]\d?/\d\d", it["date"]) for it in stamps)
    is_american &= (stamps[0]["half"] or "").upper() in ("AM", "PM")
    for month_first in (is_american, not is_american):
        moments = [_moment(stamp, month_first=month_first) for stamp in stamps]
        if all(moments):
            return list(filter(None, moments))
    raise refusal("bad_dates", stamp=stamps[moments.index(None)]["date"])


def _moment(stamp: re.Match[str], *, month_first: bool) -> datetime | None:
    first, second, third = map(int, re.split(r"\D", stamp["date"]))
    if first > 31:
        year, month, day = first, second, third
    else:
        year, (month, day) = third, (first, second) if month_first else (second, first)
    hour, half = int(stamp["hour"]), (stamp["half"] or "").lower()
    if half:
        hour = hour % 12 + 12 * half.startswith(("p", "da tarde", "da noite"))
    try:
        return datetime(year + 2000 * (year < 100), month, day, hour, int(stamp["minute"]))  # noqa: DTZ001
    except ValueError:
        return None
