"""How strong a claim the concept skill has on a message, by its form and by what came before."""

from dataclasses import dataclass
from enum import Enum, auto

from lastro_dialogue_engine.concept import grammar
from lastro_dialogue_engine.concept.mentions import Mention, names_topic
from lastro_dialogue_engine.concept.relevance import asks_class, asks_if_it_causes
from lastro_dialogue_engine.concept.speech_acts import Intent, SpeechAct, read
from lastro_dialogue_engine.concept.state import Memory
from lastro_hospital.courtesies import courtesy_in
from lastro_hospital.parts import parts_of
from lastro_hospital.topics import AMENITIES, SHIPPED
from lastro_portuguese.chat import chat_words
from lastro_portuguese.data import load_data

SIGNS = load_data(__package__, "signs.yaml")

_AMENITY_WORDS = frozenset[str]().union(
    *(SHIPPED.by_name[name].names | SHIPPED.by_name[name].parts for name in AMENITIES)
) - frozenset(SIGNS["also_other_things"])
_LONGEST_TERM_WORDS = 5
_VAGUE = (Intent.NAME, Intent.UNREAD, Intent.ACKNOWLEDGE)
_NEED_A_TOPIC_ONLY = (Intent.TEACH, Intent.DEBUG, Intent.GAPS, Intent.OTHER_SENSE)
_ONLY_AS_FOLLOW_UPS = (Intent.MOVE, Intent.NAME, Intent.CORRECT, Intent.GO_BACK)


class Claim(Enum):
    NONE = auto()
    IF_GENERAL = auto()
    """Only if the subject is a glossary term that has nothing to do with shifts."""
    IF_DEFINED = auto()
    """Only if the subject is a headword, and no hospital's name."""
    LIKELY = auto()
    """Unless the subject is a hospital's name, or a request for data."""
    SURE = auto()


@dataclass(frozen=True)
class Situation:
    dialogue: Memory
    in_dialogue: bool = False
    """The concept skill spoke last."""
    at_hospital: bool = False
    """A hospital is in context, or the doctor was asked for one."""


def concept_claim(text: str, situation: Situation) -> Claim:
    act = read(text)
    if act.intent in _VAGUE and (not situation.in_dialogue or courtesy_in(text)):
        return Claim.IF_GENERAL if _is_lone_word(text, act, situation) else Claim.NONE
    if _shows("account", act.plain):
        return Claim.NONE
    if _asks_yes_or_no(act):
        is_musing = situation.in_dialogue and not situation.at_hospital and "?" in text
        if not is_musing or may_be_doctors(text):
            return Claim.NONE
    if act.subject is None:
        return Claim.SURE if _continues(text, act, situation) else Claim.NONE
    if act.intent is Intent.DEFINE:
        is_doctors = _only_looks_like_definition(text, act, act.subject, situation)
        return Claim.NONE if is_doctors else Claim.SURE
    return _claim_on_subject(text, act, act.subject, situation)


def _asks_yes_or_no(act: SpeechAct) -> bool:
    """Of the graph, or of a hospital: "o quarto é uma suíte?", "atraso gera desconto?"."""
    if act.intent is Intent.WHY:
        return asks_if_it_causes(act.plain)
    return act.intent is Intent.RELATE and asks_class(act.plain)


def is_plainly_doctors(text: str) -> bool:
    """So plainly that no other service need be asked."""
    return names_amenity(text) or _shows("paying", plain(text))


def may_be_doctors(text: str) -> bool:
    folded = plain(text)
    distinctive = grammar.pattern(SIGNS["also_data"]).sub("", folded)
    signs = ("place", "workplace", "own_life")
    return any(_shows(sign, distinctive) for sign in signs) or is_affair(folded)


def names_amenity(text: str) -> bool:
    return any(t.name in _AMENITY_WORDS for part in parts_of(text) for t in part.terms)


def is_affair(text: str) -> bool:
    return any(part.is_own_affair for part in parts_of(text)) or _shows("affairs", plain(text))


def plain(text: str) -> str:
    return " ".join(chat_words(text))


def _shows(sign: str, folded: str) -> bool:
    return grammar.has(SIGNS[sign], folded)


def _is_lone_word(text: str, act: SpeechAct, situation: Situation) -> bool:
    """As in "eletricidade?", from someone who has shown no sign of being a doctor."""
    if situation.at_hospital or act.subject is None or len(text.split()) > 1:
        return False
    return text.endswith("?") and not (names_amenity(text) or courtesy_in(text))


def _is_doctors(text: str, clause: str, situation: Situation) -> bool:
    """Whatever skill spoke last."""
    if _shows("place", clause) or (_shows("own", clause) and is_affair(clause)):
        return True
    if situation.at_hospital or (_shows("describing", clause) and not situation.in_dialogue):
        return names_amenity(text)
    general = grammar.pattern(rf"\b(?:{SIGNS['also_general']})\b(?! condicionado)")
    return names_amenity(general.sub("", plain(text)))


