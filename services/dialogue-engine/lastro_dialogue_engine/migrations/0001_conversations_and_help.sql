CREATE TABLE conversations (
    id text PRIMARY KEY,
    client text NOT NULL,
    last_seq integer NOT NULL DEFAULT 0,
    state jsonb NOT NULL DEFAULT '{}',
    -- Each skill's own context, under its name.
    memory jsonb NOT NULL DEFAULT '{}',
    created_at timestamptz NOT NULL DEFAULT now(),
    updated_at timestamptz NOT NULL DEFAULT now()
);

CREATE TABLE messages (
    conversation_id text NOT NULL REFERENCES conversations ON DELETE CASCADE,
    seq integer NOT NULL,
    id uuid NOT NULL,
    created_at timestamptz NOT NULL,
    author text NOT NULL CHECK (author IN ('user', 'assistant')),
    text text NOT NULL,
    sender text,
    skill text,
    outcome text,
    sources jsonb NOT NULL,
    help_request_ids jsonb NOT NULL,
    state jsonb,
    -- Sent later, rather than in reply to the message before it.
    late boolean NOT NULL,
    PRIMARY KEY (conversation_id, seq)
);
CREATE INDEX messages_age ON messages USING brin (created_at);

CREATE TABLE help_requests (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    position bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    kind text NOT NULL,
    status text NOT NULL DEFAULT 'open' CHECK (status IN ('open', 'answered', 'cancelled')),
    -- Equal for the same question; null for a personal matter, which is never merged.
    merge_key text,
    question text NOT NULL,
    -- The question alone, without the rest of its message.
    gist text NOT NULL,
    hospital_id uuid,
    hospital_name text,
    attribute text,
    topic text,
    -- How the skill understood the question, in the skill's own form.
    understanding jsonb,
    known text,
    demand integer NOT NULL DEFAULT 1,
    correlation_id text,
    created_at timestamptz NOT NULL DEFAULT now(),
    reminders integer NOT NULL DEFAULT 0,
    reminded_at timestamptz NOT NULL DEFAULT now(),
    closed_at timestamptz,
    closed_by_answer uuid,
    CHECK ((status = 'open') = (closed_at IS NULL))
);
CREATE UNIQUE INDEX help_requests_one_open
    ON help_requests (kind, md5(merge_key)) WHERE status = 'open';
CREATE INDEX help_requests_by_status ON help_requests (status, position);
CREATE INDEX help_requests_by_hospital ON help_requests (hospital_id, status);

CREATE TABLE waiters (
    help_request_id uuid REFERENCES help_requests ON DELETE CASCADE,
    conversation_id text REFERENCES conversations ON DELETE CASCADE,
    position bigint GENERATED ALWAYS AS IDENTITY,
    -- In their own words: the only ones that they are ever quoted.
    question text NOT NULL,
    gist text NOT NULL,
    joined_at timestamptz NOT NULL DEFAULT clock_timestamp(),
    -- An answer meant for them alone, after which they no longer wait for the common one.
    served_by uuid,
    -- Was told that the answer is still coming.
    reassured boolean NOT NULL DEFAULT false,
    PRIMARY KEY (help_request_id, conversation_id)
);
CREATE INDEX waiters_by_conversation ON waiters (conversation_id);

CREATE TABLE answers (
    id uuid PRIMARY KEY,
    help_request_id uuid NOT NULL REFERENCES help_requests ON DELETE CASCADE,
    revision integer NOT NULL DEFAULT 1,
    -- The count kept by whoever sent it as an event, which orders that sender's edits.
    sender_revision integer NOT NULL,
    text text NOT NULL,
    author text NOT NULL,
    client text NOT NULL,
    retracted boolean NOT NULL,
    -- Whose question the gestor was shown, and so who "só pra ele" means.
    first_asker text REFERENCES conversations ON DELETE SET NULL,
    -- This revision came with a reply_text, which the doctors already have.
    replied boolean NOT NULL,
    -- The doctors were told that this answer has arrived and is still being read.
    announced boolean NOT NULL DEFAULT false,
    settlement integer NOT NULL DEFAULT 0,
    result text NOT NULL DEFAULT 'pending',
    kind text,
    learned text[] NOT NULL DEFAULT '{}',
    reason text,
    created_at timestamptz NOT NULL DEFAULT clock_timestamp(),
    revised_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX answers_by_request ON answers (help_request_id, created_at);
CREATE INDEX answers_by_first_asker ON answers (first_asker);
CREATE INDEX answers_unannounced ON answers (revised_at) WHERE result = 'pending' AND NOT announced;

-- What each conversation was told of an answer, so that a change reaches the same people.
CREATE TABLE answer_recipients (
    answer_id uuid REFERENCES answers ON DELETE CASCADE,
    conversation_id text REFERENCES conversations ON DELETE CASCADE,
    revision integer NOT NULL,
    told text NOT NULL,
    PRIMARY KEY (answer_id, conversation_id)
);
CREATE INDEX answer_recipients_by_conversation ON answer_recipients (conversation_id);

-- Who disputed a fact, which the knowledge-store is never told.
CREATE TABLE disputes (
    review_id uuid PRIMARY KEY,
    conversation_id text NOT NULL REFERENCES conversations ON DELETE CASCADE
);
CREATE INDEX disputes_by_conversation ON disputes (conversation_id);

-- The version of each fact that a conversation heard last.
CREATE TABLE tellings (
    conversation_id text REFERENCES conversations ON DELETE CASCADE,
    hospital_id uuid,
    attribute text,
    version integer NOT NULL,
    value text NOT NULL,
    answer_ids uuid[] NOT NULL,
    told_at timestamptz NOT NULL,
    PRIMARY KEY (conversation_id, hospital_id, attribute)
);
CREATE INDEX tellings_by_hospital ON tellings (hospital_id);
