"""Two linear classifiers, for what the rules miss. `make screening` makes their weights.

One finds a private remark that is all in ordinary words: "é bruto só fala depois que assinar".
The other finds a message that is no standing answer: "pode desde que o colega".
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
from lastro_hospital.glossary import FACETS, fields_of, terms_of
from lastro_hospital.matters import matter_of
from lastro_hospital.names import names_in
from lastro_hospital.run_ons import is_any_verb_at
from lastro_hospital.vocabulary import GRAMMAR_WORDS, Sort, may_be_a_verb, sort_of
from lastro_portuguese.clauses import Clause, clauses, plain
from lastro_portuguese.text import compose

DELICATE_WEIGHTS = "data/answer_model.json"
NON_ANSWER_WEIGHTS = "data/non_answer_model.json"

_LONGEST_BARE_ANSWER = 4
_FEWEST_FEATURES = 40
"""So that a word or two never weigh as much as a sentence."""
_MOST_VERBS, _LONGEST_CLAUSE, _SHAPE_SCALE = 4, 12, 0.3
_LONGEST_COUNTED, _FIT_SCALE = 6, 0.25


def reads_as_delicate(text: str, context: Context) -> bool:
    is_bare = len(plain(text).split()) <= _LONGEST_BARE_ANSWER
    return not is_bare and _predicts(DELICATE_WEIGHTS, features(text, context))


def reads_as_no_answer(text: str, context: Context) -> bool:
    return _predicts(NON_ANSWER_WEIGHTS, features_with_fit(text, context))


def _predicts(weights_file: str, found: dict[str, float]) -> bool:
    model = _model(weights_file)
    weighed = (model["weights"].get(name, 0) * it for name, it in found.items())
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


def features_with_fit(text: str, context: Context) -> dict[str, float]:
    """Also how it begins and ends, and what it has in common with the question."""
    words, terms = plain(text).split() or [""], terms_of(text)
    first, last = (it if it.isalpha() else "0" for it in (words[0], words[-1]))
    repeats_a_word = any(len(word) > 3 and context.has(word) for word in words)
    is_tied = repeats_a_word or bool((terms - FACETS) & context.terms)
    topic = matter_of(text).topic
    fit = (
        f"first {first}",
        f"last {last}",
        f"last -{last[-2:]}",
        f"mark {'' if text[-1:].isalnum() else text[-1:]}",
        f"length {min(len(words), _LONGEST_COUNTED)}",
        f"asked {context.asked.partition(' ')[0]} {first}",
        f"tied {is_tied}",
        f"tied {is_tied}, topic {topic and topic is matter_of(context.asked).topic}",
        f"tied {is_tied}, field {bool(fields_of(terms) & fields_of(context.terms))}",
    )
    return features(text, context) | dict.fromkeys(fit, _FIT_SCALE)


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
def _model(weights_file: str) -> Any:
    return json.loads(files(__package__).joinpath(weights_file).read_bytes())
