-- A turn now writes its conversation last, so that no lock waits on another service.
ALTER TABLE waiters ALTER CONSTRAINT waiters_conversation_id_fkey DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE disputes ALTER CONSTRAINT disputes_conversation_id_fkey DEFERRABLE INITIALLY DEFERRED;

-- The message made an offer of related answers, or took the doctor's reply to one.
ALTER TABLE messages ADD offer text CHECK (offer IN ('made', 'accepted', 'declined'));

ALTER TABLE answers ADD review_ids uuid[] NOT NULL DEFAULT '{}';
CREATE INDEX answers_in_review ON answers (help_request_id) WHERE result = 'review';

-- The fact that answered it, which tells that two wordings were one matter.
ALTER TABLE help_requests ADD answered_as text;

-- The version of each fact that a conversation was last given.
ALTER TABLE tellings RENAME TO citations;
ALTER TABLE citations
    DROP answer_ids,
    ADD label text,
    ADD hospital_name text,
    ADD agency_wide boolean NOT NULL DEFAULT false,
    -- It was only offered.
    ADD offered boolean NOT NULL DEFAULT false,
    -- When to compare it with the fact as it stands. Null while there is no reason to.
    ADD check_at timestamptz;
CREATE INDEX citations_to_check ON citations (check_at) WHERE check_at IS NOT NULL;
CREATE INDEX citations_by_fact ON citations (hospital_id, attribute);
DROP INDEX tellings_by_hospital;

UPDATE conversations SET memory = jsonb_set(memory, '{hospital}',
    ((memory -> 'hospital') - 'last_ask' - 'cited') || jsonb_build_object(
        'last_question', memory #> '{hospital,last_ask,text}',
        'pending', (
            SELECT coalesce(jsonb_agg(jsonb_build_object(
                'text', old #> '{ask,text}', 'message', old -> 'question', 'quoted', old -> 'question'
            )), '[]')
            FROM jsonb_array_elements(memory #> '{hospital,pending}') old
        )
    )
) WHERE memory ? 'hospital';
