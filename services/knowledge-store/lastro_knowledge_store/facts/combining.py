"""What a later message makes of a fact's text. It moves or swaps words, and never writes any."""

import re
from collections.abc import Collection, Iterator
from functools import lru_cache

from rapidfuzz import fuzz, process

from lastro_hospital.figures import Figure, denies, figures, stated_facets
from lastro_hospital.glossary import SCOPES, terms_of
from lastro_portuguese.clauses import plain
from lastro_portuguese.data import load_data
from lastro_portuguese.patterns import any_of
from lastro_portuguese.text import fold

MAX_VALUE_CHARS = 10_000

_DATA = load_data(__package__, "combining.yaml")
_ADDS, _CORRECTS, _FILLS = (any_of(_DATA[key]) for key in ("adds", "corrects", "fills_a_blank"))
_AS_WELL = any_of(_DATA["as_well"])
_AROUND_FIGURES = terms_of(_DATA["around_figures"])
_STARRED = re.compile(r"\*\s*([^*\s]+(?: [^*\s]+){0,3})|([^*\s]+)\s*\*")
_BOUNDARY = re.compile(r"[,;.](?=\s)|\s(?:e|mas)\s")
_DIGITS = re.compile(r"\d+(?:[.,]\d+)*")
_IS_GIVEN = re.compile(r"(?:^|\b(?:e|eh|sao|era|pra|para|foi) )$")
_ALWAYS = "24h"
_BARE_WORDS = 3
_SHORT_WORDS = 5
_ALIKE = 70


@lru_cache(maxsize=4096)
def combined(old: str, new: str, subject: frozenset[str], *, continues: bool) -> str | None:
    """The text that results, or None if only a gestor can tell.

    `subject` has the terms of the matter itself. A message `continues` when it is likelier to go
    on with the old one than to answer afresh.

    >>> combined("é MV", "e a senha pega no TI", frozenset(), continues=True)
    'é MV\\ne a senha pega no TI'
    >>> combined("Fica no 3º andar", "*2º", frozenset(), continues=True)
    'Fica no 2º andar'
    """
    if starred := _STARRED.fullmatch(new.strip()):
        right = starred[1] or starred[2]
        return amended(old, right) if figures(right) else _respelled(old, right)
    was, now = _wording(old) - subject, _wording(new) - subject
    is_another_case = _is_another_case(was, now)
    clashes = any(_rivals(old, new, it, subject) for it in figures(new)) or (
        not is_another_case and _flips_the_charge(old, new)
    )
    if now <= was and not clashes and _values(new) <= _values(old) and denies(new) <= denies(old):
        return old
    if _AS_WELL.search(plain(new)):
        return _appended(old, new)
    if (
        was <= now
        and _kinds(old) <= _kinds(new)
        and not (_ADDS.search(plain(new)) or is_another_case)
    ):
        return new
    if now <= was | SCOPES.keys() and (swapped := amended(old, new, subject)):
        return swapped
    # Words on something that the old text also speaks of may well contradict it.
    overlaps = not is_another_case and bool(was & now or _ALWAYS in now)
    return _joined(old, new, clashes=clashes, overlaps=overlaps, continues=continues)


def is_starred(text: str) -> bool:
    """As "*2º" is: it corrects a word of the message before, and is nothing by itself."""
    return bool(_STARRED.fullmatch(text.strip()))


def amended(old: str, remark: str, subject: Collection[str] = ()) -> str | None:
    """The text with the one figure that a remark puts right, if it is plain which.

    >>> amended("7h, e à noite às 19h", "a entrada à noite é às 20h")
    '7h, e à noite às 20h'
    >>> amended("Custa R$ 25, no 2º andar", "não é 25, é 30")
    'Custa R$ 30, no 2º andar'
    """
    known, said = figures(old), figures(remark)
    values = {it.value for it in known}
    news = [it for it in said if it.value not in values]
    if len(news) != 1:
        return None
    (right,) = news
    quoted = [it for it in known if it.value in {each.value for each in said}]
    wrong = quoted or _rivals(old, remark, right, subject)
    if not wrong and right.kind == "number" and _IS_GIVEN.search(fold(remark[: right.start])):
        wrong = [it for it in known if it.kind != "floor"]
    if len(wrong) != 1:
        return None
    before, after = old[wrong[0].start : wrong[0].end], remark[right.start : right.end]
    if _DIGITS.fullmatch(after):
        after = _DIGITS.sub(after, before, 1) if _DIGITS.search(before) else f"R$ {after}"
    elif wrong[0].kind == "floor" and _DIGITS.search(before) and not _DIGITS.search(after):
        return None  # "no térreo andar"
    return old[: wrong[0].start] + after + old[wrong[0].end :]


