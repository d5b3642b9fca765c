"""What the doctor may read of the gestor's own words."""

import re
from collections.abc import Sequence

from lastro_extractor.local.clauses import Clause, Stance
from lastro_extractor.local.cues import has, is_all
from lastro_extractor.local.wording import joint
from lastro_portuguese.text import fold, upper_first


def for_doctor(clauses: Sequence[Clause], taught: Sequence[Clause]) -> list[Clause]:
    """Leaves out remarks for the team and, once the question is answered, stray sentences."""
    answered = {each.sentence for each in taught}
    return [
        clause
        for clause in clauses
        if clause.stance not in (Stance.TEAM, Stance.FILLER)
        and (clause in taught or not (clause.to_colleague or _is_stray(clause, answered)))
    ]


def _is_stray(clause: Clause, answered: set[int]) -> bool:
    """No list of cues knows every aside, so what follows an answer must show that it belongs."""
    if answered and clause.stance is Stance.OPINION and not clause.mentions:
        return True
    if not answered or clause.sentence in answered or clause.forwarded or clause.mentions:
        return False
    if clause.stance in (Stance.FIRM, Stance.PAST, Stance.QUESTION):
        return not (has("detail", clause.plain) or has("advice", clause.plain))
    is_on_subject = clause.subject is not None and clause.subject.fits(clause.plain)
    return clause.stance is Stance.ONE_OFF and not (
        is_on_subject or has("passing_news", clause.plain)
    )


def retold(clauses: Sequence[Clause]) -> str:
    text = ""
    for previous, clause in zip([None, *clauses], clauses, strict=False):
        link = "" if previous is None else " " if text.endswith("?") else joint(clause)
        if link == ", " and previous and previous.sentence != clause.sentence:
            link = ". "
        words = clause.body.text + ("?" if "?" in clause.after else "")
        text += link + (_as_sentence(words) if link in ("", " ", ". ") else words)
    return text


def _as_sentence(words: str) -> str:
    # A lone word, or one with digits or symbols, may be a password.
    is_plain = re.match(r"[^\W\d_]+ ", words) or is_all("short_word", fold(words))
    return upper_first(words) if is_plain else words
