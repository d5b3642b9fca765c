"""Whether a doctor will miss a shift, is late or is locked out."""

from functools import lru_cache

from lastro_portuguese.clauses import Clause, clauses, plain
from lastro_portuguese.data import load_data
from lastro_portuguese.patterns import any_of

_DATA = load_data(__package__, "urgency.yaml")
_TERMS = _DATA.pop("terms")
_TOGETHER = [[any_of([cue], _TERMS) for cue in cues] for cues in _DATA.pop("together")]
_SIGNS = {name: any_of(signs, _TERMS) for name, signs in _DATA.items()}


@lru_cache(maxsize=256)
def is_urgent(text: str) -> bool:
    """Only what is happening counts: a question about the rule tells of nothing.

    >>> is_urgent("vou atrasar uns 20 min"), is_urgent("e se eu atrasar uns 20 min?")
    (True, False)
    """
    whole = plain(text)
    if _SIGNS["over"].search(whole) and not _SIGNS["now"].search(whole):
        return False
    if any(_SIGNS["outright"].search(_factual(clause)) for clause in clauses(text)):
        return True
    told = (_factual(clause) for clause in clauses(text) if "?" not in clause.stop)
    story = " , ".join(it for it in told if not _SIGNS["other_subject"].search(it))
    return any(all(cue.search(story) for cue in cues) for cues in _TOGETHER)


def _factual(clause: Clause) -> str:
    return _SIGNS["not_a_fact"].sub("", clause.plain).strip()
