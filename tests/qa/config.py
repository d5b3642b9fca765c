"""Where the suite points, and what the QA plan takes as given."""

from dataclasses import dataclass, field

BASE_URL = "http://localhost:8000"
REST_PATH = "/api/v1/query/interpret"
SOCKET_PATH = "/ws/query/interpret"
TIMEOUT = 60
IDLE_SECONDS = 60

STATUSES = {"pending", "interpreting", "validating", "refining", "ready", "blocked", "error"}
FRAME_TYPES = {"status", "chunk", "interpretation", "query", "error"}
OPERATORS = {"=", "!=", ">", ">=", "<", "<=", "LIKE", "IN", "BETWEEN", "IS NULL", "IS NOT NULL"}

CARDS = "card_account_authorization.card_main"
ACCOUNTS = "card_account_authorization.account_main"
INVOICES = "credit.invoice"
_COLUMNS = {
    CARDS: "type origin_type variant block_code issuer consumer_id nfc expiry_date blocked_at bin",
    ACCOUNTS: "status block_code block_code_1 block_code_2 issuer in_debit_repository "
    "consumer_id document_number",
    INVOICES: "status value dueDate closeDate consumerId isFirstInvoice debits minValue",
    "credit.closed_invoice": "status receivedPayments creditLimit taxes",
}
VALID_COLUMNS = {table: set(columns.split()) for table, columns in _COLUMNS.items()}


@dataclass(frozen=True)
class Target:
    base_url: str = BASE_URL
    """With either scheme, http or ws."""
    api_key: str | None = None
    idle_seconds: float = IDLE_SECONDS
    replies: dict = field(default_factory=dict)
    """By prompt, since many scenarios look at the same reply."""

    def url(self, scheme, path):
        given, address = self.base_url.rstrip("/").split("://", 1)
        return f"{scheme}{'s' if given in ('https', 'wss') else ''}://{address}{path}"

    @property
    def headers(self):
        return {"Authorization": f"Bearer {self.api_key}"} if self.api_key else {}
