"""Reads plain answers about the attribute that was asked; withholds everything else."""

import re

from lastro_contracts.answers import Analysis, AnswerKind, Statement
from lastro_extractor.exchange import Exchange
from lastro_portuguese.text import fold, upper_first

_DEFERRAL = re.compile(r"\bvou (ver|confirmar|perguntar)|\bja te falo|\bnao sei")
_PLAIN = re.compile(r"(?:(sim|nao)\b[, ]*)?((?:tem\b[^.;(]*)?)[.!]?")


def read_locally(exchange: Exchange) -> Analysis:
    text = exchange.answer
    if _DEFERRAL.search(fold(text)):
        return Analysis(kind=AnswerKind.DEFERRAL, reader="local")
    plain = _PLAIN.fullmatch(fold(text))
    asked = next((each for each in exchange.attributes if each.name == exchange.attribute), None)
    if not (plain and asked and asked.yes_no):
        return Analysis(kind=AnswerKind.OTHER, reader="local")
    available = plain[1] != "nao"
    said = text[slice(*plain.span(2))]
    said = said if fold(asked.label) in fold(said) else f"tem {asked.label}{said[3:]}"
    value = upper_first(said if available else f"não {said}")
    statement = Statement(attribute=asked.name, value=value, available=available, confidence=0.9)
    return Analysis(kind=AnswerKind.FACTUAL, statements=[statement], relay=text, reader="local")
