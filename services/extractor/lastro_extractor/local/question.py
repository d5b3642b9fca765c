"""Stage 1: what the doctor asked, and so what a "sim" or a "não" would mean."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from lastro_extractor.exchange import Exchange
from lastro_extractor.local.cues import (
    cue,
    ends,
    expand,
    has,
    is_all,
    language,
    leftover,
    starts,
)
from lastro_extractor.local.phrase import Phrase
from lastro_extractor.local.subjects import Subject, mentions
from lastro_hospital.facets import Facet, asked_facets
from lastro_portuguese.text import fold, words

_VERBS: dict[str, str] = language("wording")["verbs"]
_NOT: str = language("wording")["templates"]["negated"]
_LONGEST_RESTATEMENT = 10  # In words. A doctor's digressions must not become knowledge.


class Sense(Enum):
    OPEN = auto()
    """As in "onde fica?": yes and no mean nothing."""
    EXISTS = auto()
    LACKS = auto()
    """As in "levo marmita?": yes means that there is none."""
    PAID = auto()
    FREE = auto()
    NEEDS = auto()
    """As in "precisa de senha?": there is one either way."""
    OPINION = auto()


@dataclass(frozen=True)
class Question:
    core: Phrase
    """The question alone, without greetings or the hospital's name."""
    subjects: tuple[Subject, ...]
    """Empty for a personal matter."""
    sense: Sense
    facets: frozenset[Facet]
    negative: bool
    """Put in the negative: "não tem wifi?"."""
    about_one_day: bool

    @property
    def subject(self) -> Subject | None:
        return next(iter(self.subjects), None)

    @property
    def subjects_in_order(self) -> list[Subject]:
        """As the doctor listed them."""

        def place(subject: Subject) -> int:
            found = (subject.cue(kind).search(self.core.plain) for kind in ("names", "asks"))
            return min((each.start() for each in found if each), default=0)

        return sorted(self.subjects, key=place)

    @property
    def quotable(self) -> bool:
        return _is_restatable(self.core.plain)

    @property
    def presupposes(self) -> bool:
        """It takes the attribute for granted: "o café é coado?", "tem toalha no vestiário?"."""
        plain = self.core.plain
        name = self.subject.cue("names").search(plain) if self.subject else None
        if name and ends("landmark", plain[: name.start()]):
            return True
        verb = cue("question_verb").search(plain)
        return bool(verb and is_all("describes", verb[0])) and not has("asks_if_offered", plain)

    @property
    def names_a_part(self) -> bool:
        """It calls the attribute by one of its parts, as "tem chuveiro?" does."""
        subject, plain = self.subject, self.core.plain
        if subject is None or self.facets - {Facet.CHARGE} or has("qualifier", plain):
            return False
        names = [each[0] for each in subject.cue("names").finditer(plain)] or [plain]
        return all(subject.has("parts", name) for name in names) and not self.presupposes

    @property
    def names_a_form(self) -> bool:
        return self.subject is not None and self.subject.has("forms", self.core.plain)

    @property
    def surely_narrow(self) -> bool:
        """Not merely for having words that the reader does not know."""
        is_qualified = has("narrows", self.core.plain) or Facet.PASSWORD in self.facets
        return is_qualified or self.names_a_part or self.presupposes

    @property
    def narrow(self) -> bool:
        """About a part or a case, so that "não" does not deny the whole attribute."""
        subject, plain = self.subject, self.core.plain
        if subject is None or not subject.keywords or len(self.subjects) > 1:
            return False
        if self.surely_narrow:
            return True
        # Neither "*o Regional* tem…" nor "…*pra conectar o celular*" narrows it.
        for name in ("owner", "purpose"):
            if (aside := cue(name).search(plain)) and not subject.has("names", aside[0]):
                plain = plain.replace(aside[0], " ")
        for kind in ("names", "leads", "asks", "hints"):
            plain = subject.cue(kind).sub(" ", plain)
        return bool(leftover(plain, "neutral"))

    def thing(self, subject: Subject) -> str:
        """What the question calls the subject: "jantar", rather than "refeição"."""
        if not subject.keywords:
            return subject.label
        named = subject.cue("names").search(self.core.plain) if subject.yes_no else None
        name = self.core.text[slice(*named.span())].lower() if named else ""
        is_noun = name and not has("no_name_for_it", fold(name))
        return name if is_noun else subject.label

    def restated(self, *, affirmed: bool) -> str | None:
        """The question as a statement: "tem chuveiro?" gives "não tem chuveiro"."""
        verb = cue("question_verb").search(self.core.plain)
        if verb is None or len(self.subjects) > 1 or not self.quotable:
            return None
        who, rest = self.core[: verb.start()].trimmed(), self.core[verb.end() :].trimmed()
        said = _VERBS.get(verb[0], self.core.text[slice(*verb.span())].lower())
        if not rest and starts("exists", verb[0]):
            who, rest = rest, who
        rest = rest.after("${indefinite}")
        parts = (who.text, said if affirmed else _NOT.format(verb=said), rest.text)
        return " ".join(filter(None, parts)) if who or rest else None


