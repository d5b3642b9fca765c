"""What is said around a request, and the orders that are no request at all."""

import re
from collections.abc import Iterator
from itertools import pairwise

from lastro_query_interpreter.catalog.inflection import is_participle
from lastro_query_interpreter.language.failures import Unreadable
from lastro_query_interpreter.language.grammar import VOCABULARY, listed
from lastro_query_interpreter.language.periods import periods
from lastro_query_interpreter.language.sentence import Sentence, Span, when
from lastro_query_interpreter.language.tree import DENIALS

_TICKET = re.compile(rf"(?:{'|'.join(listed(VOCABULARY['ticket_prefixes']))})-\d+")
_STOPS = frozenset(".!?;:")
_WEIGHTY = (*DENIALS - {"not"}, "only", "operator", "between", "also", "those", "degree", "order")


def refuse_writes(s: Sentence, *, is_unreadable: bool = False) -> None:
    """Words such as "ativa" and "passa" are taken for orders only once nothing else reads."""
    if not s.holds("sql", "write", "maybe_write", "moving", "wish"):
        return
    for at in range(s.size):
        if s.has(at, "sql") and ("from" in s.texts or "(" in s.texts):
            raise Unreadable("sql")
        if s.has(at, "write", "maybe_write", "moving") and _is_an_order(s, at, is_unreadable):
            raise Unreadable("write", s.raw(at, s.phrases[at][0].end))
        # "Quero que os cartões sejam cancelados".
        if (
            s.text(at) in ("seja", "sejam")
            and is_participle(s.text(at + 1))
            and s.holds("wish", end=at)
        ):
            raise Unreadable("write", s.raw(at, at + 2))


def _is_an_order(s: Sentence, at: int, is_unreadable: bool) -> bool:
    longest = s.phrases[at][0].end
    roles = {phrase.role for phrase in s.phrases[at] if phrase.end == longest}
    opens = not at or s.has(at - 1, "filler", "ask", "comma", "and", "again") or s.is_inside(at - 1)
    if s.is_inside(at) or not (opens or s.text(at).endswith("r")):
        return False
    if "write" in roles:
        is_the_catalogs = s.matches[at] and s.text(at) in s.vocabulary.index.spellings
        return is_unreadable or not (is_the_catalogs or s.previous)
    is_moved = any(s.has(n, "for") and s.senses(n + 1, "term") for n in range(longest, s.size))
    is_written = "maybe_write" in roles or ("moving" in roles and is_moved)
    return is_unreadable and is_written and s.has(longest, "article", "all")


def courtesies(s: Sentence) -> Iterator[Span]:
    """The "não" of "não tem um aí?", which denies nothing; and "sem apagar nada"."""
    if not s.holds(*DENIALS):
        return
    noun = next((at for at in range(s.size) if s.senses(at, "table")), 0)
    yield from ((at, at + 1) for at in range(noun) if s.has(at, "polite") and "?" in s.texts)
    pauses = [-1, *(at for at in range(s.size) if s.text(at) in (",", *_STOPS)), s.size]
    for before, end in pairwise(pauses):
        verb = next((n for n in range(before + 1, end) if s.has(n, "write", "harmless")), None)
        is_denied = verb is not None and s.holds(*DENIALS, start=before + 1, end=verb)
        if is_denied and not any(s.matches[before + 1 : end]):
            yield before + 1, end


def tickets(s: Sentence) -> Iterator[Span]:
    """ "CT-214:" and "(QA-12)"."""
    for at in (at for at, word in enumerate(s.texts) if "-" in word and _TICKET.fullmatch(word)):
        if s.text(at - 1) == "(" or s.text(at + 1) in (":", "-") or not at:
            yield at - (s.text(at - 1) == "("), at + 1 + (s.text(at + 1) in (":", "-", ")"))


def asides(s: Sentence) -> Iterator[Span]:
    """What the rows are for, and the sentences that lead up to the request."""
    nouns = [at for at in range(s.size) if s.senses(at, "table", "measure")]
    for at in range(s.size):
        if s.has(at, "purpose") and not s.senses(at + 1, "table", "term"):
            start = s.ends(at, "purpose")[0]
            end = _end_of_purpose(s, at, start, nouns)
            has_name = any(s.words[n].proper for n in range(start, end))
            yield from when(not has_name, (at, end))
    # A noun in the singular may be part of the talk: "o cliente ligou".
    first = next((at for at in nouns if s.text(at).endswith("s") or at == nouns[-1]), 0)
    cuts = [
        n for n in range(3, first) if s.text(n) in _STOPS or (s.text(n) == "," and _asks(s, n + 1))
    ]
    if cuts and not s.has(0, "of", "in", "with", "for") and _is_chatter(s, cuts[-1]):
        yield 0, cuts[-1] + 1
    elif relayed := [end for at in range(min(first, 5)) for end in s.ends(at, "relaying")]:
        yield from when(_is_chatter(s, relayed[0] - 1), (0, relayed[0]))  # "o dev pediu"


def _is_chatter(s: Sentence, end: int) -> bool:
    """It has words that are not known, and none that could select rows."""
    selects = any(
        s.senses(at, "term", "column", "measure")
        or periods(s, at)
        or (s.has(at, *_WEIGHTY, "write") and not s.is_inside(at))
        for at in range(end)
    )
    return not selects and not all(map(s.is_known, range(end)))


def _asks(s: Sentence, at: int) -> bool:
    starts = s.maybe(at, "filler", "and", "only")
    return any(s.has(n, "ask", "count") and not s.has(n, "that") for n in starts)


def _end_of_purpose(s: Sentence, at: int, start: int, nouns: list[int]) -> int:
    """At a pause, at the request itself, or where a condition could begin."""
    pause = next((n for n in range(start, s.size) if s.text(n) in (",", *_STOPS)), s.size)
    is_ahead = not any(noun < at for noun in nouns)
    if is_ahead and any(noun > pause for noun in nouns):
        return pause
    for n in range(start, pause):
        is_request = is_ahead and _asks(s, n) and not s.has(n - 1, "article", "of")
        is_dated = periods(s, n) or (s.has(n, "of", "in") and periods(s, n + 1))
        if is_request or is_dated or s.has(n, *_WEIGHTY, "with", "that"):
            return n
    return pause
