"""Singular forms by rule, for folded words."""

_ENDINGS = (
    ("oes", "ao"),
    ("aes", "ao"),
    ("ais", "al"),
    ("eis", "el"),
    ("ois", "ol"),
    ("res", "r"),
    ("zes", "z"),
    ("ns", "m"),
    ("s", ""),
)


def singulars(word: str) -> list[str]:
    """Every singular that a word may have, likeliest first, for checking against a vocabulary.

    >>> singulars("arvores")
    ['arvor', 'arvore']
    """
    if len(word) <= 3 or word.endswith("ss"):
        return []
    return [word.removesuffix(plural) + one for plural, one in _ENDINGS if word.endswith(plural)]


def number_key(word: str) -> str:
    """A key that a word's singular and plural share. It need not be a word.

    >>> number_key("cartoes") == number_key("cartao")
    True
    >>> number_key("arvores") == number_key("arvore")
    True
    """
    singular = next(iter(singulars(word)), word)
    return singular[:-1] if singular.endswith(("re", "ze")) else singular
