-- Applied in every service's own schema.

CREATE TABLE outbox (
    position bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    event_id uuid NOT NULL,
    subject text NOT NULL,
    payload text NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now(),
    -- Which incarnation of the stream holds the event; null until one does.
    published_to text,
    -- It was published, but to a stream that is gone.
    lost boolean NOT NULL DEFAULT false
);
CREATE INDEX outbox_unpublished ON outbox (lost, position) WHERE published_to IS NULL;
CREATE INDEX outbox_age ON outbox (created_at);

CREATE TABLE inbox (
    event_id uuid PRIMARY KEY,
    handled_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX inbox_age ON inbox (handled_at);

CREATE TABLE dead_letters (
    position bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    subject text NOT NULL,
    payload bytea NOT NULL,
    error text NOT NULL,
    attempts integer NOT NULL,
    failed_at timestamptz NOT NULL DEFAULT now()
);
CREATE UNIQUE INDEX dead_letters_once ON dead_letters (subject, sha256(payload));

CREATE TABLE idempotency (
    client text,
    key text,
    fingerprint text NOT NULL,
    reply text,
    created_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (client, key)
);
CREATE INDEX idempotency_age ON idempotency (created_at);
