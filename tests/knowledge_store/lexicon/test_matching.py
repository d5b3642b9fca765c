import pytest

from lastro_knowledge_store.lexicon.identity import HISTORIC, MODERN
from lastro_knowledge_store.lexicon.matching import lemmas_of, match, near_misses
from lastro_knowledge_store.lexicon.records import Headword, Inflection, Meaning
from lastro_knowledge_store.lexicon.selection import ranked
from lastro_knowledge_store.lexicon.spelling import spelled

STARTER = 1
WORDS = """
animal pão mão mãe limão luz mar lápis avó avô forca força árvore arvorar papel país pai mal mês
raiz homem fóssil guarda-chuva menino ir C C++
"""
HEADWORDS = [Headword(w, spelled(w), HISTORIC, 1) for w in (*WORDS.split(), "cartão de crédito")]
FORMS = [
    Inflection("arvorar", True, ["arvore", "arvores"]),
    Inflection("ir", True, ["foi"]),
    Inflection("menino", False, ["menina", "meninas"]),
]


def resolved(typed, headwords=HEADWORDS):
    typed = spelled(typed)
    found = match(typed, headwords, lemmas_of(typed, FORMS))
    return found and found.term


TYPED = """
animais>animal PÃES>pão paes>pão maes>mãe limoes>limão luzes>luz mares>mar papéis>papel meses>mês
raízes>raiz homens>homem fosseis>fóssil arvores>árvore arvore>árvore lapis>lápis avós>avó avôs>avô
países>país meninas>menino foi>ir guarda_chuvas>guarda-chuva c++>C++ luz mar lápis avó avô forca
força país
"""


@pytest.mark.parametrize("pair", TYPED.split())
def test_a_typed_word_resolves_to_its_headword(pair):
    typed, _, headword = pair.partition(">")
    assert resolved(typed) == (headword or typed)


def test_each_word_of_a_term_may_be_plural():
    assert resolved("cartoes de credito") == "cartão de crédito"


@pytest.mark.parametrize("typed", ["mais", "avõ", "lapi", "már", "limao verde"])
def test_a_word_that_only_looks_like_a_headword_does_not_resolve(typed):
    assert resolved(typed) is None


def test_a_missing_accent_that_fits_two_words_names_the_other():
    found = match("avo", HEADWORDS)
    assert {found.term, *found.alternatives} == {"avó", "avô"}


def test_an_exact_headword_beats_one_from_a_better_source_that_needs_an_accent():
    assert resolved("forca", [*HEADWORDS, Headword("força", "força", STARTER, 1)]) == "forca"


def test_a_plural_that_an_old_dictionary_lists_gives_way_to_the_everyday_singular():
    headwords = [Headword("águas", "águas", HISTORIC, 2), Headword("água", "água", STARTER, 1)]
    assert resolved("aguas", headwords) == "água"


def test_a_wordnet_s_lesser_meaning_does_not_outrank_the_old_dictionary():
    def first(*modern):
        senses = [*((text, MODERN, "net") for text in modern), ("Poder de mover.", HISTORIC, "old")]
        meanings = [
            Meaning(n, "força", text, None, None, priority, source, None)
            for n, (text, priority, source) in enumerate(senses)
        ]
        return ranked(meanings)[0][0].definition

    assert first("", "um ato de agressão") == "Poder de mover."
    assert first("", "o poder que move um corpo") == "o poder que move um corpo"
    assert first("causa de aceleração", "") == "causa de aceleração"


def test_a_plural_with_a_meaning_of_its_own_keeps_its_entry_if_it_has_one():
    singular = Headword("óculo", "óculo", HISTORIC, 9)
    assert resolved("oculos", [singular]) == "óculo"
    assert resolved("oculos", [singular, Headword("óculos", "óculos", MODERN, 1)]) == "óculos"


def test_a_short_word_is_a_near_miss_only_of_a_curated_one():
    known = [Headword("pia", "pia", HISTORIC, 1), Headword("PIN", "pin", STARTER, 1)]
    assert near_misses(["pix"], known) == ["PIN"]
