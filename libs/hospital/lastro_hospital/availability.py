"""Whether an answer says that the hospital has the thing that was asked about."""

from collections.abc import Sequence

from lastro_hospital.cues import cue
from lastro_hospital.glossary import FACETS, SCOPES, terms_in
from lastro_hospital.matters import Matter, matter_of
from lastro_hospital.vocabulary import GRAMMAR_WORDS
from lastro_portuguese.clauses import Clause, plain

_YES, _NO = ("👍", "✅", "✔", ":+1:"), ("👎", "❌", "🚫", ":-1:")


def available_in(text: str, said: Sequence[Clause], question: str) -> bool | None:
    """`said` are the clauses of `text` that answer the question."""
    matter, asked = matter_of(question), plain(question)
    is_thing = matter.topic.is_thing if matter.topic else False
    is_open = bool(cue("open_question").search(asked))
    is_label = "?" not in question and not is_open and not matter.details
    asks_if_there_is = is_label or bool(cue("asks_if_there_is").search(asked))
    if not (
        is_thing or (matter.topic is None and asks_if_there_is and not is_open and not is_label)
    ):
        return None
    slips = [at for at, clause in enumerate(said[:-1]) if at and cue("slip").search(clause.plain)]
    said = said[slips[-1] + 1 :] if slips else said
    lacks = _lacks_it(said, matter)
    reply = _yes_or_no(text, said)
    if cue("asks_if_it_lacks").search(asked) and not is_open and reply is not None:
        return not (reply or lacks) if len(said) == 1 or not lacks else False
    if reply is True:
        return not (lacks and cue("of_course_not").search(said[-1].plain))
    if lacks:
        return False
    if asks_if_there_is and not cue("asks_about_a_trait").search(asked):
        return reply is not False or (is_open and not cue("lacks").search(said[0].plain))
    return True


def _yes_or_no(text: str, said: Sequence[Clause]) -> bool | None:
    if text.startswith((*_YES, *_NO)):
        return text.startswith(_YES)
    for clause in said:
        if cue("affirms").search(clause.plain):
            return True
        if cue("denies").search(clause.plain) or cue("lacks").search(clause.plain):
            return False
        if any(it.text not in GRAMMAR_WORDS for it in clause.words):
            break
    return None


def _lacks_it(said: Sequence[Clause], matter: Matter) -> bool:
    """A denial of the thing itself, and not of a part, a trait or a time."""
    own = matter.terms - FACETS - SCOPES.keys() | (matter.topic.names if matter.topic else set())
    for at, clause in enumerate(said):
        terms = {term.name for term in terms_in(clause.words) if not term.filler}
        if cue("lacks").search(clause.plain) and not cue("affirms").search(clause.plain):
            is_denied = cue("gone").search(clause.plain) or terms & own
            if (
                is_denied
                and not (terms & SCOPES.keys()) - matter.terms
                and (at == 0 or terms & own or not terms)
            ):
                return True
    return False
