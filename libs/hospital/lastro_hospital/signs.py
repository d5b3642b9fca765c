"""Signs that words speak to one person, tell of someone's affairs, or are meant for the team."""

import re
from collections.abc import Iterator
from functools import lru_cache

from lastro_contracts.knowledge import Concern
from lastro_hospital.cues import SCREENING, cue, says
from lastro_hospital.figures import figures
from lastro_hospital.glossary import SCOPES, terms_of
from lastro_hospital.vocabulary import WordList
from lastro_portuguese.clauses import plain

HEALTH = WordList(SCREENING["health"])
LOADED = WordList(SCREENING["loaded"])

_WORDS = {Concern(name): WordList(listed) for name, listed in SCREENING["words"].items()}
_MENTION = re.compile(r"(?<![\w.])@[^\W\d]|<[@!#]")
_MARGIN_NOTE = re.compile(r"[\[{]|(?<!:)//|(?<!\S)#[^\W\d]+(?!\S)|<--|\s--\s|[🤫🤐🤭👀🙊🙈🙄😏]")
_LEAST_PAY = 300


def signs_in(words: str, *concerns: Concern) -> Iterator[Concern]:
    """Those of some concerns that the turns of phrase in a clause's plain words raise."""
    return (concern for concern in concerns if cue("phrases", concern).search(words))


@lru_cache(maxsize=16_384)
def sign_of(word: str) -> Concern | None:
    return next((concern for concern, listed in _WORDS.items() if word in listed), None)


def mentions_someone(text: str) -> bool:
    return bool(_MENTION.search(text))


def has_a_margin_note(text: str) -> bool:
    """Set off as people set off what is not for the reader: "110 [não subir]"."""
    return bool(_MARGIN_NOTE.search(text))


def gives_a_login(text: str, asked: str) -> bool:
    """Somebody's own. The wifi's and a door's are everybody's."""
    words = plain(text)
    if says("a_code", words) and says("each_has_one", f"{asked} {words}"):
        return True
    is_bare = says("a_password", words) and says("asks_to_get_in", asked)
    if not (is_bare or says("own_login", words)) or says("everyones", words):
        return False
    return says("own_system", words) or not says("shared_login", f"{asked} {words}")


def gives_a_bare_number(text: str, asked: str) -> bool:
    """A long one may be a code, an account or a document, unless said to be something else."""
    return says("long_number", plain(text)) and not says("public_number", f"{asked} {plain(text)}")


def gives_a_mobile(text: str, asked: str) -> bool:
    return says("mobile", plain(text)) and not says("to_call", f"{asked} {plain(text)}")


def gives_own_pay(text: str, asked: str) -> bool:
    """As "dia 10, R$ 18.400" does, when only the day or the way was asked."""
    return says("asks_for_no_amount", asked) and bool(
        _large_amounts(text) or says("an_amount", plain(text))
    )


def adjusts_own_pay(text: str, asked: str) -> bool:
    """As "dia 10, com desconto do vale" does, and "dia 10, menos o ISS" does not."""
    if not says("asks_about_pay", asked):
        return False
    sums = {found[0].split()[-1] for found in cue("adjustment").finditer(plain(text))}
    return not all(map(cue("everyones_adjustment").fullmatch, sums.difference(asked.split())))


def bargains(text: str) -> bool:
    """Two rates with nothing to tell them apart are an offer and its ceiling."""
    if len(_large_amounts(text)) < 2:
        return False
    is_a_rule = terms_of(text) & SCOPES.keys() or says("rates", plain(text))
    return not is_a_rule or says("ceilings", plain(text))


def _large_amounts(text: str) -> set[str]:
    prices = [it for it in figures(text) if it.kind == "price" and it.value.isdecimal()]
    in_thousands = {it.value for it in prices if text[it.start : it.end].endswith("mil")}
    return in_thousands | {it.value for it in prices if float(it.value) >= _LEAST_PAY}
