"""MorphoBr: lines of `form<TAB>lemma+TAGS`. Only the forms that people look up are kept."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from os.path import commonprefix

from lastro_contracts.base import MAX_TEXT_CHARS
from lastro_contracts.concepts import Tier
from lastro_contracts.lexicon import InflectionRow, SourceDraft
from lastro_dictionaries.files import BadFile, DataFile
from lastro_dictionaries.source import Row, is_word, prose

_CLASSES = {
    "N": ("nouns", "substantivos"),
    "A": ("adjectives", "adjetivos"),
    "V": ("verbs", "verbos"),
}
_FIRST_LINE = re.compile(rb"\s*[^\t\n]+\t[^\t\n+]+\+(N|A|V|ADV)\b(\.?)")
# Machine-made degrees, "tu" and "vós", and the simple pluperfect.
_UNWANTED = frozenset({"DIM", "AUG", "SUPER", "2", "PQP"})


def recognises(head: bytes) -> bool:
    return bool(_FIRST_LINE.match(head))


def source_of(head: bytes) -> SourceDraft | None:
    """One for each word class, so that each can be imported alone. Adverbs do not inflect."""
    found = _FIRST_LINE.match(head)
    if not found or found[2] or found[1].decode() not in _CLASSES:  # a dot marks a clitic
        return None
    name, title = _CLASSES[found[1].decode()]
    return SourceDraft(
        name=f"morphobr-{name}",
        tier=Tier.MODERN,
        title=f"MorphoBr ({title})",
        credit="MorphoBr, Leonel F. de Alencar, Alexandre Rademaker, Bruno Cuconato, Apache-2.0.",
    )


@cache
def _is_verb(tags: str) -> bool | None:
    """None for a form that is not kept."""
    word_class, *features = tags.strip().split("+")
    is_wanted = word_class in _CLASSES and _UNWANTED.isdisjoint(features)
    return word_class == "V" if is_wanted else None


def read(files: Sequence[DataFile]) -> Iterator[Row]:
    # A lemma's forms may lie far apart. One string for them all takes a tenth of a set's memory.
    forms: dict[bool, dict[str, str]] = {False: defaultdict(str), True: defaultdict(str)}
    for file in files:
        for number, line in file.lines():
            entry, plus, tags = line.partition("+")
            if plus and "\t" in entry:
                if (is_verb := _is_verb(tags)) is not None:
                    form, _, lemma = entry.partition("\t")
                    forms[is_verb][lemma] += f"{form}\t"
            elif line.strip():
                raise BadFile(file, "expected “form<TAB>lemma+TAGS”", number)
    for is_verb, by_lemma in forms.items():
        for lemma, joined in by_lemma.items():
            yield from inflections(prose(lemma), joined.split("\t"), is_verb=is_verb)


def inflections(lemma: str, forms: Iterable[str], *, is_verb: bool) -> Iterator[InflectionRow]:
    """Nothing for a word whose only other form is a plain plural, which a rule finds."""
    kept = sorted({form for form in forms if form.isalpha()} - {lemma})
    if not kept or kept == [f"{lemma}s"] or not is_word(lemma):
        return
    # "ser" has "sou" and "fui". An empty stem would be read at every look-up.
    for initial in dict.fromkeys(form[0] for form in kept):
        group = [form for form in kept if form[0] == initial]
        stem = commonprefix(group)  # noqa: RUF071 (these are words, not paths)
        endings = " ".join(f"-{form[len(stem) :]}" for form in group)
        if is_word(stem) and len(endings) <= MAX_TEXT_CHARS:
            yield InflectionRow(lemma=lemma, is_verb=is_verb, stem=stem, endings=endings)
