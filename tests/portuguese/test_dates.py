from datetime import date

import pytest

from lastro_portuguese.dates import ImpossibleDate, read_period

TODAY = date(2026, 3, 31)


@pytest.mark.parametrize(
    ("text", "first", "last"),
    [
        ("06/02", "2026-02-06", "2026-02-06"),
        ("06/02/27", "2027-02-06", "2027-02-06"),
        ("2026-07-18", "2026-07-18", "2026-07-18"),
        ("12/2027", "2027-12-01", "2027-12-31"),
        ("1o de maio de 2025", "2025-05-01", "2025-05-01"),
        ("fevereiro de 2028", "2028-02-01", "2028-02-29"),
        ("maio do ano passado", "2025-05-01", "2025-05-31"),
        ("segundo trimestre de 2025", "2025-04-01", "2025-06-30"),
        ("ontem", "2026-03-30", "2026-03-30"),
        ("mes passado", "2026-02-01", "2026-02-28"),
        ("semana que vem", "2026-04-06", "2026-04-12"),
        ("ultimos sete dias", "2026-03-24", "2026-03-31"),
        ("ha mais de 1 mes", "0001-01-01", "2026-02-27"),
        ("3 dias atras", "2026-03-28", "2026-03-28"),
    ],
)
def test_a_period_has_both_its_ends(text, first, last):
    period = read_period(text.split(), 0, TODAY)
    assert (str(period.first), str(period.last), period.end) == (first, last, len(text.split()))


@pytest.mark.parametrize("text", ["dez", "2026", "30 dias", "primeiro"])
def test_other_words_are_no_period(text):
    assert read_period(text.split(), 0, TODAY) is None


@pytest.mark.parametrize("text", ["31/02/2026", "02/13/2026", "30 de fevereiro", "ha 99999 anos"])
def test_a_day_that_the_calendar_lacks_is_an_error(text):
    with pytest.raises(ImpossibleDate):
        read_period(text.split(), 0, TODAY)
