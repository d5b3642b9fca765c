-- The help request has the prompt, and so the table. This copy of people's words outlived erasure.
DROP TABLE asked_terms;

-- A term keeps its checked condition, and no longer all that the gestor wrote, which stays with
-- the answer. One whose date moves is read from its words at each use, so it keeps them.
DROP VIEW terms;
ALTER TABLE definitions DROP COLUMN text;
UPDATE definitions
SET learned = jsonb_set(learned, '{definition}', learned -> 'summary')
WHERE learned IS NOT NULL AND NOT coalesce((learned ->> 'relative')::boolean, false);

CREATE VIEW terms AS
SELECT DISTINCT ON (key, learned ->> 'table') *
FROM definitions
WHERE learned IS NOT NULL AND undone_by IS NULL
ORDER BY key, learned ->> 'table', said_at DESC, position DESC;
