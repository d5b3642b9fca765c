"""The signs, in the words around a spot of a text, that a name stands there."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple

from lastro_knowledge_store.hospitals import vocabulary as v
from lastro_knowledge_store.hospitals.vocabulary import Word

MASCULINE = ("no", "pro", "ao", "o", "do", "pelo")
"""A hospital is "o", whatever it is named after."""
_HAVING = v.ANCHORS - {"eh", "fica"}
_BEFORE_A_SURNAME = v.GIVEN_NAMES | {v.SAINT}
_NOT_AN_OBJECT = ("", "que", "q", "na", "no", "em")


@dataclass(frozen=True)
class Expectation:
    """What the conversation makes likely."""

    a_name: bool
    """The last reply asked "qual hospital?"."""
    a_hospital: bool
    """One is being talked about, and would answer for any name that is missed."""


class Spot(NamedTuple):
    """A place where a name may begin."""

    earlier: Sequence[Word]
    kinds: Sequence[Word]
    rest: Sequence[Word]
    expected: Expectation

    @property
    def expects_name(self) -> bool:
        return self.expected.a_name

    @property
    def is_owner(self) -> bool:
        """It follows something that hospitals have, as in "o wifi do…"."""
        back = {"do": 1, "da": 1, "o": 2}.get(self.before)
        owned = self._key_back(back) if back else ""
        is_hers = self.before == "da" and owned in v.PERSONAL_BELONGINGS and len(self.rest) == 1
        return owned in v.BELONGINGS and not (is_hers and not self.kinds)

    @property
    def omits_its_noun(self) -> bool:
        """ "No da Paz" is "no hospital da Paz"."""
        return self.before in ("do", "da", "dos", "das") and self._key_back(1) == "no"

    @property
    def may_be_a_colleague(self) -> bool:
        """The message speaks of swapping or covering, so "o plantão do Rafael" is a person's."""
        around = (word.key for word in (*self.earlier, *self.rest))
        return self.before != "no" and not v.COLLEAGUE_SIGNS.isdisjoint(around)

    def _key_back(self, steps: int) -> str:
        return self.earlier[-steps].key if len(self.earlier) >= steps else ""

    @property
    def before(self) -> str:
        return (self.kinds or self.rest)[0].before

    def after(self, name: Sequence[Word]) -> Sequence[Word]:
        return [word for word in self.rest if word.start >= name[-1].end]

    def is_subject(self, name: Sequence[Word]) -> bool:
        """As in "o Sucupira tem wifi?", and not in "o rocurônio tem na farmácia?"."""
        verb, thing, *_ = [*(w.key for w in takewhile(_goes_on, self.after(name))), "", ""]
        return verb in _HAVING and thing not in _NOT_AN_OBJECT

    def expects_a_place(self, name: Sequence[Word]) -> bool:
        if self.before in ("no", "na") or self.is_owner:
            return True
        if self.before in ("pro", "pra", "ao"):
            return any(self._key_back(steps) in v.GOINGS for steps in (2, 3))
        if self.before in ("o", "a") and self._is_the_topic(name):
            return True
        owns = not v.BELONGINGS.isdisjoint(word.key for word in self.after(name)[1:2])
        return self.is_subject(name) and (self.before == "o" or (owns and self.before in ("a", "")))

    def _is_the_topic(self, name: Sequence[Word]) -> bool:
        """As in "e o Ipiranga?", "onde fica o Ipiranga?" and "o Ipiranga dá almoço?"."""
        if not self.expected.a_hospital:
            return False
        article, after = self.earlier[-1], self.after(name)
        is_last = not after or after[0].after_pause
        if article.before in v.TOPIC_OPENERS:
            return is_last and self._key_back(3) != "que"
        verb, thing, *_ = [*(word.key for word in after[:2]), "", ""]
        is_described = verb in v.ANCHORS and thing not in _NOT_AN_OBJECT
        return not article.before and (is_described or (is_last and len(name) <= 2))

    def is_set_off(self, name: Sequence[Word]) -> bool:
        after = self.after(name)
        return not after or after[0].after_pause or after[0].key in v.AFTER_A_NAME


def _goes_on(word: Word) -> bool:
    return not word.after_pause


def name_run(words: Sequence[Word]) -> list[Word]:
    """The first words, for as long as they could belong to one name."""
    run: list[Word] = []
    for at, word in enumerate(words):
        if word.key in v.KINDS or (run and (word.after_pause or word.before == "e")):
            break
        is_letter = len(word.key) == 1 and word.capitalised and word.key.isalpha()
        is_surname = word.capitalised and bool(run) and run[-1].key in _BEFORE_A_SURNAME
        is_added = bool(run) and run[-1].key in v.GIVEN_NAMES and word.key in v.SURNAMES
        is_dated = is_date(words[at : at + 2]) or (bool(run) and is_date([run[-1], word]))
        is_plain = word.is_plain and not (is_letter or is_surname)
        if (is_plain or word.may_be_verb) and not (is_added or is_dated):
            break
        run.append(word)
    return run[:-1] if run and run[-1].key == v.SAINT else run


def acts_as_place(spot: Spot, name: Sequence[Word]) -> bool:
    """As in "o wifi do ipiranga" and "ipiranga tem wifi?"."""
    after = [word.key for word in spot.after(name)[1:2]]
    has_something = spot.is_subject(name) and (spot.before == "o" or v.BELONGINGS & {*after})
    return spot.is_owner or (spot.before in ("o", "") and bool(has_something))


def is_a_number(word: Word, spot: Spot) -> bool:
    """As in "na UPA Pirajuba 2", and not in "no Sakura 2 vezes"."""
    if not word.key.isdigit() or word.before in v.CONNECTORS:
        return False
    if spot.is_set_off([word]):
        return True
    counted = spot.after([word])[0]
    is_a_time = counted.before in ("da", "e")
    return not (is_a_time or counted.key.endswith("s") or counted.key in v.COUNTED)


def counts_a_name(words: Sequence[Word]) -> bool:
    """ "Três Riachos" and "9 de Julho", and not "3 dias"."""
    if len(words) < 2 or not words[0].key.isdigit() or words[1].after_pause:
        return False
    return is_date(words) or (
        not words[1].is_plain and (words[1].key.endswith("s") or not words[1].is_common)
    )


def is_a_specialty(spot: Spot) -> bool:
    """ "No hospital de trauma", and not "é um hospital de trauma?"."""
    is_definite = spot.before in ("no", "do", "o", "")
    word = spot.rest[0]
    return is_definite and word.before in v.CONNECTORS and word.key in v.SPECIALTIES


def has_wrong_gender(word: Word) -> bool:
    has_ending = word.key.endswith(v.FEMININE_ENDINGS) and word.key not in v.HOMONYMS
    return (word.key in v.FEMININE or has_ending) and word.before in ("no", "do")


def is_date(name: Sequence[Word]) -> bool:
    return len(name) > 1 and name[0].key.isdigit() and name[1].key in v.MONTHS


def is_date_as_name(name: Sequence[Word], spot: Spot) -> bool:
    """ "No 9 de Julho" is a hospital, unless it is one of the country's holidays."""
    is_written_as_a_date = not name[0].written.isalpha() and not name[1].capitalised
    if is_written_as_a_date and (name[0].key, name[1].key) in v.HOLIDAYS:
        return False
    is_opening = spot.before in ("o", "") and (spot.is_subject(name) or spot.is_set_off(name))
    return spot.before in ("no", "pro", "do") or is_opening
