CREATE TABLE contacts (
    conversation_id text PRIMARY KEY DEFAULT 'wa-' || gen_random_uuid(),
    -- Either of these two finds the person.
    phone text UNIQUE,
    user_id text UNIQUE,
    -- Where replies go: the digits as they came, after a plus sign; or else the user id.
    address text NOT NULL,
    name text,
    -- Their last message, which opens the 24-hour window.
    wrote_at timestamptz,
    invited_at timestamptz,
    -- They asked us to stop. This message of the conversation confirms it.
    stopped_at_seq integer,
    -- The conversation's last message as of their last turn, and the last that is in `outgoing`.
    turn_seq integer NOT NULL DEFAULT 0,
    queued_seq integer NOT NULL DEFAULT 0,
    -- Set anew whenever the conversation has more to read, and null once it has been read.
    unread uuid,
    -- When all that was sent to them will have been paid for, at Meta's rate for one person.
    paced_until timestamptz NOT NULL DEFAULT now(),
    -- When there is next something to do, and the replica that is doing it.
    due_at timestamptz,
    holder uuid,
    leased_until timestamptz,
    created_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX contacts_due ON contacts (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX contacts_leased ON contacts (leased_until) WHERE leased_until IS NOT NULL;

-- Hashed, since a message's id spells its sender's phone, and these outlive an erasure.
CREATE TABLE seen (digest bytea PRIMARY KEY, seen_at timestamptz NOT NULL DEFAULT now());

-- What the dialogue-engine has not yet taken.
CREATE TABLE incoming (
    position bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    conversation_id text NOT NULL REFERENCES contacts ON DELETE CASCADE,
    sent_at timestamptz NOT NULL,
    received_at timestamptz NOT NULL DEFAULT clock_timestamp(),
    content jsonb NOT NULL,
    -- Shared by the messages of one turn, and fixed before it is tried: its idempotency key.
    turn uuid
);
CREATE INDEX incoming_by_contact ON incoming (conversation_id);

-- One row for each WhatsApp message that a reply takes.
CREATE TABLE outgoing (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    conversation_id text NOT NULL REFERENCES contacts ON DELETE CASCADE,
    seq integer NOT NULL,
    part integer NOT NULL,
    -- Null once it has arrived.
    payload jsonb,
    -- A tap on it, or a thumb, means one of these.
    choices jsonb NOT NULL DEFAULT '[]',
    state text NOT NULL DEFAULT 'pending',
    reason text,
    -- What the operator should know of its failure.
    warning text,
    attempts integer NOT NULL DEFAULT 0,
    -- Sends that got no reply, and so may have been delivered.
    unconfirmed integer NOT NULL DEFAULT 0,
    not_before timestamptz NOT NULL DEFAULT now(),
    created_at timestamptz NOT NULL DEFAULT now(),
    UNIQUE (conversation_id, seq, part)
);

-- Each call to Meta. Its id goes with it, and comes back in every status.
CREATE TABLE sends (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    outgoing_id uuid NOT NULL REFERENCES outgoing ON DELETE CASCADE,
    is_invitation boolean NOT NULL,
    message_id text,
    failed boolean NOT NULL DEFAULT false,
    created_at timestamptz NOT NULL DEFAULT clock_timestamp()
);
CREATE INDEX sends_by_outgoing ON sends (outgoing_id);
CREATE INDEX sends_by_message ON sends (message_id);

CREATE SEQUENCE delivery_revisions;

CREATE TABLE media (
    id uuid PRIMARY KEY,
    conversation_id text NOT NULL REFERENCES contacts ON DELETE CASCADE,
    media_id text NOT NULL,
    mime_type text NOT NULL,
    content bytea,
    problem text,
    attempts integer NOT NULL DEFAULT 0,
    due_at timestamptz DEFAULT now(),
    created_at timestamptz NOT NULL DEFAULT now()
);
-- Not compressed, so that a part of a file is read without the rest.
ALTER TABLE media ALTER content SET STORAGE EXTERNAL;
CREATE INDEX media_by_contact ON media (conversation_id);
CREATE INDEX media_due ON media (due_at) WHERE due_at IS NOT NULL;

-- A fault of the whole account, such as a bad token. It holds every send.
CREATE TABLE hold (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    warning text NOT NULL,
    until timestamptz NOT NULL
);
