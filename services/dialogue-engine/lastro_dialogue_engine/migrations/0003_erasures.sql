-- People who were erased, so that an erasure can be finished after a failure, and repeated.
CREATE TABLE erasures (
    -- The digest of the conversation's id.
    person text PRIMARY KEY,
    traces jsonb NOT NULL,
    erased_at timestamptz NOT NULL,
    -- When to try again. Null once every service and the stream are done.
    resume_at timestamptz
);
CREATE INDEX erasures_unfinished ON erasures (resume_at) WHERE resume_at IS NOT NULL;
