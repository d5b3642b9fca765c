"""Whether an answer tells of somebody, or only says whom to ask and what their duty is."""

from collections.abc import Sequence

from lastro_hospital.cues import cue
from lastro_hospital.names import Name, names_in
from lastro_hospital.vocabulary import ROLES, is_verb
from lastro_portuguese.clauses import Clause

_ARTICLES = ("o", "a", "os", "as")


def tells_of_someone(said: Sequence[Clause], asked: str) -> bool:
    """`asked` is the question's plain words."""
    is_about_a_role = any(word in ROLES for word in asked.split()) or cue("asks_who").search(asked)
    has_name = False
    for at, clause in enumerate(said):
        people = [name for name in names_in(clause) if name.is_person]
        has_name = has_name or any(name.is_sure for name in people)
        if not all(_is_whom_to_ask(name, said, at, asked) for name in people):
            return True
        predicate = _predicate(clause)
        if cue("describes").match(predicate) or cue("conduct").search(
            clause.plain if has_name else predicate
        ):
            return True
        if cue("hearsay").search(clause.plain) or (
            is_about_a_role and cue("habits").search(clause.plain)
        ):
            return True
    return False


def is_about_a_person(clause: Clause) -> bool:
    has_name = any(name.is_person and name.is_sure for name in names_in(clause))
    return has_name or bool(_predicate(clause))


def _predicate(clause: Clause) -> str:
    """What is said of "o porteiro", "a enfermeira da noite" or "ela", from the verb on."""
    words = clause.plain.split()
    for at, word in enumerate(words):
        is_object = at > 1 and (is_verb(words[at - 2]) or words[at - 2] in ("com", "é"))
        is_role = word in ROLES or cue("one_doctor").match(" ".join(words[at : at + 3]))
        if (at and is_role and words[at - 1] in _ARTICLES and not is_object) or word in (
            "ele",
            "ela",
        ):
            rest = words[at + 1 :]
            verbs = (
                n
                for n, it in enumerate(rest)
                if is_verb(it) or it in ("é", "nao", "nunca", "nem", "so")
            )
            return " ".join(rest[next(verbs, 0) :])
    return ""


def _is_whom_to_ask(name: Name, said: Sequence[Clause], at: int, asked: str) -> bool:
    clause = said[at]
    before = [word.text for word in clause.words[: name.start]]
    after = " ".join(word.text for word in clause.words[name.end :])
    if cue("sends_to").search(" ".join(before)):
        return True
    if (
        not name.is_sure
        and before
        and before[-1] not in ROLES
        and _may_be_a_thing(before, after, asked)
    ):
        return True
    leading = " ".join(it.plain for it in said[:at])
    if not cue("asks_who").search(f"{asked} {leading} {' '.join(before)}"):
        return False
    if before:
        is_called = clause.words[name.start - 1].written.lower() == "ô"
        return not is_called and (
            before[-1] in ("o", "a", "do", "da", "é", "e", "sempre") or before[-1] in ROLES
        )
    # With no article it may as well be the asker, unless it is all of the answer.
    following = after or next((it.plain for it in said[at + 1 :]), "")
    opens = at == 0 or ":" in said[at - 1].stop
    return opens and (not following or bool(cue("contact_detail").match(following)))


def _may_be_a_thing(before: Sequence[str], after: str, asked: str) -> bool:
    """A system, a firm or a town: "é o Soul MV", "encaminha pra Curvelândia"."""
    if any(map(is_verb, after.split()[:2])) or before[-1] not in (
        "o",
        "a",
        "do",
        "da",
        "pra",
        "pro",
        "com",
        "ao",
    ):
        return False
    return bool(cue("asks_which").search(asked) or cue("goes_to").search(" ".join(before)))
