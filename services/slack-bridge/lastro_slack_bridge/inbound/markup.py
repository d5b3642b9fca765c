"""Turns Slack's markup into the plain words that a doctor may read and a fact may hold."""

import re

from lastro_portuguese.data import load_data
from lastro_portuguese.text import fold

_DATA = load_data(__package__, "markup.yaml")

_PERSON = r"<(?:@|!subteam\^)[^<>]+>"
_EVERYONE = r"<!(?:here|channel|everyone)(?:\|[^<>]*)?>"
_COPIED = re.compile(
    rf"\(?\b(?:{'|'.join(_DATA['copying'])})\b[:.]?(?:[ ,]*{_PERSON})+\)?", re.IGNORECASE
)
_OPENING_MENTION = re.compile(rf"[^\w<]*(?:(?:{'|'.join(_DATA['greetings'])})[^\w<]*)*{_PERSON}")
_CLOSING_MENTION = re.compile(rf"(?:\b(\w+)[.:]? *)?(?:{_PERSON}[ ,]*+)++[^\w<]*+$")

_CODE = re.compile(r"```(.+?)```|`([^`\n]+)`", re.DOTALL)
_TOKEN = re.compile(r"<([^<>|]+)(?:\|([^<>]*))?>")
_STYLED = r"(?<![\w{0}]){0}(?=\S)([^{0}\n]*[^\s{0}]){0}(?![\w{0}])"
_STRUCK, _BOLD, _ITALIC = (re.compile(_STYLED.format(mark)) for mark in ("~", r"\*", "_"))
_EMOJI = re.compile(r":([a-z+-][a-z0-9_+-]*|100):(?::skin-tone-\d:)?")
_QUOTED_QUESTION = re.compile(r"^&gt;.*\?[ ]*$", re.MULTILINE)
_QUOTE_MARK = re.compile(r"^&gt; ", re.MULTILINE)
_MARKED_WORD = re.compile(r"(?<![\w*])[*_]+([^\s\x00]*[^\s*_\x00])[*_]+(?![\w*])")
_SECRET = re.compile(rf"\b(?:{'|'.join(_DATA['secrets'])})\b(.*)", re.IGNORECASE | re.DOTALL)
_LEADS_TO_A_VALUE = re.compile(r"(?:^|[:=-]|\b(?:é|eh|e|era|pra|para))[\s\"“']*$", re.IGNORECASE)
_KEPT = re.compile("\x00([0-9]+)\x00")


def mentions_someone(text: str) -> bool:
    return "<@" in text


def without_mentions_of(user: str, text: str) -> str:
    return re.sub(rf"<@{re.escape(user)}(?:\|[^<>]*)?>[,:]?", "", text)


def is_for_a_colleague(text: str) -> bool:
    """Whether it opens or closes by calling someone, or asks someone something."""
    text = _EMOJI.sub("", fold(_COPIED.sub("", text)))
    if not re.search(f"{_PERSON}|{_EVERYONE}", text):
        return False
    if _OPENING_MENTION.match(text) or "?" in _TOKEN.sub("", text):
        return True
    closing = _CLOSING_MENTION.search(text)
    return closing is not None and closing[1] not in _DATA["referring"]


def has_marked_password(text: str) -> bool:
    return any(map(_is_a_password, _MARKED_WORD.finditer(_CODE.sub("", text))))


def _is_a_password(word: re.Match[str]) -> bool:
    """Slack sends a password typed as _abc1_ just as it sends abc1 in italics."""
    after_secret = _SECRET.search(word.string[: word.start()])
    if after_secret is None or fold(word[1]) in _DATA["stressed"]:
        return False
    is_a_plain_word = word[1].isalpha() and word[1].islower()
    return not is_a_plain_word or _LEADS_TO_A_VALUE.search(after_secret[1]) is not None


def decode(text: str) -> str:
    """Code and links are set apart first, since a password or an address may look like styling.

    >>> decode("*Tem* sim: ~R$ 20~ R$ 30 &amp; <https://h.example/a_b_|mapa> :+1:")
    'Tem sim: R$ 30 & mapa (https://h.example/a_b_) 👍'
    """
    kept: list[str] = []

    def keep(words: str) -> str:
        kept.append(words)
        return f"\x00{len(kept) - 1}\x00"

    text = _COPIED.sub("", text)
    text = _CODE.sub(lambda code: keep(_TOKEN.sub(_token, code[1] or code[2])), text)
    text = _TOKEN.sub(lambda token: keep(_token(token)), text)
    text = _MARKED_WORD.sub(lambda word: keep(word[0]) if _is_a_password(word) else word[0], text)
    text = _QUOTE_MARK.sub("", _QUOTED_QUESTION.sub("", text))
    text = _EMOJI.sub(_emoji, text)
    for _ in range(2):  # one style may sit inside another
        text = _ITALIC.sub(r"\1", _BOLD.sub(r"\1", _STRUCK.sub("", text)))
    while _KEPT.search(text):
        text = _KEPT.sub(lambda mark: kept[int(mark[1])], text)
    text = text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")
    return "\n".join(" ".join(line.split()) for line in text.splitlines()).strip()


def _token(token: re.Match[str]) -> str:
    target, label = token[1], token[2] or ""
    if target.startswith(("@", "!subteam")):
        return label.removeprefix("@") or str(_DATA["someone"])
    if target.startswith("#"):
        return f"#{label}" if label else str(_DATA["some_channel"])
    if target.startswith("!"):
        return label if target.startswith("!date") else ""
    if target.startswith(("mailto:", "tel:")):
        return label or target.partition(":")[2]
    # Slack links whatever looks like an address, with the words as typed for its label.
    if label and label in (target, target.partition("://")[2]):
        return label
    return f"{label} ({target})" if label else target


def _emoji(name: re.Match[str]) -> str:
    is_inside_a_word = name.string[name.end() : name.end() + 1].isalnum()
    return name[0] if is_inside_a_word else str(_DATA["emoji"].get(name[1], ""))
