"""Whether words are plainly fit for any doctor to read.

No list of bad words is complete. So besides the signs in `data/screening.yaml`, an answer is held
for any word outside `data/vocabulary.yaml`, unless that word can only be the name of a thing.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from lastro_contracts.answers import AnswerKind
from lastro_contracts.knowledge import Concern
from lastro_hospital.cues import blanked, cue
from lastro_hospital.figures import figures
from lastro_hospital.glossary import SCOPES, terms_of
from lastro_hospital.names import Name, names_in
from lastro_hospital.public_questions import made_public
from lastro_hospital.signs import HEALTH, LOADED, mentions_someone, sign_of, signs_in
from lastro_hospital.stances import stance_of
from lastro_hospital.vocabulary import CARE, CONVERSATION, ROLES, Sort, is_verb, sort_of
from lastro_portuguese.clauses import Clause, clauses, plain
from lastro_portuguese.stems import stem

_OF_SORT = {
    Sort.PAST: Concern.PERSON,
    Sort.FIRST_PERSON: Concern.ADDRESSED,
    Sort.TEAM: Concern.TEAM,
}
_MOST_UNKNOWN = 3
_LEAST_PAY = 300


@dataclass(frozen=True)
class _Context:
    """What the question makes ordinary in its answer."""

    asked: str
    stems: frozenset[str]
    withheld: frozenset[str]
    is_about_care: bool
    is_conversation: bool


def concerns_in(text: str, question: str = "") -> list[Concern]:
    """Why an answer to `question` has to wait for a gestor. Empty if it is plainly safe.

    >>> concerns_in("R$ 20. Seu pagamento cai sexta", "quanto custa a garagem?")
    [<Concern.ADDRESSED: 'addressed'>]
    """
    context = _context(question, is_conversation=False)
    found = set(_concerns(text, context))
    if any(stance_of(it, context.asked) is not AnswerKind.FACTUAL for it in clauses(text)):
        found.add(Concern.UNSURE)
    return _in_order(found)


def concerns_in_conversation(text: str, question: str = "") -> list[Concern]:
    """For a guess, an opinion or a promise to find out, where gestores speak of themselves."""
    return _in_order(_concerns(text, _context(question, is_conversation=True)))


def concerns_for_the_asker(text: str, question: str = "") -> list[Concern]:
    """For words that only the asker will read: the team's talk, and tales of other people."""
    context = _context(question, is_conversation=True)
    said = clauses(text)
    found = {Concern.TEAM} if mentions_someone(text) else set()
    for at, clause in enumerate(said):
        words = blanked(cue("to_the_asker"), blanked(cue("impersonal"), clause.plain))
        words = blanked(cue("stances", AnswerKind.PERSONAL), words)
        found.update(signs_in(words, Concern.TEAM))
        people = [it for it in names_in(clause) if it.is_person and it.is_sure]
        is_named = not all(_is_whom_to_ask(name, said, at, context) for name in people)
        if is_named or cue("third_party").search(words) or _tells_of_conduct(clause, False):
            found.add(Concern.PERSON)
        if any(sign_of(word) is Concern.TEAM for word in words.split()):
            found.add(Concern.TEAM)
    return _in_order(found)


def indiscretions_in(text: str) -> list[Concern]:
    """For a text on any subject, such as a definition: only what is private or the team's.

    >>> indiscretions_in("Margem é o que sobra. Nossa margem nesse contrato é 30%")
    [<Concern.TEAM: 'team'>]
    """
    found = {Concern.TEAM} if mentions_someone(text) else set()
    for clause in clauses(text):
        found |= {
            it for it in (Concern.PRIVATE, Concern.TEAM) if cue("anywhere", it).search(clause.plain)
        }
        is_particular = cue("anywhere", "particular").search(clause.plain) or any(
            name.is_person and name.is_sure for name in names_in(clause)
        )
        for word in clause.plain.split() if is_particular else ():
            if sign := Concern.PRIVATE if word in HEALTH else sign_of(word):
                found.add(Concern.TEAM if sign is Concern.TEAM else Concern.PRIVATE)
    return _in_order(found)


def public_question(question: str) -> tuple[str, bool]:
    """A question as others may read it, and whether that is plainly safe.

    >>> public_question("Oi! tô grávida, tem elevador?")
    ('tem elevador?', True)
    """
    public = made_public(question)
    return public.text, public.is_safe


def _in_order(found: Iterable[Concern]) -> list[Concern]:
    present = set(found)
    return [concern for concern in Concern if concern in present]


def _context(question: str, is_conversation: bool) -> _Context:
    public = made_public(question)
    asked = plain(public.text)
    is_about_care = any(word in CARE or word in HEALTH for word in asked.split())
    stems = frozenset(map(stem, asked.split()))
    return _Context(asked, stems, public.withheld, is_about_care, is_conversation)


