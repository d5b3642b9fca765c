"""The first doctor's question, less the story that came with it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from lastro_hospital.cues import blanked, cue
from lastro_hospital.matters import OMITTED, asking_parts, matter_of
from lastro_hospital.parts import Part, parts_of, written
from lastro_hospital.people import has_a_name, is_about_a_person
from lastro_hospital.signs import HEALTH, mentions_someone, sign_of
from lastro_hospital.vocabulary import Sort, sort_of
from lastro_portuguese.text import compose


@dataclass(frozen=True)
class PublicQuestion:
    text: str
    is_safe: bool
    withheld: frozenset[str] = frozenset()
    """The telling words of the story, which an answer must not repeat."""


@lru_cache(maxsize=2048)
def made_public(question: str) -> PublicQuestion:
    question = compose(question).strip()
    parts = parts_of(question)
    if not parts:
        return PublicQuestion(question, is_safe=True)
    key = matter_of(question).key
    asking = asking_parts(parts)
    is_marked = any(part.is_marked for part in parts)
    marked = [
        it for it in asking if it.asks and not (is_marked and "." in it.clause.stop)
    ] or asking
    with_fragments = [it for it in asking if it in marked or _is_impersonal(it)]
    with_story = [it for it in parts if it in with_fragments or _is_impersonal(it)]
    choices = (with_fragments, with_story)
    kept = next(
        (it for it in choices if matter_of(_quoted(it, parts, question)).key == key), choices[0]
    )

    text = _quoted(kept, parts, question)
    story = [part for part in parts if part not in with_story]
    is_private = any(not cue("question", "introduces").search(part.plain) for part in story)
    hangs_on_story = is_private and any(cue("question", "for_me").search(it.plain) for it in kept)
    is_safe = not (hangs_on_story or mentions_someone(text) or any(map(_tells, kept)))
    withheld = {w.text for part in story for w in part.clause.words if _is_telling(w.text)}
    withheld -= {word.text for part in kept for word in part.clause.words}
    if OMITTED in question or matter_of(text).key != key:
        text = f"{OMITTED} {text}"
    return PublicQuestion(text, is_safe, frozenset(withheld))


def _quoted(kept: Sequence[Part], parts: Sequence[Part], question: str) -> str:
    """Neighbouring parts keep the punctuation between them."""
    first, last = parts.index(kept[0]), parts.index(kept[-1])
    if last - first >= len(kept):
        return written(list(kept))
    text = question[kept[0].clause.start : kept[-1].clause.end]
    closing = ")" * (text.count("(") - text.count(")"))
    return text + closing + ("?" if kept[-1].is_marked else "")


def _tells(part: Part) -> bool:
    """Of the asker, or of someone else. A grim matter, asked about in general, tells of nobody."""
    plain = blanked(cue("question", "impersonal"), part.plain)
    if has_a_name(part.clause) or cue("question", "tells").search(plain):
        return True
    if any(sort_of(word) is Sort.PAST for word in plain.split()):
        return True
    words = part.plain.split()
    is_on_a_case = cue("question", "on_a_case").search(part.plain)
    if cue("question", "oneself").search(part.plain) and not is_on_a_case:
        return any(word in HEALTH or sign_of(word) for word in words)
    return is_about_a_person(part.clause) and any(map(sign_of, words))


def _is_impersonal(part: Part) -> bool:
    words = (word.text for word in part.clause.words)
    return not _tells(part) and not any(map(_is_telling, words))


def _is_telling(word: str) -> bool:
    return word in HEALTH or bool(sign_of(word)) or sort_of(word) in (Sort.UNKNOWN, Sort.NAME)
