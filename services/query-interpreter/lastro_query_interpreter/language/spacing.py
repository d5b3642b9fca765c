"""A space left out, or typed inside a word: "contasativas", "dor mentes"."""

from dataclasses import replace

from lastro_query_interpreter.language.forms import keys
from lastro_query_interpreter.language.grammar import Sentence, grammar
from lastro_query_interpreter.language.results import Correction
from lastro_query_interpreter.language.scanning import Word
from lastro_query_interpreter.language.vocabulary import Vocabulary

_SHORTEST_PART = 3
_LONGEST_WORD = 30


def respace(sentence: Sentence, vocabulary: Vocabulary) -> tuple[Sentence, list[Correction]]:
    """No letter changes, and what comes out must be the catalog's own words."""
    strangers = {n for n in sentence.strangers if not vocabulary.knows(sentence.words[n])}
    if not strangers and "in" not in sentence.texts:
        return sentence, []
    words: list[Word] = []
    corrections: list[Correction] = []
    for n, word in enumerate(sentence.words):
        # "In" is also an operator, which would make "in ativas" its own opposite.
        is_piece = bool(words) and (not strangers.isdisjoint((n - 1, n)) or words[-1].text == "in")
        if is_piece and (whole := _joined(words[-1], word, vocabulary)):
            words[-1] = whole
        elif n in strangers and (parts := _parts(word, vocabulary)):
            words += parts
            corrections.append(Correction(typed=word.raw, read_as=" ".join(p.raw for p in parts)))
        else:
            words.append(word)
    return (sentence if words == sentence.words else Sentence(words)), corrections


def _joined(first: Word, second: Word, vocabulary: Vocabulary) -> Word | None:
    if not (first.kind == second.kind == "word" and first.end + 1 == second.start):
        return None
    if second.text in grammar().lone_words or (first.proper and second.proper):
        return None
    text, raw = first.text + second.text, f"{first.raw} {second.raw}"
    whole = Word(text, raw, first.start, second.end, "word", keys(text), corrected=True)
    return whole if vocabulary.knows_whole(whole) else None


def _parts(word: Word, vocabulary: Vocabulary) -> tuple[Word, Word] | None:
    size = len(word.text)
    is_a_word = vocabulary.knows_root(word) or word.keys[1] in grammar().real_words
    if is_a_word or word.proper or size != len(word.raw) or size > _LONGEST_WORD:
        return None
    cuts = range(_SHORTEST_PART, size - _SHORTEST_PART + 1)
    pairs = ((_slice(word, 0, cut), _slice(word, cut, size)) for cut in cuts)
    found = [
        (first, second)
        for first, second in pairs
        if (vocabulary.spells(first) or first.text in grammar().leaning)
        and vocabulary.spells(second)
    ]
    return found[0] if len(found) == 1 else None


def _slice(word: Word, start: int, end: int) -> Word:
    text, raw = word.text[start:end], word.raw[start:end]
    return replace(
        word, text=text, raw=raw, start=word.start + start, end=word.start + end, keys=keys(text)
    )
