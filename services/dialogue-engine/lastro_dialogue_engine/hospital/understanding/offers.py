"""Whether a fact that covers a question says yes to it, as a list of hospitals needs."""

import re

from lastro_contracts.knowledge import Fact
from lastro_dialogue_engine.hospital.understanding.reading import Ask
from lastro_dialogue_engine.hospital.understanding.specifics import listed_details
from lastro_dialogue_engine.hospital.understanding.vocabulary import data, pattern, plain
from lastro_hospital.facets import Facet, is_free, stated_facets

_PIECE = re.compile(r"[;\n(]|[.,](?!\d)| mas | e (?=n[ãa]o )| (?=sem )")
_DENIAL = pattern(data("grammar")["denies_a_detail"])
_EITHER = pattern("ou|se")


def offers(ask: Ask, fact: Fact) -> bool:
    if fact.available is False:
        return False
    pieces = _PIECE.split(fact.value)
    if Facet.CHARGE in ask.facets and not _EITHER.search(plain(ask.text)):
        charges = {is_free(piece) for piece in pieces if Facet.CHARGE in stated_facets(piece)}
        if is_free(ask.text) not in charges:
            return False
    if _DENIAL.search(plain(ask.text)):  # "sem carne" is itself what is wanted
        return True
    denials = (
        piece for piece in map(plain, pieces) if _DENIAL.search(piece) and not is_free(piece)
    )
    return not any(listed_details(fact.attribute, piece) & {*ask.details} for piece in denials)
