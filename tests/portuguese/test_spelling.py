import pytest

from lastro_portuguese.chat import chat_words
from lastro_portuguese.patterns import any_of
from lastro_portuguese.plurals import number_key
from lastro_portuguese.sounds import sound_key
from lastro_portuguese.stems import stem
from lastro_portuguese.text import fold, tokens
from lastro_portuguese.typos import nearest


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("Qto é p/ vc?", "quanto e pra voce"),
        ("obrigadaaaa kkkk rsrs", "obrigada"),
        ("carro 1000", "carro 1000"),
    ],
)
def test_chat_spelling_is_written_out(text, written):
    assert " ".join(chat_words(text)) == written


def test_tokens_point_into_the_original_text():
    text = "Refeição às 12h"
    assert [text[token.start : token.end] for token in tokens(text)] == text.split()


def test_accents_fold_whether_composed_or_not():
    assert fold("Cafe\u0301") == fold("Café") == "cafe"


@pytest.mark.parametrize("forms", ["coberta cobertos", "atende atendem atender"])
def test_forms_of_a_word_share_a_stem(forms):
    stems = {stem(word) for word in forms.split()}
    assert len(stems) == 1


def test_short_words_keep_their_endings():
    assert stem("uti") == "uti"
    assert stem("rua") != stem("rue")


def test_singular_and_plural_share_a_key():
    assert number_key("hospitais") == number_key("hospital")


def test_words_that_sound_alike_share_a_key():
    assert sound_key("garajem") == sound_key("garagem") != sound_key("coragem")


def test_short_words_are_never_mended():
    assert nearest("capa", ["copa"]) == []


def test_expressions_match_whole_words_and_an_empty_list_matches_nothing():
    assert any_of(["copa"]).findall("copacabana tem copa") == ["copa"]
    assert any_of([]).search("copa") is None