def _joined(old: str, new: str, *, clashes: bool, overlaps: bool, continues: bool) -> str | None:
    said, lines = plain(new), old.split("\n")
    corrects = bool(_CORRECTS.search(said))
    if not _ADDS.search(said):
        if same_blank := [line for line in lines if _fills_the_same_blank(line, new)]:
            return "\n".join(new if line == same_blank[-1] else line for line in lines)
        if not continues or (corrects and len(plain(old).split()) <= _BARE_WORDS):
            return new
        if clashes or overlaps:
            return None
    return _appended(old, new)


def _appended(old: str, new: str) -> str | None:
    is_too_long = len(old) + len(new) >= MAX_VALUE_CHARS
    return None if _CORRECTS.search(plain(new)) or is_too_long else f"{old}\n{new}"


def _is_another_case(was: frozenset[str], now: frozenset[str]) -> bool:
    """It is about motorbikes or the night, of which nothing had been said."""
    return any(term in SCOPES and term != _ALWAYS for term in now - was)


def _fills_the_same_blank(line: str, new: str) -> bool:
    one, other = plain(line), plain(new)
    openings = _FILLS.match(one), _FILLS.match(other)
    if not (openings[0] and openings[1] and openings[0][0] == openings[1][0]):
        return False
    # "É pago" and "é coberto" are both true; two names or two places are not.
    are_names = all(re.search(r"\s[A-Z]", text) for text in (line, new))
    is_short = max(len(one.split()), len(other.split())) <= _SHORT_WORDS
    return is_short and (are_names or openings[0][0] != "é") and "," not in line


def _respelled(old: str, right: str) -> str | None:
    written = list(re.finditer(r"\w+", old))
    found = process.extractOne(
        fold(right), [fold(it[0]) for it in written], scorer=fuzz.ratio, score_cutoff=_ALIKE
    )
    if found is None or " " in right:
        return None
    return old[: written[found[2]].start()] + right + old[written[found[2]].end() :]


def _rivals(old: str, new: str, figure: Figure, subject: Collection[str]) -> list[Figure]:
    """The old figures that a new one would replace: of its kind, and for the same case."""
    known = figures(old)
    if any(it.value == figure.value for it in known):
        return []
    case = _case(new, figure).difference(subject)
    alike = (it for it in known if it.kind == figure.kind)
    return [it for it in alike if _case(old, it).difference(subject) == case]


def _case(text: str, figure: Figure) -> frozenset[str]:
    """Read from the figure's own line, so that a long fact's earlier lines are read only once."""
    before = text[text.rfind("\n", 0, figure.start) + 1 : figure.start]
    return _case_between(before, text[figure.end :].partition("\n")[0], figure.kind)


@lru_cache(maxsize=4096)
def _case_between(before: str, after: str, kind: str) -> frozenset[str]:
    """The scopes in a figure's clause; for a bare number, also the word that it goes with."""
    before, after = _BOUNDARY.split(before)[-1], _BOUNDARY.split(after)[0]
    scopes = frozenset(term for term in terms_of(f"{before}; {after}") if term in SCOPES)
    if kind != "number":
        return scopes
    return scopes | (
        terms_of(" ".join(after.split()[:1])) or terms_of(" ".join(before.split()[-1:]))
    )


def _wording(text: str) -> frozenset[str]:
    """Its terms, less the figures."""
    return frozenset().union(*map(_line_wording, text.split("\n")))


@lru_cache(maxsize=4096)
def _line_wording(line: str) -> frozenset[str]:
    return terms_of("; ".join(_between_figures(line))) - _AROUND_FIGURES


def _between_figures(line: str) -> Iterator[str]:
    start = 0
    for figure in figures(line):
        yield line[start : figure.start]
        start = figure.end
    yield line[start:]


def _values(text: str) -> set[str]:
    return {figure.value for figure in figures(text)}


def _kinds(text: str) -> set[str]:
    return {figure.kind for figure in figures(text)} | ({"price"} if _charge(text) else set())


def _flips_the_charge(old: str, new: str) -> bool:
    now = _charge(new)
    return now is not None and _charge(old) not in (None, now)


def _charge(text: str) -> str | None:
    if "pago" not in stated_facets(text):
        return None
    return "free" if "grátis" in terms_of(text) or denies(text) else "paid"