def _continues(text: str, act: SpeechAct, situation: Situation) -> bool:
    """For a message with no subject of its own."""
    intent, dialogue = act.intent, situation.dialogue
    if intent in (Intent.ANSWER_BRIEFLY, Intent.ANSWER_FULLY):
        return situation.in_dialogue or _shows("about_replies", act.plain)
    if intent is Intent.START_OVER:
        return situation.in_dialogue or _shows("restarting", act.plain)
    if not situation.in_dialogue:
        return intent in _NEED_A_TOPIC_ONLY and bool(dialogue.topic or not situation.at_hospital)
    if intent in (Intent.AGREE, Intent.CHOOSE):
        return bool(dialogue.invited or dialogue.offered) or not situation.at_hospital
    if intent is Intent.UNREAD:
        return _is_about_topic(text, act, situation)
    if grammar.has("<pronoun>", act.plain) and not situation.at_hospital:
        return True
    return not (_shows("doing", act.plain) or _is_doctors(text, plain(text), situation))


def _is_about_topic(text: str, act: SpeechAct, situation: Situation) -> bool:
    """As in "onde eles vivem?": of no known form, and yet no change of subject."""
    topic, clause = situation.dialogue.topic, act.plain
    if topic is None or names_amenity(text) or _is_doctors(text, clause, situation):
        return False
    if _shows("workplace", clause) or _shows("own", clause) or is_affair(clause):
        return False
    if grammar.has("<pronoun>", clause):
        return not (situation.at_hospital and _shows("doctors_pronoun", clause))
    is_on_topic = names_topic(clause, topic.term) and _shows("wondering", clause)
    return not situation.at_hospital and (
        is_on_topic or _shows("elliptical", clause) or _shows("feelings", clause)
    )


def _only_looks_like_definition(
    text: str, act: SpeechAct, subject: Mention, situation: Situation
) -> bool:
    name = plain(subject.names[0])
    if _shows("predicates", act.plain):
        topic = situation.dialogue.topic if situation.in_dialogue else None
        return not names_topic(name, topic.term if topic else None)
    if " " in name and name not in SIGNS["also_terms"] and _is_placed_or_owned(name):
        return True
    if not situation.at_hospital:
        return False
    is_the_amenity = names_amenity(name) and _shows("definite", act.plain)
    return is_the_amenity or len(subject.names[-1].split()) > _LONGEST_TERM_WORDS


def _is_placed_or_owned(name: str) -> bool:
    return _shows("place", name) or _shows("own", name)


def _claim_on_subject(text: str, act: SpeechAct, subject: Mention, situation: Situation) -> Claim:
    clause, intent = act.plain, act.intent
    if "lã" in text:  # folded, it would be "lá"
        clause = grammar.pattern(r"\bla\b").sub("", clause)
    if _shows("place", clause):
        return Claim.NONE
    if _resumes(act, subject, situation):
        return Claim.IF_DEFINED if intent is Intent.NAME else Claim.LIKELY
    if intent in _ONLY_AS_FOLLOW_UPS and not situation.in_dialogue:
        return Claim.NONE
    is_personal = _shows("own", clause) or _shows("doing", clause)
    if not subject.generic and _is_doctors(text, clause, situation):
        return Claim.NONE
    is_in_general = subject.generic or (intent is Intent.TELL and not situation.at_hospital)
    is_about_work = is_personal or (_shows("workplace", clause) and not is_in_general)
    if is_about_work and (situation.at_hospital or not situation.in_dialogue):
        return Claim.NONE
    return _by_form(act, subject, situation)


def _resumes(act: SpeechAct, subject: Mention, situation: Situation) -> bool:
    """It takes up a concept that has come up, even after other skills have spoken."""
    met = filter(None, [*situation.dialogue.history, situation.dialogue.topic])
    if not any(names_topic(subject.names[0], topic.term) for topic in met):
        return False
    if _shows("own", act.plain):
        return False
    if situation.in_dialogue or act.intent in (Intent.GO_BACK, *_NEED_A_TOPIC_ONLY):
        return True
    return act.intent is Intent.TELL and not names_amenity(act.plain)


def _by_form(act: SpeechAct, subject: Mention, situation: Situation) -> Claim:
    intent = act.intent
    if intent is Intent.NAME:
        return Claim.IF_DEFINED if situation.dialogue.at else Claim.NONE
    if intent is Intent.MOVE and not grammar.has("^e (?:<article>|sobre|quanto)", act.plain):
        return Claim.IF_DEFINED
    if intent is Intent.LINKS and not situation.in_dialogue:
        is_about_words = _shows("about_words", act.plain)
        return Claim.LIKELY if is_about_words else Claim.IF_GENERAL
    is_open = intent in (Intent.HOW, Intent.WHY, Intent.TELL, Intent.EXAMPLES)
    if is_open and situation.at_hospital and not (situation.in_dialogue or subject.generic):
        return Claim.IF_GENERAL
    return Claim.LIKELY
