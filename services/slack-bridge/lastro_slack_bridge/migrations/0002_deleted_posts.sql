-- Messages of ours that someone deleted. The post itself may since have been made again.
CREATE TABLE deleted_posts (
    channel text,
    ts text,
    -- Null if the post had already been forgotten.
    kind text,
    subject uuid,
    -- Slack keeps the thread, under a tombstone, for as long as it has replies.
    has_thread boolean NOT NULL,
    deleted_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (channel, ts)
);

-- Where a reply means something.
CREATE VIEW threads AS
    SELECT channel, ts, kind, subject FROM posts
    UNION ALL
    SELECT channel, ts, kind, subject FROM deleted_posts WHERE kind IS NOT NULL;
