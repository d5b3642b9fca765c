"""Stage 2: typos. A slip of the fingers or of the ear is mended; another word never is."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from functools import cache, lru_cache
from itertools import pairwise

from rapidfuzz import process
from rapidfuzz.distance import OSA

from lastro_portuguese.plurals import singulars
from lastro_portuguese.sounds import sound_key
from lastro_query_interpreter.language.forms import keys, plural
from lastro_query_interpreter.language.grammar import Sentence, grammar
from lastro_query_interpreter.language.scanning import Word

_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_NEIGHBOURS = {frozenset(row[n : n + 2]) for row in _ROWS for n in range(len(row) - 1)}
_NEIGHBOURS |= {
    frozenset((key, other))
    for upper, lower in pairwise(_ROWS)
    for n, key in enumerate(lower)
    for other in upper[n : n + 2]
}
_VOWELS = frozenset("aeiou")
_PREFIXES = ("in", "im", "i", "des", "de", "re", "a", "pre", "ex")
_DOUBLED = re.compile(r"(.)\1")
_NASAL = re.compile(r"a(?:um|un|om)$")
_ACRONYM = re.compile(r"[^aeiou]{3}")
_SHORTEST = 4
_LONG = 7
_MOST_UNKNOWN = 12


_sound = lru_cache(maxsize=16_384)(sound_key)


class Speller:
    def __init__(self, words: Iterable[str], *, short: Iterable[str] = ()) -> None:
        """`words` answer to any slip, and `short` only to a doubled letter or a shuffle."""
        self._by_length: dict[int, list[str]] = defaultdict(list)
        for word in sorted({w for w in words if len(w) >= _SHORTEST and not w[0].isdigit()}):
            for length in range(len(word) - 2, len(word) + 3):
                self._by_length[length].append(word)
        self._short = {word for word in short if len(word) >= _SHORTEST - 1 and word.isalpha()}

    @classmethod
    def inflecting(cls, words: Collection[str]) -> "Speller":
        long = (word for word in words if len(word) >= _SHORTEST)
        short = (word for word in words if len(word) < _SHORTEST)
        return cls((form for word in long for form in _inflections(word)), short=short)

    def mend(self, typed: str, is_slip: Callable[[str, str], bool]) -> str | None:
        """The one word that it can be a slip for."""
        if len(typed) < _SHORTEST:
            shuffled = [word for word in self._short if sorted(word) == sorted(typed)]
            return shuffled[0] if len(shuffled) == 1 and shuffled[0][0] == typed[0] else None
        if (single := _DOUBLED.sub(r"\1", typed, count=1)) in self._short:
            return single
        words = self._by_length.get(len(typed), ())
        if (nasal := _NASAL.sub("ao", typed)) != typed and nasal in words:
            return nasal
        near = process.extract(typed, words, scorer=OSA.distance, score_cutoff=2, limit=None)
        if not near:
            return None
        slips = [(edits, word) for word, edits, _ in near if is_slip(typed, word)]
        best = [word for edits, word in slips if edits == slips[0][0]]
        # Between two words, the likelier slip is a letter left out, of a word that is a term.
        best = [word for word in best if keys(word)[1] not in grammar().real_words] or best
        best = [word for word in best if len(word) > len(typed)] if _are_rivals(best) else best
        if not best or _are_rivals(best):
            return None
        return max(best, key=lambda word: (word[-1] == typed[-1], len(word)))


def _are_rivals(words: list[str]) -> bool:
    return len({keys(word)[2] for word in words}) > 1


def mend(sentence: Sentence, speller: Speller, is_known: Callable[[Word], bool]) -> Sentence:
    """Mends towards the catalog's words."""
    mended = _mended(sentence, is_known, lambda typed: speller.mend(typed, _is_slip))
    for n in (
        n
        for n, word in enumerate(mended.words[1:])
        if len(word.text) < _SHORTEST and not mended.phrase(n + 1)[0]
    ):
        first, second = mended.words[n : n + 2]
        is_cut = first.end + 1 == second.start and is_known(first)
        if is_cut and second.kind == "word" and not is_known(second):
            text = speller.mend(first.text + second.text, _is_plain_slip)
            if text:  # "charge-of"
                raw = f"{first.raw} {second.raw}"
                joined = Word(
                    text, raw, first.start, second.end, "word", keys(text), corrected=True
                )
                return Sentence([*mended.words[:n], joined, *mended.words[n + 2 :]])
    return mended


