"""Two things asked in one breath: "tem wifi e lugar pra dormir"."""

import re

from lastro_dialogue_engine.hospital.understanding.clauses import Clause
from lastro_dialogue_engine.hospital.understanding.vocabulary import data, pattern, plain
from lastro_portuguese.text import tokens

_GRAMMAR = data("grammar")
_SHARED_LEAD = pattern(_GRAMMAR["shared_lead"])
_VERB = pattern(_GRAMMAR["verb"])
_REASON = pattern(data("details")["reasons"])
_AND = re.compile(r" (?:e|ou|\+|&) | ?/ ?(?=\w{3})", re.IGNORECASE)
_SHARED_TAIL = re.compile(r" (?:s[aã]o|est[aã]o|ficam|custam|funcionam) .*", re.IGNORECASE)
_LONGEST_LEAD = 6


def lead_of(clause: Clause) -> str:
    """The opening words that a list shares: "tem", "onde fica", "o consultório tem"."""
    ends = [token.end for token in tokens(clause.text)[:_LONGEST_LEAD]]
    heads = (clause.text[:end] for end in reversed(ends))
    return next((head for head in heads if _SHARED_LEAD.fullmatch(plain(head))), "")


def with_lead(lead: str, item: Clause) -> Clause:
    if not lead or lead_of(item) or Clause(item.text).asks or item.tells or _VERB.search(item.plain):
        return item
    return Clause(f"{lead} {item.text}", item.marked, item.listed)


def items(clause: Clause) -> list[Clause]:
    """The clause cut at each "e" and "ou", every item with the words that they share.

    >>> [item.text for item in items(Clause("tem wifi e lugar pra dormir"))]
    ['tem wifi', 'tem lugar pra dormir']
    """
    texts = _AND.split(clause.text)
    if len(texts) == 1:
        return [clause]
    lead = lead_of(Clause(texts[0]))
    # After "ou" comes the doctor's alternative, not another question.
    listed = bool(lead) and " ou " not in clause.plain and not _REASON.search(plain(texts[0]))
    first, *others = (Clause(text, clause.marked, listed) for text in texts)
    if not lead and (tail := _SHARED_TAIL.search(clause.text)) and tail[0] in texts[-1]:
        bare = (Clause(f"{text}{tail[0]}", clause.marked) for text in texts[:-1])
        return [*bare, others[-1]]
    return [first, *(with_lead(lead, other) for other in others)]
