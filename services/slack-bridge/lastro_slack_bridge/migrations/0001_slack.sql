-- Work that one replica does at a time, and when it may next be done.
CREATE TABLE chores (
    name text PRIMARY KEY,
    due_at timestamptz NOT NULL DEFAULT now(),
    holder uuid,
    failures integer NOT NULL DEFAULT 0,
    -- What the operator should know of its last attempt.
    fault text
);

CREATE SEQUENCE queue_positions;

-- Every message of ours, sent or not. Those with a position are the posting queue.
CREATE TABLE posts (
    -- Travels in the message's metadata, by which a post of unknown fate is found again.
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    kind text NOT NULL,
    -- The request, answer or review that it is about.
    subject uuid NOT NULL,
    -- Tells apart the posts of one kind about one subject.
    variant text NOT NULL,
    data jsonb NOT NULL,
    channel text,
    thread_ts text,
    ts text,
    position bigint DEFAULT nextval('queue_positions'),
    -- Counts the changes to its subject, so that one made during a send is not lost.
    touches integer NOT NULL DEFAULT 0,
    -- From just before it is posted until the outcome is known.
    in_doubt boolean NOT NULL DEFAULT false,
    -- Slack's error, when it refused this message alone.
    refusal text,
    refusals integer NOT NULL DEFAULT 0,
    retry_at timestamptz NOT NULL DEFAULT now(),
    -- A hash of what Slack shows.
    shown text,
    -- Whether it still waits for a gestor.
    is_open boolean NOT NULL DEFAULT false,
    sent_at timestamptz,
    -- When to read its thread for what was missed.
    check_at timestamptz,
    UNIQUE (kind, subject, variant),
    UNIQUE (channel, ts)
);
CREATE INDEX posts_queue ON posts (position) WHERE position IS NOT NULL;
CREATE INDEX posts_to_check ON posts (check_at) WHERE check_at IS NOT NULL;

CREATE TABLE digest_terms (
    help_request_id uuid PRIMARY KEY,
    digest_id uuid NOT NULL,
    number integer NOT NULL,
    term text NOT NULL,
    UNIQUE (digest_id, number)
);

-- The latest known state of each reply in a thread, whether or not the thread is on record yet.
CREATE TABLE replies (
    channel text,
    ts text,
    -- Null when its deletion is all that was heard of it.
    thread_ts text,
    author text,
    -- In Slack's markup. Null once deleted, which is final.
    text text,
    changed_ts numeric NOT NULL,
    heard_at timestamptz NOT NULL DEFAULT now(),
    revision integer NOT NULL DEFAULT 1,
    relayed_revision integer NOT NULL DEFAULT 0,
    -- The text last published for each help request.
    relayed jsonb NOT NULL DEFAULT '{}',
    PRIMARY KEY (channel, ts)
);
CREATE INDEX replies_to_relay ON replies (changed_ts) WHERE revision > relayed_revision;
CREATE INDEX replies_by_thread ON replies (channel, thread_ts);

CREATE TABLE clicks (
    author text,
    action text,
    value text,
    action_ts text,
    message_ts text NOT NULL,
    heard_at timestamptz NOT NULL DEFAULT now(),
    done boolean NOT NULL DEFAULT false,
    PRIMARY KEY (author, action, value, action_ts)
);
CREATE INDEX clicks_to_do ON clicks (heard_at) WHERE NOT done;

-- Each answer's latest settlement. Only those given in Slack have a thread.
CREATE TABLE answers (
    id uuid PRIMARY KEY,
    help_request_id uuid NOT NULL,
    channel text,
    thread_ts text,
    revision integer NOT NULL DEFAULT 0,
    settlement integer NOT NULL DEFAULT 0,
    created_at timestamptz NOT NULL DEFAULT now()
);

CREATE TABLE reviews (
    id uuid PRIMARY KEY,
    review jsonb NOT NULL
);

-- Stands in for a person's erasure until the dialogue-engine, which goes last, has committed it.
CREATE TABLE erasures (
    help_request_id uuid PRIMARY KEY,
    -- The next asker's words, or null if the whole request goes.
    question text,
    erased_at timestamptz NOT NULL DEFAULT now()
);
