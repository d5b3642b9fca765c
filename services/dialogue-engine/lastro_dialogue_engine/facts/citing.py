"""A fact in words, and as the source that backs them."""

from zoneinfo import ZoneInfo

from lastro_contracts.conversations import Source
from lastro_contracts.knowledge import Fact
from lastro_portuguese.data import load_data

WORDING = load_data(__package__, "wording.yaml")

_NOT_CITED = {"questions", "answer_ids", "confidence", "available", "notice"}


def say(key: str, **fields: object) -> str:
    text: str = WORDING[key].format(**fields)
    return text


def about(fact: Fact) -> str:
    """An answer is shown under its own question, since that is what a bare "sim" means."""
    return say("about_question", question=fact.question) if fact.question else fact.label


def body(fact: Fact, zone: ZoneInfo) -> str:
    source = say(
        "source",
        author=_origin(fact),
        day=fact.updated_at.astimezone(zone),
        scope=WORDING["agency_wide"] if fact.agency_wide else "",
    )
    return say("body", value=fact.value, source=source)


def _origin(fact: Fact) -> str:
    if fact.document and fact.page:
        return say("page", document=fact.document, page=fact.page)
    return fact.document or fact.author or WORDING["origins"][fact.source]


def answer(fact: Fact, zone: ZoneInfo, hospital: str | None = None) -> str:
    """`hospital` is the one asked about, where an agency-wide fact may not have been taught."""
    name = hospital or fact.hospital_name
    return say("answer", hospital=name, about=about(fact), body=body(fact, zone))


def fact_source(fact: Fact) -> Source:
    return Source.model_validate(
        {"kind": "fact", **fact.model_dump(mode="json", exclude=_NOT_CITED)}
    )
