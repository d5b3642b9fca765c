"""Which hospitals on record a new name may be another spelling of."""

from collections.abc import Iterable, Iterator
from uuid import UUID

from lastro_contracts.knowledge import Hospital
from lastro_knowledge_store.hospitals.index import Name, NameIndex, read_name
from lastro_knowledge_store.hospitals.vocabulary import HOSPITAL

_SHOWN = 5


def similar_hospitals(index: NameIndex, hospital_id: UUID, names: Iterable[str]) -> list[Hospital]:
    read = (read_name(hospital_id, written) for written in names)
    ids = {other.hospital_id for name in read for other in _alike(index, name)} - {hospital_id}
    return sorted((index.hospitals[each] for each in ids), key=lambda it: it.name)[:_SHOWN]


def _alike(index: NameIndex, name: Name) -> Iterator[Name]:
    """The same words, give or take typos and a town that only one of the two adds."""
    if not name.keys:
        yield from (other for other in index.with_keys(()) if other.kinds == name.kinds)
        return
    readings = [{key, *index.meant_by(key)} for key in name.keys]
    for other in {other for key in readings[0] for other in index.with_word(key)}:
        shorter, longer = sorted((name, other), key=lambda it: len(it.keys))
        is_whole = len(shorter.keys) in (len(longer.keys), longer.qualifier_at)
        is_same = all(key in either for key, either in zip(other.keys, readings, strict=False))
        if is_whole and is_same and not _are_different_kinds(name, other):
            yield other


def _are_different_kinds(one: Name, other: Name) -> bool:
    """As the UPA and the maternity ward of one district are."""
    ours, theirs = one.kinds - {HOSPITAL}, other.kinds - {HOSPITAL}
    return bool(ours and theirs and ours.isdisjoint(theirs))
