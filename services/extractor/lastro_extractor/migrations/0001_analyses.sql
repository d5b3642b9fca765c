-- One reading per revision of an answer, so that a replay gives the same result at no cost.
CREATE TABLE analyses (
    answer_id uuid NOT NULL,
    revision integer NOT NULL,
    analysis jsonb NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (answer_id, revision)
);
