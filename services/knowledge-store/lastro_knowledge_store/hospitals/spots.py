"""The signs, in the words around a spot of a text, that a name stands there."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from lastro_knowledge_store.hospitals import vocabulary as v
from lastro_knowledge_store.hospitals.vocabulary import Word

MASCULINE = ("no", "pro", "ao", "o", "do", "pelo")
"""A hospital is "o", whatever it is named after."""


@dataclass(frozen=True)
class Spot:
    """A place where a name may begin."""

    kinds: Sequence[Word]
    rest: Sequence[Word]
    expects_name: bool
    is_owner: bool
    """It follows something that hospitals have, as in "o wifi do…"."""

    @property
    def before(self) -> str:
        return (self.kinds or self.rest)[0].before

    def after(self, name: Sequence[Word]) -> Sequence[Word]:
        return [word for word in self.rest if word.start >= name[-1].end]

    def is_subject(self, name: Sequence[Word]) -> bool:
        """As in "o Sucupira tem wifi?", and not in "o rocurônio tem na farmácia?"."""
        verb, thing, *_ = [*(w.key for w in takewhile(_goes_on, self.after(name))), "", ""]
        return verb in v.ANCHORS - {"eh", "fica"} and thing not in (
            "",
            "que",
            "q",
            "na",
            "no",
            "em",
        )

    def is_set_off(self, name: Sequence[Word]) -> bool:
        after = self.after(name)
        return not after or after[0].after_pause or after[0].key in v.AFTER_A_NAME


def _goes_on(word: Word) -> bool:
    return not word.after_pause


def name_run(words: Sequence[Word]) -> list[Word]:
    """The first words, for as long as they could belong to one name."""
    run: list[Word] = []
    for at, word in enumerate(words):
        is_letter = len(word.key) == 1 and word.capitalised and word.key.isalpha()
        is_surname = word.capitalised and bool(run) and run[-1].key in v.GIVEN_NAMES | {v.SAINT}
        is_kings = bool(run) and run[-1].key in v.GIVEN_NAMES and word.key in ("2", "segundo", "23")
        is_dated = is_date(words[at : at + 2]) or (bool(run) and is_date([run[-1], word]))
        is_plain = word.is_plain and not (is_letter or is_surname or is_kings or is_dated)
        is_apart = bool(run) and (word.after_pause or word.before == "e")
        if is_plain or is_apart or word.key in v.KINDS or (word.may_be_verb and not is_dated):
            break
        run.append(word)
    return run[:-1] if run and run[-1].key == v.SAINT else run


def acts_as_place(spot: Spot, name: Sequence[Word]) -> bool:
    """As in "o wifi do ipiranga" and "ipiranga tem wifi?"."""
    after = [word.key for word in spot.after(name)[1:2]]
    has_something = spot.is_subject(name) and (spot.before == "o" or v.BELONGINGS & {*after})
    return spot.is_owner or (spot.before in ("o", "") and bool(has_something))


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
    if (name[0].key, name[1].key) in v.HOLIDAYS:
        return False
    is_opening = spot.before in ("o", "") and (spot.is_subject(name) or spot.is_set_off(name))
    return spot.before in ("no", "pro", "do") or is_opening
