"""Whether a chat message is a request for data. Made to say yes rarely by mistake."""

from lastro_query_interpreter.language.grammar import Sentence
from lastro_query_interpreter.language.phrases import Closeness
from lastro_query_interpreter.language.scanning import scan
from lastro_query_interpreter.language.spelling import mend
from lastro_query_interpreter.language.tables import implied, mentions
from lastro_query_interpreter.language.vocabulary import Vocabulary

_ASKS_FOR_A_MEANING = (
    "o que e ",
    "o que é ",
    "o que sao ",
    "significa",
    "defin",
    "explica",
    "explique",
)


def is_data_request(sentence: Sentence, vocabulary: Vocabulary) -> bool:
    """It names a table and something of that table, or is only a term that is no common word."""
    if _asks_for_a_meaning(sentence):
        return False
    named = mentions(sentence, vocabulary)
    owners, places = implied(sentence, vocabulary)
    in_names = {n for mention in named for n in range(mention.start, mention.end)}
    unknown = [
        at
        for at in sentence.starts()
        if sentence.words[at].kind == "word"
        and not sentence.phrase(at)[0]
        and at not in {*places, *in_names}
    ]
    if not named:
        is_jargon = any(vocabulary.is_jargon(sentence.words[n]) for n in places)
        return len(owners) == 1 and is_jargon and not unknown
    index = vocabulary.lexicon(named[0].table).index
    said = sum(
        any(hit.closeness > Closeness.ROOT for hit in index.match(sentence, at))
        for at in sentence.starts()
        if at not in in_names
    )
    has_value = any(word.kind == "digits" for word in sentence.words)
    has_shape = any(sentence.plays(at, "count", "order", "scale") for at in sentence.starts())
    is_plural = sentence.words[named[0].start].text.endswith("s")
    if not unknown:
        return bool(
            said or has_value or has_shape or len(named) > 1 or (is_plural and len(sentence) > 1)
        )
    # "Cartões vip" opens with the table, in the plural; "o refeitório aceita cartão?" does not.
    opens = not any(at < named[0].start for at in unknown)
    return opens and is_plural and len(unknown) <= 1 + said


def may_be_data_request(text: str, vocabulary: Vocabulary) -> bool:
    """It names a table, typos allowed, so it is one if it also reads as a plan."""
    sentence = mend(Sentence(scan(text)), vocabulary.table_speller, vocabulary.knows_whole)
    return not _asks_for_a_meaning(sentence) and bool(mentions(sentence, vocabulary))


def _asks_for_a_meaning(sentence: Sentence) -> bool:
    text = f" {' '.join(sentence.texts)}"
    return any(f" {opening}" in text for opening in _ASKS_FOR_A_MEANING)
