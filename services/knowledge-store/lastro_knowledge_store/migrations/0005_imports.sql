-- Files on their way in, by their SHA-256.
CREATE TABLE import_chunks (
    digest text NOT NULL,
    number integer NOT NULL,
    content bytea NOT NULL,
    staged_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (digest, number)
);

CREATE TABLE fact_imports (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    status text NOT NULL DEFAULT 'running' CHECK (status IN ('running', 'done', 'failed')),
    dry_run boolean NOT NULL,
    author text,
    -- Kept only while it runs, so that another replica can start over.
    file bytea CHECK ((file IS NOT NULL) = (status = 'running')),
    meta jsonb NOT NULL,
    attempts integer NOT NULL DEFAULT 0,
    phase text NOT NULL DEFAULT 'waiting',
    progress double precision NOT NULL DEFAULT 0,
    report jsonb,
    problem jsonb,
    created_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX ON fact_imports (created_at) WHERE status = 'running';
