-- An answer about a term now goes through the extractor, which used to let it pass unread.
-- Those that are not settled yet are sent again, as new events.
WITH again AS MATERIALIZED (
    SELECT gen_random_uuid() AS new_id, o.*
    FROM outbox o
    JOIN answers a ON a.result = 'pending' AND strpos(o.payload, a.id::text) > 0
    JOIN help_requests r ON r.id = a.help_request_id AND r.kind <> 'hospital'
    WHERE o.subject LIKE '%.answer.received'
)
INSERT INTO outbox (event_id, subject, payload)
SELECT new_id, subject, replace(payload, event_id::text, new_id::text) FROM again ORDER BY position;
