"""Whether a statement that Claude proposes is made of what was really said."""

import re
from collections.abc import Sequence

from lastro_claude.client import ClaudeFailed
from lastro_contracts.answers import Statement
from lastro_extractor.exchange import Exchange
from lastro_extractor.local.clauses import Clause, Stance
from lastro_extractor.local.cues import cue, has, language, leftover
from lastro_extractor.local.phrase import credentials
from lastro_extractor.local.subjects import subjects_of
from lastro_portuguese.plurals import number_key
from lastro_portuguese.text import fold, words

_GLUE: str = language("wording")["glue"]


def check(proposed: Statement, quote: str, seen: Exchange, local: Statement | None) -> None:
    """Raise `ClaudeFailed` with the first fault. `local` is the local reader's statement."""
    subject = next((s for s in subjects_of(seen.attributes) if s.name == proposed.attribute), None)
    if subject is None and proposed.attribute != seen.topic:
        raise ClaudeFailed("unknown_attribute")
    if not words(quote) or not _keys(quote) <= _keys(seen.answer):
        raise ClaudeFailed("ungrounded_quote")
    # The doctor's words count only for what the doctor asked about.
    is_asked = proposed.attribute in (seen.attribute, seen.topic)
    if subject and not is_asked and not subject.fits(fold(quote)):
        raise ClaudeFailed("unstated_attribute")
    sources = [quote, _GLUE, subject.label if subject else "", seen.question if is_asked else ""]
    value = fold(proposed.value)
    if local and _keys(local.value) == _keys(value):
        sources.append(local.value)
    if not _keys(cue("not").sub("", value)) <= _keys(" ".join(sources)):
        raise ClaudeFailed("ungrounded_value")
    if not leftover(value, "yes", "no", "exists", "function_word"):
        raise ClaudeFailed("bare_value")
    secrets = [quote[start:end] for start, end in credentials(quote)]
    if not (_numbers(quote) <= _numbers(value) and all(s in proposed.value for s in secrets)):
        raise ClaudeFailed("lost_detail")
    if not _keeps_negation(proposed, quote, local):
        raise ClaudeFailed("changed_negation")


def is_disputed(proposed: Statement, quoted: Sequence[Clause], local: Statement | None) -> bool:
    """Whether the local reader takes the same words for a guess, or for the opposite."""
    opposite = local is not None and (local.available is False) != (proposed.available is False)
    return opposite or not any(each.stance is Stance.FIRM for each in quoted)


def _keeps_negation(proposed: Statement, quote: str, local: Statement | None) -> bool:
    negated = _is_negated(proposed.value)
    if proposed.available is False and not (negated or has("closed", fold(proposed.value))):
        return False
    # The question can turn it round: to "levo marmita?", "sim" is "Não tem refeição".
    return negated == _is_negated(quote) or (
        local is not None and negated == _is_negated(local.value)
    )


def _is_negated(text: str) -> bool:
    return has("negation", fold(text)) or has("removed", fold(text))


def _numbers(text: str) -> set[str]:
    return set(re.findall(r"\d+", text))


def _keys(text: str) -> set[str]:
    """Words without their number or gender, and numbers apart from their units."""
    parts = re.findall(r"\d+|[^\W\d_]+", fold(text))
    return {re.sub(r"(?<=\D{3})[oa]$", "", number_key(part)) for part in parts}
