"""Whether an answer reads like those with a private remark. `make screening` makes the weights.

The rules miss a remark that is all in ordinary words, as in "é bruto só fala depois que assinar".
"""

import json
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from itertools import pairwise
from typing import Any

from lastro_hospital.allow_list import codes_in
from lastro_hospital.context import Context
from lastro_hospital.cues import says
from lastro_hospital.names import names_in
from lastro_hospital.run_ons import is_any_verb_at
from lastro_hospital.vocabulary import GRAMMAR_WORDS, Sort, may_be_a_verb, sort_of
from lastro_portuguese.clauses import Clause, clauses, plain
from lastro_portuguese.text import compose

WEIGHTS_FILE = "data/answer_model.json"

_LONGEST_BARE_ANSWER = 4
_FEWEST_FEATURES = 40
"""So that a word or two never weigh as much as a sentence."""
_MOST_VERBS, _LONGEST_CLAUSE, _SHAPE_SCALE = 4, 12, 0.3


def reads_as_delicate(text: str, context: Context) -> bool:
    if len(plain(text).split()) <= _LONGEST_BARE_ANSWER:
        return False
    model = _model()
    weighed = (model["weights"].get(name, 0) * it for name, it in features(text, context).items())
    return bool(model["bias"] + sum(weighed) > 0)


def features(text: str, context: Context) -> dict[str, float]:
    """Runs of its words and of their classes, how many verbs it has, and its longest clause."""
    said = plain(text).split()
    asks_who = says("asks_who", " ".join([context.asked, *said[:2]]))
    codes = codes_in(compose(text))
    words = [word for clause in clauses(text) for word in _masked(clause, codes, asks_who)]
    classes = ["^", *(_class_of(word, context) for word in words), "$"]
    found = {*words, *map(" ".join, pairwise(["^", *words, "$"]))}
    found.update(f"{word[:5]}-" for word in words)
    found.update(f"-{word[-3:]}" for word in words if len(word) > 4)
    found.update(f"late {word}" for word in words[3:])
    for at, word in enumerate(words):
        before, own, after = classes[at : at + 3]
        found.update((f"~{before} {own}", f"~{before} {own} {after}"))
        found.update((f"~{before} ={word}", f"={word} ~{after}"))
    verbs = sum(is_any_verb_at(said, at) for at in range(len(said)))
    longest = max((len(clause.words) for clause in clauses(text)), default=0)
    return dict.fromkeys(found, max(len(found), _FEWEST_FEATURES) ** -0.5) | {
        "#verbs": _SHAPE_SCALE * min(verbs / _MOST_VERBS, 1),
        "#longest": _SHAPE_SCALE * min(longest / _LONGEST_CLAUSE, 1),
    }


def _masked(clause: Clause, codes: Sequence[range], asks_who: bool) -> list[str]:
    """Figures and codes are all alike, and so are places, and the people who were asked for."""
    words = [
        it.text if it.text.isalpha() and not any(it.start in code for code in codes) else "0"
        for it in clause.words
    ]
    for name in names_in(clause):
        if asks_who or not name.is_person:
            words[name.start : name.end] = ["PROPER"] * (name.end - name.start)
    return words


def _class_of(word: str, context: Context) -> str:
    if word in GRAMMAR_WORDS or word in ("0", "PROPER"):
        return word
    if context.has(word):
        return "ASKED"
    if (sort := sort_of(word)) is not Sort.PLAIN:
        return sort.name
    return "VERB" if may_be_a_verb(word) else "NOUN"


@cache
def _model() -> Any:
    return json.loads(files(__package__).joinpath(WEIGHTS_FILE).read_bytes())
