"""Whether a doctor is saying that a fact is wrong."""

import re
from collections.abc import Collection, Sequence

from lastro_contracts.knowledge import Fact
from lastro_dialogue_engine.hospital.citing import label_of
from lastro_dialogue_engine.hospital.understanding.lexicon import cues, is_elsewhere
from lastro_dialogue_engine.hospital.understanding.topics import is_affair
from lastro_dialogue_engine.hospital.understanding.vocabulary import plain
from lastro_portuguese.data import load_data
from lastro_portuguese.patterns import any_of
from lastro_portuguese.text import fold, upper_first

_DATA = load_data(__package__, "disputes.yaml")
_CORRECTIONS = _DATA.pop("corrections")
_SIGNS = {name: any_of(signs) for name, signs in _DATA.items()}
_NUMBER = re.compile(r"\d+")


def disputed_fact(text: str, facts: Sequence[Fact], just_given: Collection[str]) -> Fact | None:
    """The one fact that the message contradicts: the one it names, or else the one just given."""
    if "?" in text or not facts:
        return None
    said = plain(text)
    signs = {name for name, sign in _SIGNS.items() if sign.search(said)}
    if not signs or "not_a_dispute" in signs or is_elsewhere(said):
        return None
    named = cues(said).named
    if not named and is_affair(said):
        return None
    meant = [fact for fact in facts if fact.attribute in (named or just_given)]
    if len(meant) != 1:
        return None
    (fact,) = meant
    if "denial" in signs:
        return fact
    if signs == {"affirmation"}:
        return fact if fact.available is False else None
    figures = set(_NUMBER.findall(text))
    agrees = bool(figures) and figures <= set(_NUMBER.findall(fact.value))
    return fact if not agrees and ("experience" in signs or fact.attribute in just_given) else None


def correction_in(text: str, fact: Fact) -> str | None:
    """Only the figure is kept: the rest of a doctor's words must never become a fact."""
    if len(_NUMBER.findall(re.sub(r"(?<=\d)[,:h]\d\d", "", text))) != 1:
        return None
    for kind in _CORRECTIONS:
        if fact.attribute in kind["attributes"] and (given := re.search(kind["given"], fold(text))):
            value: str = kind["value"].format(label=label_of(fact.attribute), figure=given[1])
            return upper_first(value)
    return None
