"""What "/", "digo", "seja… seja" and "tanto faz" do to the conditions on either side."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest

from lastro_query_interpreter.language.atom import Atom
from lastro_query_interpreter.language.failures import Unreadable


def plain_joints(atoms: Sequence[Atom]) -> list[Atom]:
    """The same conditions, joined only by "e", "ou" and punctuation."""
    _require_choices(atoms)
    kept: list[Atom] = []
    for atom in atoms:
        if kept and atom.lead & {"correcting", "hesitating"}:
            kept[-1] = _corrected(kept, atom)
        else:
            kept.append(_joined(kept[-1], atom) if kept else atom)
    return kept


def _require_choices(atoms: Sequence[Atom]) -> None:
    """ "Tanto faz black ou gold" offers a choice; "tanto faz virtual" asks for nothing."""
    for atom, after in zip_longest(atoms, atoms[1:]):
        is_choice = after and after.joint in ("or", "comma") and after.subject == atom.subject
        if "indifferent" in atom.lead and not is_choice:
            raise Unreadable("unclear", atom.said)


def _corrected(kept: list[Atom], atom: Atom) -> Atom:
    """Only a term plainly takes the place of another, and only of the one term on its column."""
    last = kept[-1]
    rivals = [each for each in kept if each.subject == atom.subject]
    is_swap = rivals == [last] and last.is_term and atom.is_term
    is_plain = not (last.denial or atom.denial or atom.lead & {"or", "and"})
    if not ("correcting" in atom.lead and is_swap and is_plain):
        raise Unreadable("correction", atom.said)
    return replace(atom, lead=last.lead)


def _joined(last: Atom, atom: Atom) -> Atom:
    """Between different columns, a slash or a second "seja" may be "e" as well as "ou"."""
    is_whether = "whether" in last.lead & atom.lead and "that" not in last.lead | atom.lead
    is_whether = is_whether and atom.joint in ("comma", "") and not (last.denial or atom.denial)
    if not (is_whether or "slash" in atom.lead):
        return atom
    if last.subject != atom.subject:
        raise Unreadable("and or", last.said, atom.said)
    return replace(atom, lead=atom.lead | {"or"})