def read_question(exchange: Exchange, known: Sequence[Subject]) -> Question:
    sentence = _asking_sentence(Phrase.of(exchange.question), exchange.attribute, known)
    core = _without_hospital(sentence, exchange.hospital_name).after("${question_opener}")
    negative = starts("not", core.plain)
    core = core.after("${not}").before("${question_closer}")
    subjects = _subjects(core, exchange, known)
    return Question(
        core=core,
        subjects=subjects,
        sense=_sense(core.plain, subjects),
        facets=asked_facets(core.text),
        negative=negative,
        about_one_day=has("this_day", sentence.plain),
    )


def _is_restatable(plain: str) -> bool:
    odd = re.search(r"[/@:<>\"]|\d{4}|\w\.\w", plain) or has("instruction", plain)
    return not (odd or has("own_affairs", plain)) and len(plain.split()) <= _LONGEST_RESTATEMENT


def _asking_sentence(question: Phrase, attribute: str | None, known: Sequence[Subject]) -> Phrase:
    wanted = [each for each in known if each.name == attribute] or known

    def rank(found: re.Match[str]) -> tuple[bool, bool, bool]:
        about = any(each.has("names", found[1]) or each.has("asks", found[1]) for each in wanted)
        asks = has("question_verb", found[1]) or has("open_question", found[1])
        return about and bool(attribute or asks), asks, found[2] == "?"

    sentences = re.finditer(r"((?:[^.,!?;\n]|[.,](?=\w))+)(\??)", question.plain)
    best = max(sentences, key=rank, default=None)
    return question[slice(*best.span(1))].trimmed() if best else question


def _without_hospital(sentence: Phrase, hospital_name: str | None) -> Phrase:
    own = "|".join(word for word in words(hospital_name or "") if len(word) > 2) or "(?!)"
    found = cue("hospital_word").search(sentence.plain) or re.search(
        rf"{expand(['${before_own_name}'])}(?:{own})\b", sentence.plain
    )
    if found is None:
        return sentence
    stop = cue("after_hospital").search(sentence.plain, found.end())
    return sentence.without(found.start(), stop.start() - 1 if stop else len(sentence.plain))


def _subjects(core: Phrase, exchange: Exchange, known: Sequence[Subject]) -> tuple[Subject, ...]:
    given = [each for each in known if each.name == exchange.attribute]
    named = [
        each.subject
        for each in mentions(core.plain, known)
        if each.subject.cue("names").match(core.plain, each.start)
    ]
    implied = [each for each in known if each.has("asks", core.plain)]
    if given:
        # "Tem wifi e café?" asks about both, and a bare "sim" answers both.
        others = named + implied if has("conjunction", core.plain) else []
        return tuple(dict.fromkeys(given + others if len(set(named + implied)) > 1 else given))
    if has("own_story", core.plain):
        return ()
    found = implied or ([] if has("own_affairs", core.plain) else named)
    if has("and_or_nor", core.plain) and len(set(named + implied)) > 1:
        return tuple(dict.fromkeys(named + implied))
    if found and (named or not exchange.topic or not _in_another_sense(core.plain, found[0])):
        return (found[0],)
    if exchange.topic:
        label = core.after("${open_frame}|${exists}|${article}")
        return (Subject(exchange.topic, label.text if _is_restatable(label.plain) else ""),)
    return ()


def _in_another_sense(plain: str, subject: Subject) -> bool:
    """Whether a hint is used in another sense, as in "rede de oxigênio"."""
    found = subject.cue("asks").search(plain)
    return bool(found and subject.yes_no and starts("of_something_else", plain[found.end() :]))


def _sense(plain: str, subjects: Sequence[Subject]) -> Sense:
    subject = next(iter(subjects), None)
    if has("asks_opinion", plain) and not starts("exists", plain):
        return Sense.OPINION
    if has("open_question", plain):
        return Sense.OPEN
    if subject and subject.keywords and subject.yes_no:
        without = cue("asks_lack").search(plain)
        lacking = without and subject.fits(" ".join(plain[without.end() :].split()[:2]))
        lacking = lacking or (has("asks_if_gone", plain) and subject.has("names", plain))
        if (
            subject.has("lack", plain)
            or has("reserved", plain)
            or (lacking and not has("password", plain))
        ):
            return Sense.NEEDS if has("asks_leave", plain) else Sense.LACKS
        if has("asks_free", plain):
            return Sense.FREE
        if has("asks_paid", plain):
            return Sense.PAID
    needs = has("asks_need", plain) and not is_all("exists", plain)
    return Sense.NEEDS if needs else Sense.EXISTS
