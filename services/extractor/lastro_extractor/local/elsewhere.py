"""Whether a clause is about some other hospital."""

from lastro_extractor.local.clauses import Clause
from lastro_extractor.local.cues import cue, has, is_all, starts
from lastro_portuguese.text import words


def names_another_hospital(clause: Clause, own_names: str) -> bool:
    if has("other_hospital", clause.plain):
        return True
    own = set(words(own_names))
    for found in cue("named_place").finditer(clause.plain):
        name = found["name"].split()[-1]
        typed = clause.body.text[found.end() - len(name) : found.end()]
        common = is_all("common_noun", name)
        if (
            name in own
            or common
            or any(each.start < found.end() <= each.end for each in clause.mentions)
        ):
            continue
        is_saint = " " in found["name"]
        is_proper = typed[0].isupper() and not clause.body.text.isupper()
        has_it = starts("has_it", clause.plain[found.end() :])
        owns_it = has("owns_it", clause.plain[: found.start()])
        if is_saint or (
            is_proper and (found["facility"] or has_it or (owns_it and not typed.isupper()))
        ):
            return True
    return False
