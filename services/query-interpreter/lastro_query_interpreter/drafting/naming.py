"""The words that a database's names and comments give for a table, a column or a code."""

import re
from typing import Any

from lastro_portuguese.data import load_data
from lastro_portuguese.text import fold
from lastro_query_interpreter.catalog.inflection import phrase_key, spelled_out

WORDS: dict[str, Any] = load_data(__package__, "words.yaml")

_LONGEST_NAME = 4
_CLAUSE = re.compile(r"[,;:.(=/\n]| - | que | quando | se | em centavos")
_STATE = re.compile(r"\b(?:está|estão|foi|é|for) ([^\s,.;(]+)")
_CODE = re.compile(
    r"""(?:^|[,;:(/|.\n] *| e | ou )['"]?(\w+)['"]?"""
    r" *(?:=>?|:|→| [-–] |(?<=[\dA-Z])-) *+"
    r"(?!\w(?:-\w| ?=))([^,;()/|=:.\n]+?)(?=[,;()/|.\n]| (?:e|ou) \w+ *=|$)"
)
_BRACKETED = re.compile(r"\b(\d+|[A-Z]{1,3})'? \(([^()=:,;]+)\)")
_UNSEPARATED = re.compile(r"(?<=[^\W\d]{2})(?<! ou) +(?=(?:\d+|[A-Z]) ?[-=] ?[^\W\d]{2})")
_NUMBERED = re.compile(r"(?:^|[,;:(] *)(\d+) ([^\W\d][^\d,;().]+?)(?=[,;).]|$)")
_SINGULARS = (
    ("ões", "ão"),
    ("ães", "ão"),
    ("ais", "al"),
    ("éis", "el"),
    ("veis", "vel"),
    ("ns", "m"),
    ("ores", "or"),
    ("zes", "z"),
    ("us", "us"),
    ("s", ""),
)
_ACCENTS = (
    ("coes", "ções"),
    ("cao", "ção"),
    ("oes", "ões"),
    ("ao", "ão"),
    ("encia", "ência"),
    ("anca", "ança"),
    ("ancas", "anças"),
)


def in_portuguese(name: str) -> str:
    """
    >>> in_portuguese("dt_nasc"), in_portuguese("unit_price"), in_portuguese("tb_avaliacoes")
    ('data nascimento', 'preço unitário', 'avaliações')
    """
    parts = spelled_out(name).split()
    parts = parts[len(parts) > 1 and parts[0] in WORDS["prefixes"] :]
    parts = [word for word in parts if word not in ("centavos", "cents")] or parts
    english = [word for word in parts if word not in ("at", "on")] or parts
    if whole := _translated(" ".join(english)):
        return whole
    translated = [_translated(word) or (word == "total" and word) for word in reversed(english)]
    if all(translated):
        return " ".join(map(str, translated))
    return " ".join(_accented(WORDS["abbreviations"].get(word, word)) for word in parts)


def singular(phrase: str) -> str:
    """
    >>> singular("empresas clientes"), singular("itens do pedido")
    ('empresa cliente', 'item do pedido')
    """
    head, *rest = re.split(r"(?= (?:de|do|da|dos|das|em|no|na|por|para) )", phrase, maxsplit=1)
    return " ".join(map(_singular, head.split())) + "".join(rest)


def from_comment(comment: str | None, *, is_flag: bool = False) -> str | None:
    """The name that a comment opens with: "Mensalidade (R$)", "Indica se a conta está ativa"."""
    if is_flag and (state := _STATE.search(comment or "")):
        return state[1]
    clause = _CLAUSE.split(comment or "")[0]
    parts = [word if word.isupper() else word.lower() for word in clause.split()]
    if len(parts) > 2 and _singular(fold(parts[0])) in WORDS["headings"] and parts[1][0] == "d":
        parts = parts[2:]
    is_code = re.split("[ -]", clause.strip())[0] in codes_in(comment)
    is_name = 0 < len(parts) <= _LONGEST_NAME and fold(parts[0]) not in WORDS["no_names"]
    is_name = is_name and len(clause.strip()) > 1
    return " ".join(parts) if is_name and not is_code else None


def codes_in(comment: str | None) -> dict[str, str]:
    """
    >>> codes_in("1 baixa, 2 alta") == codes_in("1 (baixa) ou 2 (alta)") != {}
    True
    >>> codes_in("1-Baixa 2-Muito alta")
    {'1': 'baixa', '2': 'muito alta'}
    >>> codes_in("Prioridade (1=baixa, 2=alta)"), codes_in("A - em aberto; P - paga")
    ({'1': 'baixa', '2': 'alta'}, {'A': 'em aberto', 'P': 'paga'})
    """
    text = _UNSEPARATED.sub(", ", _BRACKETED.sub(r"\1 = \2", comment or ""))
    pairs = max(_CODE.findall(text), _NUMBERED.findall(text), key=len)
    found = {code: meaning.strip(" '\"") for code, meaning in pairs}
    return {code: _lowered(meaning) for code, meaning in found.items()} if len(found) > 1 else {}


def is_kind(kind: str, *names: str | None) -> bool:
    said = [set(phrase_key(name, genderless=True)) for name in names if name]
    entries = (set(phrase_key(entry, genderless=True)) for entry in WORDS["kinds"][kind])
    return any(entry <= words for entry in entries for words in said)


def _translated(word: str) -> str | None:
    forms = (word, word.removesuffix("s"), re.sub("ies$", "y", word), word.removesuffix("es"))
    return next((WORDS["english"][form] for form in forms if form in WORDS["english"]), None)


def _accented(word: str) -> str:
    if known := WORDS["accents"].get(word.removesuffix("s")) or WORDS["accents"].get(word):
        return str(known) + "s" * (len(word) > len(known))
    plain, written = next((pair for pair in _ACCENTS if word.endswith(pair[0])), ("", ""))
    return word.removesuffix(plain) + written


def _singular(word: str) -> str:
    many, one = next((pair for pair in _SINGULARS if word.endswith(pair[0])), ("", ""))
    return word.removesuffix(many) + one if len(word) > 3 and word != "país" else word


def _lowered(text: str) -> str:
    return text if text.isupper() else text[:1].lower() + text[1:]
