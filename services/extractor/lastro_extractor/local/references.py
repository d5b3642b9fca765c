"""Words that point back at the question are spelled out: "o primeiro", or its own verb."""

import re
from collections.abc import Sequence

from lastro_extractor.local.cues import cue, has, is_all
from lastro_extractor.local.phrase import Phrase
from lastro_extractor.local.question import Question, Sense
from lastro_extractor.local.replies import reply_in
from lastro_extractor.local.subjects import Subject, mentions
from lastro_extractor.local.templates import say


def spelled_out(answer: Phrase, question: Question, known: Sequence[Subject]) -> Phrase:
    answer = _without_all_but(answer, question, known)
    if len(question.subjects) == 2:
        return _with_names(answer, question)
    found = cue("case_then_verdict").match(answer.plain)
    if found and question.sense in (Sense.PAID, Sense.FREE):  # "Pra médico não"
        return (
            Phrase.of(f"{_particle(found)}, {answer.text[: found.end('case')]}")
            + answer[found.end() :]
        )
    return _without_echo(answer, question)


def _without_all_but(answer: Phrase, question: Question, known: Sequence[Subject]) -> Phrase:
    """A "tem tudo menos X" denies X, and affirms whatever else was asked about."""
    found = cue("all_but").search(answer.plain) or cue("but_for").search(answer.plain)
    missing = mentions(found["thing"], known) if found else []
    if not (found and missing and missing[0].start == 0):
        return answer
    asked = question.subjects if question.sense is Sense.EXISTS else ()
    others = [each for each in asked if each not in {gone.subject for gone in missing}]
    verdicts = [say("has", question.thing(each)) for each in others if each.yes_no]
    verdicts.append(say("lacks", answer.text[slice(*found.span("thing"))]))
    return answer[: found.start()] + Phrase.of(", ".join(verdicts)) + answer[found.end() :]


def _with_names(answer: Phrase, question: Question) -> Phrase:
    first, second = (question.thing(each) for each in question.subjects_in_order)
    if found := cue("two_verdicts").fullmatch(answer.plain):
        verdicts = (_verdict(first, found["first"]), _verdict(second, found["second"]))
        return Phrase.of(", ".join(verdicts))
    for found in reversed(list(cue("ordinal").finditer(answer.plain))):
        name = Phrase.of(first if found["first"] else second)
        answer = answer[: found.start()] + name + answer[found.end() :]
    return answer


def _verdict(thing: str, said: str) -> str:
    return say("has" if is_all("yes", said) else "lacks", thing)


def _without_echo(answer: Phrase, question: Question) -> Phrase:
    """To "cortaram a janta?", "cortaram" is a yes."""
    found, asked = cue("lone_verb").match(answer.plain), question.core.plain
    if found is None or question.subject is None or reply_in(answer[: found.end()]):
        return answer
    is_echo = found["verb"] in asked.split() and not question.subject.has("names", found["verb"])
    if not is_echo or question.sense is Sense.OPEN or has("or", asked):
        return answer
    return Phrase.of(_particle(found)) + answer[found.end() :]


def _particle(found: re.Match[str]) -> str:
    return say("no" if found["no"] else "yes", "")
