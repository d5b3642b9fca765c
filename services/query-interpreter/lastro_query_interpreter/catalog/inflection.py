"""Keys that a word's inflections share. They need not be words."""

import re
from functools import lru_cache

from lastro_portuguese.plurals import number_key
from lastro_portuguese.text import words

_ADVERB = re.compile(r"(?<=....)mente$")
_ENDS_IN_S = re.compile(r"(?<=..[ie]s)es$|(?<=...es)as?$|(?<=^id)s$")
_FINAL_N = re.compile(r"(?<=...)n$")
_UIS = re.compile(r"(?<=az)uis$")
_ILS = re.compile(r"(?:(?<=ag)|(?<=[aiu][ct]))eis$")
_PAST = (
    (re.compile(r"(?<=...)(?:ou|aram)$"), "ado"),
    (re.compile(r"(?<=...)[ei](?:u|ram)$"), "ido"),
)
_OTHER_TENSE = re.compile(r"(?<=....)(?:[aei]rao|[aei]mos|iam|avam)$")
_DIMINUTIVE = re.compile(r"(?<=....)(?:zinh[oa]$|inh(?=[oa]$))|(?<=^nov)inh(?=[oa]$)")
_GENDER = re.compile(r"(?<=...)[oa]$")
_SUFFIX = re.compile(r"(?<=...)(?:[ai]ment|ente|enci|aca|[ai]d|[aei]nd|[aei]r|[ae]m|[ei])$")
_PARTICIPLE = re.compile(r"..[ai]d[oa]s?$")
_SHORT_PARTICIPLE = re.compile(
    r"(?:pag|gast|abert|aceit|pres|mort|suspens|extint|eleit|entregu|feit|inscrit|escrit|previst)[oae]s?"
)
_DONE = re.compile(r"(?:[ai]d[oa]s?|ou|[ei]u|[aei]ram|mentos?|cao|coes)$")
_FINITE_PAST = re.compile(r"...(?:ou|[ei]u|[aei]ram)$")
_VERB = re.compile(r"..(?:[aei]r|ndo|[ae]m|[aei]mos|[aei]rao)$")
_LINKS = frozenset({
    "o", "a", "os", "as", "de", "do", "da", "dos", "das", "em", "no", "na", "nos", "nas", "ao",
    "com", "por", "pelo", "pela", "para", "pra",
})  # fmt: skip
_PLURALS = (
    ("ão", "ões"),
    ("ao", "oes"),
    ("l", "is"),
    ("m", "ns"),
    ("r", "res"),
    ("z", "zes"),
    ("ís", "íses"),
    ("s", "s"),
)


@lru_cache(maxsize=16_384)
def keys(word: str) -> tuple[str, str, str]:
    """Ever looser: the singular; the form, without gender; and the root, shared with verbs.

    A past tense has the form of its participle, since "que venceram" is "vencidas", while
    "que vencem" shares only the root.

    >>> keys("vencidas"), keys("venceram"), keys("vencem")
    (('vencida', 'vencid', 'venc'), ('venceram', 'vencid', 'venc'), ('vencem', 'vencem', 'venc'))
    """
    if not word.isalpha():
        return word, word, word
    singular = _DIMINUTIVE.sub(
        "", number_key(_ILS.sub("il", _UIS.sub("ul", _ENDS_IN_S.sub("", word))))
    )
    singular = _FINAL_N.sub("m", singular)  # as "logins" gives
    form = _ADVERB.sub("", singular)
    for ending, participle in _PAST:
        form = ending.sub(participle, form)
    form = _GENDER.sub("", form)
    return (
        singular,
        form,
        _root(form if (stem := _OTHER_TENSE.sub("", word)) == word else stem + "ar"),
    )


def _root(form: str) -> str:
    """ "Entregue" goes with "entrega", and "demitido" with "demissão"."""
    root = _SUFFIX.sub("", form, count=1)
    if root.endswith("missa"):
        return root.removesuffix("ssa") + "t"
    return root[:-1] if root.endswith("gu") else root


@lru_cache(maxsize=16_384)
def is_participle(word: str) -> bool:
    return bool(_PARTICIPLE.search(word) or _SHORT_PARTICIPLE.fullmatch(word))


@lru_cache(maxsize=16_384)
def is_adjective(word: str) -> bool:
    """Of the kinds whose ending shows their gender."""
    return is_participle(word) or word.endswith(("vo", "va", "vos", "vas"))


@lru_cache(maxsize=16_384)
def is_finite_past(word: str) -> bool:
    return bool(_FINITE_PAST.search(word))


def names_something_done(word: str) -> bool:
    """ "Roubado" and "encerramento" do; "vencer" and "vencendo" do not."""
    return bool(_DONE.search(word)) or is_participle(word)


@lru_cache(maxsize=16_384)
def gender(word: str) -> str | None:
    """Only as far as the ending tells."""
    singular = keys(word)[0]
    if singular.endswith(("ista", "ema", "ama", "eta", "ia")) and not singular.endswith("ncia"):
        return None
    if singular.endswith(("cao", "sao", "a", "dade", "gem")):
        return "feminine"
    return "masculine" if singular.endswith(("o", "or")) else None


@lru_cache(maxsize=16_384)
def is_inflected(word: str) -> bool:
    """It agrees with a noun, as "virtuais" and "ativo" do and "bloqueio" does not."""
    return word.endswith("s") or is_adjective(word)


@lru_cache(maxsize=16_384)
def is_verb(word: str) -> bool:
    return is_participle(word) or is_finite_past(word) or bool(_VERB.search(word))


def phrase_key(phrase: str, *, genderless: bool = False) -> tuple[str, ...]:
    """What a phrase's inflections share, whatever its articles and prepositions."""
    parts = [word for word in words(phrase) if word not in _LINKS] or words(phrase)
    return tuple(keys(word)[genderless] for word in parts)


def roots(phrase: str) -> set[str]:
    return {keys(word)[2] for word in words(phrase.replace("_", " ")) if word not in _LINKS}


def spelled_out(name: str) -> str:
    """
    >>> spelled_out("dueDate"), spelled_out("valor_total")
    ('due date', 'valor total')
    """
    return " ".join(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower().replace("_", " ").split())


def plural(word: str) -> str:
    one, many = next((pair for pair in _PLURALS if word.endswith(pair[0])), ("", "s"))
    return word.removesuffix(one) + many
