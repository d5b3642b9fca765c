"""Mending a word that a slip of the fingers or of the ear keeps from being known."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from rapidfuzz.distance import OSA

from lastro_portuguese.sounds import sound_key
from lastro_portuguese.text import fold
from lastro_query_interpreter.catalog.inflection import keys, plural
from lastro_query_interpreter.language.grammar import VOCABULARY, listed
from lastro_query_interpreter.language.results import Correction
from lastro_query_interpreter.language.scanning import Word
from lastro_query_interpreter.language.sentence import Sentence

_HEARD = re.compile(r"[mn]$|(?<=^e)[sx]")
_DOUBLED = re.compile(r"([^r])\1")
_REAL = {keys(fold(word))[1] for word in listed(VOCABULARY["real_words"])}


def inflections(spellings: Mapping[str, str]) -> dict[str, str]:
    """Each of the catalog's words in either number and gender, folded, with how it is written."""
    written = [word.lower() for word in spellings.values()]
    written += [
        word[:-1] + "ao"[word[-1] == "a"]
        for word in written
        if word.endswith(("do", "da", "vo", "va", "co", "to"))
    ]
    return {fold(form): form for word in reversed(written) for form in (plural(word), word)}


def mended(s: Sentence, known: Mapping[str, str]) -> tuple[list[Word], list[Correction]]:
    words, corrections = list(s.words), []
    for at, word in enumerate(s.words):
        is_name = word.proper and not word.raw.isupper()
        if (
            word.kind != "word"
            or is_name
            or s.is_known(at)
            or word.keys[1] in _REAL
            or word.text in known
        ):
            continue
        found = sorted(
            set(_candidates(word, known)), key=lambda each: (OSA.distance(each, word.text), each)
        )
        nearest = [
            each
            for each in found
            if OSA.distance(each, word.text) == OSA.distance(found[0], word.text)
        ]
        if len({keys(each)[2] for each in nearest}) == 1:
            words[at] = replace(word, text=found[0], keys=keys(found[0]), raw=known[found[0]])
            corrections.append(Correction(typed=word.raw, read_as=known[found[0]]))
    return words, corrections


def _candidates(word: Word, known: Mapping[str, str]) -> Iterator[str]:
    """Not any other letter: "vendido" is a key away from "vencido", and means something else."""
    typed, sound = word.text, sound_key(fold(word.raw.lower().replace("ç", "s")))
    for each in known if len(typed) > 3 else ():
        if (
            abs(len(each) - len(typed)) <= 2
            and sound_key(fold(known[each].replace("ç", "s"))) == sound
        ):
            yield each
    for each in (each for each in known if abs(len(each) - len(typed)) <= 1 and len(typed) > 3):
        is_near = OSA.distance(each, typed) == 1
        is_swapped = is_near and sorted(each) == sorted(typed)
        is_dropped = is_near and len(each) == len(typed) + 1 and each[0] == typed[0]
        is_heard = each != typed and _HEARD.sub("_", each) == _HEARD.sub("_", typed) and is_near
        is_doubled = is_near and _DOUBLED.sub(r"\1", typed) == each
        if is_swapped or is_dropped or is_heard or is_doubled:
            yield each
