CREATE TABLE queries (
    id uuid PRIMARY KEY,
    client text NOT NULL,
    conversation_id text,
    -- What runs: its SQL is rendered again, under the catalog of the day.
    plan jsonb NOT NULL,
    -- What the client was told.
    interpretation jsonb NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX queries_age ON queries USING brin (created_at);
CREATE INDEX queries_by_conversation ON queries (conversation_id) WHERE conversation_id IS NOT NULL;

-- The audit record. It holds no prompt, no bound values and no rows.
CREATE TABLE executions (
    position bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    query_id uuid NOT NULL,
    client text NOT NULL,
    sql text NOT NULL,
    row_count integer,
    failure text,
    milliseconds integer NOT NULL,
    executed_at timestamptz NOT NULL DEFAULT now(),
    CHECK ((row_count IS NULL) <> (failure IS NULL))
);

-- The table that each unknown term was last used with, for an answer that names none.
CREATE TABLE asked_terms (
    key text PRIMARY KEY,
    table_name text NOT NULL
);

-- The latest revision of each answer. One that teaches nothing stays, so that no earlier one can.
CREATE TABLE definitions (
    id uuid PRIMARY KEY,
    position bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    revision integer NOT NULL,
    help_request_id uuid NOT NULL,
    key text NOT NULL,
    text text,
    learned jsonb,
    author text NOT NULL,
    said_at timestamptz NOT NULL,
    undone_by text
);

CREATE VIEW terms AS
SELECT DISTINCT ON (key, learned ->> 'table') *
FROM definitions
WHERE learned IS NOT NULL AND undone_by IS NULL
ORDER BY key, learned ->> 'table', said_at DESC, position DESC;

-- Rises with every change to `terms`, which tells a replica that its copy is old.
CREATE TABLE vocabulary (
    version bigint NOT NULL,
    is_only_row boolean PRIMARY KEY DEFAULT true CHECK (is_only_row)
);
INSERT INTO vocabulary (version) VALUES (0);
