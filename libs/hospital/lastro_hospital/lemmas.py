"""Which listed word an inflected or mistyped one stands for."""

import re
from collections import defaultdict
from collections.abc import Collection, Mapping
from functools import lru_cache

from lastro_portuguese.plurals import number_key
from lastro_portuguese.sounds import sound_key
from lastro_portuguese.stems import stem
from lastro_portuguese.typos import nearest

_TENSE = re.compile(
    r"(?<=...)(?:[aei]r(?:am|em|ei|ia|iam|ao|a)|[aei]mos|[aei]ssem?|avam?|iam?|ou|ei|eu|iu|i)$"
)
_DIMINUTIVE = re.compile(r"(?<=...)(?:zinh[oa]|inh([oa]))s?$")
_SHORTEST_TYPO = 6
_LONG_WORD = 9


class Lemmas:
    def __init__(
        self, alone: Collection[str], listed: Collection[str], irregular: Mapping[str, str]
    ) -> None:
        """Takes folded words. One that is listed `alone` is never taken for a form of a verb."""
        self._verbs = {w[:-2]: w for w in sorted(listed) if w.endswith(("ar", "er", "ir"))}
        self._exact = {w: (w not in alone and self._verb(w)) or number_key(w) for w in listed}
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
        if verb := self._verb(word):
            return verb
        other_gender = singular[:-1] + {"a": "o", "o": "a"}.get(singular[-1], singular[-1])
        full_size = _DIMINUTIVE.sub(lambda ending: ending[1] or "", word)
        # Short words change their meaning with their gender: "copo" is no "copa".
        forms = (other_gender, full_size) if len(singular) >= _SHORTEST_TYPO else ()
        return next((form for form in forms if form in self._keys), None)

    def _verb(self, word: str) -> str | None:
        roots = (stem(word), _TENSE.sub("", word))
        return next((self._verbs[it] for it in roots if it != word and it in self._verbs), None)

    def _mended(self, word: str) -> str | None:
        if len(word) < _SHORTEST_TYPO - 1 or not word.isalpha():
            return None
        close = [it for it in nearest(word, self._by_initial.get(word[0], ())) if is_slip(word, it)]
        meant = self._by_sound.get(sound_key(word)) or next(iter(close), None)
        return self._exact[meant] if meant else None


def is_slip(typed: str, meant: str) -> bool:
    """For words one edit apart. A changed letter makes another word, unless the word is long."""
    if abs(len(typed) - len(meant)) > 1 or nearest(typed, [meant]) != [meant]:
        return False
    if len(typed) == len(meant):
        changed = sum(a != b for a, b in zip(typed, meant, strict=True))
        return sorted(typed) == sorted(meant) or (changed == 1 and len(meant) >= _LONG_WORD)
    shorter, longer = sorted((typed, meant), key=len)
    return any(longer[:at] + longer[at + 1 :] == shorter for at in range(1, len(longer)))
