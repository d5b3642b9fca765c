-- One row for each person erased lately, for the events that were in flight at the time.
CREATE TABLE tombstones (
    id uuid PRIMARY KEY,
    -- The ids and digests by which a message may concern it.
    markers text[] NOT NULL,
    tombstone jsonb NOT NULL,
    laid_at timestamptz NOT NULL DEFAULT now()
);
