"""Which words of a question name its concept. Form decides: nearly any word is a headword."""

import re
from dataclasses import dataclass

from lastro_dialogue_engine.concept import grammar
from lastro_dialogue_engine.concept.grammar import FORMS
from lastro_dialogue_engine.concept.phrases import Phrase
from lastro_portuguese.plurals import number_key
from lastro_portuguese.text import words

_LONGEST_NAME_WORDS = 5
_LONGEST_NAME_CHARS = 100


@dataclass(frozen=True, slots=True)
class Mention:
    names: tuple[str, ...]
    """What the concept may be called, longest first. The last is the one to report as unknown."""
    head: str | None = None
    """The first word of a longer name, to be offered if the name is unknown."""
    generic: bool = False
    """It came with an indefinite article: "um hospital" is no hospital in particular."""
    qualifier: str = ""
    """What says which sense is meant: "na botânica"."""
    whole: str | None = None
    """The full name, where the sentence shows its end and `names` holds shorter ones too."""


def names_topic(plain: str, topic: str | None) -> bool:
    """
    >>> names_topic("como os pulmoes funcionam", "pulmão")
    True
    """
    return bool(topic) and f" {term_key(topic or '')} " in f" {term_key(plain)} "


def term_key(text: str) -> str:
    return " ".join(map(number_key, words(text)))


def named(phrase: Phrase | None) -> Mention | None:
    """A phrase that is all name, as after "o que é". None for a pronoun, which means the topic."""
    if (
        not phrase
        or grammar.slots("(?:<about> )?<pronoun>", grammar.without_closings(phrase)) == {}
    ):
        return None
    whole = _without_lead_in(phrase)
    name = grammar.without_closings(whole)
    core = _before_qualifier(name)
    head = core[:1].written if len(core) > 1 else None
    return Mention(
        _spellings(whole, name, core), head, _is_generic(phrase), name[len(core) :].written
    )


def subject_of(sentence: Phrase | None) -> Mention | None:
    """The subject of what follows "como" or "por que", whose name may end at any word."""
    if not sentence or grammar.has("<pronoun>", sentence.plain):
        return None
    sentence = grammar.without_closings(sentence)
    if noun := FORMS["impersonal"].get(sentence.words[0].plain):
        return Mention((noun,))
    found = next(filter(None, (grammar.slots(form, sentence) for form in FORMS["subjects"])), None)
    if found is None or not _is_noun_phrase(found["x"]):
        return None
    name = _before_qualifier(_without_lead_in(found["x"]))[:_LONGEST_NAME_WORDS]
    prefixes = [name[:length] for length in range(len(name), 0, -1)]
    whole_words = [prefix for prefix in prefixes if not _splits_a_word(prefix)]
    return Mention(
        _spellings(*whole_words or [name]),
        generic=_is_generic(found["x"]),
        whole=_whole_name(sentence, found["x"]),
    )


def _whole_name(sentence: Phrase, subject: Phrase) -> str | None:
    """ "Buraco negro" in "funciona o buraco negro" and in "o buraco negro é escuro"."""
    rest = _without_lead_in(subject)
    name = _before_qualifier(rest)
    if not grammar.has("^<happens>", sentence.plain):
        after = sentence[sentence.words.index(name.words[0]) :]
        ends = (n for n in range(len(name) + 1) if _ends_a_name(after[n : n + 1]))
        name = name[: next(ends, 0)]
    return name.written[:_LONGEST_NAME_CHARS] if 1 < len(name) <= _LONGEST_NAME_WORDS else None


def _ends_a_name(word: Phrase) -> bool:
    return bool(re.fullmatch(FORMS["name_ends"], word.written.lower()))


def _is_noun_phrase(phrase: Phrase) -> bool:
    """Not so in "como funciona na prática?"."""
    return grammar.slots(FORMS["adverbials"], phrase) is None and not grammar.is_filler(phrase)


def _splits_a_word(prefix: Phrase) -> bool:
    end = prefix.words[-1].end
    return prefix.message[end : end + 1] == "-"


def _is_generic(phrase: Phrase) -> bool:
    return phrase.words[0].plain in ("um", "uma")


def _without_lead_in(phrase: Phrase) -> Phrase:
    found = grammar.pattern(FORMS["lead_ins"]).match(phrase.plain)
    return phrase.between(found.end()) if found else phrase


def _before_qualifier(phrase: Phrase) -> Phrase:
    found = grammar.pattern(rf" (?:{FORMS['qualifiers']})\b").search(phrase.plain)
    name = phrase.between(0, found.start()) if found else phrase
    return phrase if _splits_a_word(name) else name


def _spellings(*phrases: Phrase) -> tuple[str, ...]:
    return tuple(dict.fromkeys(phrase.written[:_LONGEST_NAME_CHARS] for phrase in phrases))
