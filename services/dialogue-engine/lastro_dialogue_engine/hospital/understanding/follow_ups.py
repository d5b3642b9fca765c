"""Questions that lean on the one before: "é pago?", "e onde fica?"."""

import re

from lastro_dialogue_engine.hospital.understanding.clauses import Clause
from lastro_dialogue_engine.hospital.understanding.lexicon import cues
from lastro_dialogue_engine.hospital.understanding.reading import Ask
from lastro_dialogue_engine.hospital.understanding.specifics import DETAILS, attribute_ask
from lastro_dialogue_engine.hospital.understanding.topics import (
    canonical,
    is_affair,
    is_personal,
    topic_of,
)
from lastro_dialogue_engine.hospital.understanding.vocabulary import (
    content_stems,
    content_words,
    data,
    pattern,
)
from lastro_hospital.facets import ASKING, Facet, asked_facets

_GRAMMAR = data("grammar")
_NO_SUBJECT = pattern(_GRAMMAR["no_subject"])
_QUALIFIES = pattern(_GRAMMAR["qualifies"])
_SAME_FACET: dict[str, str] = _GRAMMAR["same_facet"]
_ELLIPTICAL = pattern(_GRAMMAR["elliptical"])
_ALTERNATIVE = re.compile(" ou .*", re.IGNORECASE)


def has_subject(text: str, attribute: str | None = None) -> bool:
    """Whether a plain text speaks of anything but facets and the attribute's own details."""
    details = (detail.asked for detail in DETAILS.get(attribute or "", {}).values())
    text = canonical(text)
    for words in (*ASKING.values(), *details, _NO_SUBJECT):
        text = words.sub("", text)
    return bool(content_words(text))


def with_same_facet(clause: Clause, previous: Ask | None) -> Clause:
    """After "quanto custa o almoço?", "e o jantar?" and "o café também?" ask a price too."""
    opening = _SAME_FACET.get(previous.facets[0]) if previous and previous.facets else None
    if opening is None or not _ELLIPTICAL.fullmatch(clause.plain):
        return clause
    subject = Clause(_ALTERNATIVE.sub("", clause.text))
    if asked_facets(subject.plain) or not cues(subject.plain).named:
        return clause
    return Clause(f"{opening} {subject.text}", marked=True)


def follow_up(clause: Clause, previous: Ask, label: str | None) -> Ask | None:
    """The clause as a question about the previous ask's subject, if it has none of its own."""
    text = clause.plain
    if previous.personal or is_affair(text) or has_subject(text, previous.attribute):
        return None
    facets = asked_facets(text)
    if not facets and not content_words(text):
        return None
    if previous.attribute is None:
        written = f"{previous.text.rstrip('?')}? {clause.written}"
        return Ask(text=written, topic=topic_of(Clause(written).plain))
    if Facet.PASSWORD in facets and previous.attribute != "wifi" and previous.attribute in DETAILS:
        return None
    ask = attribute_ask(clause.written, previous.attribute)
    if facets and not ask.facets and not ask.details:
        # "Que horas?" after "quem eu rendo?" adds nothing to that, so it asks something else.
        return None
    return _with_subject(ask, previous, label or previous.attribute)


def qualifying_follow_up(clause: Clause, previous: Ask, label: str | None) -> Ask | None:
    """A bare "é amplo?" asks that detail of the attribute that came before."""
    if label is None or is_personal(clause.plain) or not _QUALIFIES.fullmatch(clause.plain):
        return None
    details = tuple(sorted(content_stems(clause.plain)))
    text = f"{label}: {clause.written}"
    return Ask(text=text, attribute=previous.attribute, details=details) if details else None


def _with_subject(ask: Ask, previous: Ask, label: str) -> Ask:
    """After "tem janta?", "que horas?" is about dinner, not about meals."""
    details = DETAILS.get(previous.attribute or "", {})
    earlier = Clause(previous.text).plain
    things = [name for name, it in details.items() if it.thing and it.asked.search(earlier)]
    if len(things) != 1 or ask.details or not ask.facets:
        return ask.model_copy(update={"text": f"{label}: {ask.text}"})
    text = f"{details[things[0]].thing}: {ask.text}"
    return ask.model_copy(update={"text": text, "details": tuple(things)})
