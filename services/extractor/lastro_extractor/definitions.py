"""Whether a gestor's answer defines a term, and in which of its words."""

import re

from lastro_contracts.answers import Analysis, AnswerKind
from lastro_hospital.definitions import SENTENCE_END, concerns_in_condition, concerns_in_definition
from lastro_portuguese.chat import chat_words
from lastro_portuguese.data import load_data
from lastro_portuguese.guesses import GUESS
from lastro_portuguese.patterns import any_of
from lastro_portuguese.plurals import singulars
from lastro_portuguese.text import compose, fold, words

_DATA = load_data(__package__, "definitions.yaml")
_REASONS: dict[str, str] = _DATA["reasons"]

# Any of these anywhere spoils the whole answer.
_SPOILERS = {
    "guess": AnswerKind.GUESS,
    "deferral": AnswerKind.DEFERRAL,
    "unknown": AnswerKind.DEFERRAL,
}
_CUES = {"guess": GUESS} | {
    name: any_of(_DATA[name]) for name in ("deferral", "unknown", "other", "chatter", "aside")
}
_FILLER = frozenset(_DATA["filler"].split())
_CLAUSE_END = re.compile(r"[,;:()]|\s[-–—]\s|\bmas\b")
_GREETING = re.compile(f"^{_DATA['greeting']}", re.IGNORECASE)
_TAG = re.compile(_DATA["tag"], re.IGNORECASE)
_NOT_PROSE = re.compile(r"https?://\S+|:[a-z_+\d-]+:")
_MENTION = re.compile(r"(?<!\w)@\w")
_LAUGHTER = re.compile(r"(?:\s+(?:k{3,}|(?:rs){1,}|(?:ha){2,}))+$", re.IGNORECASE)


def read_condition(text: str) -> Analysis:
    """For a catalog term. Whether the words are a condition is for the query-interpreter to say."""
    concerns = concerns_in_condition(_without_greeting(text))
    return Analysis(kind=AnswerKind.FACTUAL, relay=text, concerns=concerns, reader="local")


def read_definition(term: str, text: str) -> Analysis:
    sentences = _before_asides(
        [s for s in SENTENCE_END.split(_TAG.sub(".", compose(text))) if s.strip()]
    )
    for name, kind in _SPOILERS.items():
        if any(_has(name, _without_opening(term, s), by_clause=True) for s in sentences):
            return _no_definition(kind, name)
    if any(_has("other", sentence) for sentence in sentences):
        return _no_definition(AnswerKind.OTHER, "other")
    kept = [sentence.strip() for sentence in sentences if _states_something(term, sentence)]
    if not kept:
        return _no_definition(AnswerKind.CHATTER, "chatter")
    said = _without_greeting("\n".join(kept))
    stated = _without_opening(term, said)
    definition = _LAUGHTER.sub("", stated).rstrip(" .,;!")
    concerns = concerns_in_definition(term, definition, is_announced=stated != said)
    relay = " ".join(definition.split())
    return Analysis(kind=AnswerKind.FACTUAL, relay=relay, concerns=concerns, reader="local")


def _no_definition(kind: AnswerKind, reason: str) -> Analysis:
    return Analysis(kind=kind, concerns=[], reason=_REASONS[reason], reader="local")


def _has(cue: str, sentence: str, *, by_clause: bool = False) -> bool:
    # A relative clause follows a comma too: "exame que, feito cedo, pode ser repetido".
    clauses = _CLAUSE_END.split(sentence) if by_clause else []
    parts = [sentence, *(clause for clause in clauses if not _is_modal(clause))]
    return any(_CUES[cue].search(" ".join(chat_words(part))) for part in parts)


def _is_modal(clause: str) -> bool:
    return bool({"pode", "deve", "podem", "devem"} & set(words(clause)[:2]))


def _before_asides(sentences: list[str]) -> list[str]:
    for index, sentence in enumerate(sentences):
        starts = [0, *(end.end() for end in _CLAUSE_END.finditer(sentence))]
        for start, end in zip(starts, [*starts[1:], len(sentence)], strict=True):
            if _has("aside", sentence[start:end]):
                head = re.sub(r"(?:[\s,;:(–—-]|\bmas\b)+$", "", sentence[:start])
                return [*sentences[:index], head]
    return sentences


def _states_something(term: str, sentence: str) -> bool:
    if "?" in sentence or _MENTION.search(sentence) or _has("chatter", sentence):
        return False
    said = chat_words(_NOT_PROSE.sub(" ", _without_opening(term, sentence)))
    return bool({word for word in said if len(word) > 1} - _FILLER - set(words(term)))


def _without_greeting(text: str) -> str:
    return _GREETING.sub("", text.strip()).strip()


def _without_opening(term: str, text: str) -> str:
    """Leaves "plantão extra" of "Oi! Coringa é: plantão extra"."""
    forms = ("|".join(map(re.escape, [word, *singulars(word)])) for word in words(term))
    any_form = r"\W+".join(f"(?:{form})s?" for form in forms)
    text = _without_greeting(text)
    for opening in _DATA["openings"]:
        # Folding keeps offsets, and lets the term be typed with or without its accents.
        subject = fold(text) if "TERM" in opening else text.lower()
        if found := re.match(opening.replace("TERM", f"(?:{any_form})"), subject):
            text = text[found.end() :].strip()
    return text
