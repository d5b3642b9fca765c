from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from lastro_hospital.statements import omits_what_was_asked, statements_in
from tests.support.tables import table

SAID_AT = datetime(2026, 3, 10, 14, tzinfo=ZoneInfo("America/Sao_Paulo"))


def test_a_month_with_no_year_may_be_next_years():
    said_at = SAID_AT.replace(month=12)
    [statement] = statements_in("a partir de fevereiro é 8h", "que horas entro?", said_at)
    assert statement.valid_from == datetime(2027, 2, 1, tzinfo=SAID_AT.tzinfo)


def shown(statement, text):
    marks = [
        statement.attribute or "@",
        {True: "+", False: "-", None: "0"}[statement.available],
        statement.effect != "tell" and statement.effect.value,
        statement.agency_wide and "everywhere",
        statement.valid_from and f"from {statement.valid_from.date()}",
        statement.valid_until and f"until {statement.valid_until.date()}",
    ]
    value = "" if statement.value == text else f": {statement.value}"
    return " ".join(filter(None, marks)) + value


@pytest.mark.parametrize(("question", "text", "expected"), table(__file__, "statements.txt"))
def test_statements(question, text, expected):
    statements = statements_in(text, question, SAID_AT)
    found = ["omits"] * omits_what_was_asked(text, question) + [shown(s, text) for s in statements]
    assert "; ".join(found) == expected
    assert all(each.question == (None if each.attribute else question) for each in statements)
