"""Any word can be somebody's name, so the askers' own names are looked for too."""

from collections.abc import Iterable

from lastro_hospital.cues import says
from lastro_hospital.public_questions import made_public
from lastro_hospital.relay import relay_of
from lastro_hospital.vocabulary import GRAMMAR_WORDS
from lastro_portuguese.text import words


def names_an_asker(text: str, question: str, names: Iterable[str], hospital: str = "") -> bool:
    """Whether a word of their names is left in what other doctors would read.

    >>> names_an_asker("tem sim porto", "tem wifi?", ["Dra. Lia do Porto"])
    True
    >>> names_an_asker("Oi, Dra. Lia! Tem, na sala do térreo", "tem wifi?", ["Dra. Lia do Porto"])
    False
    >>> names_an_asker("tem", "o São Lucas tem wifi?", ["Lucas Dias"], "Hospital São Lucas")
    False
    """
    telling = {word for name in names for word in words(name) if _is_telling(word)}
    if not (telling := telling.difference(words(hospital))):
        return False
    shown = f"{relay_of(text, question)} {made_public(question).text}"
    return not telling.isdisjoint(words(shown))


def _is_telling(word: str) -> bool:
    is_a_word = len(word) > 1 and word.isalpha()
    return is_a_word and word not in GRAMMAR_WORDS and not says("form_of_address", word)
