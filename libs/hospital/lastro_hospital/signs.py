"""Signs that words speak to one person, tell of someone, or are meant for the team."""

import re
from collections.abc import Iterator
from functools import lru_cache

from lastro_contracts.knowledge import Concern
from lastro_hospital.cues import SCREENING, cue
from lastro_hospital.vocabulary import WordList

HEALTH = WordList(SCREENING["health"])
LOADED = WordList(SCREENING["loaded"])

_WORDS = {Concern(name): WordList(listed) for name, listed in SCREENING["words"].items()}
_MENTION = re.compile(r"(?<![\w.])@[^\W\d]|<[@!#]")


def signs_in(plain: str, *concerns: Concern) -> Iterator[Concern]:
    """Those of some concerns that a clause's turns of phrase raise."""
    return (concern for concern in concerns if cue("phrases", concern).search(plain))


@lru_cache(maxsize=16_384)
def sign_of(word: str) -> Concern | None:
    return next((concern for concern, listed in _WORDS.items() if word in listed), None)


def mentions_someone(text: str) -> bool:
    return bool(_MENTION.search(text))
