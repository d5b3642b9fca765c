"""Whether a stored answer surely answers a question. No score has a say in this."""

from collections.abc import Iterable

from lastro_hospital.figures import figures
from lastro_hospital.glossary import FACETS, SCOPES
from lastro_hospital.lemmas import is_slip
from lastro_hospital.matters import Matter
from lastro_knowledge_store.matching.entries import Entry

_CHARGE = frozenset({"pago", "grátis"})
_SHORTEST_FULL_ANSWER = 2


def is_same_question(asked: Matter, entry: Entry) -> bool:
    """The same words, give or take greetings, order and typos."""
    if asked.key in entry.keys:
        return True
    stored = entry.matter
    ours, theirs = asked.terms - stored.terms, stored.terms - asked.terms
    if asked.topic is not stored.topic or len(ours) != 1 or len(theirs) != 1:
        return False
    return is_slip(min(ours), min(theirs)) and min(ours) not in SCOPES


def covers(asked: Matter, entry: Entry) -> bool:
    """The same topic, with every qualifier and content word accounted for."""
    stored, topic = entry.matter, asked.topic
    if topic is None or topic is not stored.topic or contrasts(asked, entry):
        return False
    if not stored.details - FACETS <= asked.terms:
        return False  # it answers something narrower
    if not topic.is_thing:
        is_bare = len(entry.said) < _SHORTEST_FULL_ANSWER and not figures(entry.stored.value)
        if (is_bare and entry.stored.question) or (stored.facets and not asked.facets):
            return False
    beyond = asked.details - FACETS - stored.terms
    if not all(mentions(entry, term) for term in beyond):
        return False
    if entry.stored.available is False and not (beyond or entry.stored.notice) and topic.is_thing:
        return not stored.facets or asked.facets <= stored.facets
    return asked.facets <= _facets_for(asked, beyond, entry)


def contrasts(asked: Matter, entry: Entry) -> bool:
    """One is about the day and the other about the night, or they name different parts."""
    stored = entry.matter
    kinds = _by_kind(asked.terms, asked), _by_kind(stored.terms, asked)
    return any(not kinds[0][kind] & kinds[1][kind] for kind in kinds[0].keys() & kinds[1].keys())


def has_it(asked: Matter, entry: Entry) -> bool:
    """For a list of hospitals: whether an answer that fits says yes to what was asked."""
    if entry.stored.available is False:
        return False
    if "grátis" in asked.details and not entry.said & {"grátis"}:
        return False
    beyond = asked.details - FACETS - entry.matter.terms
    return not any(passage.denies for passage in entry.passages if passage.terms & beyond)


def overrides(newer: Entry, older: Entry) -> bool:
    """Of two answers that both fit, whether the later one says otherwise."""
    if newer.stored.updated_at <= older.stored.updated_at or newer.stored.notice:
        return False
    if (newer.stored.available is False) != (older.stored.available is False):
        return newer.stored.available is False
    before, now = figures(older.stored.value), figures(newer.stored.value)
    values, kinds = {it.value for it in before}, {it.kind for it in before} - {"number"}
    return any(it.kind in kinds and it.value not in values for it in now)


def _by_kind(terms: Iterable[str], asked: Matter) -> dict[str, set[str]]:
    parts = asked.topic.parts if asked.topic else ()
    kinds: dict[str, set[str]] = {}
    for term in terms:
        if kind := SCOPES.get(term) or ("part" if term in parts else None):
            kinds.setdefault(kind, set()).add(term)
    return kinds


def mentions(entry: Entry, term: str) -> bool:
    topic = entry.matter.topic
    is_always_open = "24h" in entry.said and topic is not None and topic.is_thing
    return term in entry.said or (is_always_open and SCOPES.get(term) == "period")


def _facets_for(asked: Matter, beyond: frozenset[str], entry: Entry) -> frozenset[str]:
    """Lunch's hour is not dinner's."""
    stored = entry.matter
    known = asked.terms | stored.terms
    fitting = (p for p in entry.passages if not p.about or p.about & known)
    stated = frozenset().union(*(p.facets for p in fitting if beyond <= p.terms | p.about))
    was_asked = stored.terms & FACETS
    if was_asked & (_CHARGE | {"preço"}):
        was_asked |= _CHARGE
    # What the stored question asked of its topic, the answer says of each scope that it names.
    return stated if beyond - SCOPES.keys() else stated | was_asked
