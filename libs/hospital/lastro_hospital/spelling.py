"""Which known word a mistyped one stands for."""

from collections import defaultdict
from collections.abc import Collection

from lastro_portuguese.sounds import sound_key
from lastro_portuguese.typos import nearest

_SHORTEST_TYPO = 5
_SHORTEST_LISTED = 6
_SHORTEST_OTHER = 7
_LONG_WORD = 9
_VERY_LONG_WORD = 12


class Speller:
    def __init__(self, listed: Collection[str], others: Collection[str]) -> None:
        """Takes folded words. The `others` are many, so only the longer ones are candidates."""
        self._listed = {word for word in listed if len(word) >= _SHORTEST_LISTED}
        self._by_sound = {sound_key(word): word for word in sorted(self._listed)}
        self._by_initial: dict[str, list[str]] = defaultdict(list)
        for word in self._listed.union(it for it in others if len(it) >= _SHORTEST_OTHER):
            self._by_initial[word[0]].append(word)

    def mended(self, word: str) -> str | None:
        if len(word) < _SHORTEST_TYPO or not word.isalpha():
            return None
        near = nearest(word, self._by_initial.get(word[0], ()))
        close = [it for it in near if is_slip(word, it) or _is_garbled(word, it)]
        close.sort(key=lambda it: it not in self._listed)
        return self._by_sound.get(sound_key(word)) or next(iter(close), None)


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