def _concerns(text: str, context: _Context) -> Iterator[Concern]:
    said = clauses(text)
    whole = " ".join(clause.plain for clause in said)
    if mentions_someone(text) or _bargains(text, whole):
        yield Concern.TEAM
    if cue("own_login").search(whole) and not cue("shared_login").search(
        f"{context.asked} {whole}"
    ):
        yield Concern.PRIVATE
    if context.withheld.intersection(whole.split()):
        yield Concern.PRIVATE
    unknown = 0
    has_person = False
    for at, clause in enumerate(said):
        names = list(names_in(clause))
        people = [name for name in names if name.is_person]
        has_person = has_person or any(name.is_sure for name in people)
        if not all(_is_whom_to_ask(name, said, at, context) for name in people):
            yield Concern.PERSON
        words = _screened_words(clause, names, context)
        yield from signs_in(
            " ".join(words), Concern.ADDRESSED, Concern.PERSON, Concern.PRIVATE, Concern.TEAM
        )
        yield from _word_concerns(words, context, is_about_patients="paciente" in whole)
        if _tells_of_conduct(clause, has_person):
            yield Concern.PERSON
        strange = [at for at, word in enumerate(words) if _is_unknown(word, context)]
        unknown += len(strange)
        is_question = "?" in clause.stop and not context.is_conversation
        if is_question or not all(_names_a_thing(clause, at, len(said) == 1) for at in strange):
            yield Concern.STRAYS
    if unknown > (0 if has_person else _MOST_UNKNOWN):
        yield Concern.STRAYS


def _screened_words(clause: Clause, names: Sequence[Name], context: _Context) -> list[str]:
    """A clause's words, with "_" for names and for those that are in order where they stand."""
    line = blanked(cue("impersonal"), clause.plain)
    if context.is_conversation:
        for kind in (AnswerKind.DEFERRAL, AnswerKind.GUESS, AnswerKind.OPINION, AnswerKind.ONE_OFF):
            line = blanked(cue("stances", kind), line)
    words = line.split()
    for name in names:
        words[name.start : name.end] = [
            w if sign_of(w) and name.is_person else "_" for w in words[name.start : name.end]
        ]
    return ["_" if context.is_conversation and word in CONVERSATION else word for word in words]


def _word_concerns(
    words: Sequence[str], context: _Context, is_about_patients: bool
) -> Iterator[Concern]:
    for word in words:
        if concern := _OF_SORT.get(sort_of(word)):
            if concern is not Concern.ADDRESSED or stem(word) not in context.stems:
                yield concern
        elif stem(word) in context.stems:
            continue
        if sign := sign_of(word):
            yield sign
        elif word in HEALTH and not (context.is_about_care or is_about_patients):
            yield Concern.PRIVATE
        elif word in LOADED:
            yield Concern.STRAYS


def _is_unknown(word: str, context: _Context) -> bool:
    return sort_of(word) is Sort.UNKNOWN and word not in HEALTH and stem(word) not in context.stems


def _names_a_thing(clause: Clause, at: int, is_alone: bool) -> bool:
    """Whether an unknown word stands where only a thing's name can: "tem bougie", "no Tasy"."""
    word = clause.words[at]
    if word.written.isupper() and not all(it.written.isupper() for it in clause.words[:3]):
        return True
    if at == 0:
        return is_alone and len(clause.words) == 1
    return bool(cue("before_a_thing").fullmatch(clause.words[at - 1].text))


def _is_whom_to_ask(name: Name, said: Sequence[Clause], at: int, context: _Context) -> bool:
    clause = said[at]
    before = [word.text for word in clause.words[: name.start]]
    after = " ".join(word.text for word in clause.words[name.end :])
    if cue("sends_to").search(" ".join(before)):
        return True
    if not name.is_sure and before[-1] not in ROLES and not any(map(is_verb, after.split()[:2])):
        return True  # "É o Soul MV"
    leading = " ".join(it.plain for it in said[:at])
    if not cue("asks_who").search(f"{context.asked} {leading} {' '.join(before)}"):
        return False
    if before:
        return before[-1] in ("o", "a", "é", "e", "sempre") or before[-1] in ROLES
    # With no article it may as well be the asker, unless it is all of the answer.
    following = after or next((it.plain for it in said[at + 1 :]), "")
    opens = at == 0 or ":" in said[at - 1].stop
    return opens and (not following or bool(cue("contact_detail").match(following)))


def _tells_of_conduct(clause: Clause, has_person: bool) -> bool:
    words = clause.plain.split()
    subjects = (
        at
        for at, word in enumerate(words)
        if at and word in ROLES and words[at - 1] in ("o", "a", "os", "as")
    )
    start = 0 if has_person else next(subjects, None)
    return start is not None and bool(cue("conduct").search(" ".join(words[start:])))


def _bargains(text: str, whole: str) -> bool:
    amounts = {it.value for it in figures(text) if it.kind == "price" and it.value.isdigit()}
    if sum(int(amount) >= _LEAST_PAY for amount in amounts) < 2:
        return False
    return not (terms_of(text) & SCOPES.keys() or cue("rates").search(whole))
