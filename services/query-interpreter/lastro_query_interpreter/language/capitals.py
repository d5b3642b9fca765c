"""Small words that are no grammar where they stand, but part of a name."""

from lastro_query_interpreter.language.grammar import IDLE, LINKS, Sentence
from lastro_query_interpreter.language.lexeme import Lexeme


def is_in_a_name(sentence: Sentence, at: int, earlier: list[Lexeme]) -> bool:
    """The capitals in "São Paulo", "da Vale" and "começa com A" make these no small words."""
    word, following = sentence.words[at], sentence.words[at + 1 : at + 2]
    if not (sentence.plays(at, *LINKS, *IDLE) and sentence.phrase(at)[1] == at + 1):
        return False
    if len(word.raw) == 1:
        return not following or sentence.plays(at + 1, "and", "or", "comma", "stop")
    if word.raw.isupper():
        return len(word.raw) == 2 and _follows_a_column(earlier)  # "com UF SE"
    is_introduced = sentence.plays(at - 1, "of", "in", "by")
    return is_introduced or any(each.proper for each in following)


def is_a_saint(sentence: Sentence, at: int, earlier: list[Lexeme]) -> bool:
    """ "São" is no verb in "igual a são paulo"."""
    return sentence.texts[at] == "sao" and any(x.plays("operator", "named") for x in earlier[-2:])


def _follows_a_column(earlier: list[Lexeme]) -> bool:
    """Perhaps past an operator, or the first values of a list."""
    for lexeme in reversed(earlier):
        if lexeme.hits:
            return not lexeme.has_terms
        if not (
            lexeme.is_unknown or lexeme.plays("or", "and", "comma", "operator", "of", "article")
        ):
            break
    return False
