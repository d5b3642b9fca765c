"""Whether a stored answer surely answers a question. No score can make up for these rules."""

from lastro_hospital.figures import figures, states_hours
from lastro_hospital.glossary import ENTAILED, FACETS, LIGHT, SCOPES, widened
from lastro_hospital.matters import OMITTED, TROUBLES, Matter
from lastro_hospital.spelling import is_slip
from lastro_hospital.vocabulary import is_verb
from lastro_knowledge_store.matching.entries import Entry
from lastro_knowledge_store.matching.profiles import term_rarity

_CHARGE = frozenset({"pago", "grátis"})
_PROCEDURE = frozenset({"onde", "quem", "como"})
_CLOSING = "até que horas"
_FIGURES = frozenset({"preço", "horário", _CLOSING, "quando", "prazo", "quantos"})
_TIMES = ("period", "days")
_ALWAYS = "24h"
_SHORTEST_FULL_ANSWER = 2
_LIKELY, _VERY_LIKELY = 0.5, 0.85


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
    """The same topic, or else the same subjects, with every other word accounted for."""
    stored, topic = entry.matter, asked.topic
    if topic is not stored.topic or not (topic or stored.subjects) or narrower(asked, entry):
        return False
    is_thing = topic is not None and topic.is_thing
    if not is_thing:
        if _is_bare(entry) and entry.stored.question:
            return False
        # "Quando tem reajuste?" settles "tem reajuste?". "Quando sai a nota?" is not all on notas.
        if stored.facets - {"como"} and not asked.facets and not stored.subjects:
            return False
        if _lacks_the_figure(asked, entry):
            return False
    beyond = _beyond(asked, entry)
    if not all(mentions(entry, term) for term in beyond):
        return False
    if entry.stored.available is False and not (beyond or entry.stored.notice) and is_thing:
        return not stored.facets or asked.facets <= stored.facets
    return asked.facets <= _facets_for(asked, beyond, entry)


def speaks_of(asked: Matter, entry: Entry, score: float) -> bool:
    """Whatever their topics, the stored question and its answer have what this one asks."""
    stored, limits = entry.matter, narrower(asked, entry)
    if _is_bare(entry) or OMITTED in limits or limits & SCOPES.keys():
        return False
    names, given = (stored.topic.names, stored.topic.given) if stored.topic else (LIGHT, LIGHT)
    written = stored.terms | stored.context | entry.said
    shared = ((asked.terms | asked.context) & written) - FACETS - LIGHT
    is_on_another_topic = stored.topic and asked.topic not in (None, stored.topic)
    if len(shared) < (2 if is_on_another_topic else 1):
        return False
    # An answer names things in passing: the snack machine is "do lado do raio x".
    if not shared & stored.terms and score < (
        _VERY_LIKELY if is_on_another_topic and limits else _LIKELY
    ):
        return False
    from_the_answer = shared - stored.terms - names - given
    if asked.topic is not stored.topic:  # what an answer only rules out is not its subject
        from_the_answer &= frozenset().union(*(p.terms for p in entry.passages if not p.denies))
    specific = from_the_answer | (shared & (stored.terms | stored.context)) - given
    # A general question is not answered by a particular one, nor "dá jaleco?" by "lava jaleco?".
    if limits and not from_the_answer and (not specific or any(map(is_verb, limits))):
        return False
    terms = (asked.details if asked.topic is stored.topic else asked.terms - given) - asked.aside
    unstated = (terms & FACETS) - _facets_for(asked, frozenset(), entry)
    if unstated or _lacks_the_figure(asked, entry):
        return False
    left = {t for t in terms - FACETS if not (widened([t]) & written or mentions(entry, t))}
    if score >= _VERY_LIKELY and not (left & SCOPES.keys() or left & entry.topics.things):
        left -= asked.context - TROUBLES  # the doctor's story may go uncovered
    return not left


def _lacks_the_figure(asked: Matter, entry: Entry) -> bool:
    """ "Quando cai?" goes without saying on payday, and yet the answer has to tell."""
    wanted = asked.terms & _FIGURES
    has_one = entry.matter.terms & _FIGURES or figures(entry.stored.value)
    return bool(wanted) and not (has_one or any(wanted & it.facets for it in entry.passages))


def _is_bare(entry: Entry) -> bool:
    """A "sim" answers only the question that it was given to."""
    return len(entry.said) < _SHORTEST_FULL_ANSWER and not figures(entry.stored.value)


