"""Reads the reply to a list of hospitals: "2", "o último", "sim", "Leste não"."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from uuid import UUID

from lastro_knowledge_store.hospitals.index import NameIndex
from lastro_knowledge_store.hospitals.stance import PAUSE
from lastro_knowledge_store.hospitals.vocabulary import read_words
from lastro_portuguese.data import load_data
from lastro_portuguese.text import words

_DATA = load_data(__package__, "stance.yaml")
_POSITIONS = {form: at for at, forms in enumerate(_DATA["ordinals"]) for form in forms.split()}
_POSITIONS |= {form: -back for form, back in _DATA["from_the_end"].items()} | {_DATA["top"]: 0}
_OTHER, _AGREEMENT, _DENIAL, _NONE, _ALL, _FILLER = (
    frozenset(_DATA[key].split())
    for key in ("other", "agreement", "denial", "none", "all", "filler")
)
_FUNCTION_WORDS = _OTHER | _AGREEMENT | _DENIAL | _NONE | _ALL | _FILLER
_THUMBS_UP = "👍"


@dataclass(frozen=True)
class Choice:
    left: list[UUID]
    """Those of the list that the reply leaves possible."""
    is_settled: bool
    end: int
    """Where in the text the reply ends and anything else begins."""


def read_choice(index: NameIndex, text: str, offered: Sequence[UUID]) -> Choice | None:
    """None unless the text opens with a clause that does nothing but choose or refuse."""
    if text.startswith(_THUMBS_UP):
        return Choice(list(offered), len(offered) == 1, len(_THUMBS_UP))
    left, is_settled, end = list(offered), False, 0
    for clause, clause_end in _clauses(text):
        said = set(words(clause))
        pointed = _pointed_at(index, clause, offered)
        if pointed is None:
            break
        if said <= _FILLER and not pointed:
            continue
        end, is_denial = clause_end, bool(said & _DENIAL)
        if said & _NONE or (len(offered) == 1 and (is_denial or said & _OTHER)):
            left = []
        elif said & _ALL or "sei" in said or (is_denial and _may_lack_a_comma(clause)):
            is_settled = False
        elif pointed:
            left = [
                each for each in left if (each in pointed) != (is_denial or bool(said & _OTHER))
            ]
            is_settled = True
        elif said & _AGREEMENT and len(offered) == 1:
            is_settled = True
    return Choice(left, is_settled and len(left) == 1, end) if end else None


def _clauses(text: str) -> Iterator[tuple[str, int]]:
    start = 0
    for pause in PAUSE.finditer(text):
        yield text[start : pause.start()], pause.start()
        start = pause.end()
    yield text[start:], len(text)


def _may_lack_a_comma(clause: str) -> bool:
    """ "Não o Leste" may be "não, o Leste"."""
    first, second, *_ = [*words(clause), "", ""]
    return first in ("nao", "n") and second not in ("e", "eh", "era", "quero", "to", "estou", "vou")


def _pointed_at(index: NameIndex, clause: str, offered: Sequence[UUID]) -> list[UUID] | None:
    """Those that a clause points at, by position or by name. None if it says anything else."""
    said = [word for word in words(clause) if word not in _FUNCTION_WORDS]
    if not said:
        return []
    if said == [_DATA["middle"]]:
        return list(offered[1:-1])
    at = _POSITIONS.get(said[0]) if len(said) == 1 else None
    if at is not None and -len(offered) <= at < len(offered):
        return [offered[at]]
    keys = {word.key for word in read_words(clause) if words(word.written)[0] in said}
    having = [
        hospital
        for hospital in offered
        if any(keys <= {*name.keys, *name.kinds} for name in index.names_of(hospital))
    ]
    if not having:
        return [] if all(word in _POSITIONS or word.isdigit() for word in said) else None
    # "Hospital São Luiz" is that one, though the list also has "Hospital São Luiz Morumbi".
    whole = [h for h in having if any(keys - n.kinds == {*n.keys} for n in index.names_of(h))]
    return whole or having
