from decimal import Decimal

import pytest

from lastro_portuguese.numbers import read_number, write_number


@pytest.mark.parametrize(
    ("text", "value", "words", "money"),
    [
        ("1.500", "1500", 1, False),
        ("1.5", "1.5", 1, False),
        ("0.500", "0.5", 1, False),
        ("r$ 12.345,67", "12345.67", 2, True),
        ("1,5 mil", "1500", 2, False),
        ("cento e vinte e cinco reais", "125", 6, True),
        ("dois milhoes de reais", "2000000", 4, True),
        ("um milhao e meio", "1500000", 4, False),
        ("dez reais e cinquenta centavos", "10.5", 5, True),
        ("mil e dois mil", "1000", 1, False),
        ("cem e duzentos", "100", 1, False),
    ],
)
def test_a_number_is_read_as_far_as_it_goes(text, value, words, money):
    number = read_number(text.split())
    assert (number.value, number.end, number.money) == (Decimal(value), words, money)


@pytest.mark.parametrize("text", ["reais", "1,2,3", "1.2.3", "r$", "9" * 40])
def test_other_words_are_no_number(text):
    assert read_number(text.split()) is None


def test_money_is_written_with_centavos_and_a_year_without_a_dot():
    assert (write_number(1500.5, money=True), write_number(2014)) == ("R$ 1.500,50", "2014")
