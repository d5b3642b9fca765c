ALTER TABLE conversations
    -- The name that the person gave, which nobody has checked.
    ADD name text,
    ADD phone text,
    -- They are told nothing unless they are on the list of doctors.
    ADD must_be_listed boolean NOT NULL DEFAULT false,
    -- The gestor for whom the assistant keeps quiet, until taken_until.
    ADD taken_by text,
    ADD taken_until timestamptz,
    -- A gestor has seen which messages up to this one were not delivered.
    ADD dismissed_seq integer NOT NULL DEFAULT 0;
CREATE INDEX conversations_by_phone ON conversations (phone) WHERE phone IS NOT NULL;

UPDATE conversations SET name = sender FROM (
    SELECT DISTINCT ON (conversation_id) conversation_id, sender FROM messages
    WHERE sender IS NOT NULL ORDER BY conversation_id, seq DESC
) latest WHERE id = conversation_id;

ALTER TABLE messages
    ADD choices jsonb NOT NULL DEFAULT '[]',
    ADD attachments jsonb NOT NULL DEFAULT '[]',
    -- It came from a stranger or during a take-over, and nobody has dealt with it.
    ADD unattended boolean NOT NULL DEFAULT false,
    ADD delivery jsonb,
    ADD delivery_revision integer;
CREATE INDEX messages_unattended ON messages (conversation_id, seq) WHERE unattended;
CREATE INDEX messages_undelivered ON messages (conversation_id, seq)
    WHERE delivery ->> 'state' IN ('undelivered', 'failed');

CREATE TABLE doctors (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    position bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    name text NOT NULL,
    phone text UNIQUE,
    -- Stands for the phone of someone whose WhatsApp hides it.
    known_by text UNIQUE REFERENCES conversations ON DELETE CASCADE,
    hospital_ids uuid[] NOT NULL,
    CHECK ((phone IS NULL) <> (known_by IS NULL))
);

ALTER TABLE help_requests ADD urgent boolean NOT NULL DEFAULT false;
CREATE INDEX help_requests_in_queue_order ON help_requests
    ((position + CASE WHEN urgent AND status = 'open' THEN 0 ELSE 1000000000000 END));

-- A gestor has written to them since they asked.
ALTER TABLE waiters ADD attended boolean NOT NULL DEFAULT false;
