"""Whether a chat message is a request for data. Made to say yes rarely by mistake."""

from lastro_query_interpreter.language.sentence import Sentence

_ASKS_FOR_A_MEANING = (
    "o que e ",
    "o que é ",
    "o que sao ",
    "significa",
    "defin",
    "explica",
    "explique",
)


def is_data_request(s: Sentence) -> bool:
    """It names a table and something of that table, or is only a term that is no common word."""
    if _asks_for_a_meaning(s):
        return False
    unknown = [at for at, word in enumerate(s.words) if word.kind == "word" and not s.is_known(at)]
    nouns = [(at, m) for at in range(s.size) for m in s.senses(at, "table") if not m.sense.cost]
    if not nouns:
        spellings = s.vocabulary.index.spellings
        terms = [at for at in range(s.size) if s.senses(at, "term")]
        is_jargon = any(
            spellings.get(s.text(at), "").isupper() and len(s.text(at)) > 2 for at in terms
        )
        return len(s.tables) == 1 and is_jargon and not unknown
    start, noun = nouns[0]
    said = sum(
        any(not m.cost for m in s.senses(at, "term", "column", table=noun.sense.table))
        for at in range(s.size)
        if not start <= at < noun.end
    )
    is_plural = s.text(start).endswith("s")
    if not unknown:
        has_value = any(word.kind == "digits" for word in s.words)
        has_shape = any(s.said(at, "count", "order", "scale") for at in range(s.size))
        has_other = any(at >= noun.end for at, _ in nouns)
        return bool(said or has_value or has_shape or has_other or (is_plural and s.size > 1))
    # "Cartões vip" opens with the table, in the plural; "o refeitório aceita cartão?" does not.
    return unknown[0] > start and is_plural and len(unknown) <= 1 + said


def may_be_data_request(s: Sentence) -> bool:
    """It names a table or a measure, so it is one if it also reads as a plan."""
    is_named = any(s.senses(at, "table", "measure") for at in range(s.size))
    return is_named and not _asks_for_a_meaning(s)


def _asks_for_a_meaning(s: Sentence) -> bool:
    text = f" {' '.join(s.texts)}"
    return any(f" {opening}" in text for opening in _ASKS_FOR_A_MEANING)
