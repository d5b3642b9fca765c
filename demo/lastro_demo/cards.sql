-- The tables that the demo catalog describes.
CREATE SCHEMA card_account_authorization;
CREATE SCHEMA credit;

CREATE TABLE card_account_authorization.account_main (
    id integer PRIMARY KEY,
    consumer_id text NOT NULL UNIQUE,
    document_number text NOT NULL,
    status text NOT NULL,
    block_code text,
    block_code_1 text,
    block_code_2 text,
    issuer text NOT NULL,
    in_debit_repository boolean NOT NULL
);

CREATE TABLE card_account_authorization.card_main (
    id integer PRIMARY KEY,
    consumer_id text NOT NULL REFERENCES card_account_authorization.account_main (consumer_id),
    type text NOT NULL,
    origin_type text NOT NULL,
    variant text NOT NULL,
    block_code text,
    issuer text NOT NULL,
    nfc boolean NOT NULL,
    bin text NOT NULL,
    expiry_date date NOT NULL,
    blocked_at timestamptz
);

CREATE TABLE credit.invoice (
    id integer PRIMARY KEY,
    "consumerId" text NOT NULL REFERENCES card_account_authorization.account_main (consumer_id),
    status text NOT NULL,
    value numeric(12, 2) NOT NULL,
    "minValue" numeric(12, 2) NOT NULL,
    debits numeric(12, 2) NOT NULL,
    "dueDate" date NOT NULL,
    "closeDate" date NOT NULL,
    "isFirstInvoice" boolean NOT NULL
);

CREATE TABLE credit.closed_invoice (
    id integer PRIMARY KEY REFERENCES credit.invoice,
    "consumerId" text NOT NULL REFERENCES card_account_authorization.account_main (consumer_id),
    status text NOT NULL,
    "receivedPayments" numeric(12, 2) NOT NULL,
    "creditLimit" numeric(12, 2) NOT NULL,
    taxes numeric(12, 2) NOT NULL
);
