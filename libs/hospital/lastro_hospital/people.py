"""Whether an answer tells of somebody, or only says whom to ask and what their duty is."""

from collections.abc import Sequence
from itertools import pairwise

from lastro_hospital.cues import cue, says
from lastro_hospital.names import Name, names_in
from lastro_hospital.vocabulary import (
    GRAMMAR_WORDS,
    ROLES,
    Sort,
    is_thing,
    is_verb,
    may_be_a_verb,
    sort_of,
)
from lastro_portuguese.clauses import Clause

_ARTICLES = ("o", "a", "os", "as")
_PRONOUNS = ("ele", "ela", "eles", "elas")
_OPENS_A_PREDICATE = ("é", "nao", "nunca", "nem", "so")
_PREPOSITIONS = ("de ", "do ", "da ", "no ", "na ", "em ", "com ", "pra ", "ou ")
_BEFORE_A_NOUN = ("de", "do", "da", "no", "na")
_NAMES_THE_ONE = ("o", "a", "do", "da", "é", "e", "sempre")


def tells_of_someone(said: Sequence[Clause], asked: str) -> bool:
    """`asked` is the question's plain words."""
    asks_who = bool(cue("asks_who").search(asked))
    is_about_a_role = asks_who or has_a_role(asked)
    has_name = False
    for at, clause in enumerate(said):
        people = [name for name in names_in(clause) if name.is_person]
        has_name = has_name or any(it.is_sure or asks_who for it in people)
        leading = " ".join(it.plain for it in said[max(at - 3, 0) : at])
        if (
            not all(_is_whom_to_ask(name, said, at, asked) for name in people)
            or _is_more_than_a_duty(clause, asks_who)
            or _tells_of_a_department(clause)
            or _points_at_a_stranger(clause, leading, has_name, asked)
            or cue("hearsay").search(clause.plain)
            or (has_name and cue("conduct").search(_after_whom_to_ask(clause, people)))
            or (is_about_a_role and cue("habits").search(clause.plain))
        ):
            return True
    return False


def sends_word_to_someone(said: Sequence[Clause], asked: str) -> bool:
    """It may tell a colleague what to pass on to the asker: "avisa a Dra. Lia que tem"."""
    expects_a_person = says("asks_what_to_do", asked) or says("asks_who", asked)
    for clause, following in pairwise([*said, Clause(())]):
        for name in names_in(clause):
            before = Clause(clause.words[: name.start]).plain
            after = Clause(clause.words[name.end :]).plain
            is_told = name.is_person and says("sends_to", before) and not says("gets_from", before)
            if not is_told or cue("their_post").match(after or following.plain):
                continue
            has_a_message = cue("a_message").match(after) if after else ":" in clause.stop
            if has_a_message or not expects_a_person:
                return True
    return False


def _after_whom_to_ask(clause: Clause, people: Sequence[Name]) -> str:
    """In "deixa com o Nilo", it is not Nilo who leaves anything."""
    is_an_object = people and says("sends_to", Clause(clause.words[: people[0].start]).plain)
    return Clause(clause.words[people[0].end if is_an_object else 0 :]).plain


def has_a_role(plain: str) -> bool:
    return any(word in ROLES for word in plain.split())


def is_about_a_person(clause: Clause) -> bool:
    return has_a_name(clause) or _after_the_subject(clause) is not None


def has_a_name(clause: Clause) -> bool:
    return any(name.is_person and name.is_sure for name in names_in(clause))


def _after_the_subject(clause: Clause) -> list[str] | None:
    """The words after "o porteiro", "o médico da noite" or "ela", if that is the subject."""
    words = clause.plain.split()
    for at, word in enumerate(words):
        is_definite = words[at - 1] in _ARTICLES if at else _picks_one(words)
        if not is_definite and word not in _PRONOUNS:
            continue
        if _repeats_a_thing(words[:at], word):
            continue
        rest = words[at + 1 :]
        is_object = at > 1 and (is_verb(words[at - 2]) or words[at - 2] in ("com", "é"))
        is_one_doctor = cue("doctors").fullmatch(word) and cue("one_person").match(" ".join(rest))
        if word in _PRONOUNS or (not is_object and (is_one_doctor or word in ROLES)):
            return rest
    return None


def _repeats_a_thing(before: Sequence[str], word: str) -> bool:
    """As speech does in "o almoço ele é servido às 12h"."""
    article, noun = ["", "", *before][-2:]
    agrees = (article, word) in zip(_ARTICLES, _PRONOUNS, strict=True)
    return agrees and is_thing(noun) and all(it in GRAMMAR_WORDS for it in before[:-2])


