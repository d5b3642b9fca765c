"""OpenWordnet-PT: its synsets, and the two optional files of links that go with them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations

from lastro_contracts.concepts import RelationType, Tier
from lastro_contracts.lexicon import RelationRow, SenseRow, SourceDraft
from lastro_dictionaries.files import BadFile, DataFile
from lastro_dictionaries.labels import PARTS_OF_SPEECH
from lastro_dictionaries.source import Row, is_word
from lastro_dictionaries.synsets import Synset, synsets

SOURCE = SourceDraft(
    name="openwordnet-pt",
    tier=Tier.MODERN,
    title="OpenWordnet-PT",
    credit="OpenWordnet-PT (openwordnet-pt.org), de Paiva, Rademaker, de Melo et al., CC BY 4.0. "
    "Based on WordNet 3.0, Copyright 2006 Princeton University.",
    year=2020,
)

# Each pointer has an inverse, which is left out. A synset's relations are listed in this order.
_POINTERS = {
    "hypo": RelationType.KIND_OF,
    "ihyper": RelationType.EXAMPLE,
    "hp": RelationType.PART_OF,
    "hm": RelationType.PART_OF,
    "hs": RelationType.PART_OF,
    "cause": RelationType.CAUSE,
    "ant": RelationType.ANTONYM,
    "mt": RelationType.RELATED,
    "attr": RelationType.RELATED,
    "entail": RelationType.RELATED,
    "see": RelationType.RELATED,
}
_MAX_WORDS = 30
_SYNSETS = re.compile(rb"\s*(noun|verb|adj|adv)\.\w+\s+w: ")
_ANTONYMS = b"synset_a\tsynset_b"
_NOMINALISATIONS = b"owns:Nominalization"
_WORD_OF = re.compile(r"owns:(noun|verb) own-pt:word-(\S+)-[nv]\b")


def recognises(head: bytes) -> bool:
    return bool(_SYNSETS.match(head)) or head.startswith(_ANTONYMS) or _NOMINALISATIONS in head


def read(files: Sequence[DataFile]) -> Iterator[Row]:
    heads = [(file, file.head().removeprefix(b"\xef\xbb\xbf")) for file in files]
    net = _Net([each for file, head in heads if _SYNSETS.match(head) for each in synsets(file)])
    if not net.words:
        raise BadFile(files[0], "import it together with OpenWordnet-PT's synset files")
    yield from net.rows()
    for file, head in heads:
        if head.startswith(_ANTONYMS):
            yield from _projected_antonyms(file, net)
        elif not _SYNSETS.match(head):
            yield from _nominalisations(file)


class _Net:
    def __init__(self, found: list[Synset]) -> None:
        words = {synset.key: synset.words()[:_MAX_WORDS] for synset in found}
        # The files list words alphabetically. One with more meanings is usually better known.
        meanings = Counter(word for group in words.values() for word in group)
        self.words = {
            key: sorted(group, key=lambda word: -meanings[word])
            for key, group in words.items()
            if group
        }
        self.synsets = [synset for synset in found if synset.key in self.words]
        self.keys = {name: synset.key for synset in self.synsets for name in synset.names}

    def rows(self) -> Iterator[Row]:
        pointed_at = Counter(self.keys.get(n) for each in self.synsets for _, n in each.pointers)
        for synset in self.synsets:
            yield self._sense(synset, pointed_at[synset.key])
            for pointer, kind in _POINTERS.items():
                for target in (name for each, name in synset.pointers if each == pointer):
                    yield from self.relation(kind, synset.names[0], target)
            for one, other in combinations(self.words[synset.key], 2):
                yield RelationRow(
                    type=RelationType.SYNONYM,
                    subject=one,
                    subject_key=synset.key,
                    object=other,
                    object_key=synset.key,
                )

    def _sense(self, synset: Synset, pointed_at: int) -> SenseRow:
        """Nouns first; and for want of frequencies, the better connected first."""
        word_class = synset.file.partition(".")[0]
        topics = (self.keys.get(name) for kind, name in synset.pointers if kind == "mt")
        return SenseRow(
            key=synset.key,
            terms=self.words[synset.key],
            definition=synset.definition,
            part_of_speech=PARTS_OF_SPEECH[word_class],
            area=next((self.words[key][0] for key in topics if key), None),
            rank=1_000 * list(PARTS_OF_SPEECH).index(word_class) + max(999 - pointed_at, 0),
        )

    def relation(
        self, kind: RelationType, subject: str, object_: str, *, inferred: bool = False
    ) -> Iterator[RelationRow]:
        """Nothing, unless both ends have a Portuguese word."""
        here, there = self.keys.get(subject), self.keys.get(object_)
        if here and there and here != there:
            yield RelationRow(
                type=kind,
                subject=self.words[here][0],
                subject_key=here,
                object=self.words[there][0],
                object_key=there,
                inferred=inferred,
            )


def _projected_antonyms(file: DataFile, net: _Net) -> Iterator[RelationRow]:
    for number, line in file.lines():
        if number > 1 and line.strip():
            if "\t" not in line:
                raise BadFile(file, "expected two synsets separated by a tab", number)
            one, other, *_ = line.rstrip("\n").split("\t")
            yield from net.relation(RelationType.ANTONYM, one, other, inferred=True)


def _nominalisations(file: DataFile) -> Iterator[RelationRow]:
    """They join words rather than senses. The Turtle is read as its publisher lays it out."""
    for block in "".join(line for _, line in file.lines()).split("\n\n"):
        words = {role: word.replace("_", " ") for role, word in _WORD_OF.findall(block)}
        if len(words) == 2 and all(map(is_word, words.values())):
            yield RelationRow(
                type=RelationType.RELATED, subject=words["noun"], object=words["verb"]
            )
