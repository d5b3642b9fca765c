"""Stage 7: how far each "não" and "ou" reaches. What Portuguese leaves open is not guessed."""

from collections.abc import Sequence
from dataclasses import replace

from lastro_query_interpreter.catalog.model import Table
from lastro_query_interpreter.checks.algebra import negate
from lastro_query_interpreter.checks.reasoning import implies
from lastro_query_interpreter.language.atom import Atom
from lastro_query_interpreter.language.failures import Unreadable
from lastro_query_interpreter.language.joints import plain_joints
from lastro_query_interpreter.plan import Condition, all_of, any_of


def combine(atoms: Sequence[Atom], table: Table) -> Condition | None:
    atoms = plain_joints(atoms)
    if len(atoms) < 2:
        return next((negate(a.condition) if a.denial else a.condition for a in atoms), None)
    return _alternatives(_unions(_denials(_lists(_narrowings(atoms, table)), table)))


def _narrowings(atoms: Sequence[Atom], table: Table) -> list[Atom]:
    """ "Bloqueados por roubo" is one condition, as is "tipo A ou B": "não" takes it whole."""
    merged: list[Atom] = []
    for atom in atoms:
        last = merged[-1] if merged else None
        if last and last.said.lower().startswith("sem ") and atom.is_noun and atom.joint == "or":
            raise Unreadable(
                "scope", atom.said
            )  # a term has its own "sem": "sem crédito ou acordo"
        if last and not atom.joint and not atom.denial and atom.is_term and last.is_term:
            if implies(atom.condition, last.condition, table):
                merged[-1] = replace(last, condition=atom.condition)
                continue
            if implies(last.condition, atom.condition, table):
                continue
        if (
            last
            and "column" in last.lead
            and atom.lead == {"or"}
            and not atom.denial
            and last.subject == atom.subject
        ):
            merged[-1] = replace(last, condition=any_of([last.condition, atom.condition]))
        else:
            merged.append(atom)
    return merged


def _lists(atoms: list[Atom]) -> list[Atom]:
    """In "A, B ou C" on one column, the comma is an "ou"."""
    for n in range(len(atoms) - 2, 0, -1):
        before, atom, after = atoms[n - 1 : n + 2]
        if atom.joint == "comma" and after.joint == "or" and not atom.denial:
            if before.subject == atom.subject:
                atom.lead.add("or")
            elif atom.subject != after.subject and "that" not in atom.lead:
                raise Unreadable("scope", after.said)
    return atoms


def _denials(atoms: list[Atom], table: Table) -> list[Atom]:
    """Applies each denial to its atom and to those that go on from it."""
    settled: list[Atom] = []
    scope: list[Atom] = []
    for atom in atoms:
        if scope and not atom.denial and _goes_on(scope, atom, table):
            if atom.joint:
                scope.append(atom)
            else:  # "exceto os virtuais bloqueados"
                both = all_of([scope[-1].condition, atom.condition])
                scope[-1] = replace(scope[-1], condition=both)
            continue
        if atom.denial == "nor" and not scope and _breaks_a_denied_list(settled):
            raise Unreadable("scope", settled[-1].said)  # "sem NFC, fraude nem roubo"
        settled += _denied(scope)
        scope = [atom] if atom.denial else []
        settled += [] if atom.denial else [atom]
    return settled + _denied(scope)


def _breaks_a_denied_list(settled: list[Atom]) -> bool:
    return any(atom.denial for atom in settled) and settled[-1].joint == "comma"


def _denied(scope: list[Atom]) -> list[Atom]:
    if not scope:
        return []
    return [replace(scope[0], condition=all_of(negate(atom.condition) for atom in scope))]


def _goes_on(scope: list[Atom], atom: Atom, table: Table) -> bool:
    denial, last = scope[0].denial, scope[-1]
    same = atom.subject == last.subject
    if atom.lead & {"stop", "but"}:
        return False
    if denial == "except":
        return _is_excepted_too(last, atom, same=same)
    restarts = atom.lead & {"that", "table", "bracket", "column"} or (
        "with" in atom.lead and denial == "without"
    )
    is_bare = atom.is_term and last.is_term and not atom.lead & {"be", "with", "of", "in", "by"}
    if is_bare and not (restarts or same) and atom.joint in ("and", "") and "be" in scope[0].lead:
        raise Unreadable("scope", atom.said)  # "que não sejam virtuais e black"
    if restarts or not atom.joint:
        return False
    if denial == "without" and atom.is_noun and not same:
        raise Unreadable("scope", atom.said)  # "sem bloqueio e NFC"
    if atom.joint == "or":
        return _is_denied_alternative(scope, atom, table)
    is_rival = same and atom.is_term and implies(atom.condition, negate(last.condition), table)
    if not is_rival or atom.lead & {"be", "with"}:
        return False
    if atom.joint == "and" and "different" not in scope[0].lead:
        raise Unreadable("scope", atom.said)
    return True  # "não sejam A, B nem C"


