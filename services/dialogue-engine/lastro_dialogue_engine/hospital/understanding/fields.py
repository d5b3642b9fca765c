"""Words that belong together, so that an example of one teaches the classifier about the rest."""

from collections.abc import Iterator
from functools import lru_cache

from lastro_dialogue_engine.hospital.understanding.vocabulary import content_words, data, full_size
from lastro_portuguese.plurals import number_key

_DATA = data("fields")
_SHORTEST_INFLECTED = 5


def _forms(word: str) -> Iterator[str]:
    """Stems would be simpler, but they make one word of "sala" and "salada"."""
    yield number_key(word)
    for ending, others in _DATA["inflections"].items():
        if word.endswith(ending) and len(word) >= _SHORTEST_INFLECTED:
            yield from (number_key(word.removesuffix(ending) + other) for other in others.split())


_FIELDS = {
    name: frozenset(form for word in words.split() for form in _forms(word))
    for name, words in (_DATA["attributes"] | _DATA["others"]).items()
}


@lru_cache(maxsize=16_384)
def fields_of(word: str) -> tuple[str, ...]:
    """
    >>> [fields_of(word) for word in ("coxinhas", "sofazinho", "derretendo", "como")]
    [('refeicao',), ('descanso',), ('ar_condicionado',), ()]
    """
    if not content_words(word):
        return ()
    keys = {number_key(word), number_key(full_size(word))}
    return tuple(name for name, forms in _FIELDS.items() if keys & forms)
