"""The database's values as JSON: masked, in reais, and in the configured zone."""

import math
from datetime import date, datetime, time
from decimal import Decimal
from zoneinfo import ZoneInfo

from pydantic import JsonValue

from lastro_query_interpreter.sql import Output

MASK = "***"


def plain(value: object) -> JsonValue:
    match value:
        case None | bool() | int() | str():
            return value
        case Decimal() | float() if math.isfinite(value):
            return int(value) if value == int(value) else float(value)
        case date() | time():
            return value.isoformat()
    return str(value)


def is_masked(output: Output) -> bool:
    return output.source is not None and output.source.sensitive


def cell_of(output: Output, value: object, zone: ZoneInfo) -> JsonValue:
    if value is not None and is_masked(output):
        return MASK
    if output.source and output.source.cents and isinstance(value, int | float | Decimal):
        value = Decimal(str(value)) / 100
    if isinstance(value, datetime) and value.tzinfo and date.min.year < value.year < date.max.year:
        value = value.astimezone(zone)
    return plain(value)
