"""Two things asked in one breath: "tem wifi e lugar pra dormir"."""

import re

from lastro_dialogue_engine.hospital.understanding.clauses import Clause
from lastro_dialogue_engine.hospital.understanding.follow_ups import has_subject
from lastro_dialogue_engine.hospital.understanding.vocabulary import data, pattern, plain
from lastro_hospital.facets import asked_facets
from lastro_portuguese.text import tokens

_GRAMMAR = data("grammar")
_SHARED_LEAD = pattern(_GRAMMAR["shared_lead"])
_VERB = pattern(_GRAMMAR["verb"])
_PLURAL_VERB = pattern(_GRAMMAR["plural_verb"])
_REASON = pattern(data("details")["reasons"])
_AND = re.compile(r" (?:e|ou|\+|&) | ?/ ?(?=\w{3})", re.IGNORECASE)
_LONGEST_LEAD = 6
_LIST_ITEM_WORDS = 4


def lead_of(clause: Clause) -> str:
    """The opening words that a list shares: "tem", "onde fica", "o consultório tem"."""
    if not _SHARED_LEAD.match(clause.plain):
        return ""
    ends = [token.end for token in tokens(clause.text)[:_LONGEST_LEAD]]
    heads = (clause.text[:end] for end in reversed(ends))
    return next((head for head in heads if _SHARED_LEAD.fullmatch(plain(head))), "")


def is_bare(clause: Clause) -> bool:
    """It only names a thing, as "o jantar?" does."""
    has_verb = " é " in f" {clause.text.lower()} " or _VERB.search(clause.plain)
    return not (has_verb or lead_of(clause) or Clause(clause.text).asks or clause.tells)


def with_lead(lead: str, item: Clause) -> Clause:
    if not lead or not is_bare(item):
        return item
    return Clause(f"{lead} {item.text}", item.marked, item.listed)


def items(clause: Clause) -> list[Clause]:
    """The clause cut at each "e" and "ou", every item with the words that they share.

    >>> [item.text for item in items(Clause("tem wifi e lugar pra dormir"))]
    ['tem wifi', 'tem lugar pra dormir']
    """
    texts = _AND.split(clause.text)
    # What is asked of a plural subject is asked of each item, so the clause stays whole.
    if len(texts) == 1 or _PLURAL_VERB.search(plain(texts[-1])):
        return [clause]
    lead = lead_of(Clause(texts[0]))
    # After "ou" comes the doctor's alternative, not another question.
    is_list = bool(lead) and not _REASON.search(plain(texts[0]))
    by_and = [joint.strip().lower() != "ou" for joint in _AND.findall(clause.text)]
    first, *others = (
        Clause(text, clause.marked, listed=is_list and joined)
        for text, joined in zip(texts, [by_and[0], *by_and], strict=True)
    )
    return [first, *(with_lead(lead, other) for other in others)]


def with_shared_leads(parts: list[Clause]) -> list[Clause]:
    """In "tem wifi, café e chuveiro?" and "tem wifi? e café?" each item is a question."""
    if len(parts) == 1:
        return parts
    lead, completed = "", []
    for part in parts:
        is_item = not part.tells and len(items(part)[0].plain.split()) <= _LIST_ITEM_WORDS
        if lead and is_item and has_subject(part.plain) and not asked_facets(part.plain):
            part = with_lead(lead, part)
        lead = lead_of(part)
        completed.append(part)
    return completed
