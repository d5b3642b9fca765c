"""Messages about the conversation itself, which ask nothing new."""

from collections.abc import Sequence

from lastro_contracts.knowledge import Fact
from lastro_hospital.figures import figures
from lastro_hospital.glossary import terms_of
from lastro_hospital.matters import matter_of
from lastro_hospital.parts import parts_of
from lastro_portuguese.clauses import plain
from lastro_portuguese.data import load_data
from lastro_portuguese.patterns import any_of

_DATA = load_data(__package__, "remarks.yaml")
_ORDINALS, _LAST, _TERMS = _DATA.pop("ordinals"), _DATA.pop("last"), _DATA.pop("terms")
_SIGNS = {name: any_of(signs, _TERMS) for name, signs in _DATA.items()}
_LONGEST_REMARK = 300


def _shows(sign: str, text: str) -> bool:
    return len(text) <= _LONGEST_REMARK and bool(_SIGNS[sign].search(plain(text)))


def is_nudge(text: str) -> bool:
    """
    >>> is_nudge("e aí, alguma novidade?"), is_nudge("alguma novidade sobre o meu pagamento?")
    (True, False)
    """
    if not _shows("nudge", text):
        return False
    return not _SIGNS["padding"].sub("", _SIGNS["nudge"].sub("", plain(text))).strip()


def turns_to_another_hospital(text: str) -> bool:
    """For a message that only names one, as "e no Santa Clara?" and "ops, no Sucupira" do."""
    return "?" in text or _shows("other_hospital", text)


def declines(text: str) -> bool:
    return text.strip() == "👎" or _shows("declines", text)


def accepted(text: str, count: int) -> list[int]:
    """Which of the offered answers a reply takes: all of them, for a bare "sim".

    >>> accepted("a segunda", 3), accepted("isso, obrigado", 2), accepted("segunda paga mais?", 3)
    ([1], [0, 1], [])
    """
    rest, agrees = _SIGNS["accepts"].subn("", plain(text))
    said = set(_SIGNS["around_a_choice"].sub("", rest).split())
    if not said:
        return list(range(count)) if agrees or text.strip() == "👍" else []
    if said <= set(_LAST):
        return [count - 1]
    return [at for at, names in enumerate(_ORDINALS[:count]) if said <= set(names)]


def says_it_was_not_that(text: str) -> bool:
    return _shows("misapplied", text)


def says_it_named_no_hospital(text: str) -> bool:
    """
    >>> [says_it_named_no_hospital(it) for it in ("rodeio não é hospital", "não é o hospital X")]
    [True, False]
    """
    return _shows("no_name", text)


def says_more(text: str) -> bool:
    """Than that the last reply was not it."""
    return bool(terms_of(_SIGNS["declines"].sub("", _SIGNS["misapplied"].sub("", plain(text)))))


def may_dispute(text: str) -> bool:
    if "?" in text:
        return False
    signs = ("denial", "experience", "retort", "affirmation")
    is_put_so = any(_shows(sign, text) for sign in signs) or bool(figures(text))
    if not is_put_so or _shows("not_a_dispute", text):
        return False
    return not any(part.is_own_affair or part.is_elsewhere for part in parts_of(text))


def disputed_among(text: str, given: Sequence[Fact], stored: Sequence[Fact]) -> Fact | None:
    """The fact that it names, or else the one just `given`. `stored` has the closest first."""
    meant = list(given)
    if topic := matter_of(text).topic:
        named = [it for it in (*given, *stored) if it.attribute.partition(":")[0] == topic.name]
        meant = named[:1] or ([] if topic.is_thing else meant)
    is_disputed = len(meant) == 1 and _disputes(text, meant[0], just_given=meant[0] in given)
    return meant[0] if is_disputed and may_dispute(text) else None


def _disputes(text: str, fact: Fact, *, just_given: bool) -> bool:
    if _shows("denial", text):
        return True
    if _shows("affirmation", text):
        return fact.available is False
    said, known = figures(text), figures(fact.value)
    news = [it for it in said if it.value not in {each.value for each in known}]
    if said and not news:
        return False
    rivals = any(it.kind in {each.kind for each in known} - {"number"} for it in news)
    return _shows("experience", text) or (just_given and (rivals or _shows("retort", text)))
