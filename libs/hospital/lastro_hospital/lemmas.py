"""Which listed word an inflected or mistyped one stands for."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache

from lastro_portuguese.plurals import number_key
from lastro_portuguese.sounds import sound_key
from lastro_portuguese.stems import stem
from lastro_portuguese.typos import nearest

_ENDINGS = {
    "a": "a am o ou ei ava avam",
    "e": "e em o eu i ia iam",
    "i": "e em o iu i ia iam",
}
_AFTER_THE_VOWEL = "r rem ram ra rao rei ria riam mos ndo sse ssem"
_DIMINUTIVE = re.compile(r"(?<=...)(?:zinh[oa]|inh([oa]))s?$")
_SHORTEST_TYPO = 6
_LONG_WORD = 9
_VERY_LONG_WORD = 12


class Lemmas:
    def __init__(
        self, alone: Collection[str], listed: Collection[str], irregular: Mapping[str, str]
    ) -> None:
        """Takes folded words. One that is listed `alone` is never taken for a form of a verb."""
        verbs = [w for w in sorted(listed, reverse=True) if re.fullmatch(r"\w{3,}[aei]r", w)]
        # "Cobra" is first of all a form of "cobrar", and only then one of "cobrir".
        self._verbs = {form: verb for verb in verbs for form in _subjunctives(verb)}
        self._verbs |= {form: verb for verb in verbs for form in conjugated(verb)}
        self._exact = {w: (w not in alone and self._verbs.get(w)) or number_key(w) for w in listed}
        self._exact |= irregular
        self._keys = set(self._exact.values())
        self._by_sound = {sound_key(w): w for w in sorted(listed) if len(w) >= _SHORTEST_TYPO}
        self._by_initial: dict[str, list[str]] = defaultdict(list)
        for word in self._by_sound.values():
            self._by_initial[word[0]].append(word)
        self.of = lru_cache(maxsize=16_384)(self._of)

    def is_listed(self, word: str) -> bool:
        """In some inflection, and spelled right."""
        return self._inflected(word) is not None

    def _of(self, word: str) -> str:
        return self._inflected(word) or self._mended(word) or stem(word)

    def _inflected(self, word: str) -> str | None:
        if word in self._exact:
            return self._exact[word]
        singular = number_key(word)
        if singular in self._keys:
            return singular
        if verb := self._verbs.get(word):
            return verb
        other_gender = singular[:-1] + {"a": "o", "o": "a"}.get(singular[-1], singular[-1])
        full_size = _DIMINUTIVE.sub(lambda ending: ending[1] or "", word)
        # Short words change their meaning with their gender: "copo" is no "copa".
        forms = (other_gender, full_size) if len(singular) >= _SHORTEST_TYPO else ()
        return next((form for form in forms if form in self._keys), None)

    def _mended(self, word: str) -> str | None:
        if len(word) < _SHORTEST_TYPO - 1 or not word.isalpha():
            return None
        near = nearest(word, self._by_initial.get(word[0], ()))
        close = [it for it in near if is_slip(word, it) or _is_garbled(word, it)]
        meant = self._by_sound.get(sound_key(word)) or next(iter(close), None)
        return self._exact[meant] if meant else None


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


def _is_garbled(typed: str, meant: str) -> bool:
    """For words two edits apart. Two such words differ at an end, as "nefro-" and "neuro-" do."""
    return len(meant) >= _VERY_LONG_WORD and typed[:5] == meant[:5] and typed[-4:] == meant[-4:]


def is_slip(typed: str, meant: str) -> bool:
    """For words one edit apart. A changed letter makes another word, unless the word is long."""
    if abs(len(typed) - len(meant)) > 1 or nearest(typed, [meant]) != [meant]:
        return False
    if len(typed) == len(meant):
        changed = sum(a != b for a, b in zip(typed, meant, strict=True))
        return sorted(typed) == sorted(meant) or (changed == 1 and len(meant) >= _LONG_WORD)
    shorter, longer = sorted((typed, meant), key=len)
    return any(longer[:at] + longer[at + 1 :] == shorter for at in range(1, len(longer)))
