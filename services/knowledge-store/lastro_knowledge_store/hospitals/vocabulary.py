"""Reads names and messages alike into the words that identify a hospital."""

import re
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from lastro_hospital.glossary import is_listed
from lastro_hospital.vocabulary import GRAMMAR_WORDS, ROLES, is_thing
from lastro_portuguese.data import load_data
from lastro_portuguese.numbers import NUMBER_WORDS, read_number
from lastro_portuguese.text import Token, fold, tokens

_DATA = load_data(__package__, "vocabulary.yaml")


def _listed(*keys: str) -> frozenset[str]:
    return frozenset(word for key in keys for word in _DATA[key].split())


SAINT = "s"
HOSPITAL = "hospital"
KINDS = _listed("kinds")
MASCULINE_KINDS = frozenset({HOSPITAL, "instituto", "sanatorio", "ama"})
STANDALONE_KINDS = _listed("standalone_kinds")
DESCRIPTORS = _listed("descriptors")
CONNECTORS = _listed("connectors")
UNITS = _listed("units")
LOCATIVES = _listed("locatives")
ARTICLES = _listed("articles")
ELSEWHERE = _listed("elsewhere")
POINTERS = _listed("pointers")
ANCHORS = _listed("anchors")
GIVEN_NAMES = _listed("given_names")
NETWORKS = _listed("networks")
FEMININE = _listed("feminine_homonyms")
ADJECTIVES = _listed("adjectives")
SPECIALTIES = _listed("specialties")
BELONGINGS = _listed("belongings")
GOINGS = _listed("goings")
COLLEAGUE_SIGNS = _listed("colleague_signs")
BRANDS = _listed("brands")
FACILITIES = _listed("facilities")
PARTS = _listed("parts")
COMPASS = _listed("compass")
WARDS = _listed("wards")
ORDINARY_ALONE = _listed("ordinary_alone")
EITHER_GENDER = _listed("either_gender")
NO_INITIALS = _listed("no_initials")
TOPIC_OPENERS = _listed("topic_openers")
COUNTED = _listed("counted")
ADVERBIALS = _listed("adverbials")
SURNAMES = _listed("surnames")
FEMININE_INITIALS = _listed("feminine_initials")
PERSONAL_BELONGINGS = _listed("personal_belongings")
AFTER_A_NAME = _listed("anchors", "openers")
HOMONYMS = FEMININE | DESCRIPTORS | ADJECTIVES | _listed("homonyms", "compass")
WELL_KNOWN = _listed("well_known")
MONTHS = _listed("months")
CALENDAR = _listed("months", "days")
HOLIDAYS = frozenset(tuple(day.split()) for day in _DATA["holidays"].split(","))
THE_OTHER = re.compile(_DATA["the_other"])

_GRAMMAR = _listed("anchors", "connectors", "pointers", "units", "titles")
_PLAIN = (_GRAMMAR | _listed("plain", "brands", "months")) - HOMONYMS
_LONG_PLAIN = [word for word in _PLAIN if len(word) > 5]
_ORDINARY_ENDINGS = tuple(_listed("ordinary_endings"))
FEMININE_ENDINGS = tuple(_listed("feminine_endings"))
EITHER_ENDINGS = tuple(_listed("either_endings"))
_VERB_ENDINGS = tuple(_listed("verb_endings"))
_SAME_WORD: dict[str, str] = {
    form: word for word, forms in _DATA["same_word"].items() for form in forms.split()
}
_BEFORE_A_NOUN = frozenset({"no", "na", "do", "da", "o", "pro", "santa", "santo", "sao"})
_TITLES = _listed("titles")
_SKIPPED = CONNECTORS | UNITS | _TITLES
_OUR = _listed("our")
_PHRASE = re.compile(
    r"\b(?:{})\b".format(
        "|".join(p.strip().replace(" ", r"\W") for p in _DATA["phrases"].split(","))
    )
)
_PAUSE = re.compile(r"[,;:?!()\n]|\.\s")
_SENTENCE_ENDS = frozenset(".?!\n")
_VERBS_BY_ACCENT = {"é": "eh", "dá": "dah"}
_REGIONAL = {("hr", "no"), ("hr", "do")}
_DIMINUTIVE = re.compile(r"inh([oa])$")
_QUANTITY = re.compile(r"\d+(?:h\w*|[oaxgk]|min)?")
_LONGEST_ABBREVIATION = 5
_LARGEST_DAY = 31


class Word(NamedTuple):
    key: str
    written: str
    start: int
    end: int
    before: str
    """The folded word before it in its clause, titles apart, even if names leave that one out."""
    titled: bool
    names_a_unit: bool
    """It follows "unidade de"."""
    after_pause: bool
    capitalised: bool
    """By the writer's choice: not at the start of a sentence, nor in a text all in capitals."""
    in_phrase: bool

    @property
    def is_plain(self) -> bool:
        """Grammar, a quantity, or something that doctors talk about."""
        is_namesake = self.written.lower() == "pró" or (self.key, self.before) in _REGIONAL
        return self.in_phrase or (is_plain(self.key) and not is_namesake)

    @property
    def is_everyday(self) -> bool:
        """It has a meaning besides any name that it is part of."""
        return self.is_plain or (is_everyday(self.key) and not is_plain(self.key))

    @property
    def is_common(self) -> bool:
        """Some list has it as a thing, a role or grammar. Its ending alone does not count."""
        if self.is_plain or _is_proper(self.key):
            return self.is_plain
        key = self.key
        return is_thing(key) or is_listed(key) or key in ROLES or key in GRAMMAR_WORDS

    @property
    def is_rare(self) -> bool:
        return not (self.is_common or self.is_everyday or is_mistyped_plain(self.key))

    @property
    def is_initials(self) -> bool:
        return self.capitalised and len(self.key) > 1 and self.written.isupper()

    @property
    def may_be_verb(self) -> bool:
        is_noun = self.capitalised or self.before in _BEFORE_A_NOUN or _is_proper(self.key)
        is_noun = is_noun or self.written.endswith("ém")
        return not (is_noun or self.key in HOMONYMS) and self.key.endswith(_VERB_ENDINGS)


