"""To a question about two things, "o primeiro" and "o segundo" stand for their names."""

from lastro_extractor.local.cues import cue, is_all
from lastro_extractor.local.phrase import Phrase
from lastro_extractor.local.question import Question
from lastro_extractor.local.templates import say


def with_names(answer: Phrase, question: Question) -> Phrase:
    if len(question.subjects) != 2:
        return answer
    first, second = (question.thing(each) for each in question.subjects_in_order)
    if verdicts := cue("two_verdicts").fullmatch(answer.plain):
        yes_first, yes_second = (is_all("yes", verdicts[each]) for each in ("first", "second"))
        return Phrase.of(f"{_verdict(first, yes_first)}, {_verdict(second, yes_second)}")
    for found in reversed(list(cue("ordinal").finditer(answer.plain))):
        name = Phrase.of(first if found["first"] else second)
        answer = answer[: found.start()] + name + answer[found.end() :]
    return answer


def _verdict(thing: str, yes: bool) -> str:
    return say("has" if yes else "lacks", thing)