def _is_denied_alternative(scope: list[Atom], atom: Atom, table: Table) -> bool:
    """ "Não roubados ou perdidos" denies both; "sem NFC ou virtuais" only the first."""
    first, last = scope[0], scope[-1]
    if atom.subject != last.subject:
        if first.denial != "without" and first.lead & {"be", "with"} and not atom.lead & {"with"}:
            raise Unreadable("scope", atom.said)
        return False
    if "be" in atom.lead or (first.denial == "without" and "in" in atom.lead - first.lead):
        raise Unreadable("scope", atom.said)
    return not implies(atom.condition, last.condition, table)


def _is_excepted_too(last: Atom, atom: Atom, *, same: bool) -> bool:
    if atom.joint == "or" or (atom.joint and same):
        return True
    if atom.joint == "and" and "article" in atom.lead:
        return True
    is_listed = atom.is_term and atom.lead == {"comma"}  # "exceto black, virtuais"
    if atom.joint == "comma" and "article" not in atom.lead and not is_listed:
        return False
    if not atom.joint and atom.is_term and last.is_term and "that" not in atom.lead:
        return True
    raise Unreadable("scope", atom.said)


def _unions(atoms: list[Atom]) -> list[Atom]:
    """ "Os roubados e os perdidos" are two sets of rows, joined if nothing else is said."""
    if not any("another set" in atom.lead for atom in atoms):
        return atoms
    if len({atom.subject for atom in atoms}) > 1 or any(atom.denial for atom in atoms):
        second = next(atom for atom in atoms if "another set" in atom.lead)
        raise Unreadable("two sets", second.said)
    if not all(atom.joint for atom in atoms[1:]):
        raise Unreadable("scope", atoms[-1].said)
    return [replace(atom, lead={"or"}) for atom in atoms]


def _alternatives(atoms: list[Atom]) -> Condition:
    runs: list[list[Atom]] = [[atoms[0]]]
    for atom in atoms[1:]:
        if atom.joint == "or":
            runs.append([])
        runs[-1].append(atom)
    if _are_whole_alternatives(runs):
        return any_of(all_of(atom.condition for atom in run) for run in runs)
    groups: list[list[Atom]] = [[atoms[0]]]
    for atom in atoms[1:]:
        if atom.joint != "or":
            groups.append([])
        groups[-1].append(atom)
    for n, group in enumerate(groups):
        _require_clear_reach(group, n > 0, groups[n + 1][0] if n + 1 < len(groups) else None)
    return all_of(any_of(atom.condition for atom in group) for group in groups)


def _are_whole_alternatives(runs: list[list[Atom]]) -> bool:
    """ "Virtuais black ou físicos gold" mirror each other; "ou cartões…" starts afresh."""
    if all("table" in run[0].lead for run in runs[1:]):
        return True
    subjects = [[atom.subject for atom in run] for run in runs]
    if all(subject == subjects[0] for subject in subjects):
        return True
    if len(set(subjects[0])) > 1 and all(set(subject) == set(subjects[0]) for subject in subjects):
        raise Unreadable("scope", runs[1][0].said)
    return False


def _require_clear_reach(group: list[Atom], has_before: bool, after: Atom | None) -> None:
    """ "A e B ou C" has two readings, unless B and C are values of one column."""
    if len({atom.subject for atom in group}) == 1:
        is_apart = len(group) > 1 and "article" in group[-1].lead - group[0].lead
        if is_apart and after and not after.joint:
            raise Unreadable("scope", group[-1].said)  # "abertas ou as vencidas acima de 500"
        return
    opens = not has_before or group[0].lead & {"that", "comma", "stop", "either"}
    closes = after is None or after.lead & {"comma", "stop"} or {"and", "that"} <= after.lead
    if not (opens and closes):
        raise Unreadable("scope", group[-1].said)
