"""Giving a subject to words that have none: "no subsolo" is "Estacionamento no subsolo"."""

from lastro_extractor.local.cues import cue, has, is_all, language, starts
from lastro_extractor.local.impression import everyday_words
from lastro_extractor.local.phrase import Phrase
from lastro_extractor.local.question import Question, Sense
from lastro_extractor.local.subjects import Subject
from lastro_hospital.facets import Facet
from lastro_portuguese.text import fold

_TEMPLATES: dict[str, str] = language("wording")["templates"]
_PLURALS: dict[str, str] = language("wording")["plurals"]
_SINGULARS = {plural: singular for singular, plural in _PLURALS.items()}
JOINTS: dict[str, str] = language("wording")["joints"]


def say(template: str, thing: str, **more: str) -> str:
    feminine = is_all("feminine", fold(thing).split(" ")[0])
    return _TEMPLATES[template].format(thing=thing, o="a" if feminine else "o", **more)


def standing_alone(body: Phrase, subject: Subject, question: Question) -> str:
    asked = subject == question.subject
    scope = _scope(body, question) if asked and subject.keywords else ""
    name = subject.cue("names").search(body.plain)
    if name and not has("landmark", body.plain[: name.start()]):
        return body.text if subject.yes_no else body.text + scope
    is_led = subject.cue("leads").match(body.plain) or (not asked and subject.fits(body.plain))
    if subject.yes_no and is_led and body.plain.count(" ") > 1:
        return body.text
    thing = question.thing(subject) + scope
    if asked and (filled_in := _as_what_was_asked(body, thing, subject, question)):
        return filled_in
    reads_on = starts("predicate", body.plain) or starts("typed_is", body.text)
    if not subject.yes_no or name:
        return f"{thing}: {lower_first(body)}"
    if reads_on and (case := body.before("${closing_yes}")) != body:
        return f"{say('has', thing)} {lower_first(case)}"
    verb, _, rest = lower_first(body).partition(" ")
    if reads_on or verb in _SINGULARS:
        return f"{thing} {_agreeing(verb, thing)} {rest}".rstrip()
    return f"{thing}: {lower_first(body)}"


def _agreeing(verb: str, thing: str) -> str:
    is_plural = thing.split(" ")[0].endswith("s")
    return (_PLURALS if is_plural else _SINGULARS).get(verb, verb)


def _scope(body: Phrase, question: Question) -> str:
    """The case that the question was about, such as " (noturno)", unless the answer repeats it."""
    found = cue("question_scope").search(question.core.plain)
    is_news = found and found[0] not in body.plain
    return f" ({question.core.text[slice(*found.span())]})" if found and is_news else ""


def _as_what_was_asked(
    body: Phrase, thing: str, subject: Subject, question: Question
) -> str | None:
    """A bare number, password or condition is whatever the question was after."""
    if amount := cue("amount").fullmatch(body.plain):
        if question.facets & {Facet.PRICE, Facet.CHARGE}:
            return say("costs", thing, amount=body.text[amount.start("number") :])
        if subject.has("needs", body.plain) and not amount["more"]:
            return f"{thing}: {amount['number']}h"
    wants_password = Facet.PASSWORD in question.facets and question.sense is Sense.OPEN
    if wants_password and not has("tells_access", body.plain):
        label = thing if starts("asks_credential", fold(thing)) else say("password", thing)
        return f"{label}: {body.after('${copula}').text}"
    is_condition = starts("condition", body.plain) and not starts("only_does", body.plain)
    if question.sense is Sense.EXISTS and subject.yes_no and is_condition:
        return f"{question.restated(affirmed=True) or say('has', thing)} {lower_first(body)}"
    return None


def lower_first(body: Phrase) -> str:
    """Only for a word that we know, since a name or a password keeps its case."""
    word = body.text.split(" ")[0]
    is_common = word.lower() in everyday_words() or is_all("common_word", fold(word))
    is_common &= word.isalpha() and word.istitle()
    return body.text[0].lower() + body.text[1:] if is_common else body.text
