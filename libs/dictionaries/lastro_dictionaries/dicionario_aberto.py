"""Dicionário Aberto: XML files of `entry/sense/def`, in the spelling of 1913."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from xml.parsers.expat import ErrorString

from lastro_contracts.concepts import RelationType, Tier
from lastro_contracts.lexicon import RelationRow, SenseRow, SourceDraft
from lastro_dictionaries.files import BadFile, DataFile
from lastro_dictionaries.labels import DOMAINS, GRAMMAR
from lastro_dictionaries.old_spelling import modernised
from lastro_dictionaries.source import Row, is_word, prose
from lastro_portuguese.text import fold

SOURCE = SourceDraft(
    name="dicionario-aberto",
    tier=Tier.HISTORIC,
    title="Dicionário Aberto (Cândido de Figueiredo)",
    credit="Dicionário Aberto (dicionario-aberto.net), Alberto Simões e colaboradores, a partir de "
    "Cândido de Figueiredo (1913). CC BY-SA 2.5 PT, "
    "http://creativecommons.org/licenses/by-sa/2.5/pt/. "
    "Adaptado: entradas na grafia atual, uma acepção por linha, sem etimologia.",
    year=1913,
)

_SAME_AS = re.compile(r"O mesmo (?:ou melhor )?que _([^_]+)_|\([Vv]\. _?([^_().,;]+)_?\)$")
_NOT_A_MEANING = re.compile(r"\(.*\)\.?$|_[^_]*_(?: \(e der\.\))?$")


class _Line(NamedTuple):
    text: str
    part_of_speech: str | None
    area: str | None
    same_as: str | None


class _Entry(NamedTuple):
    id: str
    printed: str
    homograph: int
    lines: list[_Line]


def read(files: Sequence[DataFile]) -> Iterator[Row]:
    # One word may have entries in several files: "pharmácia" under P and "farmácia" under F.
    by_term: dict[str, list[_Entry]] = defaultdict(list)
    for file in files:
        for entry in _entries(file):
            by_term[modernised(entry.printed)].append(entry)
    for term in [term for term in by_term if not term.isascii()]:
        bare = fold(term)
        if bare != term and bare in by_term and _is_same_word(by_term[bare], by_term[term]):
            by_term[term] += by_term.pop(bare)
    for term, entries in by_term.items():
        yield from _rows(term, entries)


def _is_same_word(bare: list[_Entry], accented: list[_Entry]) -> bool:
    """The entry "celula" repeats "céllula", and would answer for whoever omits the accent."""
    return _opening(bare) == _opening(accented) != ""


def _opening(entries: list[_Entry]) -> str:
    lines = (line.text for entry in entries for line in entry.lines if not line.same_as)
    return fold(modernised(next(lines, "")))


def _entries(file: DataFile) -> Iterator[_Entry]:
    try:
        with file.open() as stream:
            for _, element in ElementTree.iterparse(stream):
                if element.tag == "entry":
                    yield from _entry(element)
                    element.clear()
    except ElementTree.ParseError as error:
        cause = f"it is not well-formed XML ({ErrorString(error.code)})"
        raise BadFile(file, cause, error.position[0]) from error


def _entry(element: Element) -> Iterator[_Entry]:
    orth = prose(next((each.text or "" for each in element.iter("orth")), ""))
    if not is_word(orth) or "..." in orth:  # "in..." is a prefix, and must not answer for "in"
        return
    kind = next((mark for mark in ("geo", "name") if element.get(mark)), "")
    printed = (orth if kind else orth.lower()).rstrip("!")
    number = element.get("n", "")
    lines: list[_Line] = []
    part_of_speech = None
    for sense in element.iter("sense"):
        grammar = sense.findtext("gramGrp") or ""
        part_of_speech = _part_of_speech(grammar) or part_of_speech
        lines += _lines(sense, part_of_speech)
    key = f"{kind}:{element.get('id', printed)[:150]}"
    yield _Entry(key, printed, int(number) if number.isdecimal() else 0, lines)


@cache
def _part_of_speech(grammar: str) -> str | None:
    return GRAMMAR.get(re.split(r"\W", grammar.strip().lower())[0])


def _lines(sense: Element, part_of_speech: str | None) -> Iterator[_Line]:
    labels = [prose(usage.text or "") for usage in sense.iter("usg")]
    areas = {label: DOMAINS.get(label.removeprefix("t. ").rstrip(".")) for label in labels}
    usage = " ".join(label for label in labels if not areas[label])
    area = next(filter(None, areas.values()), None)
    text = "\n".join("".join(each.itertext()) for each in sense.iter("def"))
    for line in filter(None, map(str.strip, text.split("\n"))):
        same_as = _SAME_AS.match(line)
        if same_as or not _NOT_A_MEANING.match(line):
            shown = prose(f"{f'({usage}) ' if usage else ''}{line.replace('_', '')}")
            target = modernised(prose(same_as[1] or same_as[2])) if same_as else None
            if shown:
                yield _Line(shown, part_of_speech, area, target)


def _rows(term: str, entries: list[_Entry]) -> Iterator[Row]:
    """Of spellings that became one word, such as "mêdo" and "médo", the fuller comes first."""
    fullness: dict[str, int] = defaultdict(int)
    for entry in entries:
        fullness[entry.printed] += sum(not line.same_as for line in entry.lines)
    entries.sort(key=lambda entry: (-fullness[entry.printed], entry.printed, entry.homograph))
    lines = [(entry, n, line) for entry in entries for n, line in enumerate(entry.lines)]
    # A cross-reference explains nothing, so it gives way to any line that does.
    lines.sort(key=lambda each: bool(each[2].same_as))
    for rank, (entry, number, line) in enumerate(lines):
        if line.same_as == term and rank:
            continue
        key = f"{entry.id}/{number}"
        yield SenseRow(
            key=key,
            # The rules can be wrong, as with "pizza" or "watt", so the printed form stays.
            terms=[term, entry.printed] if _is_respelled(term, entry.printed) else [term],
            definition=line.text,
            part_of_speech=line.part_of_speech,
            area=line.area,
            printed_as=entry.printed if entry.printed != term else None,
            rank=rank,
        )
        if line.same_as and line.same_as != term and is_word(line.same_as):
            yield RelationRow(
                type=RelationType.SYNONYM, subject=term, subject_key=key, object=line.same_as
            )


def _is_respelled(term: str, printed: str) -> bool:
    return term != printed and fold(term) != fold(printed)
