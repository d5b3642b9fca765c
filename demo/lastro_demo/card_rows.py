"""Invented rows for the card catalog: the same at every start, with dates counted from today."""

from collections.abc import Iterator
from datetime import UTC, date, datetime, time, timedelta
from decimal import Decimal
from itertools import product
from random import Random
from typing import Any

Row = dict[str, Any]

# Every combination of these gets rows. The repeats make the usual case the commonest.
_ISSUERS = ("PICPAY", "ORIGINAL")
_ACCOUNT_STATUSES = "AAANDI8Z"
_ACCOUNT_BLOCKS = ("", "", "", "", None, *"AIJHYSL")
_CARD_KINDS = (
    ("PHYSICAL", "VIRTUAL"),
    ("CREDIT", "DEBIT"),
    ("STANDARD", "GOLD", "PLATINUM", "BLACK"),
)
_CARD_BLOCKS = ("",) * 10 + (None, *"RPEFNOTUM")
_BINS = ("500001", "500002", "500003", "500004")
_MONTHS_OF_INVOICES = 14


def invent(today: date) -> dict[tuple[str, str], list[Row]]:
    """Each table's rows, by schema and name, parents first."""
    rng = Random(2026)
    accounts = _numbered(rng, [row for _ in range(2) for row in _accounts(rng)])
    for account in accounts:
        account["consumer_id"] = str(10_000 + account["id"])
    cards = _numbered(rng, [row for _ in range(2) for row in _cards(rng, accounts, today)])
    invoices = _numbered(rng, [row for each in accounts for row in _invoices(rng, each, today)])
    settled = [_balance(rng, invoice) for invoice in invoices if invoice["status"] == "CLOSED"]
    return {
        ("card_account_authorization", "account_main"): accounts,
        ("card_account_authorization", "card_main"): cards,
        ("credit", "invoice"): invoices,
        ("credit", "closed_invoice"): settled,
    }


def _numbered(rng: Random, rows: list[Row]) -> list[Row]:
    rng.shuffle(rows)
    return [{"id": number, **row} for number, row in enumerate(rows, 1)]


def _accounts(rng: Random) -> Iterator[Row]:
    for status, block, issuer in product(_ACCOUNT_STATUSES, _ACCOUNT_BLOCKS, _ISSUERS):
        yield {
            "document_number": f"000{rng.randrange(10**8):08}",
            "status": status,
            "block_code": block,
            "block_code_1": rng.choice(_ACCOUNT_BLOCKS) if block else "",
            "block_code_2": rng.choice(_ACCOUNT_BLOCKS) if block and rng.random() < 0.3 else "",
            "issuer": issuer,
            "in_debit_repository": rng.random() < (0.5 if block else 0.1),
        }


def _cards(rng: Random, accounts: list[Row], today: date) -> Iterator[Row]:
    holders = {i: [a["consumer_id"] for a in accounts if a["issuer"] == i] for i in _ISSUERS}
    noon = datetime.combine(today, time(12), UTC)
    for (kind, origin, variant), block, issuer in product(
        product(*_CARD_KINDS), _CARD_BLOCKS, _ISSUERS
    ):
        yield {
            "consumer_id": rng.choice(holders[issuer]),
            "type": kind,
            "origin_type": origin,
            "variant": variant,
            "block_code": block,
            "issuer": issuer,
            "nfc": rng.random() < 0.6,
            "bin": rng.choice(_BINS),
            "expiry_date": today + timedelta(days=rng.randint(-300, 1_500)),
            "blocked_at": noon - timedelta(days=int(400 * rng.random() ** 2)) if block else None,
        }


def _invoices(rng: Random, account: Row, today: date) -> Iterator[Row]:
    """One a month up to the open one, for as long as the account has existed."""
    next_due = today + timedelta(days=rng.randint(0, 40))
    months = 1 if account["status"] == "N" else rng.randint(2, _MONTHS_OF_INVOICES)
    for age in range(months):
        due = next_due - timedelta(days=30 * age)
        value = _reais(rng.lognormvariate(6.5, 1.2))
        yield {
            "consumerId": account["consumer_id"],
            "status": _invoice_status(rng, due, today),
            "value": value,
            "minValue": _reais(float(value) * 0.15),
            "debits": _reais(float(value) * rng.uniform(1, 1.2)),
            "dueDate": due,
            "closeDate": due - timedelta(days=7),
            "isFirstInvoice": age == months - 1,
        }


def _invoice_status(rng: Random, due: date, today: date) -> str:
    if due < today:
        return "DELAYED" if rng.random() < 0.15 else "CLOSED"
    return "ADVANCE_PAYMENT" if rng.random() < 0.2 else "OPEN"


def _balance(rng: Random, invoice: Row) -> Row:
    status, share = rng.choices([("PAID", 1), ("PARTIALLY_PAID", 0.5), ("UNPAID", 0)], [8, 1, 1])[0]
    return {
        "id": invoice["id"],
        "consumerId": invoice["consumerId"],
        "status": status,
        "receivedPayments": _reais(float(invoice["value"]) * share),
        "creditLimit": _reais(rng.choice([500, 1_000, 2_500, 5_000, 10_000, 30_000])),
        "taxes": _reais(float(invoice["value"]) * (1 - share) * 0.04),
    }


def _reais(amount: float) -> Decimal:
    return Decimal(f"{amount:.2f}")
