"""Which of the stored words are a person's, and what takes their place."""

import re
from collections.abc import Iterator, Sequence
from uuid import UUID

from lastro_bus.scrubbing import name_digest
from lastro_contracts.answers import AnswerKind
from lastro_contracts.erasure import ERASED, Traces
from lastro_dialogue_engine.privacy.repository import Asked, Given, Identity
from lastro_hospital.matters import keywords_of, matter_of
from lastro_hospital.public_questions import made_public
from lastro_hospital.stances import stances_in
from lastro_hospital.vocabulary import Sort, sort_of
from lastro_portuguese.clauses import clauses, plain
from lastro_portuguese.text import fold

_WORD = re.compile(r"[^\W\d_]{3,}")
_NO_NAME = {"dra", "doutor", "doutora", "sra", "das", "dos"}
_ADDRESS = re.compile(r"(?i)^(?:(?:oi|olá|bo\w+ \w+)\W+)?(?:dra?|doutora?)\W+(\w+)\s*[,!]")


def traces_in(
    blank: Traces,
    requests: Sequence[Asked],
    answers: Sequence[Given],
    identity: Identity,
    disputes: Sequence[UUID],
) -> Traces:
    begun = {asked.id: asked for asked in requests if asked.is_in_their_words}
    alone = {asked.id for asked in requests if asked.heir_question is None}
    personal = [answer for answer in answers if answer.is_to_them and _is_personal(answer)]
    own = {*alone, *disputes, *identity.doctor_ids, *(answer.id for answer in personal)}
    names = set(_spellings(requests, answers, identity))
    found = {
        "own_ids": frozenset(own),
        "shared_ids": frozenset({it.id for it in requests} | {it.id for it in answers}) - own,
        "answer_ids": frozenset(it.id for it in answers if it.help_request_id in begun),
        "names": frozenset(name_digest(name, blank) for name in names),
    }
    phrases = {answer.text: ERASED for answer in personal if answer.help_request_id not in alone}
    for asked in begun.values():
        if asked.heir_question and asked.heir_gist:
            public = made_public(asked.asked).text
            phrases[public] = keywords_of(public, asked.heir_gist)
            phrases |= {asked.gist: asked.heir_gist, asked.question: asked.heir_question}
            phrases[asked.asked] = understood_as(asked)
        elif asked.question != made_public(asked.question).text:
            phrases[asked.question] = ERASED  # format 1 quoted it whole in a fact's events
    # Words that the heir used too are the heir's.
    phrases |= {new: new for new in phrases.values()}
    return blank.model_copy(update=found).rewording(phrases)


def understood_as(asked: Asked) -> str:
    """The heir's words, unless they need their conversation to make sense: "e à noite?"."""
    heir = asked.heir_gist or ""
    is_whole = matter_of(heir).key == matter_of(asked.asked).key
    return heir if is_whole else keywords_of(asked.asked, heir)


def _is_personal(answer: Given) -> bool:
    if answer.kind is None:  # it is still being read
        return AnswerKind.PERSONAL in stances_in(clauses(answer.text), "")
    return answer.kind == AnswerKind.PERSONAL


def _spellings(
    requests: Sequence[Asked], answers: Sequence[Given], identity: Identity
) -> Iterator[str]:
    """Of their name, and of the proper names in the story that came with a question."""
    called = [found[1] for it in answers if it.is_to_them and (found := _ADDRESS.match(it.text))]
    names = {fold(word) for name in (*identity.names, *called) for word in _WORD.findall(name)}
    names |= set(filter(_is_only_a_name, map(fold, _WORD.findall(identity.profile or ""))))
    for asked in (it for it in requests if it.is_in_their_words):
        proper = {fold(word) for word in _WORD.findall(asked.question) if word.istitle()}
        names |= set(filter(_is_only_a_name, proper & made_public(asked.question).withheld))
    hospitals = {word for it in requests for word in plain(it.hospital_name or "").split()}
    for name in names - _NO_NAME - hospitals:
        yield name.title()
        if _is_only_a_name(name):  # unlike "dias" in "dias úteis"
            yield from (name, name.upper())


def _is_only_a_name(word: str) -> bool:
    return sort_of(word) in (Sort.NAME, Sort.UNKNOWN)
