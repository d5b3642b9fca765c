from datetime import datetime
from zoneinfo import ZoneInfo

from lastro_extractor.exchange import Exchange
from lastro_hospital.attributes import BUILTIN_ATTRIBUTES

ZONE = ZoneInfo("America/Sao_Paulo")
TUESDAY_NIGHT = datetime(2026, 3, 10, 23, 30, tzinfo=ZONE)


def exchange(question, answer, **more):
    """With no `attribute`, the reader has only the question's own words to go by."""
    given = {"attributes": BUILTIN_ATTRIBUTES, "hospital_name": "Hospital Vale Sereno"} | more
    return Exchange(question, answer, TUESDAY_NIGHT, **given)
