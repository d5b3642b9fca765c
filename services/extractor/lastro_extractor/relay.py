"""An answer less its greeting, its sign-off and the asker's name. Nothing else is ever cut."""

import re
from collections.abc import Iterator, Sequence

from lastro_hospital.cues import ANSWERS, cue
from lastro_hospital.names import Name, names_in
from lastro_hospital.vocabulary import ROLES, Sort, sort_of
from lastro_portuguese.clauses import Clause, clauses, plain
from lastro_portuguese.text import compose

Span = tuple[int, int]

_FORMS_OF_ADDRESS = frozenset(ANSWERS["forms_of_address"].split())
_PUNCTUATION = " ,.;:!?\n-–—"


def relay_of(text: str, question: str) -> str:
    """
    >>> relay_of("Bom dia, Dra. Lia! Tem sim, doutora, no subsolo. Abraço", "tem garagem?")
    'Tem sim, no subsolo'
    """
    text = rest = compose(text).strip()
    asks_who = bool(cue("asks_who").search(plain(question)))
    # Each cut may lay bare another: "Oi, tudo bem, doutora?".
    while span := next(_courtesies(clauses(rest), asks_who), None):
        rest = _without(rest, *span)
    return rest or text


def _courtesies(said: Sequence[Clause], asks_who: bool) -> Iterator[Span]:
    if not said:
        return
    first, last = said[0], said[-1]
    if greeting := cue("greeting").match(first.plain):
        yield first.start, _end_of_greeting(said, len(greeting[0].split()))
    sign_off = cue("sign_off").match(last.plain)
    if sign_off and _is_a_name(Clause(last.words[len(sign_off[0].split()) :]), surely=False):
        yield last.start, last.end
    if (
        len(said) > 1
        and cue("sign_off").fullmatch(said[-2].plain)
        and _is_a_name(last, surely=False)
    ):
        yield said[-2].start, last.end
    for at, clause in enumerate(said):
        if len(said) > 1 and clause.plain in _FORMS_OF_ADDRESS:
            yield clause.start, clause.end
        elif clause.words[-1].text in ("doutor", "doutora", "dr", "dra", "doc") and _is_called(
            clause, len(clause.words) - 1
        ):
            yield clause.words[-1].start, clause.end
        if not asks_who:
            yield from _vocatives(said, at)


def _end_of_greeting(said: Sequence[Clause], length: int) -> int:
    """With the name that follows it, in its clause or as the next one."""
    first = said[0]
    rest = Clause(first.words[length:])
    if not rest.words:
        is_named = len(said) > 2 and "," in first.stop and _is_a_name(said[1], surely=True)
        is_detail = is_named and cue("contact").match(said[2].plain)
        return said[1].end if is_named and not is_detail else first.end
    if len(said) > 1 and _is_a_name(rest, surely=False):
        return first.end
    name = next(names_in(rest), None)
    if (
        name
        and name.start == 0
        and name.is_person
        and name.end < len(rest.words)
        and cue("goes_on").match(Clause(rest.words[name.end :]).plain)
    ):
        return rest.words[name.end - 1].end
    return first.words[length - 1].end


def _vocatives(said: Sequence[Clause], at: int) -> Iterator[Span]:
    clause = said[at]
    before = said[at - 1].plain if at else ""
    after = said[at + 1].plain if at + 1 < len(said) else ""
    if _is_a_name(clause, surely=True):
        # After "a coordenadora" or before "ramal 12", a name is part of the answer.
        explains = any(word in ROLES for word in before.split()) or cue("contact").search(
            f"{before} {after}"
        )
        is_listed = (at and ":" in said[at - 1].stop) or ":" in clause.stop
        others = sum(name.is_person for it in said for name in names_in(it)) > 1
        # "Carla, atualiza a planilha" calls a colleague, and her name is the sign of it.
        is_titled = clause.words[0].text in _FORMS_OF_ADDRESS
        gives_an_order = not is_titled and after and not cue("replies").match(after)
        if len(said) > 1 and not (explains or is_listed or others or gives_an_order):
            yield clause.start, clause.end
        return
    for name in names_in(clause):
        if name.is_person and name.is_sure and _is_vocative(clause, name):
            yield clause.words[name.start].start, clause.words[name.end - 1].end


def _is_vocative(clause: Clause, name: Name) -> bool:
    after = Clause(clause.words[name.end :]).plain
    if name.start == 0:
        return bool(cue("goes_on").match(after))
    is_repeated = clause.plain.split().count(clause.words[name.end - 1].text) > 1
    return not after and not is_repeated and _is_called(clause, name.start)


def _is_called(clause: Clause, at: int) -> bool:
    """Whether the words from `at` on follow something that is complete without them."""
    return bool(cue("complete").search(Clause(clause.words[:at]).plain))


def _is_a_name(clause: Clause, *, surely: bool) -> bool:
    """Beside a greeting any unknown word is one; elsewhere it takes a title or a given name."""
    words = [word for word in clause.words if word.text not in _FORMS_OF_ADDRESS]
    name = next(names_in(clause), None)
    if (
        name
        and name.is_person
        and name.is_sure
        and (name.start, name.end) == (0, len(clause.words))
    ):
        return True
    is_odd = (sort_of(word.text) in (Sort.UNKNOWN, Sort.NAME) for word in words)
    return not surely and len(words) <= 2 and all(is_odd)


def _without(text: str, start: int, end: int) -> str:
    before, after = text[:start], text[end:]
    if not clauses(before):
        return after.lstrip(_PUNCTUATION)
    if not clauses(after):
        return before.rstrip(_PUNCTUATION)
    if re.search(r"[.!?\n]\s*$", before):
        return before + after.lstrip(_PUNCTUATION)
    return before.rstrip(" ,") + after
