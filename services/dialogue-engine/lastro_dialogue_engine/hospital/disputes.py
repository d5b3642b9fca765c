"""Whether a doctor is saying that a fact is wrong."""

import re
from collections.abc import Collection, Sequence

from lastro_contracts.knowledge import Fact
from lastro_dialogue_engine.hospital.understanding.lexicon import cues, is_elsewhere
from lastro_dialogue_engine.hospital.understanding.topics import is_affair
from lastro_dialogue_engine.hospital.understanding.vocabulary import plain
from lastro_portuguese.data import load_data
from lastro_portuguese.patterns import any_of

_SIGNS = {name: any_of(signs) for name, signs in load_data(__package__, "disputes.yaml").items()}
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
    figures = set(_NUMBER.findall(text))
    agrees = bool(figures) and figures <= set(_NUMBER.findall(fact.value))
    return fact if not agrees and ("experience" in signs or fact.attribute in just_given) else None