@lru_cache(maxsize=4096)
def is_plain(key: str) -> bool:
    if key in HOMONYMS or _is_proper(key):
        return False
    singulars = (key.removesuffix("s"), key.removesuffix("es")) if len(key) > 3 else ()
    forms = (key, *singulars, _DIMINUTIVE.sub(r"\1", key))
    return not _PLAIN.isdisjoint(forms) or bool(_QUANTITY.fullmatch(key))


@lru_cache(maxsize=4096)
def is_everyday(key: str) -> bool:
    if key in HOMONYMS or key in KINDS or is_plain(key):
        return True
    return (
        len(key) > 5 and key.removesuffix("s").endswith(_ORDINARY_ENDINGS) and not _is_proper(key)
    )


@lru_cache(maxsize=4096)
def is_mistyped_plain(key: str) -> bool:
    if len(key) < 5 or _is_proper(key):
        return False
    if is_plain(re.sub(r"(.)\1$", r"\1", key)):
        return True
    near = process.extract(key, _LONG_PLAIN, scorer=OSA.distance, score_cutoff=1)
    # With a letter more or less, a shorter word is often a name: "Platão", "Galeão".
    return any(len(word) > 8 or sorted(word) == sorted(key) for word, _, _ in near)


def _is_proper(key: str) -> bool:
    return key in GIVEN_NAMES or key in WELL_KNOWN


def read_words(text: str) -> list[Word]:
    """The words of a composed text that can tell one name from another."""
    found = _with_numbers_as_digits(_joined_at_apostrophes(text, tokens(text)))
    in_phrases = {at for match in _PHRASE.finditer(fold(text)) for at in range(*match.span())}
    has_case = not text.isupper()
    read: list[Word] = []
    paused, before = False, ""
    for at, (previous, token) in enumerate(pairwise([Token("", 0, 0), *found])):
        gap, written = text[previous.end : token.start], text[token.start : token.end]
        gap = gap[1:] if gap[:1] == "." and _is_abbreviation(previous.text) else gap
        if gap != " " and _PAUSE.search(gap):
            paused, before = True, ""
        if not _is_skipped(found, at, written):
            opens_sentence = at == 0 or not _SENTENCE_ENDS.isdisjoint(gap)
            read.append(
                Word(
                    key=_key(token.text, written, previous.text),
                    written=written,
                    start=token.start,
                    end=token.end,
                    before=before,
                    titled=previous.text in _TITLES and not paused,
                    names_a_unit=before in CONNECTORS and at > 1 and found[at - 2].text in UNITS,
                    after_pause=paused,
                    capitalised=has_case and written[0].isupper() and not opens_sentence,
                    in_phrase=token.start in in_phrases,
                )
            )
            paused = False
        if token.text not in _TITLES and not (token.text in _OUR and _is_skipped(found, at, "")):
            before = "dah" if written.lower() == "dá" else token.text
    return read


def _is_abbreviation(word: str) -> bool:
    is_short_form = word in _SAME_WORD or word in _SKIPPED or word in _OUR
    return is_short_form and len(word) <= _LONGEST_ABBREVIATION


def _joined_at_apostrophes(text: str, found: list[Token]) -> list[Token]:
    """Most people type "D'Or" and "Sant'Ana" as one word, and a registry has "D OR"."""
    joined: list[Token] = []
    for token in found:
        is_elided = bool(joined) and joined[-1].text == "d" and token.text in ("or", "avila")
        if is_elided or (joined and text[joined[-1].end : token.start] in ("'", "’", "´", "`")):
            token = Token(joined[-1].text + token.text, joined.pop().start, token.end)
        joined.append(token)
    return joined


def _with_numbers_as_digits(found: list[Token]) -> list[Token]:
    """ "Nove de Julho" is "9 de Julho"."""
    folded = [token.text for token in found]
    read: list[Token] = []
    at = 0
    while at < len(found):
        number = read_number(folded, at) if folded[at] in NUMBER_WORDS else None
        if number and not number.money and number.value in range(2, _LARGEST_DAY + 1):
            read.append(Token(str(int(number.value)), found[at].start, found[number.end - 1].end))
            at = number.end
        else:
            read.append(found[at])
            at += 1
    return read


def _key(folded: str, written: str, before: str) -> str:
    if written.lower() in _VERBS_BY_ACCENT:
        return _VERBS_BY_ACCENT[written.lower()]
    if folded == "h" and (before.isdigit() or _SAME_WORD.get(before, before) in KINDS):
        return folded
    return (folded.lstrip("0") or "0") if folded.isdigit() else _SAME_WORD.get(folded, folded)


def _is_skipped(found: list[Token], at: int, written: str) -> bool:
    word = found[at].text
    if word == "misericordia" and at > 1 and found[at - 2].text == "casa":
        return True
    if at + 1 == len(found) or written.lower() in _VERBS_BY_ACCENT:
        return False
    following = found[at + 1].text
    if word in _OUR:
        return _SAME_WORD.get(following, following) == SAINT
    if written == "E" and at and _SAME_WORD.get(found[at - 1].text, found[at - 1].text) in KINDS:
        return _SAME_WORD.get(following, following) in KINDS
    return word in _SKIPPED or (word in LOCATIVES and following in UNITS)