def mend_grammar(sentence: Sentence, is_known: Callable[[Word], bool]) -> Sentence:
    """Stricter, since a word that is taken for filler vanishes from the plan."""
    return _mended(sentence, is_known, lambda typed: _grammar_speller().mend(typed, _is_plain_slip))


def mend_purposes(sentence: Sentence, is_known: Callable[[Word], bool]) -> Sentence:
    """ "Pra tsete": a purpose is found before the grammar's other words are mended."""
    if not any(sentence.texts[n - 1] in ("pra", "pro") for n in sentence.strangers):
        return sentence
    mended = mend_grammar(sentence, is_known)
    words = list(sentence.words)
    for n in sentence.strangers:
        if mended.plays(n - 1, "purpose") or mended.plays(n, "testing"):
            words[n] = mended.words[n]
    return Sentence(words)


def _mended(
    sentence: Sentence, is_known: Callable[[Word], bool], fix: Callable[[str], str | None]
) -> Sentence:
    suspects = [
        n
        for n in sentence.strangers
        if not is_known(sentence.words[n]) and _is_suspect(sentence.words[n])
    ]
    if not 0 < len(suspects) <= _MOST_UNKNOWN:
        return sentence
    fixes = {
        n: text for n in suspects if (text := fix(sentence.texts[n])) and text != sentence.texts[n]
    }
    if not fixes:
        return sentence
    words = list(sentence.words)
    for n, text in fixes.items():
        words[n] = replace(words[n], text=text, keys=keys(text), corrected=True)
    return Sentence(words)


def _is_suspect(word: Word) -> bool:
    if len(word.text) < _SHORTEST:
        return bool(_ACRONYM.fullmatch(word.text))
    return "õ" in word.raw or word.keys[1] not in grammar().real_words  # "cartõs" is no "cartas"


@cache
def _grammar_speller() -> Speller:
    words = grammar().words
    return Speller((word for word in words if len(word) > _SHORTEST), short=words)


def _inflections(word: str) -> set[str]:
    forms = {word, *singulars(word)[-1:]}
    if word.endswith(("o", "a")) and not word.endswith("ao"):
        forms |= {word[:-1] + "o", word[:-1] + "a"}
    adverbs = {f"{form}mente" for form in forms if form.endswith(("iva", "ada", "ida"))}
    return forms | adverbs | {plural(form) for form in forms}


def _is_plain_slip(typed: str, word: str) -> bool:
    """Letters swapped or doubled, a spelling by ear, or a letter missed inside a long word."""
    if sorted(typed) == sorted(word):
        return OSA.distance(typed, word) == 1
    if len(word) >= 7 and len(typed) == len(word) - 1 and OSA.distance(typed, word) == 1:
        is_inside = typed[0] == word[0] and typed[-2:] == word[-2:]
        return is_inside or _sound(typed) == _sound(word)
    return len(typed) > _SHORTEST and _sound(typed) == _sound(word)


def _is_slip(typed: str, word: str) -> bool:
    if any(typed == prefix + word or word == prefix + typed for prefix in _PREFIXES):
        return typed[0] == typed[1]
    if _is_plain_slip(typed, word) or _sound(typed) == _sound(word):
        return True
    if OSA.distance(typed, word) > 1:
        is_shuffled = len(word) >= _LONG and typed[0] == word[0] and sorted(typed) == sorted(word)
        return is_shuffled or (
            min(len(word), len(typed) + 1) >= 10
            and typed[:3] == word[:3]
            and len(set(typed) ^ set(word)) <= 1
        )
    if len(typed) != len(word):
        return len(word) > _SHORTEST or _DOUBLED.sub(r"\1", typed) == word
    differing = next((frozenset(p) for p in zip(typed, word, strict=True) if p[0] != p[1]), None)
    if len(word) > _LONG and typed[:2] == word[:2]:
        return True
    is_vowel = typed[:3] == word[:3] and (differing or _VOWELS) <= _VOWELS
    return len(word) > 5 and (
        differing in _NEIGHBOURS or is_vowel or typed.replace("x", "s") == word
    )
