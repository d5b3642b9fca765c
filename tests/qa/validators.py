"""What a reply must look like."""

import re

from tests.qa.config import OPERATORS, STATUSES, VALID_COLUMNS
from tests.qa.outcomes import expect

UUID4 = re.compile(r"[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}")


def accepted(response):
    expect(response.status_code == 200, f"HTTP {response.status_code}: {response.text}")
    data = response.json()
    expect(data["status"] == "ready" and data["query"]["is_valid"] is True, "not ready and valid")
    return data


def refused(response, codes):
    expect(response.status_code == 400, f"HTTP {response.status_code}: {response.text}")
    problem = response.json()
    expect(problem["code"] in codes, f"{problem['code']}: {problem['message']}")
    return problem


def has_exactly(data, filters):
    """Stricter than the plan, which lets any IN pass: no filter more, and no other value."""
    found = sorted(
        (f["field"], f["operator"], sorted(f["value"]) if f["operator"] == "IN" else f["value"])
        for f in data["filters"]
    )
    wanted = sorted(
        (field, "IN", sorted(value)) if isinstance(value, list) else (field, "=", value)
        for field, value in filters.items()
    )
    expect(found == wanted and data["filters_complete"], f"filters {found}, not {wanted}")


def tables_of(data):
    return [entity["table_name"] for entity in data["entities"]]


def _names_known_columns(data):
    known = {column for table in tables_of(data) for column in VALID_COLUMNS[table]}
    return all(each["field"] in known for each in data["filters"])


SCHEMA_RULES = {
    "3.1.1": ("id is a UUID v4", lambda data: UUID4.fullmatch(data["id"])),
    "3.1.2": ("status is a known one", lambda data: data["status"] in STATUSES),
    "3.1.3": ("summary has 10 characters or more", lambda data: len(data["summary"].strip()) >= 10),
    "3.1.4": (
        "confidence is a float from 0 to 1",
        lambda data: isinstance(data["confidence"], float) and 0 <= data["confidence"] <= 1,
    ),
    "3.1.5": ("entities is an array", lambda data: isinstance(data["entities"], list)),
    "3.1.6": ("filters is an array", lambda data: isinstance(data["filters"], list)),
    "3.1.7": ("query is an object", lambda data: isinstance(data["query"], dict)),
    "3.1.8": ("query.id is a UUID v4", lambda data: UUID4.fullmatch(data["query"]["id"])),
    "3.1.9": ("query.sql is a SELECT", lambda data: data["query"]["sql"].startswith("SELECT")),
    "3.2.1": ("entities are in the catalog", lambda data: {*tables_of(data)} <= {*VALID_COLUMNS}),
    "3.3.1": ("filters name columns of those tables", _names_known_columns),
    "3.3.3": (
        "operators are known ones",
        lambda data: all(each["operator"] in OPERATORS for each in data["filters"]),
    ),
}
