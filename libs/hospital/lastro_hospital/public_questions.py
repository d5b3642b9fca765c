"""The first doctor's question, less the story that came with it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from lastro_contracts.knowledge import Concern
from lastro_hospital.cues import blanked, cue
from lastro_hospital.glossary import FIELDS, GRAMMAR, entries, terms_of
from lastro_hospital.matters import OMITTED, Matter, asking_parts, content_of, matter_of, topic_in
from lastro_hospital.parts import Part, parts_of, pattern, written
from lastro_hospital.people import has_a_name, is_about_a_person
from lastro_hospital.signs import HEALTH, mentions_someone, sign_of
from lastro_hospital.topics import SHIPPED
from lastro_hospital.vocabulary import Sort, sort_of
from lastro_portuguese.clauses import plain
from lastro_portuguese.text import compose, fold

_A_CASE, _OPENER = pattern(GRAMMAR["a_case"]), pattern(["<opener>"])
_REMARK = pattern(GRAMMAR["remark"])
_OWN = pattern(GRAMMAR["not_a_case"])
_MISHAP = cue("terms", "mishap")
_WORKADAY = frozenset(entries(GRAMMAR["workaday_topics"]))


@dataclass(frozen=True)
class PublicQuestion:
    text: str
    is_safe: bool
    withheld: frozenset[str] = frozenset()
    """The revealing words of the story, which an answer must not repeat."""
    had_a_story: bool = False
    """The asker told of their own life, so the answer may be cut to fit it."""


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
    is_whole = matter_of(text).key == key
    subject = "" if is_whole else _subject(question, kept, parts)
    if subject:
        text = f"{subject}: {text}"
        is_whole = _asks_the_same(matter_of(text), matter_of(question))
        hangs_on_story = hangs_on_story and not is_whole
    told = {word.text for part in story for word in part.clause.words}
    said = {word.text for part in kept for word in part.clause.words}
    # After "tenho diabetes", the insulin in "tem geladeira pra insulina?" is the asker's.
    goes_on = all(any(word in HEALTH for word in words) for words in (told, said))
    is_safe = not (hangs_on_story or goes_on or mentions_someone(text) or any(map(_tells, kept)))
    withheld = frozenset(filter(_is_revealing, told)) - {*plain(text).split()}
    if OMITTED in question or not is_whole:
        text = f"{OMITTED} {text}"
    return PublicQuestion(text, is_safe, withheld, not subject and any(map(_is_of_a_life, story)))


def _asks_the_same(public: Matter, asked: Matter) -> bool:
    """What to do about a thing does not depend on which of its names was used."""
    return public.key == asked.key or (
        "como" in asked.terms and public.broad_key == asked.broad_key
    )


def _subject(question: str, kept: Sequence[Part], parts: Sequence[Part]) -> str:
    """What a story that was left out is about, in the trade's words, if that tells of nobody."""
    matter, story = matter_of(question), [part for part in parts if part not in kept]
    topic, told = matter.topic, " ".join(part.plain for part in story)
    if OMITTED in question or any(has_a_name(part.clause) for part in story):
        return ""
    lost = matter.details - content_of(kept)
    if _A_CASE.search(told) and not _OWN.search(told):
        said = {t.name: question[t.start : t.end] for part in story for t in part.terms}
        words = [word for term, word in said.items() if term in lost and term in FIELDS]
        return matter.described(words) if topic else ", ".join(words)
    is_private = any(word in HEALTH or sign_of(word) for word in told.split())
    if is_private or topic is None or topic.name not in _WORKADAY:
        return ""
    if topic is not topic_in(parts, SHIPPED):
        return ""
    lost = frozenset(
        it for it in lost & topic.words if not any(map(_is_revealing, fold(it).split()))
    )
    return matter.described(lost) if lost or topic is not topic_in(kept, SHIPPED) else ""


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
    rest = blanked(cue("question", "impersonal"), part.plain)
    if has_a_name(part.clause) or cue("question", "tells").search(rest):
        return True
    if any(sort_of(word) is Sort.PAST for word in rest.split()):
        return True
    words = part.plain.split()
    # "Grávida de sete meses tem elevador?" has no subject, so it is whoever asks.
    opener = _OPENER.search(part.plain)
    lead = part.plain[: opener.start()] if opener else ""
    lead = part.plain if _REMARK.match(part.plain) else lead
    if any(word in HEALTH for word in lead.split()) and not _A_CASE.search(lead):
        return True
    is_on_a_case = cue("question", "on_a_case").search(part.plain)
    if cue("question", "oneself").search(part.plain) and not is_on_a_case:
        return any(word in HEALTH or sign_of(word) for word in words)
    return is_about_a_person(part.clause) and any(map(sign_of, words))


def _is_of_a_life(story: Part) -> bool:
    """And not of a patient, of the day's work or of who is asking."""
    is_a_case = _A_CASE.search(story.plain) and not _OWN.search(story.plain)
    if is_a_case or cue("question", "introduces").search(story.plain):
        return False
    rest = blanked(cue("question", "impersonal"), story.plain)
    return bool(cue("question", "of_a_life").search(rest)) or any(
        word in HEALTH or sign_of(word) in (Concern.PERSON, Concern.PRIVATE)
        for word in rest.split()
    )


def _is_impersonal(part: Part) -> bool:
    words = (word.text for word in part.clause.words)
    return not _tells(part) and not any(map(_is_revealing, words))


def _is_revealing(word: str) -> bool:
    sort = sort_of(word)
    is_unvetted = sort is Sort.GLOSSARY and terms_of(word) and not _MISHAP.fullmatch(word)
    is_odd = sort in (Sort.UNKNOWN, Sort.NAME) or is_unvetted
    return word in HEALTH or bool(sign_of(word) or is_odd)
