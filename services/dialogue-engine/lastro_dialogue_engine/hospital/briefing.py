"""What a doctor should know before a first shift. Only stored facts, each quoted whole."""

from collections.abc import Sequence
from uuid import UUID
from zoneinfo import ZoneInfo

from lastro_bus.client import Bus
from lastro_contracts.conversations import Outcome, Skill
from lastro_contracts.knowledge import Fact, FactFilter, FactKey, GetHospital, Hospital, ListFacts
from lastro_contracts.questions import FindAnswers, Lookup
from lastro_dialogue_engine.conversations.turn import Reply
from lastro_dialogue_engine.facts import citing
from lastro_dialogue_engine.hospital.choosing import current_facts
from lastro_portuguese.data import load_data

_DATA = load_data(__package__, "briefing.yaml")
_ORDER = [*_DATA["arrival"], *_DATA["next"]]
# How many characters of facts each section may take, beyond its first.
_ROOM = {"arrival": 1_200, "notices": 1_000, "rest": 800}
_MOST_IN_A_SECTION = 8
_MOST_NAMED = 12


async def briefing_on(bus: Bus, hospital_id: UUID, zone: ZoneInfo) -> Reply:
    hospital = await bus.ask(GetHospital(hospital_id=hospital_id))
    return compose(hospital, await _facts_at(bus, hospital.id), zone)


def compose(hospital: Hospital, facts: Sequence[Fact], zone: ZoneInfo) -> Reply:
    if not facts:
        return Reply(_DATA["empty"].format(hospital=hospital.name), Outcome.UNKNOWN, Skill.HOSPITAL)
    ordered = sorted(facts, key=_rank)
    blocks = [_DATA["title"].format(hospital=hospital.name)]
    shown: list[Fact] = []
    for section, room in _ROOM.items():
        if fitting := _fitting([it for it in ordered if _section(it) == section], room):
            blocks.append(
                "\n".join([_DATA["headings"][section], *(_line(f, zone) for f in fitting)])
            )
            shown += fitting
    if left := list(dict.fromkeys(it.label for it in ordered if it not in shown)):
        blocks.append(_DATA["more"].format(labels=", ".join(left[:_MOST_NAMED])))
    sources = [citing.fact_source(fact) for fact in shown]
    return Reply("\n\n".join(blocks), Outcome.ANSWERED, Skill.HOSPITAL, sources)


async def _facts_at(bus: Bus, hospital_id: UUID) -> list[Fact]:
    """Its own, and the agency's rules on arriving where it has none. A held answer is no fact."""
    listed = ListFacts(hospital_id=hospital_id, filter=FactFilter(limit=1_000))
    own = (await bus.ask(listed)).items
    lookups = [Lookup(hospital_id=hospital_id, question=it) for it in _DATA["arrival_questions"]]
    matches = (await bus.ask(FindAnswers(lookups=lookups, breadth="hospital"))).items
    lacking = set(_DATA["arrival"]) - {_topic(fact) for fact in own}
    wide = {
        FactKey(**dict(fact)): None
        for match in matches
        for fact in match.related
        if fact.agency_wide and _topic(fact) in lacking
    }
    return [*own, *(await current_facts(bus, list(wide)) if wide else ())]


def _topic(fact: Fact) -> str:
    return fact.attribute.partition(":")[0]


def _rank(fact: Fact) -> int:
    return _ORDER.index(_topic(fact)) if _topic(fact) in _ORDER else len(_ORDER)


def _section(fact: Fact) -> str:
    if _topic(fact) in _DATA["arrival"]:
        return "arrival"
    return "notices" if fact.notice else "rest"


def _fitting(facts: Sequence[Fact], room: int) -> list[Fact]:
    """A fact is never cut short, since its end may hold its condition."""
    fitting: list[Fact] = []
    for fact in facts:
        if not fitting or (len(fact.value) <= room and len(fitting) < _MOST_IN_A_SECTION):
            room -= len(fact.value) if fitting else 0
            fitting.append(fact)
    return fitting


def _line(fact: Fact, zone: ZoneInfo) -> str:
    line: str = _DATA["dated_line" if fact.stale or fact.notice else "line"]
    return line.format(
        about=citing.about(fact), value=fact.value, day=fact.updated_at.astimezone(zone)
    )
