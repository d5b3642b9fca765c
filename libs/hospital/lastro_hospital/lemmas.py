"""Which listed word an inflected or mistyped one stands for."""

import re
from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache

from lastro_hospital.spelling import Speller
from lastro_portuguese.plurals import number_key
from lastro_portuguese.stems import stem

_ENDINGS = {
    "a": "a am o ou ei ava avam",
    "e": "e em o eu i ia iam",
    "i": "e em o iu i ia iam",
}
_AFTER_THE_VOWEL = "r rem ram ra rao rei ria riam mos ndo sse ssem"
_DIMINUTIVE = re.compile(r"(?<=...)(?:zinh[oa]|inh([oa]))s?$")
_PAST = re.compile(r"(?<=...)(?:ou|ei|eu|iu|[aei]ram|avam?)$")
_SHORTEST_WITH_GENDER = 6


class Lemmas:
    def __init__(
        self,
        alone: Collection[str],
        listed: Collection[str],
        irregular: Mapping[str, str],
        fillers: Collection[str],
        no_typos: Collection[str],
    ) -> None:
        """Takes folded words. One that is listed `alone` is never taken for a form of another."""
        verbs = [w for w in sorted(listed, reverse=True) if re.fullmatch(r"\w{3,}[aei]r", w)]
        # "Cobra" is first of all a form of "cobrar", and only then one of "cobrir".
        self._verbs = {form: verb for verb in verbs for form in _subjunctives(verb)}
        self._verbs |= {form: verb for verb in verbs for form in conjugated(verb)}
        feminine = {
            f"{w[:-1]}a": w for w in alone if w[-1] == "o" and len(w) >= _SHORTEST_WITH_GENDER
        }
        forms = feminine | self._verbs
        self._exact = {w: (w not in alone and forms.get(w)) or number_key(w) for w in listed}
        self._no_typos = set(map(_root, no_typos))
        self._exact |= irregular
        self._keys = set(self._exact.values())
        self._fillers = fillers
        self._speller = Speller(listed, [*fillers, *_common_forms(listed, verbs)])
        self.spelled = lru_cache(maxsize=16_384)(self._spelled)
        self.of = lru_cache(maxsize=16_384)(self._of)

    def is_listed(self, word: str) -> bool:
        """In some inflection, and spelled right."""
        return self._inflected(word) is not None

    def _spelled(self, word: str) -> str:
        if word in self._fillers or self.is_listed(word) or _root(word) in self._no_typos:
            return word
        return self._speller.mended(word) or word

    def _of(self, word: str) -> str:
        return self._inflected(word) or _root(word)

    def _inflected(self, word: str) -> str | None:
        if word in self._exact:
            return self._exact[word]
        singular = number_key(word)
        if singular in self._keys and word.endswith("s"):
            return singular
        if verb := self._verbs.get(word):
            return verb
        if singular in self._keys:
            return singular
        other_gender = singular[:-1] + {"a": "o", "o": "a"}.get(singular[-1], singular[-1])
        full_size = _DIMINUTIVE.sub(lambda ending: ending[1] or "", word)
        # Short words change their meaning with their gender: "copo" is no "copa".
        forms = (other_gender, full_size) if len(singular) >= _SHORTEST_WITH_GENDER else ()
        return next((form for form in forms if form in self._keys), None)


def _common_forms(listed: Collection[str], verbs: Collection[str]) -> Iterator[str]:
    for word in listed:
        if word[-1] in "aeo":
            yield f"{word[:-2]}oes" if word.endswith("ao") else f"{word}s"
        if word[-1] == "o" and not word.endswith("ao"):
            yield f"{word[:-1]}a"
    for verb in verbs:
        present = f"{verb[:-2]}{'a' if verb.endswith('ar') else 'e'}"
        yield from (present, f"{present}m")


def _root(word: str) -> str:
    return stem(_PAST.sub("ar", word))


def conjugated(verb: str) -> Iterator[str]:
    """A regular verb's forms, folded, less the present subjunctive."""
    root, vowel = verb[:-2], verb[-2]
    participle = "ad" if vowel == "a" else "id"
    yield from (root + ending for ending in _ENDINGS[vowel].split())
    yield from (root + vowel + ending for ending in _AFTER_THE_VOWEL.split())
    yield from (root + participle + ending for ending in ("o", "a", "os", "as"))


def _subjunctives(verb: str) -> tuple[str, ...]:
    if not verb.endswith("ar"):
        return f"{verb[:-2]}a", f"{verb[:-2]}am"
    root = re.sub("c$", "qu", re.sub("g$", "gu", verb[:-2]))
    return f"{root}e", f"{root}em", f"{root}ei"