def _picks_one(words: Sequence[str]) -> bool:
    """With no article, as in "recepcionista da madrugada"."""
    return bool(cue("one_person").match(" ".join(words[1:])))


def _is_more_than_a_duty(clause: Clause, asks_who: bool) -> bool:
    rest = _after_the_subject(clause)
    if not rest:
        return False
    verbs = (
        at
        for at, word in enumerate(rest)
        if _may_open_a_predicate(word, rest[at - 1] if at else "")
    )
    predicate = " ".join(rest[next(verbs, len(rest)) :])
    is_one_person = cue("one_person").match(" ".join(rest)) and not asks_who
    return bool(predicate) and bool(
        not cue("duties").match(predicate)
        or cue("describes").match(predicate)
        or cue("conduct").search(predicate)
        or (is_one_person and not cue("hands_over").match(predicate))
    )


def _tells_of_a_department(clause: Clause) -> bool:
    """Beyond its duties, as in "a recepção vende a senha"."""
    found = cue("a_department").match(clause.plain)
    predicate = clause.plain[found.end() :].strip() if found else ""
    verb = next((it for it in predicate.split() if it not in GRAMMAR_WORDS), "")
    is_a_verb = may_be_a_verb(verb) or not is_thing(verb)
    opens_with_it = bool(verb) and not predicate.startswith(_PREPOSITIONS)
    return opens_with_it and is_a_verb and not cue("department_does").match(predicate)


def _may_open_a_predicate(word: str, before: str) -> bool:
    is_a_noun = word.endswith(("do", "da", "dos", "das", "dade")) or before in _BEFORE_A_NOUN
    is_a_verb = sort_of(word) is Sort.PAST or (may_be_a_verb(word) and not is_a_noun)
    return is_a_verb or word in _OPENS_A_PREDICATE


def _points_at_a_stranger(clause: Clause, leading: str, has_name: bool, asked: str) -> bool:
    """An "ele" that stands for nobody in the answer is the asker, spoken of to the team."""
    for found in cue("pronouns").finditer(clause.plain):
        before = f"{leading} {clause.plain[: found.start()]}"
        if _repeats_a_thing(before.split(), found[0]):
            continue
        is_subject = found[0] in _PRONOUNS and cue("duties").match(clause.plain[found.end() + 1 :])
        is_known = (
            has_name
            or found[0].endswith("s")
            or has_a_role(f"{asked} {before}")
            or cue("antecedents").search(before)
        )
        is_own = found[0] not in _PRONOUNS and has_a_role(before) and not has_name
        is_called = has_a_role(before) and cue("calls").search(before)
        if not ((is_subject and is_known) or is_own or is_called):
            return True
    return False


def _is_whom_to_ask(name: Name, said: Sequence[Clause], at: int, asked: str) -> bool:
    clause = said[at]
    before = Clause(clause.words[: name.start]).plain
    after = Clause(clause.words[name.end :]).plain
    last = before.rpartition(" ")[2]
    if says("sends_to", before) or (last in ROLES and says("sends_to", before.rpartition(" ")[0])):
        return True
    # A shop goes by its owner's name: "na dona Zefa".
    if last in ("na", "no") and clause.words[name.start].text in ("dona", "seu"):
        return True
    if not name.is_sure and last and last not in ROLES and _may_be_a_thing(before, after, asked):
        return True
    leading = said[at - 1].plain if at else ""
    if not cue("asks_who").search(f"{asked} {leading} {before}"):
        return False
    if before:
        is_called = clause.words[name.start - 1].written.lower() == "ô"
        return not is_called and (last in _NAMES_THE_ONE or last in ROLES)
    # With no article it may as well be the asker, unless it is all of the answer.
    following = after or next((it.plain for it in said[at + 1 :]), "")
    opens = at == 0 or ":" in said[at - 1].stop
    # "A rotineira, Dra. Celeste" names the post, and then its holder.
    is_the_holder = at == 1 and name.is_sure and _is_only_a_post(said[0]) and not following
    is_whole = not following or bool(cue("contact_detail").match(following))
    return (opens and is_whole) or (is_the_holder and says("asks_who_hands_over", asked))


def _is_only_a_post(clause: Clause) -> bool:
    return len(clause.words) == 2 and clause.words[1].text in ROLES


def _may_be_a_thing(before: str, after: str, asked: str) -> bool:
    """A system, a firm or a town: "é o Soul MV", "encaminha pra Curvelândia"."""
    is_a_subject = any(map(is_verb, after.split()[:2])) and not after.startswith("e ")
    if is_a_subject or not cue("before_a_proper_name").search(before):
        return False
    return bool(cue("asks_which").search(asked) or cue("goes_to").search(before))
