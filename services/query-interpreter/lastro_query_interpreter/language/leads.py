"""The small words ahead of a phrase. None is skipped: each kind of phrase says which it takes."""

from collections.abc import Iterator

from lastro_portuguese.dates import DATE_WORDS
from lastro_query_interpreter.language.sentence import Sentence, rule
from lastro_query_interpreter.language.tree import DENIALS, Lead, Parse

_JOINTS = frozenset({"and", "or", "ask", "only", "all"})
_VERBAL = _JOINTS | DENIALS | {"that", "be", "will", "with", "event", "created", "article"}
_ANY = _VERBAL | {"of", "in", "by", "per", "for", "planned", "none", "closing"}
# Each small word, with those that may come ahead of it. So "de por" and "com ou" lead nowhere.
_MAY_FOLLOW: dict[str, frozenset[str]] = {
    "comma": _JOINTS - {"or"} | {"be", "with", "created", "event", "that", "closing", "of"},
    **dict.fromkeys(("and", "or"), frozenset({"ask", "be", "that"})),
    "ask": _JOINTS | {"that", "be", "of", "article", "in", "with"},
    "only": _JOINTS | {"that", "be", "with", "of"},
    **dict.fromkeys(("not", "never", "without"), _VERBAL - DENIALS | {"of"}),
    "except": _JOINTS | {"closing", "article"},
    "nor": _JOINTS | {"that", "be", "not", "with"},
    **dict.fromkeys(("that", "be", "will", "with", "event", "created", "of"), _VERBAL | {"of"}),
    **dict.fromkeys(("in", "by", "per", "for", "planned"), _VERBAL),
    **dict.fromkeys(("article", "all", "none", "filler", "closing"), _ANY),
}
_SMALL = tuple(_MAY_FOLLOW)
# Words of these roles open no phrase.
_INNER = frozenset(_SMALL) | {
    "than",
    "to",
    "means",
    "calls",
    "definite",
    "polite",
    "cause",
    "purpose",
}
# A catalog's word is never passed over as one of these: "consultas realizadas" may be a status.
_YIELDING = frozenset({"ask", "filler", "event", "be"})


@rule
def leads(s: Sentence, at: int) -> list[Parse[Lead]]:
    """Each run of small words that starts here, the empty one included."""
    found: list[Parse[Lead]] = [Parse(frozenset(), at)]
    for lead, place, _ in found:
        for role, end in _small_words(s, place, lead):
            more = _with_none(s, lead, place, end) if role == "none" else lead | {role}
            if more and (longer := Parse(more, end)) not in found:
                found.append(longer)
    return found


def _with_none(s: Sentence, lead: Lead, at: int, end: int) -> Lead | None:
    """ "Nenhum" only repeats an earlier denial. With none, "com nenhum pedido" is "sem pedido"."""
    if not s.holds(*DENIALS, end=at):
        return lead - {"with"} | {"without"} if s.senses(end, "table", "role", "column") else None
    return lead | {"none"} if lead & DENIALS or not lead & {"with", "and"} else None


@rule
def openings(s: Sentence, at: int) -> Iterator[Parse[Lead]]:
    """The leads after which a phrase could start."""
    for found in leads(s, at):
        start = found.end
        if start < s.size and "closing" not in found.value:
            roles, word = s.roles(start), s.text(start)
            is_value = word in DATE_WORDS or word in ("um", "uma")
            is_quoted = "ask" in roles and s.has(start + 1, "in")  # "com urgente na observação"
            if s.matches[start] or not roles or roles - _INNER or is_value or is_quoted:
                yield found


def _small_words(s: Sentence, at: int, lead: Lead) -> Iterator[tuple[str, int]]:
    for role, _, end in s.said(at, *_SMALL):
        if lead - {"filler", "comma"} <= _MAY_FOLLOW[role] and _is_small(s, at, role, end, lead):
            yield role, end
    if lead & {"that", "of"}:  # the catalog's own: "que o cliente perdeu"
        fillers = (m.end for m in s.senses(at, "filler"))
        yield from (("filler", end) for end in fillers if "that" in lead or s.senses(end, "term"))


def _is_small(s: Sentence, at: int, role: str, end: int, lead: Lead) -> bool:
    if s.previous and not at and s.has(1 if role == "and" else 0, "also"):
        return role == "and" and end == 1  # "e também do site" adds an alternative
    if role in DENIALS or role in ("filler", "by", "and"):
        longer = (p.role for p in s.phrases[at] if p.end > end)
        if any(other not in ("ask", "polite", "beyond") for other in longer):
            return False  # "menos de 10" holds no "menos"
    if s.text(at) == "menos" and (s.senses(end, "measure", "verb") or s.has(end, "used")):
        return False  # "menos vendidos"
    if role not in _YIELDING:
        return True
    is_order = role == "ask" and lead <= {"filler", "ask", "comma"} and s.has(end, "article", "all")
    meant = s.senses(at, "term", "table", "column", "measure")
    is_parting = role == "filler" and "comma" in lead and s.maybe(end, "comma")[-1] == s.size
    return is_order or is_parting or not any(m.end >= end and m.cost < 2 for m in meant)
