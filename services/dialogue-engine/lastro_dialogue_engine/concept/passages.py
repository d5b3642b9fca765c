"""Text that carries its backing. A definition or a relation is worded here or not at all."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from lastro_contracts.concepts import Link, Provenance, Relation, Sense
from lastro_contracts.conversations import Source
from lastro_portuguese.data import load_data

WORDING = load_data(__package__, "wording.yaml")


@dataclass(frozen=True)
class Passage:
    text: str = ""
    backing: tuple[Sense | Relation, ...] = ()

    def __str__(self) -> str:
        return self.text

    def __bool__(self) -> bool:
        return bool(self.text)


def say(key: str, **fields: object) -> Passage:
    """A piece of wording, backed by whatever backs the passages that fill it."""
    inner = [field for field in fields.values() if isinstance(field, Passage)]
    return Passage(WORDING[key].format(**fields), joined(inner).backing)


def joined(passages: Iterable[Passage], separator: str = "\n") -> Passage:
    kept = [passage for passage in passages if passage]
    backing = tuple(each for passage in kept for each in passage.backing)
    return Passage(separator.join(passage.text for passage in kept), backing)


def listed(heading: Passage, items: Iterable[Passage]) -> Passage:
    return joined([heading, *(say("item", text=item) for item in items)])


def numbered(heading: Passage, items: Iterable[Passage | str]) -> Passage:
    lines = (say("numbered", number=n, text=item) for n, item in enumerate(items, start=1))
    return joined([heading, *lines])


def definition(sense: Sense) -> Passage:
    key = "definition" if sense.part_of_speech else "bare_definition"
    return Passage(WORDING[key].format(**dict(sense)), (sense,))


def statement(relation: Relation) -> Passage:
    *_, sentence = WORDING["relations"][relation.type]
    return _stating(relation, sentence.format(subject=relation.subject, object=relation.object))


def connection(link: Link) -> Passage:
    from_subject, from_object, _ = WORDING["relations"][link.relation.type]
    label = from_subject if link.outgoing else from_object
    return _stating(link.relation, WORDING["link"].format(label=label, term=link.term))


def _stating(relation: Relation, text: str) -> Passage:
    stated = Passage(text, (relation,))
    return say("inferred", statement=stated) if relation.inferred else stated


def origins(backing: Sequence[Sense | Relation]) -> Passage:
    """A line for each source. One that gave a definition is shown with its credit."""
    credited = [each.origin for each in backing if isinstance(each, Sense)]
    distinct = dict.fromkeys(each.origin for each in backing)
    lines = [_origin(origin, credited=origin in credited) for origin in distinct]
    first = next((each for each in backing if isinstance(each, Sense)), None)
    if first and first.printed_as:
        lines.append(say("printed_as", printed_as=first.printed_as))
    return joined(lines)


def _origin(origin: Provenance, *, credited: bool) -> Passage:
    repeats_title = origin.credit.startswith(origin.title.partition(" (")[0])
    if credited and repeats_title and origin.year and not origin.author:
        credit = origin.credit.rstrip(".")
        dated = (
            credit if str(origin.year) in credit else say("dated", title=credit, year=origin.year)
        )
        return say("origin", name=dated)
    name = say("dated", title=origin.title, year=origin.year) if origin.year else origin.title
    if origin.author:
        name = say("signed", name=name, author=origin.author)
    return say("credited_origin" if credited else "origin", name=name, credit=origin.credit)


def sources(backing: Sequence[Sense | Relation]) -> list[Source]:
    return [
        Source.model_validate(
            {"kind": "definition" if isinstance(each, Sense) else "relation"}
            | each.model_dump(mode="json")
        )
        for each in dict.fromkeys(backing)
    ]
