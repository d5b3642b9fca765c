"""Layer 3, pragmatics: what a message asks for, read from its form alone."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import lru_cache

from lastro_dialogue_engine.concept import grammar
from lastro_dialogue_engine.concept.grammar import FORMS
from lastro_dialogue_engine.concept.mentions import Mention, named, subject_of
from lastro_dialogue_engine.concept.phrases import Phrase, clauses_of

_LONGEST_CLAUSE_WORDS = 30
_CLAUSES_READ = 8


class Intent(StrEnum):
    DEFINE = auto()
    HOW = auto()
    WHY = auto()
    RELATE = auto()
    TELL = auto()
    EXAMPLES = auto()
    LINKS = auto()
    """Relations of one type, as in "quais as partes da célula?"."""
    CHALLENGE = auto()
    """As in "tem certeza?"."""
    MORE = auto()
    MOVE = auto()
    """As in "e o trabalho?"."""
    NAME = auto()
    """A word or two and nothing else."""
    AGREE = auto()
    DECLINE = auto()
    ACKNOWLEDGE = auto()
    OTHER_SENSE = auto()
    CHOOSE = auto()
    CORRECT = auto()
    GO_BACK = auto()
    START_OVER = auto()
    TEACH = auto()
    DEBUG = auto()
    GAPS = auto()
    SUGGEST = auto()
    ANSWER_BRIEFLY = auto()
    ANSWER_FULLY = auto()
    UNREAD = auto()


class QuestionType(StrEnum):
    DEFINITION = "definicao"
    EXPLANATION = "explicacao"
    RELATION = "relacao"
    CONTINUATION = "continuacao"
    COMMAND = "comando"


_QUESTIONS = {
    Intent.DEFINE: QuestionType.DEFINITION,
    Intent.HOW: QuestionType.EXPLANATION,
    Intent.WHY: QuestionType.EXPLANATION,
    Intent.RELATE: QuestionType.RELATION,
}
_WITH_QUESTION_MARK = _QUESTIONS | {
    Intent.TELL: QuestionType.EXPLANATION,
    Intent.LINKS: QuestionType.RELATION,
    Intent.NAME: QuestionType.DEFINITION,
    Intent.OTHER_SENSE: QuestionType.DEFINITION,
}
_WISHES = {Intent.ANSWER_BRIEFLY: True, Intent.ANSWER_FULLY: False}
_WEAK = (*_WISHES, Intent.UNREAD, Intent.NAME, Intent.AGREE, Intent.DECLINE, Intent.ACKNOWLEDGE)


@dataclass(frozen=True, slots=True)
class SpeechAct:
    intent: Intent
    plain: str
    """The clause that was understood."""
    subject: Mention | None = None
    """None means the current topic."""
    other: Mention | None = None
    """The far end of a relation."""
    left_out: str | None = None
    """Another concept whose definition the message asks for."""
    hint: str = ""
    """Words that say which sense is meant."""
    number: int | None = None
    question_type: QuestionType = QuestionType.COMMAND
    wants_brevity: bool | None = None
    """Set only by a wish that was stated."""


@lru_cache(maxsize=256)
def read(text: str) -> SpeechAct:
    """
    >>> act = read("Bom dia! Pq o céu é azul?")
    >>> act.intent.name, act.subject.names
    ('WHY', ('céu',))
    """
    clauses = [_read_clause(clause) for clause in _meaningful(clauses_of(text))]
    act = _main(clauses) if clauses else SpeechAct(Intent.UNREAD, "")
    wish = next((_WISHES[each.intent] for each in clauses if each.intent in _WISHES), None)
    act = replace(act, left_out=_left_out(act, clauses))
    return replace(act, question_type=_type_of(act, "?" in text), wants_brevity=wish)


def _meaningful(clauses: list[Phrase]) -> list[Phrase]:
    """Without the fillers, and with what they interrupted joined: "o que é, afinal, energia?"."""
    kept: list[Phrase] = []
    for clause in clauses[-_CLAUSES_READ:]:
        if grammar.is_filler(clause):
            continue
        if kept and grammar.slots(FORMS["unfinished"], kept[-1]) == {} and len(clause) <= 3:
            kept[-1] += clause
        else:
            kept.append(clause)
    return kept or clauses[-1:]


def _read_clause(clause: Phrase) -> SpeechAct:
    if len(clause) > _LONGEST_CLAUSE_WORDS:
        return SpeechAct(Intent.UNREAD, clause.plain)
    core = grammar.without_openings(clause) or clause
    if core.words[0].plain == "e" and len(rest := grammar.without_openings(core[1:])) > 1:
        core = core[:1] + rest
    trimmed = grammar.without_closings(core)
    for entry in FORMS["forms"]:
        ((intent, forms),) = entry.items()
        for form in forms:
            for phrase in (core, trimmed)[: 1 + (len(trimmed) < len(core))]:
                if (found := grammar.slots(form, phrase)) is not None:
                    return _speech_act(Intent(intent), clause, found)
    return SpeechAct(Intent.UNREAD, clause.plain)


def _speech_act(intent: Intent, clause: Phrase, found: dict[str, Phrase]) -> SpeechAct:
    if intent in (Intent.NAME, Intent.MOVE) and grammar.is_filler(clause):
        return SpeechAct(Intent.ACKNOWLEDGE, clause.plain)
    if intent is Intent.MOVE and grammar.without_openings(clause)[:1].written.lower() != "e":
        return SpeechAct(Intent.UNREAD, clause.plain)  # "é pago?", which folding made "e pago"
    subject = subject_of(found["rest"]) if "rest" in found else named(found.get("x"))
    other = named(found.get("y"))
    if "y" in found and other is None:  # "a relação da lua com ele" is still about "ele"
        subject, other = None, subject
    hint = found["hint"].written if "hint" in found else subject.qualifier if subject else ""
    number = _number(found["n"].plain) if "n" in found else None
    return SpeechAct(intent, clause.plain, subject, other, hint=hint, number=number)


def _number(word: str) -> int:
    return int(word) if word.isdecimal() else int(FORMS["ordinals"].index(word[:-1])) + 1


def _main(clauses: list[SpeechAct]) -> SpeechAct:
    """The last clause that asks something, with its subject from before it if it has none."""
    if clauses[-1].intent is Intent.UNREAD:  # "e o ar, tem?" only opens with a question's form
        clauses = [each for each in clauses if each.intent is not Intent.MOVE]
    strong = [each for each in clauses if each.intent not in _WEAK]
    if not strong:
        return min(reversed(clauses), key=lambda each: _WEAK.index(each.intent))
    questions = [each for each in strong if each.intent in _QUESTIONS]
    main = (
        next((each for each in reversed(strong) if each.subject), None) or (questions or strong)[-1]
    )
    if questions and main.intent not in _QUESTIONS and not questions[-1].subject:
        return replace(questions[-1], subject=main.subject)
    names = [each for each in clauses if each.intent is Intent.NAME]
    if main.subject or main.intent not in _QUESTIONS or not names:
        return main
    announces = main.intent is Intent.DEFINE or grammar.has("^<article>", names[0].plain)
    return replace(main, subject=names[0].subject) if announces else main


def _left_out(main: SpeechAct, clauses: list[SpeechAct]) -> str | None:
    if main.subject is None or main.intent not in (Intent.DEFINE, Intent.TELL):
        return None
    for qualifier in clauses_of(main.subject.qualifier):
        if second := grammar.slots(FORMS["second_concept"], qualifier):
            return second["x"].written
    asked = (each.subject for each in clauses if each.intent is Intent.DEFINE and each.subject)
    return next((each.names[-1] for each in asked if each.names != main.subject.names), None)


def _type_of(act: SpeechAct, has_question_mark: bool) -> QuestionType:
    if has_question_mark:
        return _WITH_QUESTION_MARK.get(act.intent, QuestionType.CONTINUATION)
    if grammar.has(FORMS["orders"], act.plain):
        return QuestionType.COMMAND
    if act.intent in (Intent.MOVE, Intent.MORE) and grammar.has("^e", act.plain):
        return QuestionType.CONTINUATION
    return _QUESTIONS.get(act.intent, QuestionType.COMMAND)