def narrower(asked: Matter, entry: Entry) -> frozenset[str]:
    """What the stored question was limited to, and this one is not."""
    stored = entry.matter
    limits = stored.details - FACETS - stored.aside - widened(asked.terms)
    limits -= asked.context - SCOPES.keys()
    limits -= {ENTAILED[term] for term in asked.terms & entry.said if term in ENTAILED}
    parts = stored.topic.parts - SCOPES.keys() if stored.topic else frozenset()
    if asked.subjects and asked.subjects <= entry.said:
        limits -= parts  # the answer went on to this other thing
    elif not asked.details & parts and _names_the_alternative(asked, entry):
        limits -= parts
    if _tells_its_hours(entry):
        limits -= {term for term in limits if term == _ALWAYS or SCOPES.get(term) == "period"}
    return limits


def required_word(entry: Entry) -> str | None:
    """One that a question must have for the entry to cover it. The rarest, to index it by."""
    stored = entry.matter
    limits = stored.details - stored.aside - (stored.topic.parts if stored.topic else frozenset())
    required = sorted(term for term in limits if term not in FACETS and term not in SCOPES)
    return max(required, key=term_rarity, default=None)


def contrasts(asked: Matter, entry: Entry) -> bool:
    """One is about the day and the other about the night, and the answer is not about both."""
    theirs = {SCOPES[term] for term in entry.matter.terms - widened(asked.terms) if term in SCOPES}
    known = widened(entry.matter.terms | entry.said)
    ours = (term for term in _beyond(asked, entry) - known if not mentions(entry, term))
    return any(SCOPES.get(term) in theirs for term in ours)


def has_it(asked: Matter, entry: Entry) -> bool:
    """For a list of hospitals: whether an answer that fits says yes to what was asked."""
    if entry.stored.available is False:
        return False
    if "grátis" in asked.details and not entry.said & {"grátis"}:
        return False
    beyond = _beyond(asked, entry)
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


def mentions(entry: Entry, term: str) -> bool:
    is_a_period = term == _ALWAYS or SCOPES.get(term) == "period"
    return bool(widened([term]) & entry.said) or (is_a_period and _tells_its_hours(entry))


def _tells_its_hours(entry: Entry) -> bool:
    """Then it answers for the day and the night alike. Lunch's hours say nothing of dinner."""
    topic = entry.matter.topic
    if topic is None or not topic.is_thing:
        return False
    return _ALWAYS in entry.said or (not topic.varies and states_hours(entry.stored.value))


def _names_the_alternative(asked: Matter, entry: Entry) -> bool:
    """As "é cooperativa, não tem CLT" does, for "é CLT?"."""
    topic = asked.topic
    named = asked.terms & topic.names if topic and not topic.is_thing else frozenset()
    return bool(named) and named <= entry.said - entry.matter.terms


def _beyond(asked: Matter, entry: Entry) -> frozenset[str]:
    """What it asks that the stored question did not."""
    details = asked.details - FACETS - asked.aside
    return frozenset(term for term in details if not widened([term]) & entry.matter.terms)


def _facets_for(asked: Matter, beyond: frozenset[str], entry: Entry) -> frozenset[str]:
    """Lunch's hour is not dinner's."""
    stored = entry.matter
    known = asked.terms | stored.terms
    if stored.topic:
        known |= stored.topic.given
    if not any(SCOPES.get(term) in _TIMES for term in known):
        known |= {term for term in entry.said if SCOPES.get(term) in _TIMES}
    fitting = (p for p in entry.passages if not p.about or p.about & known)
    stated = frozenset().union(*(p.facets for p in fitting if beyond <= p.terms | p.about))
    # In "fica na sala vermelha" the ward is the answer, and no limit to it.
    if not beyond and any(SCOPES.get(t) == "sector" for p in entry.passages[:1] for t in p.terms):
        stated |= entry.passages[0].facets & {"onde"}
    was_asked = stored.terms & FACETS
    if _CLOSING in was_asked and sum(it.kind == "time" for it in figures(entry.stored.value)) < 2:
        stated -= {"horário"}  # "às 20h" is when it closes, and not its hours
    if was_asked & (_CHARGE | {"preço"}):
        was_asked |= _CHARGE
    if was_asked & _PROCEDURE:
        was_asked |= _PROCEDURE - {"quem"}  # where the rota is seen does not say who draws it up
    if len(entry.said) > _SHORTEST_FULL_ANSWER:
        was_asked |= {"como"}  # "como funciona?" asks for whatever there is to say
    # What the stored question asked of its topic, the answer says of each scope that it names.
    return stated if beyond - SCOPES.keys() else stated | was_asked
