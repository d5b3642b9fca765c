-- A shared query opens for any client that has its id.
ALTER TABLE queries ADD COLUMN is_shared boolean NOT NULL DEFAULT false;

-- The sensitive columns that a run searched by. The values are not kept here.
ALTER TABLE executions ADD COLUMN looked_up text[] NOT NULL DEFAULT '{}';

-- Masked rows of an export that is too large for one message, until the gateway takes them.
CREATE UNLOGGED TABLE export_batches (
    id uuid PRIMARY KEY,
    cells jsonb NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now()
);
