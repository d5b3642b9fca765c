"""A second opinion on a message that the local matcher is unsure of.

Claude only says what was asked. Which fact answers it, and in what words, stays local.
"""

import logging
from collections.abc import Sequence
from types import GenericAlias
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, create_model

from lastro_claude.client import Claude, ClaudeFailed
from lastro_claude.prompts import FENCE_RULE, fence
from lastro_contracts.knowledge import Attribute
from lastro_dialogue_engine.hospital.understanding.reading import Ask, Reading
from lastro_dialogue_engine.hospital.understanding.specifics import attribute_ask
from lastro_dialogue_engine.hospital.understanding.topics import is_personal, topic_of
from lastro_dialogue_engine.hospital.understanding.vocabulary import plain

log = logging.getLogger(__name__)

# Attribute names hold no hyphen, so these cannot clash with one.
_OTHER, _PERSONAL = "other-hospital-matter", "personal-matter"
_MOST_QUESTIONS = 10
_EXAMPLES_SHOWN = 3

_SYSTEM = f"""\
You sort WhatsApp messages that doctors write, in Brazilian Portuguese, to the agency that books \
their hospital shifts. List each thing that the message asks or wants. Do not answer it.

For each, `quote` copies the words of the message that ask it, and `about` is one of:
- an attribute from <attributes>, only if the doctor wants to know that about the hospital. \
A statement asks nothing, and a word in another sense ("carro de parada", the doctor's own wifi, \
a patient's rest) is not the attribute;
- "{_OTHER}", for another question about the hospital whose answer is the same for every doctor;
- "{_PERSONAL}", for all else: payments, documents, a given date or shift, complaints, statements.

Leave out greetings, and remarks that only give the reason for a question. <known> holds what is \
already on record about the hospital; it may help to tell what a vague question means.

{FENCE_RULE}"""


class _Question(BaseModel):
    model_config = ConfigDict(extra="forbid")
    quote: str
    about: str


class _Questions(BaseModel):
    model_config = ConfigDict(extra="forbid")
    questions: Sequence[_Question]


def _form(attributes: Sequence[Attribute]) -> type[_Questions]:
    """A form in which an invented attribute does not fit."""
    choices = (*(attribute.name for attribute in attributes), _OTHER, _PERSONAL)
    about: Any = Literal[choices]
    question = create_model("Question", __base__=_Question, about=(about, ...))
    questions: Any = GenericAlias(list, question)
    bounds = Field(min_length=1, max_length=_MOST_QUESTIONS)
    return create_model("DoctorQuestions", __base__=_Questions, questions=(questions, bounds))


def _prompt(text: str, attributes: Sequence[Attribute], prompt_context: str) -> str:
    catalogue = "\n".join(
        f"{it.name}: {it.label}. {' '.join(it.examples[:_EXAMPLES_SHOWN])}" for it in attributes
    )
    sections = {"attributes": catalogue, "known": prompt_context, "message": text}
    return "\n".join(fence(tag, body) for tag, body in sections.items())


def _ask(question: _Question, local: Reading) -> Ask:
    quote = question.quote.strip()
    if question.about == _PERSONAL:
        return Ask(text=quote)
    if question.about == _OTHER:
        return Ask(text=quote, topic=None if is_personal(plain(quote)) else topic_of(plain(quote)))
    # The local ask has the conversation's context, which Claude was not given.
    agreed = [ask for ask in local.asks if ask.attribute == question.about]
    return agreed[0] if len(agreed) == 1 else attribute_ask(quote, question.about)


def _is_quoted(question: _Question, text: str) -> bool:
    quoted = set(plain(question.quote).split())
    return bool(quoted) and quoted <= set(plain(text).split())


async def reconsider(
    claude: Claude,
    text: str,
    reading: Reading,
    attributes: Sequence[Attribute],
    prompt_context: str,
) -> Reading:
    """Claude's reading of the text, or the local one if Claude gives none that holds up."""
    prompt = _prompt(text, attributes, prompt_context)
    try:
        filled = await claude.fill(_form(attributes), system=_SYSTEM, prompt=prompt)
    except ClaudeFailed as failure:
        log.info("reading.kept_local", extra={"cause": failure.cause})
        return reading
    if not all(_is_quoted(question, text) for question in filled.questions):
        log.warning("reading.kept_local", extra={"cause": "invented_quote"})
        return reading
    asks = (_ask(question, reading) for question in filled.questions)
    distinct = tuple({ask.key or ask.text: ask for ask in asks}.values())
    across = reading.across_hospitals and not all(ask.personal for ask in distinct)
    return Reading(asks=distinct, across_hospitals=across, negated=across and reading.negated)
