"""An answer less its greeting, its sign-off and the asker's name. Nothing else is ever cut.

Where a name could be part of the answer it stays, and the screening holds the answer.
"""

import re
from collections.abc import Iterator, Sequence

from lastro_hospital.cues import cue, says
from lastro_hospital.firmness import DOUBTFUL_MARK
from lastro_hospital.names import Name, names_in
from lastro_hospital.people import has_a_name, has_a_role
from lastro_hospital.vocabulary import Sort, is_thing, is_verb, sort_of
from lastro_portuguese.clauses import Clause, clauses, plain
from lastro_portuguese.text import compose

Span = tuple[int, int]

_MOST_CUTS = 8
_AFTER_A_CUT = re.compile(r"(?:[\s,.;:!?]|[-–—]+\s)*")


def relay_of(text: str, question: str) -> str:
    """
    >>> relay_of("Bom dia, Dra. Lia! Tem sim, doutora, no subsolo. Abraço", "tem garagem?")
    'Tem sim, no subsolo.'
    """
    text = rest = compose(text).strip()
    asked = plain(question)
    # Each cut may lay bare another: "Oi, tudo bem, doutora?".
    for _ in range(_MOST_CUTS):
        said = clauses(rest)
        found = (
            (*_greeting(said, asked), *_sign_off(said), *_vocatives(said, asked)) if said else ()
        )
        if not found:
            break
        rest = _without(rest, *found[0])
    return rest or text


def _greeting(said: Sequence[Clause], asked: str) -> Iterator[Span]:
    first = said[0]
    found = cue("greeting").match(first.plain)
    if says("how_are_you", first.plain) and "?" in first.stop:
        yield first.start, first.end
    if found is None or (found[0] == "oi" and says("asks_about_phones", asked)):
        return
    length = len(found[0].split())
    rest = Clause(first.words[length:], first.stop)
    called, *following = [rest, *said[1:]] if rest.words else said[1:] or [rest]
    is_called = following and called.words and "." not in (first.stop if called is not rest else "")
    if (
        is_called
        and _is_a_name(called)
        and (not _may_be_answered_by_a_name(asked) or _names_someone(following))
    ):
        yield first.start, called.end
    elif (
        is_called
        and called is rest
        and _is_an_odd_word(rest)
        and says("yes_or_no", following[0].plain)
    ):
        yield first.start, first.end
    elif not (is_called and called is rest and _may_be_a_surname(rest)):
        yield first.start, first.words[length - 1].end


def _sign_off(said: Sequence[Clause]) -> Iterator[Span]:
    """With the name of whoever signs, or of the asker, after it."""
    for at in range(max(len(said) - 2, 1), len(said)):
        found = cue("sign_off").match(said[at].plain)
        if found and ":" not in said[at - 1].stop:
            words = [word for clause in said[at:] for word in clause.words]
            name = Clause(tuple(words[len(found[0].split()) :]))
            if not name.words or _is_a_name(name) or _is_an_odd_word(name):
                yield said[at].start, said[-1].end


def _vocatives(said: Sequence[Clause], asked: str) -> Iterator[Span]:
    may_be_the_answer = _may_be_answered_by_a_name(asked) or sum(map(has_a_name, said)) > 1
    for at, clause in enumerate(said[:-1] if _may_ask_back(said) else said):
        last = len(clause.words) - 1
        if says("form_of_address", clause.words[last].text):
            before = Clause(clause.words[:last]).plain
            if (before or len(said) > 1) and not says("before_a_noun", before):
                yield clause.words[last].start, clause.end
        elif at and last and _ends_a_sentence(clause):
            yield clause.start, clause.words[0].end
        elif may_be_the_answer:
            continue
        elif _is_a_name(clause):
            if _stands_apart(said, at, asked):
                yield clause.start, clause.end
        else:
            for name in names_in(clause):
                if name.is_person and name.is_sure and _is_called_in_passing(clause, name):
                    yield clause.words[name.start].start, clause.words[name.end - 1].end


def _may_ask_back(said: Sequence[Clause]) -> bool:
    """Without its name and its question mark, "tem wifi, Ana?" would be an answer."""
    words = " ".join(clause.plain for clause in said)
    return "?" in said[-1].stop and not says("checks_they_heard", words)


def _ends_a_sentence(clause: Clause) -> bool:
    """The stop in "tem sim, Dra. Fica no térreo" was taken for the abbreviation's."""
    title, word = clause.words[:2]
    is_no_name = sort_of(word.text) is Sort.PLAIN and (len(word.text) < 3 or is_verb(word.text))
    is_a_start = word.written[0].isupper() and word.start > title.end + 1
    return (
        says("form_of_address", title.text) and is_no_name and is_a_start and len(clause.words) > 2
    )


def _stands_apart(said: Sequence[Clause], at: int, asked: str) -> bool:
    """For a name between commas. After "a coordenadora" or before "ramal 12" it does not."""
    before = said[at - 1] if at else Clause(())
    after = said[at + 1] if at + 1 < len(said) else Clause(())
    if has_a_role(before.plain) or says("contact", f"{before.plain} {after.plain}"):
        return False
    if len(said) == 1 or ":" in before.stop + said[at].stop:
        return False
    if not at and says("asks_how", asked) and not any(is_verb(it.text) for it in after.words):
        return False
    # "Carla, atualiza a planilha" calls a colleague, and her name is the only sign of it.
    is_titled = says("form_of_address", said[at].words[0].text)
    return is_titled or not after.words or says("replies", after.plain)


def _is_called_in_passing(clause: Clause, name: Name) -> bool:
    after = Clause(clause.words[name.end :]).plain
    if name.start == 0:
        return says("goes_on", after)
    is_repeated = clause.plain.split().count(clause.words[name.end - 1].text) > 1
    return not after and not is_repeated and _is_complete(clause, name.start)


def _is_complete(clause: Clause, length: int) -> bool:
    return says("complete", Clause(clause.words[:length]).plain)


def _may_be_answered_by_a_name(asked: str) -> bool:
    return says("asks_who", asked) or says("asks_for_a_name", asked) or has_a_role(asked)


def _names_someone(said: Sequence[Clause]) -> bool:
    return any(has_a_name(it) or says("yes_or_no", it.plain) for it in said)


def _is_a_name(clause: Clause) -> bool:
    """And nothing else."""
    name = next(iter(names_in(clause)), None)
    is_whole = name is not None and (name.start, name.end) == (0, len(clause.words))
    return (is_whole and has_a_name(clause)) or says("form_of_address", clause.plain)


def _may_be_a_surname(clause: Clause) -> bool:
    """In "Oi Branco, na portaria" the greeting stays, so that the screening holds the answer."""
    is_one_word = len(clause.words) == 1 and clause.words[0].written.istitle()
    return is_one_word and is_thing(clause.plain)


def _is_an_odd_word(clause: Clause) -> bool:
    return len(clause.words) == 1 and sort_of(clause.plain) is Sort.UNKNOWN


def _without(text: str, start: int, end: int) -> str:
    """A full stop or an exclamation mark before the cut stays: it may end a password."""
    before, after = text[:start], text[end:]
    rest = _AFTER_A_CUT.sub("", after, count=1)
    if not clauses(before):
        return rest
    if not clauses(after):
        # In "wifi, doutor ❌" the mark is the answer.
        is_marked = DOUBTFUL_MARK.search(text[end - 1 :])
        return before.rstrip(" ,;\n-–—") + (f" {rest}" if is_marked else "")
    return before + rest if re.search(r"[.!?\n]\s*$", before) else before.rstrip(" ,") + after
